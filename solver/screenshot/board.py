"""What was read from a picture."""

from dataclasses import dataclass

from solver.feedback import MAX_GUESSES, Clue, Pattern

UNREAD = "?"


@dataclass(frozen=True, slots=True)
class DoubtfulRow:
    """A submitted row whose word the picture does not settle."""

    number: int
    """Counted from 1."""
    pattern: Pattern
    """Where a tile is wholly hidden, its colour is the one that the likeliest word would get."""
    letters: str
    """Such as "cr?ne". With no "?", the letters are clear but make no word that can be there."""
    likely: tuple[str, ...]
    """Up to five words that fit these colours and the other rows, likeliest first."""
    colours_sure: bool = True

    @property
    def question(self) -> str:
        """What to ask the player."""
        check = "" if self.colours_sure else " I had to guess a colour in it, so check those too."
        return f"{self._trouble()} Which word was it?{check}"

    def _trouble(self) -> str:
        shown = self.letters.upper()
        places = [str(place) for place, letter in enumerate(shown, 1) if letter == UNREAD]
        if not places:
            return f"Row {self.number} looks like {shown}, which can’t be right."
        if len(places) > 2:
            return f"I can’t make out row {self.number}."
        which = f"letter{'s' * (len(places) > 1)} {' and '.join(places)}"
        return f"I can’t make out {which} of row {self.number}, {shown}."


@dataclass(frozen=True, slots=True)
class Board:
    rows: tuple[Clue | DoubtfulRow, ...]
    """The submitted rows, from the top. There is at least one."""

    @property
    def clues(self) -> list[Clue]:
        """The rows that are sure."""
        return [row for row in self.rows if isinstance(row, Clue)]

    @property
    def doubts(self) -> list[DoubtfulRow]:
        return [row for row in self.rows if isinstance(row, DoubtfulRow)]

    @property
    def finished(self) -> bool:
        return self.rows[-1].pattern.won or len(self.rows) == MAX_GUESSES
