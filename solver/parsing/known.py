"""All that a player says of their game: guesses, notes, hard mode and the guesses gone."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from solver.errors import InputError
from solver.feedback import MAX_GUESSES, WORD_LENGTH, Clue, Mark, Pattern
from solver.known import Known, Notes
from solver.parsing.chat import spoken_words
from solver.parsing.clues import TypedRow, looks_like_clues, normalised, parse_clues, typed_rows
from solver.parsing.notes import Fact, read_notes
from solver.parsing.shares import parse_shares
from solver.parsing.vocabulary import NUMBERS, ORDINALS, Verdict
from solver.spelling import quoted, require_word

MAX_NOTES_LENGTH = 1_000
"""More than any notes take when they are said back."""

_EXAMPLE = "S_A_E, has R, no L or T"
_MARKS = {Verdict.GREEN: Mark.GREEN, Verdict.YELLOW: Mark.YELLOW, Verdict.GREY: Mark.GREY}
_HARD = re.compile(r"(?<!not )(?<!no )\b(?:(?:in |on )?hard[- ]?mode|(?<!so )(?<!too )hard)\b")
_QUOTES = re.compile(r"[\"“”`|]|(?<![a-z])['\u2018]|'(?![a-z])")
_SIGNS = {"+": "has", "-": "no", "🟩": "green", "🟨": "yellow", "⬛": "grey", "⬜": "grey"}
_SIGN = re.compile(
    r"(?<![^\s,])(?:\+(?=[a-z])"
    r"|(?<!in )(?<!with )(?<!ing )-(?=(?![a-z]{4,5}\b)[a-z]+(?![^\s,]))"  # but -IGHT is blanks
    r"|(?<![⬛⬜🟨🟩] )[🟩🟨⬛⬜](?=:? [-_?.a-z]))"
)
_DASHED = re.compile(r"[-a-z]{0,3}—[-—a-z]{0,3}")
_NUMBER, _ORDINAL = "|".join(NUMBERS), "|".join(ORDINALS)
_GUESSES = r"(?:guess(?:es)?|try|tries|go(?:es)?|rows?|turns?|attempts?)"
_COUNT = re.compile(
    rf"""\b(?:
        (?:only\ )? (?P<left>{_NUMBER})\ (?:(?:more\ )?{_GUESSES}\ )? (?:left|remaining|to\ go)
      | (?P<last>(?:on|down\ to)\ (?:my\ |the\ )?(?:last|final)\ {_GUESSES}
          | (?:last|final)\ {_GUESSES}(?=\ ?(?:[,.!;)\n]|$)) )
      | on\ (?:my\ |the\ )? (?: {_GUESSES}\ (?P<on>{_NUMBER}) | (?P<nth>{_ORDINAL})\ {_GUESSES} )
        (?:\ of\ (?:6|six))?
      | (?: guess\ (?P<now>[2-6]) | (?P<this>{_ORDINAL})\ guess ) (?=\ ?$)
      | (?:(?:after|used|made|had)\ )? (?P<gone>{_NUMBER})\ {_GUESSES}
        (?:\ (?:gone|used|in|made|played|done|down|so\ far))?
    )\b (?![ :=]*(?:[012]\ ?[012]|[⬛⬜🟨🟩🟦🟧]))  # with colours, TRIES is a guess
    """,
    re.VERBOSE,
)


def parse_known(text: str) -> Known:
    """What the text says of a game. An InputError names any part that cannot be read."""
    text, hard = _HARD.subn(",", normalised(text))
    text, gone = _without_count(text)
    if hard or gone is not None:
        text = text.strip(", \n")
    clues, notes = _clues_and_notes(text)
    if gone is not None and gone < len(clues):
        raise InputError(f"That shows {len(clues)} guesses, but says that {gone} are gone.")
    stated = gone if notes or gone != len(clues) else None
    return Known(tuple(clues), notes, bool(hard), stated)


@dataclass(frozen=True, slots=True)
class Attempt:
    """All that can be saved from text that may be faulty."""

    rows: tuple[TypedRow, ...] = ()
    notes: Notes = field(default_factory=Notes)
    hard: bool = False
    stated_guesses: int | None = None
    problem: str | None = None
    """What was left out, other than the faulty words that are in the rows."""

    @property
    def is_empty(self) -> bool:
        return not (self.rows or self.notes)


def parse_attempt(text: str) -> Attempt:
    """As `parse_known`, but keeps the good parts of faulty text, and guesses without colours."""
    try:
        known = parse_known(text)
    except InputError as error:
        attempt = _salvaged(text, error)
        if attempt.is_empty and spoken_words(normalised(text)):
            raise
        return attempt
    rows = tuple(TypedRow(clue.word, clue.pattern) for clue in known.clues)
    return Attempt(rows, known.notes, known.hard, known.stated_guesses)


def _salvaged(text: str, error: InputError) -> Attempt:
    text, hard = _HARD.subn(",", normalised(text))
    text, gone = _without_count(text)
    if len(text) > MAX_NOTES_LENGTH:
        raise error
    rest, facts, has_notes = _split(text)
    rows = typed_rows(rest)
    bare = [row for row in rows if not row.has_colours]
    # Words with no colours are guesses, unless some are far from five letters or among notes.
    slack = 0 if has_notes or len(bare) < len(rows) else 1
    talk = bare if any(abs(len(row.word) - WORD_LENGTH) > slack for row in bare) else []
    garbled = [row.word for row in rows if row.has_colours and not row.pattern]
    problems = [
        f"I couldn't read the colours of {quoted(word) or 'a row'}." for word in garbled[:1]
    ]
    if talk:
        problems.append(f"I didn't understand {quoted(' '.join(row.word for row in talk))}.")
    kept = tuple(row for row in rows if row not in talk and (row.word or row.pattern))
    notes = _together([], facts)[1]
    return Attempt(kept, notes, bool(hard), gone, " ".join(problems) or None)


def looks_like_known(text: str) -> bool:
    """Whether the text is an attempt at clues or notes, even a faulty one, and not chat."""
    if looks_like_clues(text):
        return True
    try:
        if len(text) > MAX_NOTES_LENGTH or parse_shares(text):
            return False
        text = normalised(text)
    except InputError:
        return False
    try:
        parts = list(read_notes(_plain(text)))
    except InputError:
        return True
    facts = [fact for part in parts if isinstance(part, list) for fact in part]
    unread = spoken_words(" ".join(part for part in parts if isinstance(part, str)))
    if any(fact.verdict.is_colour for fact in facts):
        unread = [word for word in unread if len(word) != WORD_LENGTH]
    # Chat also has notes in it by accident, such as "no way", but among many other words.
    notes = sum(isinstance(part, list) for part in parts)
    return bool(facts) and (not unread or notes > 1 or any(fact.places for fact in facts))


def _without_count(text: str) -> tuple[str, int | None]:
    counts = {_guesses_gone(count) for count in _COUNT.finditer(text)}
    if len(counts) > 1:
        raise InputError("That gives two different counts of your guesses. Give just one.")
    return _COUNT.sub(",", text), counts.pop() if counts else None


def _guesses_gone(count: re.Match[str]) -> int:
    if count["gone"]:
        return NUMBERS[count["gone"]]
    if current := count["on"] or count["nth"] or count["now"] or count["this"]:
        return (NUMBERS | ORDINALS)[current] - 1
    return MAX_GUESSES - NUMBERS[count["left"] or "one"]


def _clues_and_notes(text: str) -> tuple[list[Clue], Notes]:
    # GREEN is a valid guess, but "green: ____y" is far more likely a note.
    if not re.search(r"\bgreen ?: ?[-._yg]{5}", text):
        with suppress(InputError):
            return parse_clues(text), Notes()
    if len(text) > MAX_NOTES_LENGTH:
        if looks_like_clues(text):
            parse_clues(text)  # for its error
        raise InputError(
            f"Notes can have {MAX_NOTES_LENGTH:,} characters. Send just what you know."
        )
    rest, facts, has_notes = _split(text)
    unread = spoken_words(rest)
    if unread and not looks_like_clues(rest):
        if not has_notes and all(len(word) == WORD_LENGTH for word in unread):
            parse_clues(rest)  # Its error speaks of guesses, which is what these are.
        if has_notes or len(unread) > 1:
            with suppress(InputError):
                return _together(parse_clues(rest), facts)
            raise InputError(
                f"I didn't understand {quoted(' '.join(unread))}. Give each guess with its "
                f"colours, or what you know, like {_EXAMPLE}."
            )
    only_chat = not unread and not looks_like_clues(rest)
    return _together([] if only_chat and has_notes else parse_clues(rest), facts)


def _together(clues: list[Clue], facts: Sequence[Fact]) -> tuple[list[Clue], Notes]:
    shown = {letter for clue in clues for letter, mark in clue.tiles if mark is not Mark.GREY}
    also_grey = [Fact(f.letter) for f in facts if f.verdict is Verdict.GREY and f.letter in shown]
    notes = reduce(or_, map(_noted, [*facts, *also_grey]), Notes())
    _refuse_conflicts(notes, facts)
    return clues, notes.checked()


def _split(text: str) -> tuple[str, list[Fact], bool]:
    """The text less its notes, their facts, and whether it had any.

    A guess whose colours are told in words goes back into the text as digits.
    """
    rest = [""]
    facts: list[Fact] = []
    rows: dict[int, tuple[str, list[Fact]]] = {}
    row, has_notes = None, False
    for part in read_notes(_plain(text)):
        if isinstance(part, str):
            rest[-1] += f" {part}"
            row = None if spoken_words(part) else row
            continue
        has_notes = True
        if part and all(fact.verdict.is_colour for fact in part):
            if word := _last_guess(rest[-1]):
                row = rows[len(rest) - 1] = (word, [])
            (row[1] if row else facts).extend(part)
        else:
            facts += part
        rest += [""] * bool(part)
    for index, (word, told) in rows.items():
        before = rest[index].rpartition(word)[0]
        rest[index] = f"{before}{word} {_colours(require_word(word), told)}"
    return ",".join(rest), facts, has_notes


def _plain(text: str) -> str:
    """With signs as words, no quotation marks, and the hyphens that a phone made a dash of."""

    def blanks(typed: re.Match[str]) -> str:
        hyphens = typed[0].replace("—", "--")
        return hyphens if len(hyphens) == WORD_LENGTH else typed[0]

    text = _SIGN.sub(lambda sign: f"{_SIGNS[sign[0]]}: ", text)
    return _DASHED.sub(blanks, _QUOTES.sub(" ", text))


def _last_guess(text: str) -> str | None:
    """The five-letter word that ends the text, chat aside, unless it has colours already."""
    words = spoken_words(text)
    if not words or len(words[-1]) != WORD_LENGTH or not words[-1].isalpha():
        return None
    return None if looks_like_clues(text) and _is_whole(text) else words[-1]


def _is_whole(text: str) -> bool:
    try:
        return bool(parse_clues(text))
    except InputError:
        return False


def _colours(word: str, facts: Sequence[Fact]) -> Pattern:
    """Tiles that are not spoken of are grey, as people name only the ones that lit up."""
    marks: dict[int, Mark] = {}
    for fact in facts:
        for place in _tiles(word, fact):
            if marks.setdefault(place, _MARKS[fact.verdict]) is not _MARKS[fact.verdict]:
                raise InputError(f"The {word[place].upper()} of {word.upper()} has two colours.")
    only_some_greys = all(fact.verdict is Verdict.GREY and fact.letter for fact in facts)
    if only_some_greys and len(marks) < WORD_LENGTH:
        raise InputError(f"Say which letters of {word.upper()} are green or yellow.")
    return Pattern.of(marks.get(place, Mark.GREY) for place in range(WORD_LENGTH))


def _tiles(word: str, fact: Fact) -> Sequence[int]:
    if not fact.letter:
        return fact.places
    copies = [place for place, letter in enumerate(word) if letter == fact.letter]
    guess, letter = word.upper(), fact.letter.upper()
    if not copies:
        raise InputError(f"{guess} has no {letter}. Give each guess, then its own colours.")
    if fact.counts_copies and len(copies) > 1:
        return [copies[min(fact.places[0], len(copies) - 1)]]
    if fact.places and not fact.counts_copies:
        if not set(fact.places) <= set(copies):
            raise InputError(f"The {letter} of {guess} is not in that place.")
        return fact.places
    if len(copies) > fact.copies and fact.verdict is not Verdict.GREY:
        raise InputError(
            f"{guess} has more than one {letter}. Say which, like: {guess}, first {letter} yellow."
        )
    return copies if fact.copies == 1 else copies[: fact.copies]


def _noted(fact: Fact) -> Notes:
    if not fact.letter:
        if not fact.places:
            return Notes()
        raise InputError("Say which guess has those colours, like: SLATE, first letter green.")
    spots = frozenset((place, fact.letter) for place in fact.places)
    if fact.verdict in (Verdict.LACKS, Verdict.GREY):
        is_local = spots and fact.verdict is Verdict.LACKS
        return Notes(not_at=spots) if is_local else Notes(lacks=fact.letter)
    has, lacks = fact.letter * fact.copies, fact.letter * fact.exactly
    if fact.elsewhere or fact.verdict is Verdict.YELLOW:
        return Notes(not_at=spots, has=has, lacks=lacks)
    return Notes(at=spots, has=has, lacks=lacks)


def _refuse_conflicts(notes: Notes, facts: Sequence[Fact]) -> None:
    """A letter may be both grey and yellow, as a second copy is, but not both had and lacked."""
    placed = {letter for _, letter in notes.at}
    had = {fact.letter for fact in facts if fact.verdict is Verdict.HAS} - placed
    lacked = {fact.letter for fact in facts if fact.verdict is Verdict.LACKS and not fact.places}
    for letter in sorted(had & lacked):
        raise InputError(f"That says both that it has {letter.upper()} and that it has none.")
