"""Queries on how the bot answered each share."""

from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.rows import as_value, row_of, upsert
from bot.store.tables import replies


@dataclass(frozen=True, kw_only=True)
class SentAnswer:
    """A reply or a reaction."""

    share_id: int
    guild_id: int
    user_id: int
    channel_id: int
    reply_id: int | None = None
    reaction: str | None = None


async def find(db: AsyncConnection, share_id: int) -> SentAnswer | None:
    row = await row_of(db, replies, share_id)
    return as_value(SentAnswer, row) if row else None


async def messages_since(db: AsyncConnection, guild_id: int, share_id: int) -> dict[int, int]:
    """The channel of each answered message from that one on."""
    query = select(replies.c.share_id, replies.c.channel_id).where(
        replies.c.guild_id == guild_id, replies.c.share_id >= share_id
    )
    return dict((await db.execute(query)).all())


async def save(db: AsyncConnection, answer: SentAnswer) -> None:
    await upsert(db, replies, vars(answer))


async def drop(db: AsyncConnection, share_id: int) -> None:
    await db.execute(delete(replies).where(replies.c.share_id == share_id))


async def drop_channel(db: AsyncConnection, guild_id: int, channel_id: int) -> None:
    await db.execute(
        delete(replies).where(replies.c.guild_id == guild_id, replies.c.channel_id == channel_id)
    )
