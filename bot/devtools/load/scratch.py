"""Databases that the benchmark may fill, and that it leaves as it found them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from sqlalchemy import URL, MetaData, inspect
from sqlalchemy.schema import CreateSchema, DropSchema

from bot.store.database import Database
from bot.store.migrate import migrate
from bot.store.problems import explained
from solver import InputError

_SECOND_SCHEMA = "caddie_load"


@asynccontextmanager
async def scratch(url: str | URL) -> AsyncIterator[Database]:
    """A database that had no tables, and has none again afterwards."""
    async with Database(url) as database:
        with explained(database.url):
            async with database.read() as db:
                tables = await db.run_sync(lambda connection: inspect(connection).get_table_names())
        if tables:
            raise InputError(
                "That database has tables in it, so it was left alone. The benchmark needs an "
                "empty one of its own, such as `createdb caddie_load` makes."
            )
        await migrate(database)
        try:
            yield database
        finally:
            await _drop_tables(database)


@asynccontextmanager
async def scratch_beside(first: Database) -> AsyncIterator[Database]:
    """A second set of tables in the same place: another file, or another schema."""
    if first.file:
        with TemporaryDirectory(dir=first.file.parent) as folder:
            async with scratch(first.url.set(database=f"{folder}/second.db")) as second:
                yield second
        return
    with explained(first.url):
        async with first.write() as db:
            await db.execute(CreateSchema(_SECOND_SCHEMA))
    try:
        async with scratch(first.url.update_query_dict({"search_path": _SECOND_SCHEMA})) as second:
            yield second
    finally:
        async with first.write() as db:
            await db.execute(DropSchema(_SECOND_SCHEMA))


async def _drop_tables(database: Database) -> None:
    made = MetaData()
    async with database.write() as db:
        await db.run_sync(made.reflect)
        await db.run_sync(made.drop_all)
