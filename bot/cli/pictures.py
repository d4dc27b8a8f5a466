"""A picture file of a board, given to a command in place of text."""

from pathlib import Path

from solver import Clue, read_screenshot
from solver.screenshot import MAX_BYTES

_SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".heic", ".gif"}


def is_picture(path: Path) -> bool:
    """By its name, so that a missing or unreadable picture is reported as one."""
    return path.suffix.lower() in _SUFFIXES


def read_picture(path: Path) -> list[Clue]:
    with path.open("rb") as file:
        return read_screenshot(file.read(MAX_BYTES + 1))
