"""The leaderboard. Each row is a short line and its small print, so it needs no wide screen."""

from collections.abc import Iterator, Sequence

from bot.league.board import Board, BoardOptions, Period, Place, Sort
from bot.league.par import BASELINE_GAMES, PAR
from bot.league.standings import SolverStanding, SolverStandings
from bot.ui.league_words import BASELINE, BEST, EDITED, HINTED, PERIODS, dotted, won, won_drawn_lost
from bot.ui.markdown import lines, mention, versus
from bot.ui.message import Reply, button
from bot.ui.pages import Page
from bot.ui.text import counted
from solver.feedback import LOSS_SCORE

PAGE_SIZE = 10

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LEGENDS = {
    Sort.MEAN: "Mean guesses (a loss is 7), and the gap to the baseline.",
    Sort.WINS: "Puzzles solved in six.",
    Sort.STREAK: "Puzzles won in a row, up to today.",
    Sort.SKILL: "Skill out of 100, from games with their words.",
    Sort.RATING: "Mean guesses, allowing for each puzzle's difficulty.",
}


def leaderboard(board: Board, page_number: int = 0) -> Reply:
    page = Page.nearest(page_number, items=len(board.places), size=PAGE_SIZE)
    places = page.of(board.places)
    state = _state(board.options)
    buttons = page.buttons("board", state)
    return Reply(
        lines(
            [
                _title(board.options, page),
                None if places else "No games here yet. Paste your Wordle share to start.",
                *_rows(board, places),
                *(f"-# {note}" for note in _notes(board, places)),
            ]
        ),
        buttons=[*buttons, button("Find me", "board-me", state)] if buttons else [],
    )


def page_of(board: Board, user_id: int) -> int | None:
    for position, place in enumerate(board.places):
        if place.standing.user_id == user_id:
            return position // PAGE_SIZE
    return None


def options_in(state: str) -> BoardOptions:
    period, sort, without_hints = state.split(":")
    return BoardOptions(Period(period), Sort(sort), without_hints == "1")


def _state(options: BoardOptions) -> str:
    return f"{options.period}:{options.sort}:{options.without_hints:d}"


def _title(options: BoardOptions, page: Page) -> str:
    title = dotted(
        "**Leaderboard**",
        PERIODS[options.period],
        None if options.sort is Sort.MEAN else f"by {options.sort}",
        f"without {HINTED} games" if options.without_hints else None,
    )
    return title + page.caption


def _rows(board: Board, places: Sequence[Place]) -> Iterator[str]:
    """The solvers are on every page: among the players by mean, and otherwise after them."""
    sort = board.options.sort
    players = [(each.standing.mean, _player(each, sort)) for each in places if each.rank]
    rows = [*players, *_solvers(board.solvers)]
    if sort is Sort.MEAN:
        rows.sort(key=lambda row: row[0])
    yield from (text for _, text in rows)
    if unranked := [each for each in places if not each.rank]:
        yield f"**Too few games {'with words ' if sort is Sort.SKILL else ''}to rank**"
        yield from (_player(each, sort) for each in unranked)


def _player(place: Place, sort: Sort) -> str:
    standing = place.standing
    rank = _MEDALS.get(place.rank, f"`{place.rank}`") if place.rank else None
    gap = versus(standing.over_baseline)
    headline = [
        rank,
        mention(standing.user_id),
        f"**{standing.mean:.2f}** ({gap})" if sort is Sort.MEAN else _figure(place, sort),
        f"{HINTED}{standing.hinted}" if standing.hinted else None,
        f"{EDITED}{standing.edited}" if standing.edited else None,
    ]
    met_solvers = standing.against_best.games
    small_print = dotted(
        None if sort is Sort.MEAN else f"{standing.mean:.2f} ({gap})",
        counted(standing.games, "game"),
        won(standing.wins, standing.games),
        f"⛳ {won_drawn_lost(standing.against_baseline)}" if met_solvers else None,
        f"🤖 {won_drawn_lost(standing.against_best)}" if met_solvers else None,
    )
    return f"{' '.join(filter(None, headline))}\n-# {small_print}"


def _figure(place: Place, sort: Sort) -> str | None:
    if place.figure is None:
        return None
    if sort is Sort.WINS:
        return f"**{counted(int(place.figure), 'win')}**"
    return f"**{place.figure:.{2 if sort is Sort.RATING else 0}f}**"


def _solvers(solvers: SolverStandings) -> list[tuple[float, str]]:
    if not solvers.best.games:
        games = sum(BASELINE_GAMES.values())
        wins = won(games - BASELINE_GAMES[LOSS_SCORE], games)
        return [(PAR, f"{BASELINE} **{PAR:.2f}**\n-# {games:,} classic games · {wins}")]
    return [_solver(BEST, solvers.best), _solver(BASELINE, solvers.baseline)]


def _solver(name: str, solver: SolverStanding) -> tuple[float, str]:
    small_print = dotted(counted(solver.games, "game"), won(solver.wins, solver.games))
    return solver.mean, f"{name} **{solver.mean:.2f}**\n-# {small_print}"


def _notes(board: Board, places: Sequence[Place]) -> Iterator[str]:
    if not places:
        return
    yield f"{_LEGENDS[board.options.sort]} {_source(board.solvers)}"
    if key := dotted(
        "⛳ 🤖 won–drawn–lost" if board.solvers.best.games else None,
        f"{HINTED} hints" if any(each.standing.hinted for each in places) else None,
        f"{EDITED} changed scores" if any(each.standing.edited for each in places) else None,
    ):
        yield key


def _source(solvers: SolverStandings) -> str:
    played = solvers.best.games
    if not played:
        return f"The solvers haven't played these puzzles, so {PAR:.2f} stands in."
    if played == solvers.puzzles:
        return "The solvers played these very puzzles."
    return (
        f"The solvers played {played:,} of these {solvers.puzzles:,} puzzles; "
        f"{PAR:.2f} stands in for the rest."
    )
