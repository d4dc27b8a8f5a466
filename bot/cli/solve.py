"""`caddie solve`: how each strategy plays a word."""

from typing import Annotated

import typer
from rich.columns import Columns
from rich.text import Text

from bot.cli.editions import ClassicFlag, HistoryOption, solver_for
from bot.cli.terminal import HardFlag, JsonFlag, board, console, print_json
from bot.ui.text import counted
from solver import Game, Strategy
from solver.feedback import MAX_GUESSES

StrategyOption = Annotated[
    list[Strategy] | None,
    typer.Option("--strategy", help="Only this strategy. May be repeated.", case_sensitive=False),
]
OpenerOption = Annotated[
    str | None, typer.Option(help="A word to open with, or several in quotes.", metavar="WORDS")
]


def solve(
    word: Annotated[str, typer.Argument(help="The answer to find.")],
    strategies: StrategyOption = None,
    opener: OpenerOption = None,
    hard: HardFlag = False,
    classic: ClassicFlag = False,
    history: HistoryOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Watch each strategy play a word."""
    solver = solver_for(classic, history)
    games = {
        strategy: solver.play(word, strategy=strategy, hard=hard, opener=opener)
        for strategy in strategies or Strategy
    }
    if as_json:
        print_json(games)
    else:
        console.print(Columns([_column(name, game) for name, game in games.items()], (0, 3)))


def _column(strategy: Strategy, game: Game) -> Text:
    result = "lost" if len(game) > MAX_GUESSES else counted(len(game), "guess", "guesses")
    return Text.assemble((strategy, "bold"), "\n", (result, "dim"), "\n", board(game))
