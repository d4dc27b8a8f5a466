"""Discord refuses a message that is too long, so try the longest of each kind."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.features.leaderboard.views import leaderboard
from bot.features.recap.views import recap
from bot.features.stats.history import PAGE_SIZE, Viewer, history
from bot.features.stats.views import stats
from bot.league.board import Board, BoardOptions, Period, Place, Sort
from bot.league.game import Game
from bot.league.recap import Day, Feat, Match, Milestone, Season, Streak, Title
from bot.league.solver_results import Play, Reveal
from bot.league.standings import Record, SolverStanding, SolverStandings, Standing
from bot.league.stats import PlayerStats
from bot.ui.pages import Page
from tests.bot.seasons import scores_of

MOST_CONTENT, MOST_ALT_TEXT = 2000, 1024
LONG_ID, NOW = 2**63 - 1, datetime(2040, 1, 1, tzinfo=UTC)
RECORD = Record(1111, 1111, 1111)
VETERAN = Standing(
    user_id=LONG_ID,
    games=3333,
    total=13000,
    wins=3333,
    hinted=1111,
    edited=111,
    against_baseline=RECORD,
    against_best=RECORD,
)
WORDS = ("slate", "round", "choir", "minor", "rigor", "humor")
REVEAL = Reveal(1929, "vigor", Play(7, 7, WORDS))


def length(reply):
    """An emoji may count as two."""
    return len(reply.content.encode("utf-16-le")) // 2


@pytest.mark.parametrize("sort", Sort)
def test_a_board_of_veterans_fits(sort):
    places = [Place(VETERAN, 3333, 10_000)] * 9 + [Place(VETERAN, 3333, None)] * 20_000
    rivals = SolverStandings(
        3334, SolverStanding(3333, 12000, 3333), SolverStanding(3333, 11000, 3333)
    )

    reply = leaderboard(Board(BoardOptions(Period.MONTH, sort, True), places, rivals))

    assert length(reply) <= MOST_CONTENT


def test_the_busiest_recap_fits():
    results = [
        Standing(user_id=LONG_ID, games=1, total=points, wins=1, hinted=1, edited=1)
        for points in range(1, 8)
    ] * 2000
    day = Day(
        puzzle=1929,
        results=results,
        match=Match(REVEAL, [VETERAN] * 10),
        streaks=[Streak(LONG_ID, 3333)] * 2000,
        milestones=[Milestone(LONG_ID, Feat.GAMES, 3300)] * 2000,
        titles=[Title(Season(first, 1929), [VETERAN] * 2000) for first in (1923, 1900)],
    )

    assert length(recap(day)) <= MOST_CONTENT


def test_a_page_of_history_fits():
    game = Game(guild_id=1, user_id=LONG_ID, puzzle=1929, score=7, words=WORDS, skill=100, luck=100)
    games = [replace(game, hard=True, hinted=True, edited=True)] * PAGE_SIZE

    reply = history(LONG_ID, games, [REVEAL], Page(333, 999, PAGE_SIZE), Viewer(LONG_ID, 2, NOW))

    assert length(reply) <= MOST_CONTENT


@pytest.mark.parametrize("games", [1, 121, 3333])
def test_stats_are_drawn_for_one_game_or_for_years(games):
    played = scores_of(LONG_ID, 0, [7 - day % 7 for day in range(games)])

    reply = stats(PlayerStats.of(VETERAN, played, 0, 0), Period.ALL, high_contrast=False)

    assert reply.uploads[0].data.startswith(b"\x89PNG")
    assert len(reply.uploads[0].alt_text) <= MOST_ALT_TEXT
    assert length(reply) <= MOST_CONTENT
