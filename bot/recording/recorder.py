"""Take in messages: one as it is posted or edited, or a page of a channel's history."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import discord

from bot.league.game import PERSONAL
from bot.league.post import Entry, Post
from bot.league.preferences import Answering, Server
from bot.league.summary import Summary
from bot.recording import ledger, summaries
from bot.recording.ledger import Ledger
from bot.recording.messages import parent_id, results_in
from bot.recording.names import Roster
from bot.settings import Settings
from bot.store import servers
from bot.store.database import Database
from solver import InputError

POSTS_AT_ONCE = 20
"""A commit waits for the disk, but a long transaction would hold up live pastes."""


class Recorder:
    def __init__(
        self,
        database: Database,
        ledger: Ledger,
        settings: Settings,
        turn_to_read: Callable[[], Awaitable[None]],
    ) -> None:
        self.database = database
        self.ledger = ledger
        self._settings = settings
        self._turn_to_read = turn_to_read

    async def record_post(
        self, message: discord.Message, post: Post
    ) -> tuple[Answering, list[Entry]]:
        """Record the post if its channel is watched, and say how the server wants it answered."""
        async with self.ledger.open(post.guild_id) as db:
            server = await servers.get(db, post.guild_id)
            if not _watched(server, message):
                return Answering.SILENT, []
            return server.answering, await ledger.record(db, post)

    async def record_summary(self, message: discord.Message, summary: Summary) -> None:
        if message.guild and _watched(await self._server(message), message):
            await self._keep_summary(Roster(message.guild, self.database), message, summary)
            await summaries.settle(self.ledger, message.guild.id)

    async def record_page(self, roster: Roster, page: Sequence[discord.Message]) -> None:
        """Record what a page holds, silently. Twice is the same as once."""
        await self._turn_to_read()  # after any of these that were heard live, and are owed a reply
        posts = []
        for message in page:
            with suppress(InputError):
                match results_in(message, self._settings):
                    case Summary() as summary:
                        await self._keep_summary(roster, message, summary)
                    case Post() as post if post.shares or post.edited_at:
                        posts.append(post)
        for first in range(0, len(posts), POSTS_AT_ONCE):
            async with self.ledger.open(roster.guild.id) as db:
                for post in posts[first : first + POSTS_AT_ONCE]:
                    await ledger.record(db, post)

    async def answering(self, message: discord.Message) -> Answering:
        server = await self._server(message)
        return server.answering if _watched(server, message) else Answering.SILENT

    async def _keep_summary(
        self, roster: Roster, message: discord.Message, summary: Summary
    ) -> None:
        resolved = await roster.resolve(summary)
        async with self.ledger.open(roster.guild.id) as db:
            await summaries.keep(
                db,
                resolved,
                summary_id=message.id,
                guild_id=roster.guild.id,
                channel_id=message.channel.id,
            )

    async def _server(self, message: discord.Message) -> Server:
        async with self.database.read() as db:
            return await servers.get(db, message.guild.id if message.guild else PERSONAL)


def _watched(server: Server, message: discord.Message) -> bool:
    return server.watches(message.channel.id, parent_id(message.channel))
