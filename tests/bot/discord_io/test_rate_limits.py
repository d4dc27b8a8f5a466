import asyncio
from time import monotonic

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord import SessionStartLimits

from bot.discord_io.rate_limits import SPARE_IDENTIFIES, Pacer, seconds_until_identify

DAY = 86_400


def wait(remaining, seconds_left):
    limits = SessionStartLimits(
        total=1000, remaining=remaining, reset_after=seconds_left * 1000, max_concurrency=1
    )
    return seconds_until_identify(limits)


def test_ordinary_restarts_never_wait():
    assert wait(1000, DAY) == wait(600, DAY) == wait(100, 3600) == 0


def test_with_none_left_it_waits_only_for_the_reset():
    assert wait(0, 1234) == 1234


@pytest.mark.parametrize("seconds_to_crash", [0.1, 5, 60])
def test_a_day_of_crashes_leaves_identifies_to_spare(seconds_to_crash):
    remaining, seconds_left, waits = 1000, DAY, []
    while (pause := wait(remaining, seconds_left)) < seconds_left:
        remaining -= 1
        seconds_left -= pause + seconds_to_crash
        waits.append(pause)

    assert remaining >= SPARE_IDENTIFIES
    assert max(waits) <= 180


async def test_a_request_that_is_held_up_is_not_caught_up_by_the_next():
    counted = []

    async def count(_request):
        await asyncio.sleep(0 if counted else 0.3)
        counted.append(monotonic())
        return web.Response()

    app, trace = web.Application(), aiohttp.TraceConfig()
    app.router.add_get("/", count)
    Pacer(1).watch(trace)
    async with (
        TestServer(app) as server,
        aiohttp.ClientSession(trace_configs=[trace], headers={"Authorization": "Bot x"}) as session,
    ):
        await asyncio.gather(*(session.get(server.make_url("/")) for _ in range(2)))

    assert counted[1] - counted[0] >= 1
