"""Who may see a game's words."""

from dataclasses import replace
from datetime import datetime

from bot.league.calendar import is_over
from bot.league.game import Game


def unspoiled(game: Game, moment: datetime) -> Game:
    """The game as a list or a file may show it."""
    return game if is_over(game.puzzle, moment) else replace(game, words=())
