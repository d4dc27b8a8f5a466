"""Clues for a list other than Wordle's own, whose words may look like anything."""

import re

from solver.errors import InputError
from solver.feedback import Clue, Mark, Pattern
from solver.lexicon import Lexicon, capitals, plain
from solver.parsing.text import MAX_TEXT_LENGTH, SQUARES
from solver.spelling import quoted, require_word

_MARKS = (
    dict.fromkeys("0bxw-._", Mark.GREY)
    | dict.fromkeys("1y", Mark.YELLOW)
    | dict.fromkeys("2g", Mark.GREEN)
    | SQUARES
)
_SEPARATORS = re.compile(r"[\s,;:=]+")


def parse_list_clues(text: str, lexicon: Lexicon) -> list[Clue]:
    """Words and their colours by turns, such as "señor 00110, gatos bbyyg"."""
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(f"That is over {MAX_TEXT_LENGTH:,} characters. Give only your guesses.")
    tokens = _SEPARATORS.sub(" ", plain(text).replace("\N{VARIATION SELECTOR-16}", "")).split()
    clues = []
    for place in range(0, len(tokens), 2):
        word = require_word(tokens[place], lexicon)
        tiles = "".join(tokens[place + 1 : place + 2])
        if len(tiles) != lexicon.length or not set(tiles) <= _MARKS.keys():
            fault = f", not {quoted(tiles)}" if tiles else ""
            raise InputError(
                f"{capitals(word)} needs {lexicon.length} colours after it{fault}. Use 0 for grey, "
                f"1 for yellow and 2 for green: {capitals(word)} {'012'.zfill(lexicon.length)}."
            )
        clues.append(Clue(word, Pattern.of(_MARKS[tile] for tile in tiles)))
    return clues
