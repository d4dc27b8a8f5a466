"""Simulated play: seeded games, and what a member would type of each."""

from functools import cache
from random import Random

from bot.ui.markdown import squares
from solver import Game, Solver, Strategy
from solver.feedback import MAX_GUESSES
from solver.words import original_answers

_OPENERS = ("adieu", "audio", "crane", "house", "irate", "raise", "slate", "stare")
_SAMPLE = 3000


def game(number: int) -> Game:
    """A popular opener, then the baseline's guesses."""
    return _play(number % _SAMPLE)


def share(puzzle: int, played: Game) -> str:
    score = len(played) if played[-1].pattern.won else "X"
    return "\n".join([f"Wordle {puzzle:,} {score}/6", "", *(squares(c.pattern) for c in played)])


def first_clue(played: Game) -> str:
    """The position after one guess, where a hint is dearest."""
    return f"{played[0].word} {played[0].pattern}"


@cache
def _play(seed: int) -> Game:
    random = Random(seed)
    answer, opener = random.choice(original_answers()), random.choice(_OPENERS)
    return _classic().play(answer, strategy=Strategy.FREQUENCY, opener=opener)[:MAX_GUESSES]


_classic = cache(Solver.classic)
