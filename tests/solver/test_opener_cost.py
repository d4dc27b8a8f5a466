import pytest

from solver import InputError, Solver
from solver.openers import SET_SIZES, best_openers, coverage_openers, opener_cost
from solver.words import embarrassing_words, familiar_words

DAILY = Solver.daily()


@pytest.mark.parametrize("hard", [False, True])
def test_the_best_openers_are_the_hints_and_begin_with_its_advice(hard):
    advice, listed = DAILY.advise(hard=hard), best_openers(hard=hard)
    assert listed[0].words == (advice.choices[0].word,)
    assert listed[0].extra == 0
    figures = {each.words[0]: each.guesses for each in listed}
    assert all(figures[each.word] == each.expected_guesses for each in advice.hint.suggestions)
    assert all(each.words[0] in familiar_words() for each in best_openers(hard=hard, familiar=True))


@pytest.mark.parametrize("word", ["adieu", "fuzzy"])
def test_an_opener_costs_what_its_row_loses_in_a_review(word):
    row = DAILY.review_game([word], "moist").rows[0]
    assert opener_cost(word).extra == pytest.approx(row.guesses_lost, abs=0.005)
    assert opener_cost(word).best == row.advised


@pytest.mark.slow
def test_a_set_costs_at_least_its_own_length_and_is_rated_in_normal_mode():
    cost = opener_cost("parse count dimly", hard=True)
    assert 4 < cost.guesses < DAILY.rate_opener("parse count dimly").mean_guesses
    assert not cost.hard


def test_too_many_words_are_refused():
    with pytest.raises(InputError, match="one to five words"):
        opener_cost(["slate"] * 6)


@pytest.mark.parametrize("familiar", [False, True])
def test_no_listed_set_would_embarrass_a_player(familiar):
    sets = [each.words for size in SET_SIZES for each in coverage_openers(size, familiar=familiar)]
    assert embarrassing_words().isdisjoint(word for words in sets for word in words)
