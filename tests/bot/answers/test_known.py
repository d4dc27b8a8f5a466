from datetime import UTC, datetime, timedelta

from sqlalchemy import event

from bot.answers.known import KnownAnswers
from bot.league.calendar import live_puzzles
from bot.store import puzzles

NOW = datetime(2026, 1, 1, 12, tzinfo=UTC)
LIVE = live_puzzles(NOW).start


async def store(database, answers):
    async with database.write() as db:
        await puzzles.store(db, answers)


async def test_the_history_is_read_again_only_when_it_has_changed(database):
    known, queries = KnownAnswers(database), []
    await store(database, {LIVE - 1: "cigar", LIVE: "rebut"})
    first = await known.solver_at(NOW)
    event.listen(database.engine.sync_engine, "before_execute", lambda *a: queries.append(a[1]))

    assert await known.solver_at(NOW) is first
    assert not any("FROM puzzles" in str(query) for query in queries)

    await store(database, {LIVE - 1: "sissy"})
    corrected = await known.solver_at(NOW)
    assert corrected is not first
    assert await known.solver_at(NOW + timedelta(days=1)) is not corrected
