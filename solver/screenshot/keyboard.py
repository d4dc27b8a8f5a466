"""Read from the keyboard which letters have been played, to settle one that a toast hides."""

from collections.abc import Sequence

import cv2
import numpy as np

from solver.screenshot.colours import differs
from solver.screenshot.pixels import Array, edges

_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def played_letters(pixels: Array, fills: Sequence[Array]) -> set[str] | None:
    """The letters whose keys have a tile's colour, or None unless a whole keyboard is there."""
    keys = _keyboard(_boxes(pixels))
    if keys is None:
        return None
    colours = (
        np.median(pixels[y : y + h, x : x + w].reshape(-1, 3), axis=0) for x, y, w, h in keys
    )
    return {
        letter
        for letter, colour in zip("".join(_KEYS), colours, strict=True)
        if not differs(np.array(fills), colour, 16).all()
    }


def _boxes(pixels: Array) -> Array:
    """The left, top, width and height of each patch of even colour that could be a key."""
    even = (edges(pixels) <= 11).astype(np.uint8)
    stats = cv2.connectedComponentsWithStats(even, connectivity=4)[2][1:]
    _, _, width, height, area = stats.T
    upright = (width >= 10) & (height > 0.8 * width) & (height < 2.5 * width)
    return stats.compress(upright & (area > 0.5 * width * height), axis=0)[:, :4]


def _keyboard(boxes: Array) -> Array | None:
    """The 26 boxes of one size that stand in lines of ten, nine and seven, in order."""
    largest_first = boxes[np.argsort(-boxes[:, 2] * boxes[:, 3])][:200]
    for size in largest_first[:, 2:]:
        keys = largest_first[(abs(largest_first[:, 2:] - size) <= 0.08 * size + 1).all(axis=1)]
        keys = keys[np.argsort(keys[:, 1])]
        lines = np.split(keys, np.flatnonzero(np.diff(keys[:, 1]) > size[1] / 2) + 1)[-len(_KEYS) :]
        if [len(line) for line in lines] == [len(letters) for letters in _KEYS]:
            return np.vstack([line[np.argsort(line[:, 0])] for line in lines])
    return None
