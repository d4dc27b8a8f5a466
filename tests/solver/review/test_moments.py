import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Mark, Pattern, Solver, score
from solver.review import MomentKind
from solver.review.moments import find_moments


def patterns(digits):
    return [Pattern.from_digits(row) for row in digits.split()]


def kinds(moments):
    return [moment.kind for moment in moments]


@pytest.mark.parametrize(
    ("digits", "counts", "story"),
    [
        ("12100 22222", [2315, 9, 1], ["lucky opener", "long shot"]),
        ("00000 01102 22222", [2315, 400, 2, 1], ["cold opener", "cracked", "coin flip won"]),
        ("00000 00000 02222 22222", [2315, 400, 40, 1, 1], ["blank start", "cracked"]),
        ("01000 01102 02222 22222", [2315, 90, 2, 1, 1], ["coin flip lost"]),
        ("01000 02202 10000 22222", [2315, 90, 2, 1, 1], ["probe"]),
        ("00100 02222 02222 02222 22222", [2315, 90, 4, 3, 2, 1], ["trap", "coin flip won"]),
        ("00100 02222 02222 22222", [2315, 90, 1, 1, 1], ["stuck"]),
        ("01000 11211 22222", [2315, 90, 1, 1], ["scrambled"]),
        ("01000 01100 02202 22222", [2315, 60, 4, 1, 1], []),
        ("01000 01100 01102 22222", [2315, 60, 4, 1, 1], []),
    ],
)
def test_what_happened_is_named(digits, counts, story):
    assert kinds(find_moments(patterns(digits), counts)) == story


def test_six_rows_with_one_green_are_a_standstill_and_no_coin_flip():
    stuck, ran_out = Solver.daily().review_grid(patterns("00002 " * 6)).moments
    assert (stuck.kind, stuck.length, stuck.greens) == (MomentKind.STUCK, 6, 1)
    assert ran_out.kind is MomentKind.RAN_OUT


@pytest.mark.parametrize("answer", ["navel", "label", "bagel"])
def test_a_loss_among_lookalikes_says_so(answer):
    words = ["stomp", "crane", "camel", "hazel", "gavel", "ravel"]
    story = kinds(Solver.daily().review_grid([score(word, answer) for word in words]).moments)
    assert story[-1] is MomentKind.RAN_OUT
    assert {MomentKind.TRAP, MomentKind.STUCK} & set(story)


def test_a_wide_estimate_is_no_coin_flip():
    rows, counts = patterns("01000 02202 22222"), [2315, 90, 2, 1]
    sure, unsure = ([(2315, 2315), (60, 120), left, (1, 1)] for left in [(2, 3), (1, 7)])
    assert MomentKind.COIN_FLIP_WON in kinds(find_moments(rows, counts, ranges=sure))
    assert MomentKind.COIN_FLIP_WON not in kinds(find_moments(rows, counts, ranges=unsure))


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.integers(0, 241), min_size=6, max_size=6), st.integers(1, 7), st.data())
def test_any_story_agrees_with_its_squares(codes, points, data):
    rows = [*map(Pattern, codes[: points - 1]), Pattern(242)][:6]
    left = data.draw(st.lists(st.integers(1, 9), min_size=len(rows), max_size=len(rows)))
    moments = find_moments(rows, [2315, *sorted(left, reverse=True)])
    assert (MomentKind.RAN_OUT in kinds(moments)) == (points == 7)
    for moment in moments:
        told = rows[moment.row - 1 : moment.row - 1 + moment.length]
        greens = [list(row).count(Mark.GREEN) for row in told]
        if moment.kind in (MomentKind.TRAP, MomentKind.COIN_FLIP_LOST):
            assert min(greens) >= 3
        if moment.kind is MomentKind.STUCK:
            assert set(greens) == {moment.greens}
        if moment.kind is MomentKind.CRACKED:
            assert points == moment.row + 1


def test_a_trap_does_not_begin_with_the_opener():
    moments = find_moments(patterns("20222 20222 20222 22222"), [2315, 6, 5, 4, 1])

    assert [(each.row, each.length) for each in moments if each.kind is MomentKind.TRAP] == [(2, 2)]
