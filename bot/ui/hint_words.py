"""A hint in plain sentences, for Discord and the terminal alike."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import accumulate

from bot.ui.markdown import percent, word
from bot.ui.text import counted
from solver import Clue, Hint, Mark, Suggestion
from solver.words import slurs

NEARLY_ALL = 0.99
"""The likely words are the fewest that hold this much of the chance."""
PROBABLY = 0.5


class Reveal(Enum):
    """How much a hint gives away."""

    everything = "everything"
    letter = "letter"
    count = "count"


@dataclass(frozen=True)
class Tile:
    place: int
    """Counted from 1."""
    letter: str
    chance: float


def words_left(hint: Hint) -> str:
    left = f"{counted(len(hint.candidates), 'word')} left"
    likely = bisect_left(list(accumulate(hint.chances)), NEARLY_ALL) + 1
    return left if likely >= len(hint.candidates) else f"{left}, {likely:,} of them likely"


def guesses(hint: Hint, limit: int) -> list[Suggestion]:
    """The best few that are fit to suggest, and the best familiar word if it is not among them."""
    best = [each for each in hint.suggestions if each.word not in slurs()][:limit]
    if hint.familiar and hint.familiar.word not in {each.word for each in best}:
        best.append(hint.familiar)
    return best


def riskier(guess: Suggestion, best: Suggestion) -> bool:
    """Whether it ranks lower only because it loses more often, which would look like a mistake."""
    return guess.expected_guesses < best.expected_guesses and guess.win_chance < best.win_chance


def passed_over(hint: Hint, shown: Sequence[Suggestion]) -> str | None:
    """A word that is probably the answer, if the advice is to make sure of the win instead."""
    likeliest = hint.candidates[0]
    offered = likeliest in {each.word for each in shown} or likeliest in slurs()
    return likeliest if shown and hint.chances[0] > PROBABLY and not offered else None


def gamble(hint: Hint, shown: Sequence[Suggestion]) -> str | None:
    if not (likeliest := passed_over(hint, shown)):
        return None
    return (
        f"Or go for {word(likeliest)}, which is {percent(hint.chances[0])} likely. "
        f"{word(shown[0].word)} is the safer way, in case the answer is a rarer word."
    )


def why(best: Suggestion) -> str:
    name = word(best.word)
    if best.answer_chance == 1:
        return f"{name} is the only word left."
    if best.largest_group == 1:
        effect = "tells all the words apart"
    else:
        effect = f"splits the words into {best.groups} groups, of {best.largest_group:,} at most"
    wins = f" Its chance of being the answer is {percent(best.answer_chance)}."
    return f"{name} {effect}.{wins if best.answer_chance >= 0.01 else ''}"


def outlook(hint: Hint, best: Suggestion) -> str | None:
    if hint.proven and best == hint.suggestions[0]:
        return "✅ Proven best: it always wins in six, and nothing does better."
    if best.win_chance < 0.995:
        return f"⚠️ I can't guarantee a win from here. The chance is {percent(best.win_chance)}."
    return "Only a very rare answer could cost you the win." if best.win_chance < 1 else None


def likeliest_tile(clues: Sequence[Clue], hint: Hint) -> Tile | None:
    """The likeliest letter in a place that is not green yet, if there is such a place."""
    green = {
        place for clue in clues for place, mark in enumerate(clue.pattern, 1) if mark is Mark.GREEN
    }
    chances: defaultdict[tuple[int, str], float] = defaultdict(float)
    for answer, chance in zip(hint.candidates, hint.chances, strict=True):
        for place, letter in enumerate(answer, 1):
            chances[place, letter] += chance
    tiles = [Tile(*tile, chance) for tile, chance in chances.items() if tile[0] not in green]
    return max(tiles, key=lambda tile: tile.chance, default=None)


def one_letter(tile: Tile | None) -> str:
    if tile is None:
        return "You have every letter."
    return (
        f"The best bet for letter {tile.place} is {tile.letter.upper()} ({percent(tile.chance)})."
    )
