"""`caddie openers`: the openers that play best, the letter-coverage sets, or your own."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.terminal import HardFlag, JsonFlag, console, print_json, shown, table
from bot.ui import openers as say
from solver import OpenerRating
from solver.coverage import greedy_set, letter_scores
from solver.openers import (
    SET_SIZES,
    OpenerCost,
    best_openers,
    coverage_openers,
    opener_cost,
    popular_openers,
    rate_opener,
)

_SETS_OF_EACH_SIZE = 3


def openers(
    words: Annotated[
        list[str] | None, typer.Argument(help="Your opener, to be rated: one to five words.")
    ] = None,
    size: Annotated[
        int | None, typer.Option(help="List the letter-coverage sets of this many words.")
    ] = None,
    familiar: Annotated[
        bool, typer.Option("--familiar", help="List only words that most players know.")
    ] = False,
    hard: HardFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """List the openers that play best and the sets that cover most letters, or rate your own."""
    if words:
        _rate(" ".join(words), hard, as_json)
        return
    sets = _sets(size, familiar)
    if as_json:
        print_json(sets)
        return
    if size is None:
        best = best_openers(hard=hard, familiar=familiar)
        console.print(say.verdict(best), end="\n\n", style="bold")
        _print_costs({"Best": best, "Popular": popular_openers(hard=hard)})
        console.print()
    _print_sets(sets)


def _rate(words: str, hard: bool, as_json: bool) -> None:
    opener = opener_cost(words, hard=hard)
    if as_json:
        print_json([asdict(rate_opener(words)) | asdict(opener)])
        return
    console.print(say.cost(opener), end="\n\n", style="bold")
    _print_costs(
        {"Opener": list(dict.fromkeys([opener, opener_cost(opener.best, hard=opener.hard)]))}
    )


def _sets(size: int | None, familiar: bool) -> list[OpenerRating]:
    if size is not None:
        return coverage_openers(size, familiar=familiar)
    lists = (coverage_openers(each, familiar=familiar) for each in SET_SIZES)
    return [rating for best in lists for rating in best[:_SETS_OF_EACH_SIZE]]


def _print_costs(groups: dict[str, list[OpenerCost]]) -> None:
    for heading, costs in groups.items():
        rows = table(heading, "Guesses")
        for opener in costs:
            rows.add_row(shown(*opener.words), f"{opener.guesses:.2f}")
        console.print(rows, "", sep="\n")
    console.print(say.FIGURES_MEAN, style="dim")


def _print_sets(sets: Sequence[OpenerRating]) -> None:
    rows = table("Letter-coverage sets", "Coverage")
    for rating in sets:
        rows.add_row(shown(*rating.words), f"{rating.score:,}")
    console.print(rows, "", sep="\n")
    console.print(
        say.COVERAGE_MEANS,
        f"Letters, commonest first: {' '.join(letter_scores()).upper()}",
        f"Taking the best word each time gives {shown(*greedy_set())}.",
        sep="\n",
        style="dim",
    )
