"""Marks and phrases that the board, the recap and a player's record share."""

from bot.league.board import Period
from bot.league.standings import Record

HINTED, EDITED = "💡", "✏️"
BASELINE, BEST = "⛳ Baseline", "🤖 Solver"

PERIODS = {Period.WEEK: "last 7 puzzles", Period.MONTH: "last 30 puzzles", Period.ALL: "all time"}


def dotted(*parts: str | None) -> str:
    """The parts on one line, leaving out those that are empty."""
    return " · ".join(filter(None, parts))


def won_drawn_lost(record: Record) -> str:
    return f"{record.won}–{record.drawn}–{record.lost}"


def spelled_out(record: Record) -> str:
    return f"won {record.won:,}, drew {record.drawn:,}, lost {record.lost:,}"


def won(wins: int, games: int) -> str:
    """Rounded down, so that 100% means no loss."""
    return f"{100 * wins // games}% won"
