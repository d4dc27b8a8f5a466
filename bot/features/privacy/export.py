"""Gather a player's or a server's games, a batch at a time, so that memory stays flat."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import TypeVar

import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.privacy.export_extras import all_else_about
from bot.features.privacy.export_files import Subject
from bot.league.export import ExportedGame, exported, exported_unlinked
from bot.league.game import Game
from bot.league.spoilers import unspoiled
from bot.store import export, players, servers
from bot.store.database import Database

BATCH = 15_000
"""About as many games as fit in one of Discord's messages."""
MOST_NAMES = 2_000
"""Names are asked for through the gateway, which allows a shard 120 requests a minute."""
NAMES_A_REQUEST = 100

Stored = TypeVar("Stored")


@dataclass(frozen=True)
class Batch:
    subject: Subject
    games: list[ExportedGame]


async def of_player(
    database: Database, user: discord.abc.User, guilds: Iterable[discord.Guild]
) -> AsyncIterator[Batch]:
    """Their games in every server and in DMs, with all their words."""
    server_names = {guild.id: guild.name for guild in guilds}
    async with database.read() as db:
        subject = Subject(await players.get(db, user.id), await all_else_about(db, user.id))

    def own(game: Game) -> ExportedGame:
        return exported(game, player=user.name, server=server_names.get(game.guild_id))

    async for batch in _batches(_pages(database, export.player_page, user.id, own)):
        yield Batch(subject, batch)


async def of_server(
    database: Database, guild: discord.Guild, moment: datetime
) -> AsyncIterator[Batch]:
    """What was posted there, without hidden words or those of a live puzzle."""
    async with database.read() as db:
        subject = Subject(await servers.get(db, guild.id))
        regulars = await export.most_active(db, guild.id, MOST_NAMES)
    names = await _names(guild, regulars)

    def public(game: Game) -> ExportedGame:
        return exported(_public(game, moment), player=names.get(game.user_id), server=guild.name)

    async for batch in _batches(
        _pages(database, export.server_page, guild.id, public),
        _pages(
            database, export.unlinked_page, guild.id, partial(exported_unlinked, server=guild.name)
        ),
    ):
        yield Batch(subject, batch)


def _public(game: Game, moment: datetime) -> Game:
    return replace(game, words=()) if game.words_hidden else unspoiled(game, moment)


async def _names(guild: discord.Guild, user_ids: list[int]) -> dict[int, str]:
    """What members are called now. The bot stores no names, so one who has left has none."""
    names = {}
    with suppress(TimeoutError):
        for wanted in discord.utils.as_chunks(user_ids, NAMES_A_REQUEST):
            for member in await guild.query_members(
                user_ids=wanted, limit=len(wanted), cache=False
            ):
                names[member.id] = member.display_name
    return names


async def _pages(
    database: Database,
    query: Callable[[AsyncConnection, int, Stored | None], Awaitable[list[Stored]]],
    owner_id: int,
    convert: Callable[[Stored], ExportedGame],
) -> AsyncIterator[list[ExportedGame]]:
    last = None
    while True:
        async with database.read() as db:
            page = await query(db, owner_id, last)
        if not page:
            return
        yield await asyncio.to_thread(list, map(convert, page))
        last = page[-1]


async def _batches(*kinds: AsyncIterator[list[ExportedGame]]) -> AsyncIterator[list[ExportedGame]]:
    """At least one, since there are settings to send even where there are no games."""
    batch: list[ExportedGame] = []
    for pages in kinds:
        async for page in pages:
            if len(batch) >= BATCH:
                yield batch
                batch = []
            batch += page
    yield batch
