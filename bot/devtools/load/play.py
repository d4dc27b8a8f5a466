"""Simulated play: seeded games, and what a member would type of each."""

from collections.abc import Mapping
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


def summary(streak: int, scores: Mapping[int, int]) -> str:
    """The official app's daily post, from each player's winning score."""
    lines = [f"**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:"]
    for score in sorted(set(scores.values())):
        players = " ".join(f"<@{user_id}>" for user_id in scores if scores[user_id] == score)
        lines.append(f"{score}/6: {players}")
    return "\n".join(lines)


def first_clue(played: Game) -> str:
    """The position after one guess, where a hint is dearest."""
    return f"{played[0].word} {played[0].pattern}"


def positions(count: int) -> list[str]:
    """Different first clues, so that the solver remembers none. There are about 700."""
    found: dict[str, None] = {}
    for seed in range(_SAMPLE):
        if len(found) < count:
            found[first_clue(game(seed))] = None
    return list(found)


@cache
def _play(seed: int) -> Game:
    random = Random(seed)
    answer, opener = random.choice(original_answers()), random.choice(_OPENERS)
    return _classic().play(answer, strategy=Strategy.FREQUENCY, opener=opener)[:MAX_GUESSES]


_classic = cache(Solver.classic)
