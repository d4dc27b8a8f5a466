"""A backfill's progress."""

from dataclasses import dataclass
from datetime import datetime

from discord.utils import format_dt

from bot.ui.markdown import lines
from bot.ui.message import Reply
from bot.ui.text import counted

QUEUED = Reply("I'm already reading this server's history, and will come to that channel too.")
INTERRUPTED = Reply("I had to stop, but I've kept my place and will carry on within 15 minutes.")


@dataclass(frozen=True)
class Progress:
    messages: int = 0
    reached: datetime | None = None
    unreadable: tuple[int, ...] = ()
    """Channels that were deleted or closed to the bot on the way."""
    finished: bool = False
    new_games: int = 0
    unlinked_names: int = 0


def backfill_progress(progress: Progress) -> Reply:
    read = counted(progress.messages, "message")
    if not progress.finished:
        back_to = f", back to {format_dt(progress.reached, 'D')}" if progress.reached else ""
        return Reply(f"Reading… {read} so far{back_to}. You can dismiss this; I'll carry on.")
    return Reply(
        lines(
            [
                f"Done. I read {read} and found {counted(progress.new_games, 'new game')}.",
                _unreadable(progress.unreadable),
                _unlinked(progress.unlinked_names),
            ]
        )
    )


def _unreadable(channel_ids: tuple[int, ...]) -> str | None:
    if not channel_ids:
        return None
    some = ", ".join(f"<#{channel_id}>" for channel_id in channel_ids[:10])
    return f"I couldn't finish {some}: I need View Channel and Read Message History there."


def _unlinked(names: int) -> str | None:
    if not names:
        return None
    return (
        f"I couldn't match {counted(names, 'name')} to a member. `/moderate link` adds their games."
    )
