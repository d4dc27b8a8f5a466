"""Queries that read out everything about a player or a server."""

from sqlalchemy import func, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.export import UnlinkedResult
from bot.league.game import Game, Source
from bot.store.rows import as_value
from bot.store.tables import fixed_puzzles, games, imported_results, strike_outs, summaries
from bot.store.tables import summary_results as results

PAGE = 500
"""Few enough games that reading them does not hold up the event loop."""


async def player_page(db: AsyncConnection, user_id: int, after: Game | None) -> list[Game]:
    """The player's next games, server by server."""
    order = (games.c.guild_id, games.c.puzzle)
    query = select(games).where(games.c.user_id == user_id).order_by(*order).limit(PAGE)
    if after:
        query = query.where(tuple_(*order) > (after.guild_id, after.puzzle))
    return [as_value(Game, row) for row in await db.execute(query)]


async def server_page(db: AsyncConnection, guild_id: int, after: Game | None) -> list[Game]:
    """The server's next games, oldest first."""
    order = (games.c.puzzle, games.c.user_id)
    query = select(games).where(games.c.guild_id == guild_id).order_by(*order).limit(PAGE)
    if after:
        query = query.where(tuple_(*order) > (after.puzzle, after.user_id))
    return [as_value(Game, row) for row in await db.execute(query)]


async def most_active(db: AsyncConnection, guild_id: int, limit: int) -> list[int]:
    """The ids of the server's players, from the one with most games."""
    query = select(games.c.user_id).where(games.c.guild_id == guild_id).group_by(games.c.user_id)
    return list(await db.scalars(query.order_by(func.count().desc()).limit(limit)))


async def unlinked_results(db: AsyncConnection, guild_id: int) -> list[UnlinkedResult]:
    from_app = (
        select(results.c.guild_id, summaries.c.puzzle, results.c.name, results.c.score)
        .join(summaries, results.c.summary_id == summaries.c.summary_id)
        .where(results.c.guild_id == guild_id, results.c.user_id.is_(None))
        .where(summaries.c.puzzle.is_not(None))
        .order_by(summaries.c.puzzle, results.c.place)
    )
    imported = (
        select(*imported_results.c["guild_id", "puzzle", "name", "score"])
        .where(imported_results.c.guild_id == guild_id, imported_results.c.user_id.is_(None))
        .order_by(imported_results.c.puzzle, imported_results.c.place)
    )
    return [
        as_value(UnlinkedResult, row, source=source)
        for source, query in ((Source.APP, from_app), (Source.IMPORT, imported))
        for row in await db.execute(query)
    ]


async def marked_puzzles(db: AsyncConnection, user_id: int) -> dict[str, list[tuple[int, int]]]:
    """Each server and puzzle in which the player is struck out, or was fixed before /forget."""
    marked = {}
    for table in (strike_outs, fixed_puzzles):
        query = select(table.c.guild_id, table.c.puzzle).where(table.c.user_id == user_id)
        marked[table.name] = sorted((row.guild_id, row.puzzle) for row in await db.execute(query))
    return marked
