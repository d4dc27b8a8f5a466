"""The leaderboard: which puzzles it covers, and who comes where."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.league.rating import ratings
from bot.league.standings import Scores, Selection, SolverStandings, Standing
from bot.league.streaks import current_streak

REGULAR_SHARE = 3
"""A regular has at least a third as many games as the most active player."""


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def first_puzzle(self, newest: int) -> int:
        return {Period.WEEK: newest - 6, Period.MONTH: newest - 29, Period.ALL: 0}[self]


class Sort(StrEnum):
    MEAN = "mean"
    WINS = "wins"
    STREAK = "streak"
    SKILL = "skill"
    RATING = "rating"


@dataclass(frozen=True)
class BoardOptions:
    period: Period = Period.MONTH
    sort: Sort = Sort.MEAN
    without_hints: bool = False


@dataclass(frozen=True)
class Place:
    standing: Standing
    figure: float | None
    """What the board is sorted by. A player who has given no words has no skill."""
    rank: int | None
    """Shared on a tie. Those with too few games have none, and come after the rest."""


@dataclass(frozen=True)
class Board:
    options: BoardOptions
    places: Sequence[Place]
    solvers: SolverStandings


def by_mean(standings: Sequence[Standing]) -> list[Place]:
    return _places(standings, Sort.MEAN, {each.user_id: each.mean for each in standings})


def scores_needed(sort: Sort, selection: Selection) -> Selection | None:
    """The games that a sort needs one by one. A streak may be older than the period."""
    return {Sort.RATING: selection, Sort.STREAK: replace(selection, first=0)}.get(sort)


def ranked(
    standings: Sequence[Standing], sort: Sort, field: Sequence[Scores], first_open: int
) -> list[Place]:
    """The `field` is everyone's scores, puzzle by puzzle, in the games of `scores_needed`."""
    figures: Mapping[int, float | None]
    match sort:
        case Sort.MEAN:
            return by_mean(standings)
        case Sort.WINS:
            figures = {each.user_id: each.wins for each in standings}
        case Sort.SKILL:
            figures = {each.user_id: each.skill for each in standings}
        case Sort.STREAK:
            figures = {each.user_id: current_streak(each, first_open) for each in field}
        case Sort.RATING:
            figures = {
                each.user_id: round(rating, 4)  # so that equal records tie
                for each, rating in zip(field, ratings(field), strict=True)
            }
    return _places(standings, sort, figures)


def _places(
    standings: Sequence[Standing], sort: Sort, figures: Mapping[int, float | None]
) -> list[Place]:
    sign = 1 if sort in (Sort.MEAN, Sort.RATING) else -1
    regulars = _regulars(standings, sort)

    def merit(each: Standing) -> tuple[float, ...]:
        figure = figures.get(each.user_id)
        return (
            each.user_id not in regulars,
            figure is None,
            sign * (figure or 0),
            each.mean,
            -each.games,
        )

    def in_order() -> Iterator[Place]:
        rank, ahead = 0, None
        order = sorted(standings, key=lambda each: (merit(each), each.user_id))
        for position, each in enumerate(order, 1):
            if merit(each) != ahead:
                rank, ahead = position, merit(each)
            yield Place(each, figures.get(each.user_id), rank if each.user_id in regulars else None)

    return list(in_order())


def _regulars(standings: Sequence[Standing], sort: Sort) -> set[int]:
    """A few games can flatter an average, but not a count, so counts rank everyone."""
    games = {each.user_id: each.graded if sort is Sort.SKILL else each.games for each in standings}
    most = 0 if sort in (Sort.WINS, Sort.STREAK) else max(games.values(), default=0)
    return {
        user_id for user_id, played in games.items() if played and played * REGULAR_SHARE >= most
    }
