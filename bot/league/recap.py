"""What is worth telling a server about yesterday."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.league.board import by_mean
from bot.league.calendar import date_of
from bot.league.solver_results import Reveal
from bot.league.standings import Scores, Standing
from bot.league.streaks import streak_to

SHORTEST_STREAK = 3


class Feat(Enum):
    HOLE_IN_ONE = auto()
    STREAK = auto()
    GAMES = auto()


@dataclass(frozen=True)
class Milestone:
    user_id: int
    feat: Feat
    count: int


@dataclass(frozen=True)
class Streak:
    user_id: int
    length: int


@dataclass(frozen=True)
class Season:
    """A calendar week, from Monday, or a calendar month."""

    first: int
    last: int

    @property
    def is_week(self) -> bool:
        return self.last - self.first == 6


@dataclass(frozen=True)
class Title:
    season: Season
    champions: Sequence[Standing]


@dataclass(frozen=True)
class Match:
    """The server against the solvers, on a puzzle that is over everywhere."""

    reveal: Reveal
    results: Sequence[Standing]


@dataclass(frozen=True)
class Day:
    puzzle: int
    results: Sequence[Standing]
    """Each is of that one game."""
    match: Match | None
    streaks: Sequence[Streak]
    milestones: Sequence[Milestone]
    titles: Sequence[Title]


def streaks(field: Sequence[Scores], puzzle: int) -> list[Streak]:
    """Longest first."""
    found = (Streak(each.user_id, streak_to(each, puzzle)) for each in field)
    running = (each for each in found if each.length >= SHORTEST_STREAK)
    return sorted(running, key=lambda each: (-each.length, each.user_id))


def milestones(field: Sequence[Scores], puzzle: int) -> list[Milestone]:
    """Those reached on that puzzle, where the scores end. The rarest come first."""
    reached = [
        milestone for each in field if each.puzzles[-1] == puzzle for milestone in _reached(each)
    ]
    return sorted(reached, key=lambda each: (each.feat.value, -each.count, each.user_id))


def seasons_ended(puzzle: int, last_recapped: int | None) -> list[Season]:
    """The week and month that ended since the last recap, so that a quiet Sunday costs no title."""
    day = date_of(puzzle + 1)
    sunday, month_end = puzzle - day.weekday(), puzzle + 1 - day.day
    latest = [Season(sunday - 6, sunday), Season(month_end + 1 - date_of(month_end).day, month_end)]
    since = puzzle - 1 if last_recapped is None else last_recapped
    return [season for season in latest if season.last > since]


def champions(standings: Sequence[Standing]) -> list[Standing]:
    """Whoever tops the board. It takes two players to make a contest."""
    top = [place.standing for place in by_mean(standings) if place.rank == 1]
    return top if len(standings) > 1 else []


def _reached(played: Scores) -> Iterator[Milestone]:
    games, streak = len(played.scores), streak_to(played, int(played.puzzles[-1]))
    if played.scores[-1] == 1:
        yield Milestone(played.user_id, Feat.HOLE_IN_ONE, int((played.scores == 1).sum()))
    if streak in (7, 30) or _is_round(streak):
        yield Milestone(played.user_id, Feat.STREAK, streak)
    if games in (10, 25) or _is_round(games):
        yield Milestone(played.user_id, Feat.GAMES, games)


def _is_round(count: int) -> bool:
    return count == 50 or (count > 0 and (count % 100 == 0 or count % 365 == 0))
