"""The search of one position: the costs found so far, and the work that they took."""

from dataclasses import dataclass

import numpy as np

from solver.scoring import columns_of
from solver.search.cost import STEEP, STRICT, UNLIMITED, whole_weights
from solver.search.memo import empty_memo
from solver.search.nodes import Node, Search
from solver.search.pool import thinned
from solver.search.position import Position
from solver.search.survey import survey
from solver.search.tree import cheapest
from solver.words import WordIds

EVERY_GUESS = 2**14
"""A width that leaves no guess out."""

MOST_SEARCHED = 2500
"""An ordinary search leaves out all but this many of the likeliest answers."""

_OPENING_CUTOFF = 0.01
"""The opener's search leaves out answers whose chance is under this part of the likeliest's."""

_STRICT_GUESSES = 3
"""With this many guesses left or fewer, no saving in the mean is worth the least risk."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """What the best strategy found achieves, starting with this word."""

    word: str
    expected_guesses: float
    win_chance: float


class Analysis:
    """It belongs to one question and one thread, so nothing asked before can change an answer."""

    def __init__(self, position: Position, *, exact: bool = False) -> None:
        # Equal chances are shuffled, so that the first few hundred answers are a fair sample.
        order = np.lexsort((position.answers * 40503 % 2**16, -position.chances))
        order = order if exact else order[: _searched_count(position)]
        answers = position.answers[order]
        self.position = position
        self.pool = thinned(position.guesses, answers, position.lexicon, hard=position.hard)
        """The guesses that the search may play after the first."""
        self.costs: dict[int, int] = {}
        """For each first guess that has one, the cost of the best strategy found."""
        self.budget = UNLIMITED
        """The search stops when its work passes this."""
        self._complete = len(answers) == len(position.answers)
        self._root = Node(
            np.arange(len(answers), dtype=np.int32),
            columns_of(self.pool, position.lexicon),
            0,
            position.left,
        )
        self._memo_bits = min(8 + len(answers).bit_length(), 16) + (4 if exact else 0)
        self._search = Search(
            columns_of(answers, position.lexicon),
            whole_weights(position.chances[order]),
            STRICT if exact or position.left <= _STRICT_GUESSES else STEEP,
            position.hard,
            width=1,
            memo=empty_memo(self._memo_bits),
            work=np.zeros(1, np.int64),
            budget=UNLIMITED,
        )

    @property
    def work(self) -> int:
        return int(self._search.work[0])

    @property
    def exhausted(self) -> bool:
        return self.work > self.budget

    @property
    def played(self) -> WordIds:
        """The first guesses that have a cost, best first."""
        return self.by_cost(self.position.in_tie_order(np.array(list(self.costs), np.int32)))

    def by_estimate(self, words: WordIds) -> WordIds:
        """The words in the order that one step of look-ahead puts them, best first."""
        answers, weights, prices = self._search.answers, self._search.weights, self._search.prices
        options = survey(
            columns_of(words, self.position.lexicon), answers, weights, self.position.left, prices
        )
        return words[np.argsort(options.estimates, kind="stable")]

    def by_cost(self, words: WordIds) -> WordIds:
        """The words, cheapest first. Those with no cost come last, and ties keep their order."""
        costs = [self.costs.get(word, UNLIMITED) for word in words.tolist()]
        return words[np.argsort(costs, kind="stable")]

    def widen(self, width: int) -> None:
        """Let each position try this many guesses. What was ruled out before is open again."""
        self._search = self._search._replace(width=width, memo=empty_memo(self._memo_bits))

    def improve(self, words: WordIds, limit: int = UNLIMITED, *, finish: bool = False) -> None:
        """Record the best of these guesses if it beats the limit. `finish` ignores the budget."""
        search = self._search._replace(budget=UNLIMITED if finish else self.budget)
        cost, place = cheapest(
            search, self._root, columns_of(words, self.position.lexicon), len(words), limit
        )
        if place >= 0:
            word = int(words[place])
            self.costs[word] = min(cost, self.costs.get(word, UNLIMITED))

    def forecast(self, word: int) -> Forecast:
        guesses, lost = self._search.prices.itemise(self.costs[word])
        total = int(self._search.weights.sum())
        # Answers that were left out are taken to fare like the others, but not for certain.
        win_chance = min(1 - lost / total, 1 if self._complete else 1 - 1 / total)
        return Forecast(self.position.lexicon.words[word], guesses / total, win_chance)


def _searched_count(position: Position) -> int:
    if not position.is_opening:
        return MOST_SEARCHED
    likely = position.chances >= _OPENING_CUTOFF * position.chances[0]
    return min(int(likely.sum()), MOST_SEARCHED)
