"""Help that stops short of a word: a letter of the answer, then a letter's place."""

from collections import defaultdict
from dataclasses import dataclass

from solver.coach.choosing import Advice
from solver.coach.reasons import greens_found, letters_found


@dataclass(frozen=True, slots=True)
class LetterNudge:
    letter: str
    copies: int
    """1 for a letter that the player has not found, 2 for a second of one that they have."""
    chance: float


@dataclass(frozen=True, slots=True)
class PlaceNudge:
    letter: str
    place: int
    """Counted from 1."""
    chance: float


def letter_nudge(advice: Advice) -> LetterNudge | None:
    """The likeliest letter that the player has yet to find, unless they have found them all."""
    found = letters_found(advice.known)
    chances: defaultdict[str, float] = defaultdict(float)
    for word, chance in zip(advice.hint.candidates, advice.hint.chances, strict=True):
        for letter in dict.fromkeys(word):
            if word.count(letter) > found[letter]:
                chances[letter] += chance
    nudges = (LetterNudge(letter, found[letter] + 1, chance) for letter, chance in chances.items())
    return max(nudges, key=lambda nudge: nudge.chance, default=None)


def place_nudge(advice: Advice) -> PlaceNudge | None:
    """The likeliest letter in a place that is not green, if there is such a place."""
    greens = greens_found(advice.known)
    chances: defaultdict[tuple[str, int], float] = defaultdict(float)
    for word, chance in zip(advice.hint.candidates, advice.hint.chances, strict=True):
        for place, letter in enumerate(word):
            if place not in greens:
                chances[letter, place + 1] += chance
    nudges = (PlaceNudge(*spot, chance) for spot, chance in chances.items())
    return max(nudges, key=lambda nudge: nudge.chance, default=None)
