"""Wordle's rules: how a guess is coloured, and what hard mode then asks of the next one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Self

WORD_LENGTH = 5
"""That of Wordle itself. A lexicon, and a pattern, knows its own."""
MAX_GUESSES = 6
LOSS_SCORE = 7
PATTERN_COUNT: int = 3**WORD_LENGTH


class Mark(IntEnum):
    """The colour of one tile."""

    GREY = 0
    YELLOW = 1
    GREEN = 2


@dataclass(frozen=True, order=True, slots=True)
class Pattern:
    """The colours of one row, as a base-3 number whose first tile is the most significant."""

    code: int
    length: int = WORD_LENGTH

    @classmethod
    def of(cls, marks: Iterable[int]) -> Self:
        code = length = 0
        for mark in marks:
            code, length = code * 3 + mark, length + 1
        return cls(code, length)

    @classmethod
    def from_digits(cls, digits: str) -> Self:
        """The inverse of `str`: "00110" is grey, grey, yellow, yellow, grey."""
        return cls(int(digits, 3), len(digits))

    @property
    def won(self) -> bool:
        return self.code == int(3**self.length) - 1

    def __iter__(self) -> Iterator[Mark]:
        return (Mark(self.code // 3**power % 3) for power in reversed(range(self.length)))

    def __str__(self) -> str:
        return _digits(self)


@lru_cache(maxsize=PATTERN_COUNT)
def _digits(pattern: Pattern) -> str:
    return "".join(str(mark.value) for mark in pattern)


WON = Pattern(PATTERN_COUNT - 1)


def score(guess: str, answer: str) -> Pattern:
    """Colour a guess: greens first, then yellows left to right while unmatched copies remain."""
    unmatched = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    marks = []
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            marks.append(Mark.GREEN)
        elif letter in unmatched:
            unmatched.remove(letter)
            marks.append(Mark.YELLOW)
        else:
            marks.append(Mark.GREY)
    return Pattern.of(marks)


@dataclass(frozen=True, slots=True)
class Clue:
    """A guess and the colours that it got."""

    word: str
    pattern: Pattern

    @property
    def tiles(self) -> list[tuple[str, Mark]]:
        return list(zip(self.word, self.pattern, strict=True))

    def fits(self, answer: str) -> bool:
        return score(self.word, answer) == self.pattern

    def allows_in_hard_mode(self, guess: str) -> bool:
        """Greens stay in place and revealed letters are reused. This is looser than `fits`."""
        greens_kept = all(
            letter == played
            for (letter, mark), played in zip(self.tiles, guess, strict=True)
            if mark is Mark.GREEN
        )
        revealed = Counter(letter for letter, mark in self.tiles if mark is not Mark.GREY)
        return greens_kept and revealed <= Counter(guess)

    def __str__(self) -> str:
        return f"{self.word} {self.pattern}"
