"""The clues that a guess ignored: the reasons why it could not have been the answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from solver.feedback import Clue, Mark


class Slip(StrEnum):
    """A way to ignore a clue."""

    GREEN_DROPPED = "green dropped"
    YELLOW_DROPPED = "yellow dropped"
    WRONG_PLACE = "wrong place"
    GREY_REUSED = "grey reused"
    TOO_MANY = "too many"


@dataclass(frozen=True, slots=True)
class IgnoredClue:
    slip: Slip
    letter: str
    row: int
    """The row that gave the clue, counted from 1."""
    tile: int
    """The clue's place in that row, counted from 1."""


def ignored_clues(guess: str, clues: Sequence[Clue]) -> tuple[IgnoredClue, ...]:
    """One for each letter at most, the gravest first. Empty just when the guess fits every clue."""
    found = [
        IgnoredClue(slip, letter, row, tile + 1)
        for row, clue in enumerate(clues, 1)
        for tile, letter in enumerate(clue.word)
        if (slip := _slip(guess, clue, tile))
    ]
    by_letter: dict[str, IgnoredClue] = {}
    for ignored in sorted(found, key=lambda ignored: list(Slip).index(ignored.slip)):
        by_letter.setdefault(ignored.letter, ignored)
    return tuple(by_letter.values())


def _slip(guess: str, clue: Clue, tile: int) -> Slip | None:
    letter, mark = clue.tiles[tile]
    revealed = Counter(shown for shown, colour in clue.tiles if colour is not Mark.GREY)[letter]
    if mark is Mark.GREEN:
        return Slip.GREEN_DROPPED if guess[tile] != letter else None
    if mark is Mark.YELLOW and guess.count(letter) < revealed:
        return Slip.YELLOW_DROPPED
    if mark is Mark.GREY and guess.count(letter) > revealed:
        return Slip.TOO_MANY if revealed else Slip.GREY_REUSED
    return Slip.WRONG_PLACE if guess[tile] == letter else None
