"""Deleting a player or a server from every table that has a column for one."""

from sqlalchemy import Column, delete, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.game import PERSONAL
from bot.store import servers as settings
from bot.store.tables import (
    fixed_puzzles,
    forgotten,
    forgotten_names,
    metadata,
    servers,
    strike_outs,
)

OUTLAST_FORGETTING = (forgotten, forgotten_names, fixed_puzzles, strike_outs)
"""Without these, old results would be read in again, and /forget would undo a moderator's work."""


async def erase_player(db: AsyncConnection, user_id: int) -> None:
    for column in _columns("user_id"):
        if column.table not in OUTLAST_FORGETTING:
            await db.execute(delete(column.table).where(column == user_id))


async def erase_server(db: AsyncConnection, guild_id: int) -> None:
    for column in _columns("guild_id"):
        await db.execute(delete(column.table).where(column == guild_id))


async def servers_with_data(db: AsyncConnection) -> set[int]:
    found = await db.scalars(union(*(select(each).distinct() for each in _columns("guild_id"))))
    return set(found) - {PERSONAL}


async def departures(db: AsyncConnection) -> dict[int, int]:
    """Each server that the bot has left, and when, as an id."""
    query = select(servers.c.guild_id, servers.c.left_id).where(servers.c.left_id.is_not(None))
    return dict((await db.execute(query)).all())


async def note_departure(db: AsyncConnection, guild_id: int, left_id: int) -> None:
    await settings.change(db, guild_id, left_id=left_id)


async def cancel_departure(db: AsyncConnection, guild_id: int) -> None:
    back = (servers.c.guild_id == guild_id) & servers.c.left_id.is_not(None)
    await db.execute(update(servers).where(back).values(left_id=None))


def _columns(name: str) -> list[Column[int]]:
    """A table comes before any that it refers to."""
    return [table.c[name] for table in reversed(metadata.sorted_tables) if name in table.c]
