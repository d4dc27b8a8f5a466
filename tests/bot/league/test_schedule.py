from datetime import UTC, datetime, timedelta

import pytest

from bot.league.calendar import puzzle_at
from bot.league.schedule import Alarm, recap_due, reminder_due

START = datetime(2026, 1, 1, tzinfo=UTC)
QUARTER_HOURS = [START + timedelta(minutes=15 * step) for step in range(4 * 24 * 365)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "alarm",
    [
        Alarm("America/New_York", 2),  # skipped in March
        Alarm("Europe/London", 1),  # skipped in March and repeated in October
        Alarm("America/Santiago", 0),  # the clocks change at midnight
        Alarm("America/Nuuk", 23),  # the day's last hour is skipped
        Alarm("Australia/Lord_Howe", 2),  # by half an hour
        Alarm("Pacific/Kiritimati", 9),
    ],
    ids=lambda alarm: alarm.time_zone,
)
def test_over_a_year_every_puzzle_is_recapped_in_turn_on_time_and_after_its_day(alarm):
    first_due = {}
    for moment in QUARTER_HOURS:
        if (puzzle := recap_due(alarm, moment)) is not None:
            first_due.setdefault(puzzle, moment)

    assert list(first_due) == list(range(min(first_due), max(first_due) + 1))
    assert all(puzzle < puzzle_at(moment, alarm.zone) for puzzle, moment in first_due.items())
    hours = [moment.astimezone(alarm.zone).hour for moment in list(first_due.values())[1:]]
    assert len(hours) - hours.count(alarm.hour) <= 1


def test_a_late_recap_outlasts_midnight_but_not_the_night_before_the_next():
    assert recap_due(Alarm("UTC", 23), START + timedelta(days=1, hours=2)) == 1656
    assert recap_due(Alarm("UTC", 9), START + timedelta(days=1, hours=8)) is None


def test_a_reminder_is_for_the_players_own_today():
    assert reminder_due(Alarm("America/Los_Angeles", 15), START) == 1656
    assert reminder_due(Alarm("Pacific/Auckland", 13), START) == 1657
    assert reminder_due(Alarm("Pacific/Auckland", 14), START) is None
