"""Which answers a review of the squares counts."""

from solver.coach.likely import everyday_adviser, likely_mask
from solver.edition import Edition
from solver.words import WordMask


def likely_answers(edition: Edition, answer: str | None = None) -> WordMask:
    """Those that a player would count, and the true one."""
    likely = likely_mask(edition)
    if answer:
        likely[edition.lexicon.index[answer]] = True
    return likely


def starting_count(edition: Edition) -> int:
    """It leaves the true answer out of account, or the figure would give away an unlikely one."""
    return int(likely_mask(edition).sum())


def open_edition() -> Edition:
    """The edition to fall back on for a game whose answer is off the classic list."""
    return everyday_adviser().edition
