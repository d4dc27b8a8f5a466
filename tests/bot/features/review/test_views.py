"""The review's sentences and its card."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.ui import review_words as say
from bot.ui.review_card import draw_card
from bot.ui.story import story
from solver import Solver, score
from solver.review import Moment, MomentKind
from solver.words import is_valid, slurs

SOLVER = Solver.classic()
TRAPPED = ["slant", "match", "patch", "catch", "hatch", "batch"]
GREEN, ORANGE = (0x43, 0x91, 0x4B), (0xF5, 0x79, 0x3A)


@pytest.fixture(scope="module")
def lost():
    return SOLVER.review_game(TRAPPED, answer="watch")


@pytest.fixture(scope="module")
def lost_grid():
    return SOLVER.review_grid([score(word, "watch") for word in TRAPPED])


def picture(review, title="Wordle 2,015", **options):
    return Image.open(BytesIO(draw_card(review, title=title, **options)))


def colours(image):
    return {colour for _, colour in image.getcolors(1 << 24)}


def with_other_words(review):
    """The same figures and colours, with every word changed."""
    rows = tuple(
        replace(row, word="jumpy", best="fjord", familiar=None, answers=("vixen",), ignored=())
        for row in review.rows
    )
    return replace(review, rows=rows, answer="vixen", solver_game=(), baseline_game=())


def test_a_lost_trap_is_told_alike_with_the_words_and_without(lost, lost_grid):
    told = "Rows 2 to 6 were trapped among lookalike words, then the guesses ran out."
    assert story(lost) == story(lost_grid) == told


@pytest.mark.parametrize("kind", MomentKind)
def test_every_kind_of_moment_can_be_told(kind, lost_grid):
    sentence = story(replace(lost_grid, moments=(Moment(kind, 2, 40, 3),)))
    assert sentence.endswith(".")
    assert "{" not in sentence


def test_nothing_public_depends_on_the_words(lost):
    def public(review):
        return (
            story(review),
            say.alt_text(review, title="Wordle", show_words=False),
            draw_card(review, title="Wordle", show_words=False),
        )

    assert public(lost) == public(with_other_words(lost))
    assert picture(lost).tobytes() != picture(with_other_words(lost)).tobytes()


def test_advice_names_the_row_that_cost_most():
    review = SOLVER.review_game(["salet", "salet", "moist"])
    assert say.advice(review).startswith(f"On row 2, try {review.rows[1].advised.upper()}")


def test_advice_for_passing_up_a_sure_win():
    review = SOLVER.review_game(["mamma", "crane", "madam"])
    assert say.advice(review) == "On row 2, go for the win: MADAM was the only likely answer left."


def test_the_solvers_own_game_needs_no_advice():
    review = SOLVER.review_game([clue.word for clue in SOLVER.play("moist")])
    assert say.advice(review).startswith("Nothing to change")


def test_ignored_clues_are_spelt_out():
    row = SOLVER.review_game(["crane", "react", "moist"]).rows[1]
    assert say.ignored_clues(row).startswith("REACT could not be the answer: row 1 ruled out C;")


def test_a_slur_is_masked_wherever_words_show():
    slur = min(filter(is_valid, slurs()))
    review = SOLVER.review_game(["slate", slur, "crane"])
    said = [say.advice(review), say.ignored_clues(review.rows[1]), say.alt_text(review, title="")]
    assert slur.upper() not in " ".join(said)
    assert f"{slur[0].upper()}••••" in said[-1]


def test_alt_text_fits_discords_limit(lost):
    assert len(say.alt_text(lost, title="W" * 500)) <= 1024


def test_high_contrast_swaps_green_for_orange(lost_grid):
    assert colours(picture(lost_grid)) & {GREEN, ORANGE} == {GREEN}
    assert colours(picture(lost_grid, high_contrast=True)) & {GREEN, ORANGE} == {ORANGE}


def test_the_tallest_card_with_a_long_title_keeps_its_margins(lost):
    card = picture(lost, title="Wordle\n" + "W" * 500)
    right = card.crop((card.width - 20, 0, card.width, card.height))
    bottom = card.crop((0, card.height - 20, card.width, card.height))
    assert colours(right) == colours(bottom) == {card.getpixel((0, 0))}


def test_a_familiar_word_is_not_passed_off_as_the_solvers():
    def choice(opener):
        return say.solvers_choice(SOLVER.review_game([opener, "vigor"]).rows[0])

    assert choice("salet") == "the solver's choice"
    assert choice("trace") == "the best familiar word (solver: SALET)"
    assert choice("adieu") == "solver: SALET (familiar: TRACE)"


def test_advice_does_not_praise_a_poor_guess_that_won():
    assert say.advice(SOLVER.review_game(["fuzzy"])).startswith("On row 1, FUZZY came off, but")


def test_advice_never_suggests_a_slur(lost):
    rows = tuple(replace(row, best=min(slurs()), familiar=None) for row in lost.rows)
    assert "•" not in say.advice(replace(lost, rows=rows))
