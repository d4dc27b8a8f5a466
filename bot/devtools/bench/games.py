"""Playing many games with each strategy."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

from solver import Game, Scorecard, Solver, Strategy
from solver.baseline import wide_guess
from solver.feedback import MAX_GUESSES
from solver.strategies import Opener, walk
from solver.words import original_answers

T = TypeVar("T")

_EXPERIMENTS = {
    "never": 0,
    "first guess": 1,
    "first two": 2,
    "throughout": MAX_GUESSES,
}


class Track(Protocol):
    """Yields the steps, and may show how far they have got."""

    def __call__(self, steps: Sequence[T], /, *, description: str) -> Iterable[T]: ...


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    card: Scorecard
    seconds: float
    """Of processor time, for all the games."""


@dataclass(frozen=True, slots=True)
class Contest:
    """Which strategies play, and under which rules."""

    strategies: Sequence[Strategy]
    hard: bool = False
    opener: Opener = None

    def warm_up(self) -> None:
        """Load the strategies' kernels, so that the clock does not count that."""
        for strategy in self.strategies:
            Solver.classic().play("shave", strategy=strategy, opener="slate")

    def on_classic(self, track: Track) -> list[Result]:
        """Each strategy on all the original answers."""
        return [
            _result(name, partial(self._games, Solver.classic(), original_answers(), name))
            for name in track(self.strategies, description="Strategies")
        ]

    def on_history(self, answers: Sequence[str], first_day: int, track: Track) -> list[Result]:
        """Each strategy on each day from `first_day`, knowing only the answers before it."""

        def replay(strategy: Strategy) -> list[Game]:
            return [
                self._games(Solver.daily(answers[:day]), [answers[day]], strategy)[0]
                for day in track(range(first_day, len(answers)), description=strategy)
            ]

        return [_result(name, partial(replay, name)) for name in self.strategies]

    def _games(self, solver: Solver, answers: Sequence[str], strategy: Strategy) -> list[Game]:
        return solver.play_all(answers, strategy=strategy, hard=self.hard, opener=self.opener)


def baseline_experiments(track: Track) -> list[Result]:
    """The baseline as its author also tried it: guessing from all valid words for a while."""
    return [
        _result(name, partial(walk, partial(wide_guess, turns=turns), original_answers()))
        for name, turns in track(list(_EXPERIMENTS.items()), description="Experiments")
    ]


def _result(name: str, play: Callable[[], Iterable[Game]]) -> Result:
    start = time.process_time()
    lengths = [len(game) for game in play()]
    return Result(name, Scorecard.of(lengths), time.process_time() - start)
