from datetime import date

import pytest

from bot.league.calendar import puzzle_on
from bot.league.season import Season, last_finished, season_named
from solver import InputError

NOW = Season(2026, 3)


@pytest.mark.parametrize(
    "typed", ["2025-12", " 2025/12 ", "12/2025", "Dec 2025", "DECEMBER", "dec.", "12", "2025 dec"]
)
def test_a_month_can_be_written_many_ways(typed):
    assert season_named(typed, NOW) == Season(2025, 12)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2025-13", "can't read"),
        ("2025", "can't read"),
        ("12/25", "can't read"),
        ("ma", "can't read"),
        ("9" * 6000, "can't read"),
        ("2026-4", "hasn't begun"),
        ("2021-05", "June 2021"),
    ],
)
def test_anything_else_is_explained(typed, cause):
    with pytest.raises(InputError, match=cause):
        season_named(typed, NOW)


def test_a_season_is_finished_on_the_third_and_knows_its_leap_day():
    assert last_finished(puzzle_on(date(2028, 3, 2))) == Season(2028, 1)
    february = last_finished(puzzle_on(date(2028, 3, 3)))

    assert february.last - february.first + 1 == 29
    assert february.title_puzzle == puzzle_on(date(2028, 3, 3))
