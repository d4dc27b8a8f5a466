"""What the search minimises: a price for each guess and each lost game, as one integer."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.int32]
Costs = NDArray[np.int64]

UNLIMITED = 2**60
"""Above every cost and every budget."""

_TOTAL_WEIGHT = 2**23
_ROOM = 2 * _TOTAL_WEIGHT
_GUESSES_FOR_A_LOSS = 1000


class Prices(NamedTuple):
    """What each unit of an answer's weight pays. A lost game also pays for a seventh guess."""

    guess: int
    loss: int

    def itemise(self, cost: int) -> tuple[int, int]:
        """The weighted count of guesses, and the lost weight, that add up to this cost."""
        lost = cost // self.loss if self == STRICT else cost % _ROOM
        return (cost - lost * self.loss) // self.guess, lost


STRICT = Prices(guess=2**6, loss=2**33)
"""The least loss outweighs all the guesses: the chance of winning first, and the mean second."""

STEEP = Prices(guess=_ROOM, loss=_GUESSES_FOR_A_LOSS * _ROOM + 1)
"""A loss is as bad as a thousand guesses. The odd unit counts the lost weight in the low bits."""


def whole_weights(weights: NDArray[np.float64]) -> Weights:
    """The same ratios in integers, none zero, so that sums are exact and ties are real."""
    if weights.min() == weights.max():
        return np.ones(len(weights), np.int32)
    scaled = np.rint(weights * (_TOTAL_WEIGHT / weights.sum()))
    whole: Weights = np.maximum(scaled, 1).astype(np.int32)
    return whole
