"""The review of a game whose words are known: exact counts, skill and luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from solver.advice import Adviser
from solver.baseline import narrowed
from solver.coach.likely import everyday_adviser, without_history
from solver.errors import InputError
from solver.feedback import Clue, Pattern
from solver.game import game_clues
from solver.review.guess import GameRow, judge_guess
from solver.review.moments import Moment, MomentKind, find_moments
from solver.spelling import quoted, require_word
from solver.strategies import Strategy, play

_ORDINARY_LUCK = 50
_COIN_FLIPS = (MomentKind.COIN_FLIP_LOST, MomentKind.COIN_FLIP_WON)


@dataclass(frozen=True, slots=True)
class GameReview:
    """A game judged with its words."""

    rows: tuple[GameRow, ...]
    start: int
    """Likely answers before the first guess."""
    answer: str | None
    """None for a lost game whose answer is unknown."""
    hard: bool
    skill: int
    luck: int
    moments: tuple[Moment, ...]
    """In the order of play."""
    solver_game: tuple[Clue, ...]
    """The game that the advice plays on the same answer. Empty when the answer is unknown."""
    baseline_game: tuple[Clue, ...]

    @property
    def won(self) -> bool:
        return self.rows[-1].pattern.won


def review_game(
    adviser: Adviser,
    words: Sequence[str],
    *,
    answer: str | None = None,
    rows: Sequence[Pattern] | None = None,
    hard: bool = False,
) -> GameReview:
    """Judge each guess. The colours come from `answer`, or from `rows`, or from a last word
    that won. A game whose answer is off the classic list is judged on the daily edition.
    """
    answer = None if answer is None else require_word(answer, adviser.lexicon)
    clues = game_clues(words, answer, rows, adviser.lexicon)
    if clues[-1].pattern.won:
        answer = clues[-1].word
    # A game that breaks hard mode's rules was not bound by them, whatever its star says.
    hard = hard and all(a.allows_in_hard_mode(b.word) for a, b in combinations(clues, 2))
    adviser = _able_to_judge(adviser, clues, answer)

    judged = tuple(
        judge_guess(adviser, clues[:place], clue, answer, hard=hard)
        for place, clue in enumerate(clues)
    )
    # Once one answer is left, chance has no more say.
    lucks = [row.luck for row in judged if row.before > 1] or [_ORDINARY_LUCK]
    everyday = without_history(adviser)
    return GameReview(
        judged,
        start=judged[0].before,
        answer=answer,
        hard=hard,
        skill=round(fmean(row.skill for row in judged)),
        luck=round(fmean(lucks)),
        moments=_moments(judged),
        solver_game=_game(everyday, answer, Strategy.ADVICE, hard),
        baseline_game=_game(everyday, answer, Strategy.FREQUENCY, hard=False),
    )


def _able_to_judge(adviser: Adviser, clues: Sequence[Clue], answer: str | None) -> Adviser:
    """An adviser whose answers include the game's."""
    edition = adviser.edition
    fits = narrowed(edition.answers, clues, edition.lexicon)
    if edition.lexicon.index[answer] in fits if answer else len(fits):
        return adviser
    if edition.lexicon.is_english:
        return everyday_adviser()
    cause = f"{quoted(answer)} is not one of the answers" if answer else "No answer fits that game"
    raise InputError(f"{cause}. Check the list of answers.")


def _moments(rows: Sequence[GameRow]) -> tuple[Moment, ...]:
    """With the words, it is plain when a guess between two answers was no coin flip."""
    counts = [rows[0].before, *(row.likely for row in rows)]
    return tuple(
        moment
        for moment in find_moments([row.pattern for row in rows], counts)
        if moment.kind not in _COIN_FLIPS or _was_even_bet(rows[moment.row - 1])
    )


def _was_even_bet(row: GameRow) -> bool:
    return 1 / 4 <= row.played.figures.answer_chance <= 3 / 4


def _game(adviser: Adviser, answer: str | None, strategy: Strategy, hard: bool) -> tuple[Clue, ...]:
    return tuple(play(adviser, answer, strategy=strategy, hard=hard)) if answer else ()
