"""How long it takes to read a whole phone screen."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from bot.devtools.bench.games import Track
from bot.devtools.bench.timing import Timing, time_calls
from solver import Game, read_board
from solver.screenshot.drawing import THEMES, draw_screen

_WIDTH = 1290
"""That of the largest iPhones."""


def screenshot_timing(games: Sequence[Game], track: Track) -> Timing:
    """Each game as a PNG, in the themes by turns. Every third has a toast, which costs more."""
    screens = [
        draw_screen(game, theme=theme, width=_WIDTH, toast=toast)
        for game, theme, toast in zip(games, cycle(THEMES), cycle(["", "", "Splendid"]))
    ]
    read_board(screens[0])  # The first picture loads the libraries and the templates.
    return time_calls("phone screenshot", [partial(read_board, each) for each in screens], track)
