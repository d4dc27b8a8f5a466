"""A hint request, small enough to travel in the buttons of a private message."""

from dataclasses import dataclass, replace
from typing import Self

from bot.ui.hint_words import Reveal
from solver import Clue, Mark, Pattern


@dataclass(frozen=True)
class HintRequest:
    clues: tuple[Clue, ...] = ()
    hard: bool = False
    reveal: Reveal = Reveal.everything
    high_contrast: bool = False
    page: int = 0

    def __str__(self) -> str:
        rows = ",".join(f"{clue.word}{clue.pattern}" for clue in self.clues)
        return f"{self.hard:d}{self.high_contrast:d}{self.reveal.value}:{self.page}:{rows}"

    @classmethod
    def parse(cls, state: str) -> Self:
        flags, page, rows = state.split(":")
        clues = [Clue(row[:5], Pattern.from_digits(row[5:])) for row in rows.split(",") if row]
        return cls(tuple(clues), flags[0] == "1", Reveal(flags[2:]), flags[1] == "1", int(page))

    def with_guess(self, word: str) -> Self:
        """A new row, grey but for the greens that the earlier rows have already shown."""
        greens = {
            (place, letter)
            for clue in self.clues
            for place, (letter, mark) in enumerate(clue.tiles)
            if mark is Mark.GREEN
        }
        marks = [Mark.GREEN if tile in greens else Mark.GREY for tile in enumerate(word)]
        return replace(self, clues=(*self.clues, Clue(word, Pattern.of(marks))), page=0)

    def with_tile_turned(self, place: int) -> Self:
        """The last row, with one tile moved on from grey to yellow to green and round again."""
        *earlier, last = self.clues
        marks: list[int] = list(last.pattern)
        marks[place] = (marks[place] + 1) % len(Mark)
        return replace(self, clues=(*earlier, Clue(last.word, Pattern.of(marks))))

    def undone(self) -> Self:
        return replace(self, clues=self.clues[:-1], page=0)
