"""A selection of games, and what they add up to for each player and for the solvers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.league.par import PAR


@dataclass(frozen=True)
class Selection:
    """A server's games that count. With no server, one player's own games from everywhere."""

    guild_id: int
    first: int = 0
    last: int | None = None
    user_ids: tuple[int, ...] = ()
    """None chosen means all."""
    without_hints: bool = False


@dataclass(frozen=True)
class Record:
    """Puzzles on which one side took fewer guesses than the other, as many, and more."""

    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    def __add__(self, other: "Record") -> "Record":
        return Record(self.won + other.won, self.drawn + other.drawn, self.lost + other.lost)


@dataclass(frozen=True, kw_only=True)
class Standing:
    user_id: int
    games: int
    total: int
    wins: int
    hard: int = 0
    hinted: int = 0
    edited: int = 0
    graded: int = 0
    """How many games came with their words, and so have skill and luck."""
    skill: float | None = None
    luck: float | None = None
    baseline_total: int = 0
    """The baseline's guesses on the games in `against_baseline`."""
    against_baseline: Record = Record()
    against_best: Record = Record()

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def over_baseline(self) -> float:
        """Extra guesses a game on the same puzzles. Par stands in where it has not played."""
        stand_in = PAR * (self.games - self.against_baseline.games)
        return (self.total - self.baseline_total - stand_in) / self.games


@dataclass(frozen=True)
class SolverStanding:
    """How one solver did."""

    games: int
    total: int
    wins: int

    @property
    def mean(self) -> float:
        return self.total / self.games


@dataclass(frozen=True)
class SolverStandings:
    """The solvers play those puzzles of a selection that are over and whose answers are known."""

    puzzles: int
    baseline: SolverStanding
    best: SolverStanding


@dataclass(frozen=True, eq=False)
class Scores:
    """One player's score on each puzzle that they played, oldest first."""

    user_id: int
    puzzles: NDArray[np.int32]
    scores: NDArray[np.int32]
