"""A game in progress, as the search sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solver.contradiction import no_word_fits
from solver.edition import Edition
from solver.feedback import MAX_GUESSES, Clue
from solver.lexicon import Lexicon
from solver.scoring import columns_of, fitting
from solver.search.hard_mode import legal_after
from solver.words import WordIds


@dataclass(frozen=True, eq=False)
class Position:
    edition: Edition
    clues: tuple[Clue, ...]
    hard: bool
    answers: WordIds
    """Those that fit, likeliest first."""
    chances: NDArray[np.float64]

    @classmethod
    def after(cls, clues: Sequence[Clue], edition: Edition, *, hard: bool = False) -> Self:
        places = np.arange(len(edition.answers))
        for clue in clues:
            places = places[fitting(clue, edition.answers[places], edition.lexicon)]
        if not len(places):
            raise no_word_fits(clues, edition)
        places = places[np.argsort(-edition.weights[places], kind="stable")]
        weights = edition.weights[places]
        return cls(edition, tuple(clues), hard, edition.answers[places], weights / weights.sum())

    @property
    def lexicon(self) -> Lexicon:
        return self.edition.lexicon

    @property
    def left(self) -> int:
        """Guesses left. A game that goes on past the sixth is played as if it had six more."""
        return MAX_GUESSES - len(self.clues) if len(self.clues) < MAX_GUESSES else MAX_GUESSES

    @property
    def is_over(self) -> bool:
        return len(self.clues) >= MAX_GUESSES or any(clue.pattern.won for clue in self.clues)

    @cached_property
    def guesses(self) -> WordIds:
        """The legal guesses, the most ordinary first."""
        lexicon = self.lexicon
        guesses = lexicon.by_ordinariness[np.isin(lexicon.by_ordinariness, self.edition.guesses)]
        for clue in self.clues if self.hard else ():
            played = tuple(lexicon.spellings[lexicon.index[clue.word]].astype(np.uint8))
            guesses = guesses[legal_after(played, clue.pattern.code, columns_of(guesses, lexicon))]
        return guesses

    def in_tie_order(self, words: WordIds) -> WordIds:
        """Of guesses that are as good, the likelier to be right leads, then the more ordinary."""
        chances = np.zeros(len(self.lexicon.words))
        chances[self.answers] = self.chances
        return words[np.lexsort((self.lexicon.oddness[words], -chances[words]))]

    def are_familiar(self, words: WordIds) -> NDArray[np.bool_]:
        return self.lexicon.familiar[words]
