"""The compiled scorer, which colours many pairs of words at once."""

import numpy as np
from numpy.typing import NDArray

from solver.feedback import WORD_LENGTH, Clue
from solver.kernel import inlined, kernel
from solver.lexicon import Lexicon, english
from solver.words import WordIds

Codes = NDArray[np.uint8]
"""`Pattern.code`s, one byte each."""

Columns = NDArray[np.uint8]
"""Words side by side: five rows of letters, and a column for each word."""

Word = tuple[int, int, int, int, int]


def pattern_table(guesses: WordIds, answers: WordIds, lexicon: Lexicon | None = None) -> Codes:
    """The pattern of every guess (a row) against every answer (a column). English by default."""
    return _table(columns_of(guesses, lexicon), columns_of(answers, lexicon))


def patterns_of(guess: str, answers: WordIds, lexicon: Lexicon | None = None) -> Codes:
    """The pattern of one guess against every answer."""
    row: Codes = pattern_table((lexicon or english()).ids_of([guess]), answers, lexicon)[0]
    return row


def fitting(clue: Clue, answers: WordIds, lexicon: Lexicon | None = None) -> NDArray[np.bool_]:
    """Which of the answers would have given this clue."""
    fits: NDArray[np.bool_] = patterns_of(clue.word, answers, lexicon) == clue.pattern.code
    return fits


def columns_of(words: WordIds, lexicon: Lexicon | None = None) -> Columns:
    return (lexicon or english()).spellings.take(words, axis=0).T.astype(np.uint8, order="C")


@inlined
def word_at(words: Columns, place: int) -> Word:
    at = np.uint64(place)  # A signed index is checked for wrapping round, which stops vectorising.
    return words[0, at], words[1, at], words[2, at], words[3, at], words[4, at]


@inlined
def colour(guess: Word, answer: Word) -> np.uint8:
    """A tile that is not green is yellow if the answer has more unmatched copies of its letter
    than the guess has unmatched copies to its left. All is done in bytes, with no branches, so
    one instruction serves up to 64 pairs of words.
    """
    code = np.uint8(0)
    for tile in range(WORD_LENGTH):
        spare = np.int8(0)
        for place in range(WORD_LENGTH):
            missed = answer[place] != guess[place]
            wanted = missed & (answer[place] == guess[tile])
            taken = missed & (guess[place] == guess[tile]) & (place < tile)
            spare = np.int8(spare + wanted - taken)
        code = np.uint8(code * 3 + (2 if answer[tile] == guess[tile] else spare > 0))
    return code


@kernel
def _table(guesses: Columns, answers: Columns) -> Codes:
    table = np.empty((guesses.shape[1], answers.shape[1]), dtype=np.uint8)
    for row in range(guesses.shape[1]):
        guess = word_at(guesses, row)
        for column in range(answers.shape[1]):
            table[row, column] = colour(guess, word_at(answers, column))
    return table
