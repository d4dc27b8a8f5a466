import asyncio

import pytest

from bot import slow_lane
from bot.fairness import Asker, current_asker
from bot.slow_lane import SlowLane
from tests.bot.seasons import play

FOREVER = 3600


@pytest.fixture
def lane(monkeypatch):
    monkeypatch.setattr(slow_lane, "HEAD_START_SECONDS", FOREVER)
    return SlowLane()


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


async def start(lane, server_id, work):
    async def handle():
        current_asker.set(Asker(server_id, id(work)))
        lane.make_way()
        await work()

    task = asyncio.create_task(handle())
    await settle()
    return task


async def start_step(lane, server_id):
    async def step():
        async with lane.step():
            pass

    return await start(lane, server_id, step)


@pytest.mark.parametrize("exporting", [1, 2], ids=["the same server", "another"])
async def test_a_step_waits_until_a_quiet_servers_request_is_answered(lane, exporting):
    answered = asyncio.Event()
    await start(lane, 1, answered.wait)

    step = await start_step(lane, exporting)
    assert not step.done()

    answered.set()
    await step


async def test_a_server_with_several_requests_holds_up_nobody(lane):
    answered = asyncio.Event()
    await start(lane, 1, answered.wait)
    await start(lane, 1, answered.wait)

    assert (await start_step(lane, 2)).done()
    answered.set()


async def test_long_work_does_not_wait_for_other_long_work(lane):
    finished = asyncio.Event()

    async def long_step():
        async with lane.step():
            await finished.wait()

    await start(lane, 1, long_step)
    elsewhere, same_server = await start_step(lane, 2), await start_step(lane, 1)

    assert (elsewhere.done(), same_server.done()) == (True, False)
    finished.set()
    await same_server


async def test_a_request_that_never_ends_loses_its_head_start(monkeypatch):
    monkeypatch.setattr(slow_lane, "HEAD_START_SECONDS", 0.01)
    lane = SlowLane()
    backfill = await start(lane, 1, asyncio.Event().wait)

    await (await start_step(lane, 2))

    assert (await start_step(lane, 2)).done()
    backfill.cancel()


async def test_long_work_moves_on_under_a_stream_of_requests(lane, monkeypatch):
    monkeypatch.setattr(slow_lane, "FREE_SECONDS_PER_WAIT", FOREVER**2)
    await start(lane, 1, lambda: asyncio.sleep(0.01))
    await (await start_step(lane, 2))
    next_request = await start(lane, 3, asyncio.Event().wait)

    assert (await start_step(lane, 2)).done()
    next_request.cancel()


@pytest.mark.parametrize(
    ("command", "options"), [("export", {"server": True}), ("leaderboard", {"period": "all"})]
)
async def test_exports_and_boards_take_the_slow_lane(club, monkeypatch, command, options):
    await play(club, club.one, [3, 4, 5])
    step, askers = club.bot.slow_lane.step, set()

    def watched():
        askers.add(current_asker.get())
        return step()

    monkeypatch.setattr(club.bot.slow_lane, "step", watched)

    await club.ask(club.one, "hint", clues="slate 00110")
    await club.ask(club.admin, command, **options)

    assert askers == {Asker(club.guild.id, club.admin.id)}


async def test_commands_and_presses_are_made_way_for_and_chat_is_not(club, monkeypatch):
    askers = []
    monkeypatch.setattr(
        club.bot.slow_lane, "make_way", lambda: askers.append(current_asker.get().user_id)
    )

    await club.two.send(club.channel, "good morning")
    hint = await club.ask(club.one, "hint", clues="slate 00110")
    await club.one.click(hint, label="All words")

    assert askers == [club.one.id] * 2
