"""What a guess finds out, in terms that a player can check: letters, and families of words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solver.feedback import MAX_GUESSES, Mark, score
from solver.hints import Hint, Suggestion
from solver.known import Known
from solver.lexicon import Lexicon
from solver.scoring import patterns_of

BLANK = "_"

_SMALLEST_FAMILY = 3
_FAMILY_CHANCE = 0.25
"""A family is worth a mention when it holds the answer this often."""
_TRAP_RISK = 0.02
"""It is a trap when trying its words one by one would lose this often."""


@dataclass(frozen=True, slots=True)
class Family:
    """Likely words that differ in just one place."""

    shape: str
    """Such as "_atch"."""
    words: tuple[str, ...]
    """Likeliest first."""

    def letters_tested_by(self, guess: str) -> str:
        """The letters for the blank that would change this guess's colours, in its order."""
        blank, unrevealing = self.shape.index(BLANK), score(guess, self.shape)
        tested = {word[blank] for word in self.words if score(guess, word) != unrevealing}
        return _once(letter for letter in guess if letter in tested)


@dataclass(frozen=True, slots=True)
class Choice:
    """A guess, and what it finds out about the likely words."""

    word: str
    figures: Suggestion
    new_letters: str
    """Its letters that are not known to be in the answer, and whose colours are in doubt."""
    moved_letters: str
    """Known letters that it puts where they may or may not belong."""
    repeated_letters: str
    """Known letters of which it looks for another copy."""
    usually_leaves: int
    """The median count of likely words left after it."""
    tells_apart: bool
    """No two likely words give it the same colours."""


@dataclass(frozen=True)
class Situation:
    """A position, seen as the likely words that are left in it."""

    lexicon: Lexicon
    known: Known
    hint: Hint
    likely: tuple[str, ...]

    @cached_property
    def chances(self) -> Mapping[str, float]:
        return dict(zip(self.hint.candidates, self.hint.chances, strict=True))

    @cached_property
    def family(self) -> Family | None:
        """The family that is likeliest to hold the answer, if it matters."""
        by_shape = defaultdict(list)
        for word in self.likely:
            for place in range(len(word)):
                by_shape[word[:place] + BLANK + word[place + 1 :]].append(word)
        families = (
            Family(shape, tuple(words))
            for shape, words in by_shape.items()
            if len(words) >= _SMALLEST_FAMILY and self._chance_of(words) >= _FAMILY_CHANCE
        )
        return max(families, key=lambda family: self._chance_of(family.words), default=None)

    @property
    def trap(self) -> Family | None:
        """The family, if it has more words than the player has guesses, and a choice remains."""
        left = MAX_GUESSES - self.known.guesses_assumed
        if self.family and left > 1 and self._chance_of(self.family.words[left:]) >= _TRAP_RISK:
            return self.family
        return None

    def explain(self, guess: Suggestion) -> Choice:
        # With one likely word left, all that there is to find out concerns the rarer ones.
        words = self.likely if len(self.likely) > 1 else self.hint.candidates
        found, word = letters_found(self.known), guess.word
        placed = [
            letter
            for place, letter in enumerate(word)
            if _in_doubt(other[place] == letter for other in words)
        ]
        counted = [
            letter
            for letter in _once(word)
            if word.count(letter) > found[letter]
            and _in_doubt(other.count(letter) > found[letter] for other in words)
        ]
        sizes = self._group_sizes(word)
        return Choice(
            word,
            guess,
            new_letters=_once(x for x in word if not found[x] and x in placed + counted),
            moved_letters=_once(x for x in placed if found[x] and x not in counted),
            repeated_letters=_once(x for x in counted if found[x]),
            usually_leaves=_median(sizes, [self.chances[other] for other in self.likely]),
            tells_apart=max(sizes) == 1,
        )

    def _group_sizes(self, guess: str) -> list[int]:
        """For each likely word, how many are left if it is the answer."""
        codes = patterns_of(guess, self.lexicon.ids_of(self.likely), self.lexicon)
        sizes: list[int] = np.bincount(codes)[codes].tolist()
        return sizes

    def _chance_of(self, words: Iterable[str]) -> float:
        return sum(self.chances[word] for word in words)


def letters_found(known: Known) -> Counter[str]:
    """The copies of each letter that the player has seen to be in the answer."""
    found = known.notes.needed | Counter(greens_found(known).values())
    for clue in known.clues:
        found |= Counter(letter for letter, mark in clue.tiles if mark is not Mark.GREY)
    return found


def greens_found(known: Known) -> dict[int, str]:
    """The letter of each place, from 0, that the player has seen green."""
    return dict(known.notes.at) | {
        place: letter
        for clue in known.clues
        for place, (letter, mark) in enumerate(clue.tiles)
        if mark is Mark.GREEN
    }


def _in_doubt(outcomes: Iterator[bool]) -> bool:
    first = next(outcomes)
    return any(outcome != first for outcome in outcomes)


def _once(letters: Iterable[str]) -> str:
    return "".join(dict.fromkeys(letters))


def _median(counts: Sequence[int], chances: Sequence[float]) -> int:
    return int(np.quantile(counts, 0.5, weights=chances, method="inverted_cdf"))
