"""`caddie hint`: what is left, and what to guess next."""

from dataclasses import dataclass
from typing import Annotated

import typer
from rich.columns import Columns
from rich.table import Table

from bot.cli.editions import ClassicFlag, HistoryOption, solver_for
from bot.cli.terminal import HardFlag, JsonFlag, board, console, print_json, shown, table
from bot.ui import hint_words as say
from bot.ui.hint_words import Reveal
from bot.ui.markdown import percent
from solver import Hint, Suggestion, parse_clues

_CANDIDATES_SHOWN = 10
_GUESSES_SHOWN = 5


@dataclass(frozen=True)
class Nudge:
    """A hint that stops short of any word."""

    left: int
    tile: say.Tile | None


def hint(
    clues: Annotated[
        list[str] | None,
        typer.Argument(help='Guesses and their colours, such as "slate 00110". None: the opener.'),
    ] = None,
    hard: HardFlag = False,
    exact: Annotated[
        bool, typer.Option("--exact", help="After the opener, search to the end, however long.")
    ] = False,
    classic: ClassicFlag = False,
    history: HistoryOption = None,
    reveal: Annotated[
        Reveal, typer.Option(help="Stop at the count, or at one letter.")
    ] = Reveal.everything,
    as_json: JsonFlag = False,
) -> None:
    """Show the answers that fit your clues, and the best next guesses."""
    played = parse_clues(" ".join(clues)) if clues else []
    advice = solver_for(classic, history).hint(played, hard=hard, exact=exact)
    tile = say.likeliest_tile(played, advice) if reveal is Reveal.letter else None
    if as_json:
        print_json(advice if reveal is Reveal.everything else Nudge(len(advice.candidates), tile))
        return
    if played:
        console.print(board(played), end="\n\n")
    if played and played[-1].pattern.won:
        console.print(f"Solved in {len(played)}.")
        return
    console.print(f"{say.words_left(advice)}.", style="bold")
    if reveal is Reveal.everything:
        _print_advice(advice)
    elif reveal is Reveal.letter:
        console.print(say.one_letter(tile))


def _print_advice(advice: Hint) -> None:
    likeliest = zip(advice.candidates[:_CANDIDATES_SHOWN], advice.chances, strict=False)
    console.print(Columns([f"{shown(word)} {percent(p)}" for word, p in likeliest], (0, 3)))
    guesses = say.guesses(advice, _GUESSES_SHOWN)
    if not guesses:
        console.print("There is no guess left to suggest.")
        return
    console.print()
    console.print(_guess_table(guesses))
    console.print()
    console.print(say.why(guesses[0]))
    for sentence in filter(None, [say.outlook(advice, guesses[0]), say.gamble(advice, guesses)]):
        console.print(sentence)
    if familiar := advice.familiar:
        cost = f"{familiar.expected_guesses:.2f} guesses to go"
        console.print(f"The best familiar word is {shown(familiar.word)}, with {cost}.")


def _guess_table(guesses: list[Suggestion]) -> Table:
    result = table("Guess", "Guesses to go", "Is the answer", "Leaves", "At worst")
    for guess in guesses:
        result.add_row(
            shown(guess.word) + (" (riskier)" if say.riskier(guess, guesses[0]) else ""),
            f"{guess.expected_guesses:.2f}",
            percent(guess.answer_chance),
            f"{guess.expected_left:,.1f}",
            f"{guess.largest_group:,}",
            style="bold" if guess is guesses[0] else None,
        )
    return result
