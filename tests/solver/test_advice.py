from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from solver import Clue, InputError, parse_clues, score
from solver.advice import Adviser
from solver.edition import Edition
from solver.strategies import walk
from solver.words import familiar_words, original_answers, slurs

CLASSIC, DAILY = Adviser(Edition.classic()), Adviser(Edition.daily())


def played(answer, *words):
    return [Clue(word, score(word, answer)) for word in words]


def some_game(seed):
    answer, *words = Random(seed).sample(original_answers(), 3 + seed % 4)
    return played(answer, *words)


@pytest.mark.slow
@pytest.mark.parametrize(("hard", "most"), [(False, 7920), (True, 8122)])
def test_following_the_hints_wins_every_classic_game(hard, most):
    games = list(walk(lambda clues: CLASSIC.best_guess(clues, hard=hard), original_answers()))

    assert max(map(len, games)) <= 6
    assert sum(map(len, games)) <= most


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
@pytest.mark.parametrize("adviser", [CLASSIC, DAILY], ids=["classic", "daily"])
@pytest.mark.parametrize("seed", range(12))
def test_a_hint_is_legal_and_agrees_with_the_best_guess_and_its_ratings(seed, adviser, hard):
    clues = some_game(seed)

    hint = adviser.hint(clues, hard=hard)

    assert hint.candidates == adviser.candidates(clues)
    assert list(hint.chances) == sorted(hint.chances, reverse=True)
    assert hint.suggestions[0].word == adviser.best_guess(clues, hard=hard)
    for suggestion in hint.suggestions:
        assert suggestion == adviser.rate(clues, suggestion.word, hard=hard)
        assert not hard or all(clue.allows_in_hard_mode(suggestion.word) for clue in clues)


def test_a_proven_hint_delivers_the_mean_that_it_promises():
    clues = played("shave", "slate", "crony")
    hint = DAILY.hint(clues)

    games = walk(DAILY.best_guess, hint.candidates, clues)

    further = {game[-1].word: len(game) - len(clues) for game in games}
    mean = sum(further[w] * chance for w, chance in zip(hint.candidates, hint.chances, strict=True))
    assert hint.proven
    assert mean == pytest.approx(hint.suggestions[0].expected_guesses, abs=1e-4)


def test_in_a_trap_the_hint_spends_a_guess_to_make_sure():
    hint = CLASSIC.hint(played("wight", "crane", "spout", "light"))

    assert hint.suggestions[0].word not in hint.candidates
    assert hint.suggestions[0].win_chance == 1
    assert hint.proven


def test_when_hard_mode_has_sprung_the_trap_the_hint_gives_the_odds():
    hint = CLASSIC.hint(played("wight", "crane", "spout", "light"), hard=True)

    assert hint.candidates == ("fight", "might", "tight", "wight")
    assert hint.suggestions[0].win_chance == 0.75
    assert not hint.proven


def test_the_search_looks_longer_for_the_one_way_out_of_a_trap():
    best = CLASSIC.hint(parse_clues("paper 00022"), hard=True).suggestions[0]

    assert (best.word, best.win_chance) == ("tryer", 1)


def test_a_position_too_large_to_finish_is_not_called_proven_or_certain():
    hint = DAILY.hint(parse_clues("qajaq 00000"))

    assert len(hint.suggestions) == 5
    assert not hint.proven
    assert 0.99 < hint.suggestions[0].win_chance < 1


def test_the_last_guess_goes_to_the_likeliest_answer():
    hint = DAILY.hint(played("wight", "crane", "spout", "light", "fuzzy", "qajaq"))

    assert [suggestion.word for suggestion in hint.suggestions][:2] == list(hint.candidates[:2])
    assert hint.suggestions[0].win_chance == pytest.approx(hint.chances[0], abs=1e-5)


def test_a_won_game_has_no_suggestions():
    hint = DAILY.hint(played("shave", "slate", "shave"))

    assert (hint.candidates, hint.suggestions, hint.proven) == (("shave",), (), False)


def test_a_lost_game_has_no_suggestions_but_can_be_played_on():
    clues = played("wight", "crane", "spout", "light", "fuzzy", "qajaq", "dizzy")

    hint = DAILY.hint(clues)

    assert "wight" in hint.candidates
    assert not hint.suggestions
    assert len(list(walk(DAILY.best_guess, hint.candidates, clues))) == len(hint.candidates)


def test_an_obscure_best_word_comes_with_the_best_familiar_one():
    hint = CLASSIC.hint(parse_clues("salet 00000"))
    plain = CLASSIC.hint(parse_clues("salet 00001"))

    assert hint.suggestions[0].word not in familiar_words()
    assert hint.familiar.word in familiar_words()
    assert hint.familiar.expected_guesses > hint.suggestions[0].expected_guesses
    assert (plain.suggestions[0].word, plain.familiar) == ("north", None)


def test_a_slur_is_never_the_only_suggestion_while_there_is_something_to_find_out():
    for slur in sorted(slurs())[::6]:
        hint = DAILY.hint(played(slur, "slate", "crony", "humid"))

        offered = {entry.word for entry in (*hint.suggestions, hint.familiar) if entry}
        assert len(hint.candidates) == 1 or offered - slurs()


def test_a_guess_that_tells_nothing_costs_one_whole_guess():
    clues = played("shave", "slate")

    wasted = CLASSIC.rate(clues, "slate")

    best = CLASSIC.hint(clues).suggestions[0]
    assert wasted.expected_guesses == pytest.approx(best.expected_guesses + 1)
    assert (wasted.groups, wasted.answer_chance) == (1, 0)


def test_openers_are_rated_close_to_their_published_totals():
    for word, total in (("crane", 7930), ("adieu", 8370)):
        assert total <= round(CLASSIC.rate([], word).expected_guesses * 2315) <= total * 1.005


def test_a_word_from_beyond_the_classic_lists_can_be_rated():
    assert CLASSIC.rate([], "tarse").expected_guesses < 3.45


def test_an_answer_depends_neither_on_what_was_asked_before_nor_on_other_threads():
    questions = [played(answer, "adieu") for answer in ("shave", "crony", "mouth", "spilt")]
    alone = [Adviser(DAILY.edition).hint(clues) for clues in questions]

    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(Adviser(DAILY.edition).hint, reversed(questions)))

    assert together[::-1] == alone


def test_clues_that_no_word_fits_are_refused():
    with pytest.raises(InputError, match="row 2"):
        CLASSIC.hint([*played("shave", "slate"), *played("crony", "slate")])


def test_a_word_that_is_not_valid_is_not_rated():
    with pytest.raises(InputError, match="SLATE"):
        CLASSIC.rate([], "slaet")
