"""The habits that cost a player most, summed over their reviewed games."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Self

from solver.coach import advise
from solver.coach.likely import everyday_adviser
from solver.feedback import Clue, score
from solver.review.game import GameReview
from solver.review.guess import GOOD_SKILL, GameRow
from solver.review.ignored import Slip

_FEWEST_GAMES = 2
"""What was done once is no habit."""


class Habit(StrEnum):
    OPENER = "opener"
    TRAP = "trap"
    """Trying lookalikes one by one."""
    GREY_REUSED = "grey reused"
    SAME_PLACE = "same place"
    """Leaving a yellow where it was."""
    CLUE_DROPPED = "clue dropped"
    """Leaving out a green or a yellow, in a word that was no good test either."""


_HABIT_OF_SLIP = {
    Slip.GREY_REUSED: Habit.GREY_REUSED,
    Slip.WRONG_PLACE: Habit.SAME_PLACE,
    Slip.GREEN_DROPPED: Habit.CLUE_DROPPED,
    Slip.YELLOW_DROPPED: Habit.CLUE_DROPPED,
}


@dataclass(frozen=True, slots=True)
class HabitCost:
    habit: Habit
    guesses: float
    """Given away in an average game, counting the games that were free of the habit."""
    games: int
    """How many games show it."""
    example: int
    """The place, among the reviews, of the game that it cost most."""
    row: GameRow
    """That game's row."""


@dataclass(frozen=True, slots=True)
class Opening:
    """A first row, and the likely answers that it left."""

    clue: Clue
    left: int

    @classmethod
    def of(cls, opener: str, answer: str) -> Self:
        clue = Clue(opener, score(opener, answer))
        return cls(clue, len({answer, *filter(clue.fits, _likely_words())}))


def costly_habits(reviews: Sequence[GameReview]) -> list[HabitCost]:
    """Dearest first. A row's loss is put down to one habit at most."""
    lapses: dict[Habit, list[tuple[int, GameRow]]] = defaultdict(list)
    for place, review in enumerate(reviews):
        for row in review.rows:
            if habit := _habit_behind(row):
                lapses[habit].append((place, row))
    costs = []
    for habit, rows in lapses.items():
        example, worst = max(rows, key=lambda lapse: (lapse[1].guesses_lost, lapse[0]))
        guesses = sum(row.guesses_lost for _, row in rows) / len(reviews)
        if (games := len({place for place, _ in rows})) >= _FEWEST_GAMES:
            costs.append(HabitCost(habit, guesses, games, example, worst))
    return sorted(costs, key=lambda cost: -cost.guesses)


def _habit_behind(row: GameRow) -> Habit | None:
    if row.number == 1:
        return Habit.OPENER if row.guesses_lost else None
    if row.skill >= GOOD_SKILL:
        return None
    if row.walked_into_trap:
        return Habit.TRAP
    slips = {ignored.slip for ignored in row.ignored}
    return next((habit for slip, habit in _HABIT_OF_SLIP.items() if slip in slips), None)


@cache
def _likely_words() -> tuple[str, ...]:
    return advise(everyday_adviser()).likely
