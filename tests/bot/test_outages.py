"""What members do while the database takes no writes."""

from contextlib import contextmanager

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from bot import jobs
from tests.bot.club import share, text

RETRY_SECONDS = 300
"""simcord sits out, in real time, any sleep that is shorter than its patience."""


@pytest.fixture
def outage(club, caplog, monkeypatch):
    monkeypatch.setattr(jobs, "RETRY_SECONDS", RETRY_SECONDS)

    def fail(connection):
        if connection.get_execution_options().get("writes"):
            raise OperationalError("BEGIN", None, OSError("the disk is full"))

    @contextmanager
    def outage():
        engine = club.bot.database.engine.sync_engine
        event.listen(engine, "begin", fail)
        yield
        event.remove(engine, "begin", fail)
        assert "Ignoring exception" not in caplog.text
        caplog.clear()

    return outage


async def test_a_share_by_dm_is_told_that_it_was_not_saved(club, outage):
    with outage():
        await club.one.user.send_dm(share(club.today, 3))

    assert "isn't saved" in text(*club.said(club.one.user.dm_channel))
    assert await club.games() == []


async def test_so_is_an_edit_to_one(club, outage):
    sent = await club.one.user.send_dm(share(club.today, 3))

    with outage():
        club.env.backend.edit_message(sent.channel.id, sent.id, {"content": share(club.today, 4)})
        await club.env.settle()

    assert "edit isn't saved" in club.said(club.one.user.dm_channel)[-1].content
    assert [game.score for game in await club.games()] == [3]


async def test_deletes_take_effect_once_the_database_is_back(club, outage):
    thread = await club.thread()
    await club.two.send(thread, share(club.today, 4))
    live = await club.paste(club.one, 3)
    old = await club.paste(club.three, 5, puzzle=club.today - 3)

    with outage():
        await club.one.delete(live)
        await club.three.delete(old)
        await club.bot.get_channel(thread.id).delete()
        await club.env.advance_time(RETRY_SECONDS + 1)
        assert len(await club.games()) == 3
    await club.env.advance_time(RETRY_SECONDS + 1)

    [left] = await club.games()
    assert (left.user_id, left.score, left.rows) == (club.three.id, 5, ())


async def test_a_review_is_not_followed_by_an_apology(club, outage):
    with outage():
        result = await club.one.slash(club.channel, "analyze", words="slate round vigor")

    assert result.response.embeds
    assert result.followups == []
