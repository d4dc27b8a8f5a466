"""Queries on one player's games."""

from sqlalchemy import Subquery, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.game import PERSONAL, Game
from bot.store.games import COUNTS
from bot.store.rows import as_value
from bot.store.tables import games


def own_games(user_id: int, guild_id: int) -> Subquery:
    """The player's games from everywhere, one a puzzle: that server's, or else one that counts."""
    here = (games.c.guild_id == guild_id) & (games.c.guild_id != PERSONAL)
    preference = func.row_number().over(
        partition_by=games.c.puzzle,
        order_by=[~here, games.c.removed, ~games.c.on_board, games.c.guild_id],
    )
    copies = (
        select(games, preference.label("preference")).where(games.c.user_id == user_id).subquery()
    )
    return select(copies).where(copies.c.preference == 1).subquery()


def visible_games(user_id: int, guild_id: int, *, viewer_id: int) -> Subquery:
    """Players see all of their own games. Others see those on this server's board."""
    if viewer_id == user_id:
        return own_games(user_id, guild_id)
    here = (games.c.user_id == user_id) & (games.c.guild_id == guild_id)
    return select(games).where(here, COUNTS).subquery()


async def count(db: AsyncConnection, visible: Subquery) -> int:
    return await db.scalar(select(func.count()).select_from(visible)) or 0


async def newest(db: AsyncConnection, visible: Subquery, *, skip: int, take: int) -> list[Game]:
    query = select(visible).order_by(visible.c.puzzle.desc()).offset(skip).limit(take)
    return [as_value(Game, row) for row in await db.execute(query)]
