"""Queries on players' settings."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.preferences import Player
from bot.store import forgotten
from bot.store.rows import as_value, row_of, upsert
from bot.store.tables import players


async def get(db: AsyncConnection, user_id: int) -> Player:
    row = await row_of(db, players, user_id)
    return as_value(Player, row) if row else Player(user_id)


async def change(db: AsyncConnection, user_id: int, **changes: object) -> None:
    await upsert(db, players, vars(Player(user_id)) | changes, changes)


async def asked_to_forget(db: AsyncConnection, user_id: int, message_id: int) -> bool:
    """Whether the player ran /forget after that message, or has opted out for good."""
    request = await forgotten.request_of(db, user_id)
    return request is not None and request.covers(message_id)
