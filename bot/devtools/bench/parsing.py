"""Whether parsing time grows in step with the text, also on text that is made to be awkward."""

import time
import timeit
from contextlib import suppress
from dataclasses import dataclass

from bot.devtools.bench.games import Track
from solver import InputError, looks_like_clues, parse_clues, parse_shares, parse_words
from solver.parsing import MAX_TEXT_LENGTH

SHORT_LENGTH = MAX_TEXT_LENGTH // 4

# Each is a beginning, and a piece that is repeated after it.
_AWKWARD = {
    "whole shares": ("", "Wordle 310 2/6\n⬛⬛🟨🟨⬛\n🟩🟩🟩🟩🟩\n"),
    "bare headers": ("", "Wordle 310 4/6\n"),
    "an endless grid": ("Wordle 310 4/6\n", "⬛🟨🟩"),
    "an endless number": ("Wordle 1", ",000"),
    "open markdown": ("Wordle 310 1/6 ", "||*_~`<:"),
    "spaces": ("Wordle ", " \u200b\n"),
    "clues": ("", "slate 00110 "),
    "dots and dashes": ("slate ", "…—."),
    "one long word": ("", "y"),
}


@dataclass(frozen=True, slots=True)
class Growth:
    """Seconds of processor time, for all the parsers together."""

    name: str
    short: float
    at_the_limit: float


def parsing_growth(track: Track) -> list[Growth]:
    growths = []
    for name, (start, piece) in track(list(_AWKWARD.items()), description="Parsing"):
        text = start + piece * MAX_TEXT_LENGTH
        growths.append(
            Growth(name, _seconds(text[:SHORT_LENGTH]), _seconds(text[:MAX_TEXT_LENGTH]))
        )
    return growths


def _seconds(text: str) -> float:
    return min(timeit.repeat(lambda: _parse(text), timer=time.process_time, repeat=5, number=1))


def _parse(text: str) -> None:
    for parse in (looks_like_clues, parse_clues, parse_shares, parse_words):
        with suppress(InputError):
            parse(text)
