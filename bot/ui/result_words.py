"""How one game's result is put, in the reply to a paste, in a review and in /solve."""

from collections.abc import Sequence

from bot.league.game import PERSONAL, Game
from bot.league.par import PAR
from bot.league.rules import GRACE_DAYS
from bot.ui.message import Button, button
from solver import Clue, Share
from solver.feedback import MAX_GUESSES


def review_button(game: Game, *, label: str = "Full review", words_dropped: bool = False) -> Button:
    return button(label, "review", f"{game.user_id}:{game.puzzle}:{words_dropped:d}")


def against_par(points: int) -> str:
    return f"That beats par, {PAR:.2f}." if points < PAR else f"Par is {PAR:.2f}."


def off_board(share: Share, game: Game) -> str:
    if game.on_board:
        return ""
    if game.guild_id == PERSONAL:
        return " It's in your history, and on no server's board."
    reason = "an Archive play" if share.archive else f"over {GRACE_DAYS} days old"
    return f" It's {reason}, so it's in your history but off the board."


def outcome(game: Sequence[Clue]) -> str:
    return f"{len(game)}/6" if len(game) <= MAX_GUESSES else f"X/6, needing {len(game)}"
