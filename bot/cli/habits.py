"""`caddie build habits`: fit the grid review's model to real games, and measure it."""

import dataclasses
import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import console, progress_bar, table
from solver import InputError
from solver.review.player_model_fit import RealGame, fit_habits, measure
from solver.words import original_answers

_FEWEST_GAMES = 4
_EXAMPLE = '{"answer": "rebus", "guesses": ["arise", "route", "rebus"]}'


def habits(
    games: Annotated[Path, typer.Argument(help=f"Real games, one a line: {_EXAMPLE}")],
    output: Annotated[Path, typer.Option(help="The file to write.", dir_okay=False)] = Path(
        "data/habits.json"
    ),
) -> None:
    """How people choose their guesses, with the grid review's error on games held back."""
    on_list = set(original_answers())
    played = [game for game in _read_games(games) if game.answer in on_list]
    if len(played) < _FEWEST_GAMES:
        raise InputError(f"{games} needs {_FEWEST_GAMES} games or more on the original answers.")
    early, late = played[: len(played) // 2], played[len(played) // 2 :]

    results = table("Measured on", "Answer", "Rows", "Error, bits", "Range covers")
    with progress_bar() as progress:
        halves = [("later half", early, late), ("earlier half", late, early)]
        for name, learnt, held_back in progress.track(halves, description="Measuring"):
            fitted = fit_habits(learnt)
            for known in (True, False):
                accuracy = measure(held_back, fitted, answer_known=known)
                results.add_row(
                    name,
                    "known" if known else "unknown",
                    f"{accuracy.rows:,}",
                    f"{accuracy.error:.3f}",
                    f"{accuracy.coverage:.0%}",
                )
    console.print(results)
    fitted_to_all = json.dumps(dataclasses.asdict(fit_habits(played)), indent=2)
    output.write_text(f"{fitted_to_all}\n", encoding="utf-8", newline="\n")
    console.print(f"Wrote {output}, fitted to all {len(played):,} games.")


def _read_games(path: Path) -> list[RealGame]:
    games = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            games.append(RealGame.of(record["guesses"], record["answer"]))
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
        except (ValueError, LookupError, TypeError):
            raise InputError(f"{path}, line {number}: write a game as {_EXAMPLE}.") from None
    return games
