"""Who may see a game's words."""

from dataclasses import replace
from datetime import datetime
from enum import Enum, auto

from bot.league.calendar import is_over
from bot.league.game import Game


class Access(Enum):
    OPEN = auto()
    AFTER_POSTING = auto()
    """Only in a review, to someone who has posted the puzzle. Looking fixes their own score."""


def access_to_words(puzzle: int, moment: datetime) -> Access:
    return Access.OPEN if is_over(puzzle, moment) else Access.AFTER_POSTING


def unspoiled(game: Game, moment: datetime) -> Game:
    """The game as a list or a file may show it."""
    is_open = access_to_words(game.puzzle, moment) is Access.OPEN
    return game if is_open else replace(game, words=())
