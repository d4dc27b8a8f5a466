import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Clue, Known, Notes, parse_known, score

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
# Few letters, so that most words repeat some.
words = st.text("abce", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("known", "guess", "colours"),
    [
        ("slate 20202", "shave", "20202"),
        ("slate 00110", "taunt", "01000"),
        ("slate 00110", "triad", "10010"),
        ("slate 00110", "blast", "00101"),
        ("might 02222", "light", "02222"),
        ("_a_e_ has n", "named", "12020"),
        ("s_a_e has r not 2nd", "share", "20222"),
    ],
)
def test_a_new_row_has_the_colours_that_are_certain(known, guess, colours):
    assert str(parse_known(known).least_colours(guess)) == colours


@seeded
@given(answer=words, played=st.lists(words, max_size=3), guess=words)
def test_no_tile_starts_brighter_than_it_will_be(answer, played, guess):
    known = Known(tuple(Clue(word, score(word, answer)) for word in played))
    pairs = zip(known.least_colours(guess), score(guess, answer), strict=True)
    assert all(least <= real for least, real in pairs)


@seeded
@given(guess=words, answer=words, other=words)
def test_the_notes_of_a_row_say_all_that_the_row_does(guess, answer, other):
    clue = Clue(guess, score(guess, answer))
    assert Notes.from_clue(clue).fitting([answer, other]) == [True, clue.fits(other)]
