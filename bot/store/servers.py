"""Queries on servers' settings."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.preferences import Server
from bot.store.rows import as_value, upsert
from bot.store.tables import servers


async def get(db: AsyncConnection, guild_id: int) -> Server:
    row = (await db.execute(select(servers).where(servers.c.guild_id == guild_id))).first()
    return as_value(Server, row) if row else Server(guild_id)


async def change(db: AsyncConnection, guild_id: int, **changes: object) -> None:
    await upsert(db, servers, vars(Server(guild_id)) | changes, changes)


async def save(db: AsyncConnection, server: Server) -> None:
    await upsert(db, servers, vars(server))
