"""Read a game from a picture of it. `docs/screenshots.md` describes the method."""

from solver.errors import InputError
from solver.feedback import Clue
from solver.screenshot.board import Board, DoubtfulRow
from solver.screenshot.limits import MAX_BYTES, MAX_PIXELS, check_size

__all__ = [
    "MAX_BYTES",
    "MAX_PIXELS",
    "Board",
    "DoubtfulRow",
    "check_size",
    "read_board",
    "read_screenshot",
]


def read_board(image: bytes) -> Board:
    """The submitted rows in a PNG, JPEG or WebP picture, each either sure or in doubt.

    Raises an InputError if the picture is too large, is broken or shows no game.
    """
    # The imaging libraries are slow to import, and most programs never read a picture.
    from solver.screenshot.reader import read  # noqa: PLC0415

    return read(image)


def read_screenshot(image: bytes) -> list[Clue]:
    """The submitted rows in a picture, or an InputError unless every one of them is sure."""
    board = read_board(image)
    if board.doubts:
        raise InputError(board.doubts[0].question)
    return board.clues
