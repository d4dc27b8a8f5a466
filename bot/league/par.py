"""Par: how the baseline strategy does on the 2,315 classic games. A test plays them again."""

from solver.feedback import LOSS_SCORE

BASELINE_GAMES = {1: 1, 2: 146, 3: 900, 4: 975, 5: 239, 6: 40, LOSS_SCORE: 14}
"""How many games end with each score."""

_PLAYED = sum(BASELINE_GAMES.values())
PAR = sum(score * games for score, games in BASELINE_GAMES.items()) / _PLAYED
