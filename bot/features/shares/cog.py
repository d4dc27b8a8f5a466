"""Pasted shares, the official app's posts, and second thoughts about them."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

import discord
from discord.ext import commands
from discord.utils import utcnow

from bot.client import Caddie
from bot.discord_io.errors import DATABASE_ERRORS
from bot.discord_io.sending import react_to, reply_to
from bot.features.shares import views
from bot.league.game import PERSONAL
from bot.league.post import Entry, Post, Verdict
from bot.league.preferences import Answering
from bot.league.summary import Summary
from bot.recording import ledger
from bot.recording.messages import results_in
from solver import InputError

log = logging.getLogger(__name__)


class Shares(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        with self._caught_up_later(message.guild):
            try:
                found = results_in(message, self.bot.settings)
            except InputError as error:
                await self._refuse(message, error)
                return
            match found:
                case Summary():
                    await self.bot.recorder.record_summary(message, found)
                case Post() if found.numbered_shares():
                    await self._answer(
                        message, *await self.bot.recorder.record_post(message, found)
                    )

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        """Silent. An edit that breaks the share changes nothing."""
        message = event.message
        with self._caught_up_later(message.guild), suppress(InputError):
            match found := results_in(message, self.bot.settings, just_edited=True):
                case Summary():
                    await self.bot.recorder.record_summary(message, found)
                # A link preview is not an edit, but the app fills in its /share without a time.
                case Post() if found.edited_at or message.author.bot:
                    await self.bot.recorder.record_post(message, found)
                    if any(share.words for share in found.shares):
                        self.bot.dispatch("words_recorded")

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._retract(event.guild_id, [event.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._retract(event.guild_id, event.message_ids)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._retract_channel(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._retract_channel(channel.guild.id, channel.id)

    async def _retract_channel(self, guild_id: int, channel_id: int) -> None:
        async with self.bot.ledger.open(guild_id) as db:
            await ledger.retract_channel(db, guild_id, channel_id, utcnow())

    async def _retract(self, guild_id: int | None, message_ids: Collection[int]) -> None:
        with self._caught_up_later(self.bot.get_guild(guild_id or PERSONAL)):
            async with self.bot.ledger.open(guild_id or PERSONAL) as db:
                await ledger.retract(db, message_ids, utcnow())

    async def _answer(
        self, message: discord.Message, answering: Answering, entries: list[Entry]
    ) -> None:
        news = [entry for entry in entries if entry.verdict is not Verdict.KNOWN]
        if news and answering is Answering.REPLY:
            receipts = await self.bot.reviews.receipts(news, message.created_at)
            await reply_to(message, views.reply(receipts))
        elif news and answering is Answering.REACT:
            await react_to(message, views.reaction(news))
        if any(entry.share.words for entry in news):
            self.bot.dispatch("words_recorded")

    async def _refuse(self, message: discord.Message, error: InputError) -> None:
        answering = await self.bot.recorder.answering(message)
        if answering is Answering.REPLY:
            await reply_to(message, views.broken(error))
        elif answering is Answering.REACT:
            await react_to(message, views.REFUSED)

    @contextmanager
    def _caught_up_later(self, guild: discord.Guild | None) -> Iterator[None]:
        """If the database fails, acknowledge nothing, and read the message once it is back."""
        try:
            yield
        except DATABASE_ERRORS as error:
            log.error("A message could not be handled just now", exc_info=error)
            if guild:
                self.bot.dispatch("message_missed", guild)
