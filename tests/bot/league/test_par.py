from collections import Counter

from bot.league.par import BASELINE_GAMES, PAR
from solver import Solver
from solver.words import original_answers


def test_par_is_what_the_baseline_really_scores():
    games = Solver.classic().play_all(original_answers(), strategy="frequency")

    assert Counter(min(len(game), 7) for game in games) == BASELINE_GAMES
    assert round(PAR, 2) == 3.64
