"""A message that holds shares, and what became of each."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from bot.league.calendar import time_of
from bot.league.game import Game
from solver import Share


@dataclass(frozen=True, kw_only=True)
class Post:
    guild_id: int
    channel_id: int | None
    message_id: int
    user_id: int
    shares: tuple[Share, ...]
    edited_at: datetime | None = None
    just_edited: bool = False
    """The bot saw the edit happen, rather than finding it in the channel's history."""

    @property
    def written_at(self) -> datetime:
        return self.edited_at or time_of(self.message_id)

    def numbered_shares(self) -> dict[int, Share]:
        """The first share of each puzzle. A grid with no number is never recorded."""
        found: dict[int, Share] = {}
        for share in self.shares:
            if share.puzzle is not None:
                found.setdefault(share.puzzle, share)
        return found


class Verdict(Enum):
    RECORDED = auto()
    KNOWN = auto()
    """This very message had been read before."""
    REPEAT = auto()
    NOT_BEGUN = auto()


@dataclass(frozen=True)
class Entry:
    share: Share
    verdict: Verdict
    game: Game | None = None
    """The game that now stands for the player and puzzle."""
