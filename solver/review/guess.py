"""One guess, judged against the advice that the player could have had."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solver.advice import Adviser
from solver.coach import Advice, Choice, Family, advise
from solver.coach.choosing import NEARLY_AS_GOOD, given_away
from solver.coach.likely import without_history
from solver.coach.reasons import Situation
from solver.feedback import Clue, Pattern
from solver.hints import Hint, Suggestion
from solver.lexicon import Lexicon
from solver.review.ignored import IgnoredClue, ignored_clues
from solver.scoring import patterns_of

GOOD_SKILL = 90
"""A guess with this skill calls for no better word."""

_POOR_SKILL = 80
_FEW_ANSWERS = 8


@dataclass(frozen=True, slots=True)
class GameRow:
    word: str
    pattern: Pattern
    left: int
    """Answers that fit after the row; 1 on the winning row."""
    likely: int
    """How many of those are likely answers: the count to show a player. At least 1."""
    answers: tuple[str, ...]
    """The likely answers, likeliest first, when they are few; otherwise empty."""
    skill: int
    """100 for the advice or better, 0 for a guess that tells nothing, whatever came of it."""
    luck: int
    """Where the outcome fell among all that could have happened, 0 to 100; 50 is ordinary."""
    best: str
    """The search's word in this position, however obscure."""
    familiar: str | None
    """The best familiar word, when the search's is obscure."""
    expected_left: float
    """Likely answers that the guess leaves on average."""
    advised_left: float
    """The same for `advised`."""
    ignored: tuple[IgnoredClue, ...]
    """Why the guess could not have been the answer. In a probe these are no fault."""
    number: int
    """Counted from 1."""
    before: int
    """Likely answers before the row."""
    played: Choice
    """What the guess set out to find."""
    advice: Choice
    """The same for the word that a hint would lead with, knowing no past answers."""
    family: Family | None
    """The lookalikes that the row faced, if any."""
    trap: Family | None
    """The same, if there were too many to try one by one."""
    needs_history: bool
    """The guess is good only for a player who knows which answers have been used."""

    @property
    def advised(self) -> str:
        """The word to recommend to a person."""
        return self.advice.word

    @property
    def guesses_lost(self) -> float:
        """What the guess gave away on average, up to one whole guess."""
        return (100 - self.skill) / 100

    @property
    def is_probe(self) -> bool:
        """It could not win, and was a good test of the words left."""
        return bool(self.ignored) and self.skill >= GOOD_SKILL

    @property
    def walked_into_trap(self) -> bool:
        """It tried one word of a family, when a better guess would have tested several."""
        if not self.family or self.word not in self.family.words or self.skill >= GOOD_SKILL:
            return False
        tested = self.family.letters_tested_by
        return len(tested(self.advised)) > len(tested(self.word))


def judge_guess(
    adviser: Adviser, earlier: Sequence[Clue], clue: Clue, answer: str | None, *, hard: bool
) -> GameRow:
    """Only skill takes account of any past answers that the adviser knows, and only to rise."""
    everyday = without_history(adviser)
    advice = advise(everyday, earlier, hard=hard)
    hint, lexicon = advice.hint, adviser.lexicon
    played = everyday.rate(earlier, clue.word, hard=hard)
    skill = everyday_skill = _skill(played, advice)
    if earlier and skill < 100 and _knows_more(adviser, everyday):
        informed = advise(adviser, earlier, hard=hard)
        skill = max(skill, _skill(adviser.rate(earlier, clue.word, hard=hard), informed))

    situation = Situation(lexicon, advice.known, hint, advice.likely)
    # There is no advice only when nothing but a slur can win.
    lead = advice.choices[0] if advice.choices else situation.explain(hint.suggestions[0])
    after = advise(everyday, [*earlier, clue], hard=hard)
    likely = _with(answer, after.likely)
    return GameRow(
        clue.word,
        clue.pattern,
        left=len(after.hint.candidates),
        likely=len(likely),
        answers=likely if len(likely) <= _FEW_ANSWERS else (),
        skill=skill,
        luck=_luck(clue, hint, lexicon),
        best=hint.suggestions[0].word,
        familiar=hint.familiar.word if hint.familiar else None,
        expected_left=_expected_left(clue.word, advice.likely, lexicon),
        advised_left=_expected_left(lead.word, advice.likely, lexicon),
        ignored=ignored_clues(clue.word, earlier),
        number=len(earlier) + 1,
        # At the start the answer is left out, or the count would give away an unlikely one.
        before=len(_with(answer, advice.likely) if earlier else advice.likely),
        played=situation.explain(played),
        advice=lead,
        family=advice.family,
        trap=advice.trap,
        needs_history=everyday_skill < _POOR_SKILL and skill >= GOOD_SKILL,
    )


def _knows_more(adviser: Adviser, everyday: Adviser) -> bool:
    return not np.array_equal(adviser.edition.weights, everyday.edition.weights)


def _with(answer: str | None, likely: tuple[str, ...]) -> tuple[str, ...]:
    return likely if answer is None or answer in likely else (*likely, answer)


def _skill(played: Suggestion, advice: Advice) -> int:
    """A point for each hundredth of a guess, or of the chance to win, that was given away.

    A guess that tells nothing gives away one whole guess, and so scores 0.
    """
    best = advice.hint.suggestions[0]
    lead = advice.choices[0].figures if advice.choices else best
    if advice.guesses_left == 1:
        lost = 1 - min(1, played.answer_chance / lead.answer_chance)
    elif played.groups == 1 and not played.answer_chance:
        lost = 1
    else:
        lost = given_away(played, lead)
        if played.win_chance >= best.win_chance:  # then it may be as slow as the search's own
            lost = min(lost, given_away(played, best))
    if played.word in (choice.word for choice in advice.choices):
        lost = min(lost, NEARLY_AS_GOOD)
    return round(100 * max(0, 1 - lost))


def _luck(clue: Clue, hint: Hint, lexicon: Lexicon) -> int:
    """The chance of a worse outcome, plus half that of an equal one, which averages 50.

    The less doubt (entropy) an outcome leaves, the better it is, and a win is best of all.
    """
    codes = patterns_of(clue.word, lexicon.ids_of(hint.candidates), lexicon)
    chances = np.bincount(codes, hint.chances, lexicon.pattern_count)
    within = hint.chances / chances[codes]
    doubt = np.bincount(codes, -within * np.log2(within), lexicon.pattern_count).round(9)
    doubt[-1] = -1
    outcome = doubt[clue.pattern.code]
    worse = chances[doubt > outcome].sum() + chances[doubt == outcome].sum() / 2
    return round(float(100 * worse))


def _expected_left(word: str, answers: Sequence[str], lexicon: Lexicon) -> float:
    sizes = np.bincount(patterns_of(word, lexicon.ids_of(answers), lexicon))
    return float(sizes @ sizes / len(answers))
