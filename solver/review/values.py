"""What a review says.

Most of the daily edition's 14,855 answers are words that no player would think of, so a review
counts the *likely* ones. On the classic edition every answer is likely.
"""

from dataclasses import dataclass
from enum import StrEnum

from solver.feedback import Clue, Pattern
from solver.review.moments import Moment, MomentKind

__all__ = ["GameReview", "GameRow", "IgnoredClue", "Moment", "MomentKind", "Slip"]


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


@dataclass(frozen=True, slots=True)
class GameRow:
    word: str
    pattern: Pattern
    left: int
    """Answers that fit after the row; 1 on the winning row."""
    likely: int
    """How many of those are likely answers: the count to show a player. At least 1."""
    answers: tuple[str, ...]
    """The likely answers, likeliest first, when they are few; otherwise empty."""
    skill: int
    """100 for the solver's best, 0 for a guess that tells nothing, whatever came of it."""
    luck: int
    """Where the outcome fell among all that could have happened, 0 to 100; 50 is ordinary."""
    best: str
    """The solver's word in this position."""
    familiar: str | None
    """The best familiar word, when the solver's is obscure."""
    expected_left: float
    """Likely answers that the guess leaves on average."""
    advised_left: float
    """The same for `advised`."""
    ignored: tuple[IgnoredClue, ...]

    @property
    def advised(self) -> str:
        """The word to recommend to a person."""
        return self.familiar or self.best


@dataclass(frozen=True, slots=True)
class GameReview:
    """A game judged with its words."""

    rows: tuple[GameRow, ...]
    start: int
    """Likely answers before the first guess."""
    answer: str | None
    """None for a lost game whose answer is unknown."""
    hard: bool
    skill: int
    luck: int
    moments: tuple[Moment, ...]
    """In the order of play."""
    solver_game: tuple[Clue, ...]
    """The solver's own game on the same answer. Empty when the answer is unknown."""
    baseline_game: tuple[Clue, ...]

    @property
    def won(self) -> bool:
        return self.rows[-1].pattern.won
