from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.league.zones import zone_label, zone_named, zones_like
from solver import InputError


@pytest.mark.parametrize("typed", ["America/Sao_Paulo", " sao paulo", "São Paulo"])
def test_a_zone_is_found_by_its_city(typed):
    assert zone_named(typed) == "America/Sao_Paulo"


@pytest.mark.parametrize("typed", ["west", "North", "東京", "UTC+15", "UTC-13", "UTC+2:17", ""])
def test_what_is_no_city_gets_no_far_fetched_guess(typed):
    with pytest.raises(InputError, match="the nearest large city"):
        zone_named(typed)


def test_a_misspelt_city_is_offered():
    with pytest.raises(InputError, match="Try Europe/London"):
        zone_named("londn")


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("GMT", "Europe/London"),
        ("est", "America/New_York"),
        ("PDT ", "America/Los_Angeles"),
        ("CEST", "Europe/Paris"),
        ("Eastern Time", "America/New_York"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("EST5EDT", "America/New_York"),
        ("UTC+5.5", "Asia/Kolkata"),
        ("Etc/UTC", "UTC"),
        ("UTC", "UTC"),
        ("GMT+0", "UTC"),
    ],
)
def test_an_abbreviation_means_its_place(typed, zone):
    assert zone_named(typed) == zones_like(typed)[0] == zone


def test_an_abbreviation_of_several_places_offers_them():
    with pytest.raises(InputError, match="Europe/Dublin or Asia/Jerusalem or Asia/Kolkata"):
        zone_named("IST")


@pytest.mark.parametrize(
    ("typed", "hours"),
    [("UTC+2", 2), ("gmt - 5", -5), ("UTC−08:00", -8), ("+0100", 1), ("UTC+5:30", 5.5)],
)
def test_an_offset_keeps_its_sign_and_is_shown_as_it_can_be_typed(typed, hours):
    zone = zone_named(typed)

    assert datetime(2026, 7, 1, tzinfo=ZoneInfo(zone)).utcoffset() == timedelta(hours=hours)
    assert zone_named(zone_label(zone)) == zone
    assert "Etc" not in zone_label(zone)
