"""A caller's own list of words, checked."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from unicodedata import category

from solver.errors import InputError
from solver.lexicon import plain
from solver.spelling import quoted

SHORTEST, LONGEST = 4, 8
MOST_WORDS = 250_000

Weights = Sequence[float] | Mapping[str, float]
"""How likely each answer is, in the answers' order or by word. Only the ratios matter."""


def checked_words(lines: Iterable[str], source: str, length: int | None = None) -> list[str]:
    """The plain word of each line that is not blank. With no `length`, the words set their own."""
    if isinstance(lines, str):
        raise InputError(f"Give {source} as a list of words, not as one string.")
    words = {}
    for number, line in enumerate(lines, 1):
        if word := plain(line):
            words[number] = word
        if len(words) > MOST_WORDS:
            raise InputError(f"There are over {MOST_WORDS:,} words in {source}, which is the most.")
    if not (words or length):
        raise InputError(f"There are no words in {source}.")
    length = length or Counter(map(len, words.values())).most_common(1)[0][0]
    strangers = {char for char in set("".join(words.values())) if category(char)[0] not in "LMN"}
    for number, word in words.items():
        if fault := _fault(word, length, strangers):
            raise InputError(f"{quoted(word)}, on line {number} of {source}, {fault}.")
    return list(words.values())


def weighed(answers: Sequence[str], weights: Weights | None) -> dict[str, float]:
    """Each distinct answer's weight. An answer that is given twice gets both of its weights."""
    if weights is None:
        return dict.fromkeys(answers, 1.0)
    if isinstance(weights, Mapping):
        pairs = [(plain(word), weight) for word, weight in weights.items()]
    elif len(weights) == len(answers):
        pairs = list(zip(answers, weights, strict=True))
    else:
        raise InputError(f"There are {len(answers):,} answers, but {len(weights):,} weights.")
    totals = dict.fromkeys(answers, 0.0)
    for word, weight in pairs:
        if word in totals:
            if not (isfinite(weight) and weight > 0):
                raise InputError(f"The weight of {quoted(word)} is {weight}. It must be above 0.")
            totals[word] += weight
    if missing := next((word for word, total in totals.items() if not total), None):
        raise InputError(f"{quoted(missing)} has no weight. Give one for every answer.")
    return totals


def _fault(word: str, length: int, strangers: set[str]) -> str | None:
    if not strangers.isdisjoint(word):
        stranger = next(char for char in word if char in strangers)
        return f"holds {stranger!r}, which is not a letter"
    letters = f"has {len(word)} letter{'s' * (len(word) != 1)}"
    if len(word) != length:
        return f"{letters}, and the other words have {length}"
    if not SHORTEST <= length <= LONGEST:
        return f"{letters}, and a word may have {SHORTEST} to {LONGEST}"
    return None
