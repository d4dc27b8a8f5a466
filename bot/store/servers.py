"""Queries on servers' settings."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.preferences import Server
from bot.store.rows import as_value, row_of, upsert
from bot.store.tables import servers


async def get(db: AsyncConnection, guild_id: int) -> Server:
    row = await row_of(db, servers, guild_id)
    return as_value(Server, row) if row else Server(guild_id)


async def change(db: AsyncConnection, guild_id: int, **changes: object) -> None:
    await upsert(db, servers, vars(Server(guild_id)) | changes, changes)


async def save(db: AsyncConnection, server: Server) -> None:
    await upsert(db, servers, vars(server))
