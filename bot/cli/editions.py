"""The options that choose which game a command solves."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.answers.csv_file import read_history
from bot.league.calendar import is_over, puzzle_on
from solver import InputError, Solver

ClassicFlag = Annotated[
    bool, typer.Option("--classic", help="Only the original 2,315 answers, equally likely.")
]
HistoryOption = Annotated[
    Path | None, typer.Option(help="A CSV file of dates and past answers.", metavar="FILE")
]


def solver_for(classic: bool, history: Path | None) -> Solver:
    """The daily solver, unless asked otherwise. It is never told a live puzzle's answer."""
    if classic and history:
        raise InputError("The classic game has no history. Give --classic or --history, not both.")
    if classic:
        return Solver.classic()
    now = datetime.now(UTC)
    days = read_history(history) if history else []
    return Solver.daily([day.answer for day in days if is_over(puzzle_on(day.date), now)])
