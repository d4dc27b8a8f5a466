"""Queries that read out everything about a player or a server."""

import asyncio
from typing import Any

from sqlalchemy import Result, func, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.export import UnlinkedResult
from bot.league.game import Game, Source
from bot.store.rows import Value, as_value
from bot.store.tables import fixed_puzzles, games, imported_results, strike_outs, summaries
from bot.store.tables import summary_results as results

PAGE = 40
"""A page is one step in the slow lane."""


async def player_page(db: AsyncConnection, user_id: int, after: Game | None) -> list[Game]:
    """The player's next games, server by server."""
    order = (games.c.guild_id, games.c.puzzle)
    query = select(games).where(games.c.user_id == user_id).order_by(*order).limit(PAGE)
    if after:
        query = query.where(tuple_(*order) > (after.guild_id, after.puzzle))
    return await _values(Game, await db.execute(query))


async def server_page(db: AsyncConnection, guild_id: int, after: Game | None) -> list[Game]:
    """The server's next games, oldest first."""
    order = (games.c.puzzle, games.c.user_id)
    query = select(games).where(games.c.guild_id == guild_id).order_by(*order).limit(PAGE)
    if after:
        query = query.where(tuple_(*order) > (after.puzzle, after.user_id))
    return await _values(Game, await db.execute(query))


async def most_active(db: AsyncConnection, guild_id: int, limit: int) -> list[int]:
    """The ids of the server's players, from the one with most games."""
    query = select(games.c.user_id).where(games.c.guild_id == guild_id).group_by(games.c.user_id)
    return list(await db.scalars(query.order_by(func.count().desc()).limit(limit)))


async def unlinked_page(
    db: AsyncConnection, guild_id: int, after: UnlinkedResult | None
) -> list[UnlinkedResult]:
    """The next whole puzzles of results whose name matches no member."""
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
    queries = {
        source: query.where(query.selected_columns.puzzle > (after.puzzle if after else -1))
        for source, query in ((Source.APP, from_app), (Source.IMPORT, imported))
    }
    ends = [(await db.execute(each.offset(PAGE).limit(1))).first() for each in queries.values()]
    last = min((row.puzzle for row in ends if row), default=None)
    page = []
    for source, query in queries.items():
        within = query if last is None else query.where(query.selected_columns.puzzle <= last)
        page += await _values(UnlinkedResult, await db.execute(within), source=source)
    return sorted(page, key=lambda result: result.puzzle)


async def marked_puzzles(db: AsyncConnection, user_id: int) -> dict[str, list[tuple[int, int]]]:
    """Each server and puzzle in which the player is struck out, or was fixed before /forget."""
    marked = {}
    for table in (strike_outs, fixed_puzzles):
        query = select(table.c.guild_id, table.c.puzzle).where(table.c.user_id == user_id)
        marked[table.name] = sorted((row.guild_id, row.puzzle) for row in await db.execute(query))
    return marked


async def _values(kind: type[Value], rows: Result[*tuple[Any, ...]], **given: Any) -> list[Value]:
    """Decoding rows costs more than fetching them, so it stays off the event loop."""
    return await asyncio.to_thread(lambda: [as_value(kind, row, **given) for row in rows])
