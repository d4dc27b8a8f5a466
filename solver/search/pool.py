"""Which guesses are worth searching."""

import numpy as np
from numpy.typing import NDArray

from solver.feedback import WORD_LENGTH
from solver.kernel import kernel
from solver.lexicon import Lexicon
from solver.scoring import Columns, columns_of
from solver.words import WordIds

_LETTERS = 31
_TILE_BITS = 5
_TILE_MASK = 2**_TILE_BITS - 1


def thinned(
    guesses: WordIds, answers: WordIds, lexicon: Lexicon | None = None, *, hard: bool
) -> WordIds:
    """The guesses, in order, less those that another is as good as on any subset of the answers.

    A possible answer always stays, as no other guess can win at once.
    """
    here = columns_of(answers, lexicon)[:, :, None] == np.arange(_LETTERS)
    anywhere = here.any(axis=0)
    marks = here.astype(np.int8) + anywhere
    # In hard mode even a mark that is known in advance can bind the guesses after it.
    known = (marks == marks[:, :1]).all(axis=1) & (not hard)
    shapes = _shapes(columns_of(guesses, lexicon), ~anywhere.any(axis=0), known)
    return guesses[_unmatched(shapes, hard) | np.isin(guesses, answers)]


@kernel
def _shapes(
    guesses: Columns, absent: NDArray[np.bool_], known: NDArray[np.bool_]
) -> NDArray[np.int32]:
    """Each guess as a number, with a blank for each tile that tells nothing.

    That is a letter that no answer has, or one that gets the same mark in that place from every
    answer. The second holds only for a letter played once, since copies affect each other's marks.
    """
    shapes = np.zeros(guesses.shape[1], np.int32)
    for guess in range(guesses.shape[1]):
        for tile in range(WORD_LENGTH):
            letter, copies = guesses[tile, guess], 0
            for other in range(WORD_LENGTH):
                copies += guesses[other, guess] == letter
            blank = absent[letter] | known[tile, letter] & (copies == 1)
            shapes[guess] |= (0 if blank else letter + 1) << tile * _TILE_BITS
    return shapes


@kernel
def _unmatched(shapes: NDArray[np.int32], hard: bool) -> NDArray[np.bool_]:
    """Guesses of one shape are the same move, so the first stands for all.

    A guess that fills in another's blanks tells as much or more, so it stands for that one too;
    but not in hard mode, where what is told also binds.
    """
    matched = np.zeros(2 ** (WORD_LENGTH * _TILE_BITS) // 8, np.uint8)  # A bit for each shape.
    for shape in shapes[: 0 if hard else len(shapes)]:
        for kept in range(2**WORD_LENGTH):
            part = 0
            for tile in range(WORD_LENGTH):
                part |= shape & (kept >> tile & 1) * _TILE_MASK << tile * _TILE_BITS
            matched[part >> 3] |= (part != shape) << (part & 7)
    unmatched = np.empty(len(shapes), np.bool_)
    for guess, shape in enumerate(shapes):
        unmatched[guess] = not matched[shape >> 3] >> (shape & 7) & 1
        matched[shape >> 3] |= 1 << (shape & 7)
    return unmatched
