from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Clue, InputError, Pattern, score
from solver.parsing import Share, looks_like_clues, parse_clues, parse_shares, parse_words
from solver.words import valid_words

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
words = st.sampled_from(valid_words())
fragments = st.sampled_from(
    [
        *"⬛⬜🟨🟩🟧🟥 \n*|>.-—…,/#016X٢²",
        *("Wordle ", "Scoredle ", "2,015 ", "2/6", "X/6", "Archive ", "slate", "bbyyb", "00110"),
        *("🟩🟩🟩🟩🟩", "⬛🟨⬛⬛⬛\n", ":green_square:", "||", "grey "),
    ]
)


@st.composite
def games(draw):
    answer, *guesses = draw(st.lists(words, min_size=1, max_size=7, unique=True))
    return [Clue(word, score(word, answer)) for word in [*guesses, answer][:6]]


def written(pattern, tiles):
    return "".join(tiles[mark] for mark in pattern)


@seeded
@given(
    game=games(),
    puzzle=st.integers(0, 99_999),
    thousands=st.sampled_from(["", ",", ".", " ", "\u202f", "’"]),
    tiles=st.sampled_from(["⬛🟨🟩", "⬜🟨🟩", "⬛🟦🟧"]),
    line=st.sampled_from(["{row} {word}", "||{word}|| {row}", "{row}"]),
    line_end=st.sampled_from(["\n", "\r\n", "\n\n", " "]),
    hard=st.booleans(),
)
def test_any_game_survives_being_shared(game, puzzle, thousands, tiles, line, line_end, hard):
    guesses = len(game) if game[-1].pattern.won else None
    number = f"{puzzle:,}".replace(",", thousands)
    header = f"Wordle {number} {guesses or 'X'}/6{'*' * hard}"
    rows = [line.format(row=written(clue.pattern, tiles), word=clue.word) for clue in game]
    has_words = "||" in line or ("word" in line and len(game) > 1)
    assert parse_shares(line_end.join([header, *rows])) == [
        Share(
            puzzle,
            guesses,
            tuple(clue.pattern for clue in game),
            tuple(clue.word for clue in game) if has_words else None,
            hard,
        )
    ]


@seeded
@given(
    clues=st.lists(st.builds(Clue, words, st.integers(0, 241).map(Pattern)), max_size=6),
    tiles=st.sampled_from(["012", "byg", "XYG", ".yg", "-yg", "⬜🟨🟩"]),
    form=st.sampled_from(["{word} {row}", "{word}: {row}", "{row} {word}", "||{word}||={row}"]),
    joiner=st.sampled_from([" ", ", ", "\n"]),
)
def test_any_clues_survive_being_typed(clues, tiles, form, joiner):
    typed = (form.format(word=clue.word, row=written(clue.pattern, tiles)) for clue in clues)
    assert parse_clues(joiner.join(typed)) == clues


@pytest.mark.slow
@seeded
@given(st.lists(fragments | st.text(max_size=3), max_size=30).map("".join))
def test_any_text_is_read_or_refused_with_an_input_error(text):
    assert looks_like_clues(text) in {True, False}
    with suppress(InputError):
        assert len(parse_clues(text)) <= 6
    with suppress(InputError):
        assert set(parse_words(text)) <= set(valid_words())
    with suppress(InputError):
        assert all(len(share.rows) in {0, share.guesses or 6} for share in parse_shares(text))
