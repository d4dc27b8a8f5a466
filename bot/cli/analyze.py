"""`caddie analyze`: the review of a pasted share."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from bot.cli.editions import ClassicFlag, HistoryOption, solver_for
from bot.cli.terminal import JsonFlag, board, console, errors, print_json, shown, table, tiles
from bot.ui import review_words as say
from bot.ui.review_words import Review
from bot.ui.story import story
from bot.ui.text import counted, mask
from solver import InputError, Share, Solver
from solver.parsing import MAX_TEXT_LENGTH, parse_game
from solver.review import GameReview, GridReview

_MOST_BYTES = 4 * (MAX_TEXT_LENGTH + 1)


def analyze(
    file: Annotated[
        Path | None, typer.Argument(help="A file that holds a share. Default: standard input.")
    ] = None,
    words: Annotated[
        str | None, typer.Option(help="The guesses, in order. They need no share.")
    ] = None,
    answer: Annotated[str | None, typer.Option(help="The answer.", metavar="WORD")] = None,
    opener: Annotated[
        str | None, typer.Option(help="Your usual opener, to sharpen estimates.", metavar="WORD")
    ] = None,
    card: Annotated[
        Path | None, typer.Option(help="Save the card as a PNG.", metavar="FILE")
    ] = None,
    high_contrast: Annotated[
        bool, typer.Option("--high-contrast", help="Draw the card in orange and blue.")
    ] = False,
    classic: ClassicFlag = False,
    history: HistoryOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Review a shared game: from its squares alone, or more deeply with its words."""
    words_alone = words and file is None and sys.stdin.isatty()
    share = parse_game("" if words_alone else _read(file), words or "", answer)
    if share.words_problem:
        errors.print(mask(f"Reviewing the squares alone. {share.words_problem}"), style="yellow")
    review = _review(solver_for(classic, history), share, answer, opener)
    title = "Wordle" if share.puzzle is None else f"Wordle {share.puzzle:,}"
    if card:
        from bot.ui.review_card import draw_card

        card.write_bytes(draw_card(review, title=title, high_contrast=high_contrast))
    if as_json:
        print_json(review)
        return
    console.print(f"{title}: {say.outcome(review).lower()}", style="bold")
    if isinstance(review, GameReview):
        _print_game(review)
    else:
        _print_grid(review)


def _read(file: Path | None) -> str:
    if file is None or file == Path("-"):
        if sys.stdin.isatty():
            errors.print("Paste a share, then press Ctrl-D.")
        data = sys.stdin.buffer.read(_MOST_BYTES)
    else:
        with file.open("rb") as stream:
            data = stream.read(_MOST_BYTES)
    if len(data) == _MOST_BYTES:
        raise InputError(f"That is over {MAX_TEXT_LENGTH:,} characters. Give just the game.")
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise InputError("That is not UTF-8 text. Save the share as UTF-8.") from None


def _review(solver: Solver, share: Share, answer: str | None, opener: str | None) -> Review:
    if share.words:
        return solver.review_game(share.words, answer=answer, rows=share.rows, hard=share.hard)
    return solver.review_grid(share.rows, answer=answer, opener=opener, hard=share.hard)


def _print_grid(review: GridReview) -> None:
    rows = table("", "Answers left", "Likely range")
    for row in review.rows:
        rows.add_row(tiles(row.pattern), say.answers_left(row), say.likely_range(row))
    console.print(rows, "", story(review), sep="\n")
    console.print(f"The squares allow {counted(review.likely_candidates, 'likely answer')}.")
    console.print(say.ESTIMATE_MEANS, "Add --words for skill and luck.", style="dim")


def _print_game(review: GameReview) -> None:
    rows = table("", "Answers left", "Skill", "Luck", "Solver")
    rows.add_column("Still possible", header_style="dim")
    for row in review.rows:
        rows.add_row(
            tiles(row.pattern, row.word),
            say.answers_left(row),
            str(row.skill),
            str(row.luck),
            shown(row.best),
            say.remaining_words(row),
        )
    ignored = filter(None, map(say.ignored_clues, review.rows))
    console.print(rows, "", story(review), *ignored, "", sep="\n")
    console.print(Text.assemble((f"Skill {review.skill}. ", "bold"), (say.SKILL_MEANS, "dim")))
    console.print(Text.assemble((f"Luck {review.luck}. ", "bold"), (say.LUCK_MEANS, "dim")))
    if review.answer:
        games = table("The solver")
        games.add_column("The baseline", header_style="dim")
        games.add_row(board(review.solver_game), board(review.baseline_game))
        console.print("", games)
    console.print("", say.advice(review), sep="\n", style="bold")
