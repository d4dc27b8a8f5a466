"""Queries on single games."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.game import Game
from bot.store.rows import as_value, upsert
from bot.store.tables import UNGRADED, games

COUNTS = games.c.on_board & ~games.c.removed
"""The games that a server's standings are made of."""


async def find(db: AsyncConnection, guild_id: int, user_id: int, puzzle: int) -> Game | None:
    found = await where(db, _is(guild_id, user_id, puzzle))
    return found[0] if found else None


async def where(db: AsyncConnection, *conditions: ColumnElement[bool]) -> list[Game]:
    rows = await db.execute(select(games).where(*conditions).order_by(games.c.puzzle))
    return [as_value(Game, row) for row in rows]


async def of_puzzle(db: AsyncConnection, guild_id: int, puzzle: int) -> list[Game]:
    return await where(db, games.c.guild_id == guild_id, games.c.puzzle == puzzle)


async def shared_in(db: AsyncConnection, message_ids: Collection[int]) -> list[Game]:
    return await where(db, games.c.share_id.in_(message_ids))


async def shared_in_channel(db: AsyncConnection, guild_id: int, channel_id: int) -> list[Game]:
    return await where(db, games.c.guild_id == guild_id, games.c.channel_id == channel_id)


async def shared_since(db: AsyncConnection, guild_id: int, puzzle: int) -> list[Game]:
    """A server's games from that puzzle on, whose messages should still exist."""
    return await where(
        db, games.c.guild_id == guild_id, games.c.puzzle >= puzzle, games.c.channel_id.is_not(None)
    )


async def count(db: AsyncConnection, guild_id: int) -> int:
    return await db.scalar(select(func.count()).where(games.c.guild_id == guild_id)) or 0


async def save(db: AsyncConnection, game: Game) -> None:
    await upsert(db, games, vars(game))


async def drop(db: AsyncConnection, game: Game) -> None:
    await db.execute(delete(games).where(_is(game.guild_id, game.user_id, game.puzzle)))


async def seal(db: AsyncConnection, user_id: int, puzzle: int) -> None:
    """Fix the player's score for the puzzle, in every server."""
    theirs = (games.c.user_id == user_id) & (games.c.puzzle == puzzle)
    await db.execute(update(games).where(theirs).values(sealed=True))


async def previous_share_id(
    db: AsyncConnection, user_id: int, *, before_id: int, other_than: int
) -> int | None:
    """The player's last share anywhere. The same puzzle in another server is the same game."""
    query = (
        select(games.c.share_id)
        .where(games.c.user_id == user_id, games.c.share_id < before_id)
        .where(games.c.puzzle != other_than)
        .order_by(games.c.share_id.desc())
        .limit(1)
    )
    return (await db.scalars(query)).first()


async def next_ungraded(db: AsyncConnection) -> Game | None:
    """The newest game that has words but no skill and luck yet."""
    query = select(games).where(UNGRADED).order_by(games.c.puzzle.desc()).limit(1)
    row = (await db.execute(query)).first()
    return as_value(Game, row) if row else None


async def grade(db: AsyncConnection, game: Game, *, skill: float, luck: float) -> None:
    """Store the figures, unless the words have changed since they were worked out."""
    await db.execute(
        update(games)
        .where(_is(game.guild_id, game.user_id, game.puzzle), games.c.words == game.words)
        .values(skill=skill, luck=luck)
    )


def _is(guild_id: int, user_id: int, puzzle: int) -> ColumnElement[bool]:
    return (
        (games.c.guild_id == guild_id) & (games.c.puzzle == puzzle) & (games.c.user_id == user_id)
    )
