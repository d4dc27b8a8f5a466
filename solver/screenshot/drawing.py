"""Draw the game as a phone shows it, to try the reader on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from solver.feedback import MAX_GUESSES, WORD_LENGTH, Clue, Mark


@dataclass(frozen=True, slots=True)
class Theme:
    page: str
    text: str
    outline: str
    key: str
    fills: tuple[str, str, str]
    """For grey, yellow and green."""
    letters: tuple[str, str, str] = ("white", "white", "white")


LIGHT = Theme("#ffffff", "#000000", "#d3d6da", "#d3d6da", ("#787c7e", "#c9b458", "#6aaa64"))
DARK = Theme("#121213", "#f8f8f8", "#3a3a3c", "#818384", ("#3a3a3c", "#b59f3b", "#538d4e"))
LIGHT_CONTRAST = replace(LIGHT, fills=("#787c7e", "#85c0f9", "#f5793a"))
DARK_CONTRAST = replace(
    DARK, fills=("#3a3a3c", "#85c0f9", "#f5793a"), letters=("white", "black", "black")
)
THEMES = (LIGHT, DARK, LIGHT_CONTRAST, DARK_CONTRAST)

# The layout is in points, on a screen that is 390 wide.
_SCREEN = 390, 760
_TILE, _GAP, _BOARD_TOP = 62, 5, 110
_KEY_WIDTH, _KEY_HEIGHT, _KEYBOARD_TOP = 32, 58, 540
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")

_Box = tuple[float, float, float, float]
"""Left, top, width and height."""


def draw_screen(
    clues: Sequence[Clue],
    *,
    theme: Theme = DARK,
    width: int = 390,
    typed: str = "",
    toast: str = "",
    keyboard: bool = True,
    font: Path | None = None,
) -> bytes:
    """A PNG, `width` pixels wide. `typed` is not yet submitted, and a toast lies over row 1."""
    screen = _Screen(theme, font, scale=max(2, width / _SCREEN[0]))
    screen.label((0, 30, _SCREEN[0], 50), "Wordle", 28, theme.text)
    screen.box((0, 84, _SCREEN[0], 1), theme.outline)
    screen.board(clues, typed)
    if keyboard:
        screen.keyboard(clues)
    if toast:
        box = (_SCREEN[0] - 92) / 2, _BOARD_TOP + 4, 92, 46
        screen.box(box, theme.text, radius=4)
        screen.label(box, toast, 14, theme.page)
    file = BytesIO()
    size = width, round(width * _SCREEN[1] / _SCREEN[0])
    screen.image.resize(size, Image.Resampling.BOX).save(file, "PNG", compress_level=3)
    return file.getvalue()


class _Screen:
    def __init__(self, theme: Theme, font: Path | None, scale: float) -> None:
        self.theme, self.font, self.scale = theme, font, scale
        size = round(_SCREEN[0] * scale), round(_SCREEN[1] * scale)
        self.image = Image.new("RGB", size, theme.page)
        self.draw = ImageDraw.Draw(self.image)

    def board(self, clues: Sequence[Clue], typed: str) -> None:
        pitch = _TILE + _GAP
        left = (_SCREEN[0] - WORD_LENGTH * pitch + _GAP) / 2
        for row in range(MAX_GUESSES):
            for column in range(WORD_LENGTH):
                box = left + column * pitch, _BOARD_TOP + row * pitch, _TILE, _TILE
                if row < len(clues):
                    letter, mark = clues[row].tiles[column]
                    self.box(box, self.theme.fills[mark])
                    self.label(box, letter.upper(), 32, self.theme.letters[mark])
                else:
                    letter = typed[column : column + 1] if row == len(clues) else ""
                    self.box(box, None, outline="#878a8c" if letter else self.theme.outline)
                    self.label(box, letter.upper(), 32, self.theme.text)

    def keyboard(self, clues: Sequence[Clue]) -> None:
        best: dict[str, Mark] = dict(sorted(tile for clue in clues for tile in clue.tiles))
        pitch = _KEY_WIDTH + 6
        for row, letters in enumerate(_KEYS):
            left = (_SCREEN[0] - len(letters) * pitch + 6) / 2
            top = _KEYBOARD_TOP + row * (_KEY_HEIGHT + 8)
            for place, letter in enumerate(letters):
                box, mark = (left + place * pitch, top, _KEY_WIDTH, _KEY_HEIGHT), best.get(letter)
                self.box(box, self.theme.key if mark is None else self.theme.fills[mark], radius=4)
                ink = self.theme.text if mark is None else self.theme.letters[mark]
                self.label(box, letter.upper(), 18, ink)
        for left, name in ((8, "ENTER"), (331, "DEL")):
            box = left, top, 51, _KEY_HEIGHT
            self.box(box, self.theme.key, radius=4)
            self.label(box, name, 11, self.theme.text)

    def box(self, box: _Box, fill: str | None, outline: str | None = None, radius: int = 0) -> None:
        left, top, width, height = (round(points * self.scale) for points in box)
        corners = left, top, left + width - 1, top + height - 1
        line = round(2 * self.scale)
        self.draw.rounded_rectangle(corners, radius * self.scale, fill, outline, line)

    def label(self, box: _Box, text: str, size: int, colour: str) -> None:
        left, top, width, height = (points * self.scale for points in box)
        pixels = size * self.scale
        # Pillow's own font has no bold, so it is thickened.
        font = (
            ImageFont.truetype(self.font, pixels) if self.font else ImageFont.load_default(pixels)
        )
        bold = 0 if self.font else pixels / 36
        baseline = left + width / 2, top + height / 2 + 0.35 * pixels
        self.draw.text(baseline, text, colour, font, anchor="ms", stroke_width=bold)
