"""Clues and guesses as players type them. The cases in `cases/` are model-labelled."""

import json
from pathlib import Path

import pytest

from solver import InputError, Solver
from solver.parsing import MAX_TEXT_LENGTH, looks_like_clues, parse_clues, parse_words, typed_rows

CASES = [
    json.loads(line)
    for line in (Path(__file__).parent / "cases/clues.jsonl").read_bytes().splitlines()
]
CLASSIC = Solver.classic()


def read(text):
    return " ".join(map(str, parse_clues(text)))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_sample_clues(case):
    if case["expect"] == "clues":
        assert read(case["text"]) == case["clues"]
        assert len(CLASSIC.candidates(parse_clues(case["text"]))) == case["candidates"]
        return
    with pytest.raises(InputError) as error:
        CLASSIC.candidates(parse_clues(case["text"]))
    assert all(name in str(error.value).lower() for name in case["message_names"])


@pytest.mark.parametrize(
    "text",
    [
        "slate —yy- taunt yg—-",
        "slate –yy- taunt yg–––",
        "slate ..yy. taunt yg…",
        "slate __yy_ taunt yg___",
        r"slate \_\_yy\_ taunt YG\_\_\_",
        "slate--yy- tauntyg---",
        "slate00110taunt12000",
        "slatebbyyb tauntygbbb",
        "slate-00110-taunt-12000",
        "slate_00110 taunt_12000",
        "slate - 00110; taunt — 12000.",
        "slate -> 00110 | taunt → 12000!",
        "slate/00110/taunt/12000",
        "slate 00110. Taunt 12000.",
        "ｓｌａｔｅ　００１１０，ｔａｕｎｔ　１２０００",  # noqa: RUF001
        "\u200eslate\u00a000110\r\ntaunt\t12000\r\n",
        "slate 0 0 1 1 0 taunt 1 2 0 0 0",
        "slate - 0 0 1 1 0 taunt y g b b b",
        "slate [0, 0, 1, 1, 0] taunt (1,2,0,0,0)",
        "slate 0-0-1-1-0 taunt y-g-b-b-b",
        "slate 0️⃣0️⃣1️⃣1️⃣0️⃣ taunt 12000",
        "slate ⬛️ ⬛️ 🟨 🟨 ⬛️ taunt 🟡🟢⚪⚪⚪",
        "slate ⬛⬛ 🟨🟨 ⬛ taunt 🟨🟩 ⬛⬛⬛",
        "slate ⬛⬛:yellow_square::yellow_square:⬛ taunt 12000",
        "slate grey grey yellow yellow grey, taunt yellow, green, gray, black, white",
        "1. slate 00110\n2. taunt 12000",
        "1) slate 0 0 1 1 0 2) taunt 1 2 0 0 0",
        "1. ⬛⬛🟨🟨⬛ slate\n2. 🟨🟩⬛⬛⬛ taunt",
        "Guess 1: slate 00110\nGuess 2: taunt 12000",
        "- slate 00110\n• taunt 12000",
        "00110 slate 12000 taunt",
        "slate taunt 00110 12000",
        '{"slate": "00110", “taunt”: “12000”}',
        "```\n**slate** `00110`\n||taunt 12000||\n```",
        "<@100000000000000001> hint slate 00110 and then taunt 12000 please",
        "I guessed slate and got 00110, then taunt 12000. What next? Thanks",
        "1st slate 00110 2nd taunt 12000",
        "row 1 slate 00110 row 2 taunt 12000",
        "/hint clues: slate 00110 taunt 12000",
        "Wordle 2,015 X/6\n⬛⬛🟨🟨⬛ SLATE\n🟨🟩⬛⬛⬛ TAUNT",
    ],
)
def test_every_way_of_typing_gives_the_same_clues(text):
    assert read(text) == "slate 00110 taunt 12000"


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("buggy bbggy", "buggy 00221"),
        ("gygyg gypsy", "gypsy 21212"),
        ("green green grey grey grey grey", "green 20000"),
        ("guess: 00110", "guess 00110"),
        ("typed 00110", "typed 00110"),
        ("00110 hello", "hello 00110"),
        ("hello, I typed slate 00110 then guess 12000", "slate 00110 guess 12000"),
        ("1. 00110 guess 2. 12000 taunt", "guess 00110 taunt 12000"),
        ("s l a t e 0 0 1 1 0", "slate 00110"),
        ("slate 🖤🤍💛💙🖤 taunt 🔵🟠⚫⚪⚫", "slate 00110 taunt 12000"),
        ("slate ….. taunt ——-", "slate 00000 taunt 00000"),
        ("", ""),
        (" \n<@100000000000000001> ", ""),
    ],
)
def test_words_and_colours_that_resemble_each_other(text, clues):
    assert read(text) == clues


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("slate 001100", "001100 has 6 colours"),
        ("slate-0011", "0011 has 4 colours"),
        ("slate ..yy..", r"\.\.YY\.\. has 6 colours"),
        ("slate .yyggy", "has 6 colours"),
        ("slate 0 0 1 1", "has 4 colours"),
        ("slate bbzyb", "BBZYB has Z, which is not a colour"),
        ("slate 0o110", "has O, which is not a colour"),
        ("slate 🟥⬛🟨🟨⬛", "has 🟥, which is not a colour"),
        ("slate 🟩🟧⬛⬛⬛", "mixes ways"),
        ("slate 00110 0", "has 6 colours"),
        ("slate ..11.", r"\.\.11\. mixes ways"),
        ("slate 001 10", "has a space in it"),
        ("slate 00110 hard", "HARD is neither a guess nor colours"),
        ("slates 00110", "SLATES has 6 letters"),
        ("sl4te 00110", "SL4TE"),
        ("crâne 00110", "CRÂNE is not a word of five letters from A to Z. Did you mean CRANE"),
        ("slate taunt 12000", "SLATE has no colours"),
        ("slate 00110 taunt", "TAUNT has no colours"),
        ("slate 00110 12000", "12000 have no word"),
        ("00110", "00110 have no word"),
        ("???", "no guess"),
        ("z" * MAX_TEXT_LENGTH, "^Z{20}… has 6000 letters"),
        ("z" * (MAX_TEXT_LENGTH + 1), "the limit is 6,000"),
    ],
    ids=lambda value: value[:20],
)
def test_faulty_clues_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_clues(text)


@pytest.mark.parametrize(
    "text",
    [
        "slate 00110",
        "slate .....",
        "<@100000000000000001> ||slate ⬛⬛🟨🟨⬛||",
        "mosit 00110",
        "slate 0011",
        "slate 00130",
        "slate bbyy",
        "slate bbzyb",
        "slate 0O110",
        "slate ..11.",
        "slate 001 10",
        "slate ⬛⬛🟨🟨",
        "help me with slate 00110 would you",
        "00110",
    ],
)
def test_an_attempt_at_clues_is_recognised(text):
    assert looks_like_clues(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hello",
        "hello.....",
        "thanks, great bot!",
        "well... maybe",
        "hello baby",
        "solved 1000 games",
        "cheers 🟩🟩🟩🟩🟩",
        "this looks buggy",
        "I have played since 2022",
        "Wordle 2,015 2/6\n⬛⬛🟨🟨⬛ SLATE\n🟩🟩🟩🟩🟩 TAUNT",
        "Wordle 2,015 5/6\n⬛⬛🟨🟨⬛ SLATE",
        "Connections\nPuzzle #1293\n🟨🟨🟨🟨\n🟦🟩🟦🟦",
        "slate 00110 " * 600,
    ],
    ids=lambda text: text[:20],
)
def test_chat_and_shares_are_not_clues(text):
    assert not looks_like_clues(text)


@pytest.mark.parametrize(
    "text",
    [
        "slate round choir",
        "SLATE,Round;choir.",
        "||slate|| ||round||||choir||",
        ">!slate!< → round -> choir",
        "1. slate\r\n2) round\r\n3choir",
        "Guess 1: slate, guess 2: round, guess 3: choir",
        "my words: slate, then round and choir",
        "1. slate 2. round 3. choir",
        "slate (612 left) round (41 left) ⬛⬛🟨🟨🟩 choir",
    ],
)
def test_a_list_of_guesses(text):
    assert parse_words(text) == ["slate", "round", "choir"]


@pytest.mark.parametrize(
    "text",
    [
        "1. slate 2. guess 3. choir",
        "1)slate 2)guess 3)choir",
        "Guess 1: slate guess 2: guess guess 3: choir",
    ],
)
def test_the_word_guess_in_a_numbered_list_is_a_guess(text):
    assert parse_words(text) == ["slate", "guess", "choir"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("slate 00110 mosit 00010 taunt 1200", "slate 00110, mosit 00010, taunt None"),
        ("00110 slate 1200 taunt", "slate 00110, taunt None"),
        ("slate crony 00110 12000", "slate None, crony 00110,  12000"),
        ("I tried slate and then crony", "slate None, crony None"),
    ],
)
def test_the_good_rows_of_faulty_clues_are_kept(text, rows):
    assert ", ".join(f"{row.word} {row.pattern}" for row in typed_rows(text)) == rows


def test_a_typo_among_guesses_gets_the_nearest_words():
    with pytest.raises(InputError, match=r"RUOND .* Did you mean ROUND"):
        parse_words("slate ruond")


def test_a_list_with_no_word_in_it_is_refused():
    with pytest.raises(InputError, match="no word"):
        parse_words("12345")
