"""A review in plain sentences, for Discord, the terminal and the card alike.

`story`, `outcome` and `answers_left` hold no word or letter of the game, so they may be public.
"""

from collections.abc import Sequence

from bot.ui.text import mask
from solver import Mark, Pattern
from solver.feedback import MAX_GUESSES
from solver.review import (
    GameReview,
    GameRow,
    GridReview,
    GridRow,
    IgnoredClue,
    Slip,
)
from solver.words import slurs

Review = GridReview | GameReview

SKILL_MEANS = "How good your choices were, whatever came of them. 100 matches the solver."
LUCK_MEANS = "How kindly the colours fell, whatever you chose. 50 is an ordinary day."
ESTIMATE_MEANS = (
    "Estimated from the squares alone. The true count falls in the range roughly 8 times in 10."
)

_GOOD_SKILL = 90
_BAD_LUCK = 35
_CLEARLY_FEWER = 0.8

_SLIPS = {
    Slip.GREEN_DROPPED: "row {row} showed {letter} green in place {tile}",
    Slip.YELLOW_DROPPED: "row {row} called for {letter}",
    Slip.WRONG_PLACE: "row {row} ruled {letter} out of place {tile}",
    Slip.GREY_REUSED: "row {row} ruled out {letter}",
    Slip.TOO_MANY: "row {row} ruled out another {letter}",
}


def answers_left(row: GridRow | GameRow) -> str:
    """A row's count: "51", or "~51" for an estimate."""
    if row.pattern.won:
        return "solved"
    if isinstance(row, GameRow):
        return f"{row.likely:,}"
    return f"~{row.typical:,}"


def likely_range(row: GridRow) -> str:
    """For example "20–120", or nothing when the estimate has no spread."""
    return f"{row.low:,}–{row.high:,}" if row.low < row.high else ""


def outcome(review: Review) -> str:
    if review.won:
        return f"Solved in {len(review.rows)}"
    return f"Not solved in {len(review.rows)}"


def rivals(review: GameReview) -> str:
    """How the solver and the baseline fared on the same answer, if that is known."""
    if not review.answer:
        return ""
    solver, baseline = (
        "lost" if len(game) > MAX_GUESSES else f"took {len(game)}"
        for game in (review.solver_game, review.baseline_game)
    )
    return f"The solver {solver}; the baseline {baseline}."


def solvers_choice(row: GameRow) -> str:
    """Private."""
    if row.word == row.best:
        return "the solver's choice"
    if row.word == row.familiar:
        return mask(f"the best familiar word (solver: {row.best.upper()})")
    familiar = f" (familiar: {row.familiar.upper()})" if row.familiar else ""
    return mask(f"solver: {row.best.upper()}{familiar}")


def remaining_words(row: GameRow) -> str:
    """The answers left, when they are few. Private."""
    return "" if row.pattern.won else mask(", ".join(row.answers).upper())


def ignored_clues(row: GameRow) -> str:
    """Why the guess could not have been the answer, or nothing if it could. Private."""
    if not row.ignored:
        return ""
    reasons = "; ".join(map(_reason, row.ignored))
    return mask(f"{row.word.upper()} could not be the answer: {reasons}.")


def advice(review: GameReview) -> str:
    """One sentence on what to do differently. Private."""
    improvable = [
        (row.pattern.won, row.skill, number, row)
        for number, row in enumerate(review.rows, 1)
        if row.skill < _GOOD_SKILL and row.word != row.advised and row.advised not in slurs()
    ]
    if not improvable:
        if review.luck < _BAD_LUCK or not review.won:
            return "Nothing to change: you chose well, and the colours were unkind."
        return "Nothing to change: play the same way tomorrow."
    *_, number, row = min(improvable)
    return mask(_better_guess(number, row, review.rows[number - 2] if number > 1 else None))


def alt_text(review: Review, *, title: str, show_words: bool = True) -> str:
    """The card, for a screen reader. It stays within Discord's 1,024 characters."""
    sentences = [f"{title[:80]}: {outcome(review).lower()}."]
    rows: Sequence[GridRow | GameRow] = review.rows
    for number, row in enumerate(rows, 1):
        parts = [_colours(row.pattern)]
        if not row.pattern.won:
            parts.append(f"{answers_left(row).replace('~', 'roughly ')} left")
        if isinstance(row, GameRow):
            parts = [row.word.upper()] * show_words + parts
            parts.append(f"skill {row.skill}, luck {row.luck}")
        sentences.append(f"Row {number}: {', '.join(parts)}.")
    if isinstance(review, GameReview):
        sentences.append(f"Overall skill {review.skill} and luck {review.luck}, out of 100.")
    return mask(" ".join(sentences))


def _reason(ignored: IgnoredClue) -> str:
    template = _SLIPS[ignored.slip]
    return template.format(row=ignored.row, letter=ignored.letter.upper(), tile=ignored.tile)


def _better_guess(number: int, row: GameRow, previous: GameRow | None) -> str:
    played, advised = row.word.upper(), row.advised.upper()
    few = previous.answers if previous else ()
    if row.pattern.won:
        return f"On row {number}, {played} came off, but {advised} was the better bet."
    if few == (row.advised,):
        return f"On row {number}, go for the win: {advised} was the only likely answer left."
    if row.advised_left < row.expected_left * _CLEARLY_FEWER:
        when = f"On row {number}, try" if previous else "Open with"
        return (
            f"{when} {advised}: on average it leaves {_average(row.advised_left)} answers, "
            f"where {played} leaves {_average(row.expected_left)}."
        )
    if row.ignored:
        reason = _reason(row.ignored[0])
        return f"On row {number}, try {advised}: {played} could not win, as {reason}."
    if row.advised in few:
        return f"On row {number}, try {advised}: it was a likelier answer than {played}."
    return f"On row {number}, try {advised}: it finishes sooner than {played} on average."


def _average(count: float) -> str:
    return f"{count:,.0f}" if count >= 10 else f"{count:.1f}"


def _colours(pattern: Pattern) -> str:
    marks = list(pattern)
    return f"{marks.count(Mark.GREEN)} correct and {marks.count(Mark.YELLOW)} misplaced"
