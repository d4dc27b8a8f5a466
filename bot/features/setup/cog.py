"""/setup: a server's settings."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Caddie
from bot.discord_io.interactions import acknowledge, for_managers, league_of, show
from bot.discord_io.options import Hour, given, time_zones
from bot.discord_io.sending import may_send
from bot.features.setup.views import server_setup
from bot.league.preferences import Answering, Server
from bot.league.zones import zone_named
from bot.recording import summaries
from bot.store import servers
from bot.store.schedule import start_recaps
from solver import InputError

MOST_CHANNELS = 25

Watchable = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel


class Setup(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @app_commands.command()
    @app_commands.describe(
        watch="Add a channel to watch. Once one is chosen, the others are ignored",
        unwatch="Stop watching a chosen channel",
        watch_all="Go back to watching every channel",
        answer="What a pasted share gets",
        time_zone="The server's time zone, such as Europe/London",
        recap="Post a daily recap (in this channel, unless you choose another)",
        recap_channel="Where to post the daily recap",
        recap_hour="The hour of the recap, from 0 to 23",
    )
    @app_commands.autocomplete(time_zone=time_zones)
    @for_managers
    async def setup(
        self,
        interaction: discord.Interaction,
        watch: Watchable | None = None,
        unwatch: Watchable | None = None,
        watch_all: bool = False,
        answer: Literal["reply", "react", "silent"] | None = None,
        time_zone: str | None = None,
        recap: bool | None = None,
        recap_channel: discord.TextChannel | None = None,
        recap_hour: Hour | None = None,
    ) -> None:
        """See or change the channels to watch, how I answer, the time zone and the recap."""
        await acknowledge(interaction)
        async with self.bot.database.write() as db:
            server = await servers.get(db, league_of(interaction))
            server = _watching(interaction, server, watch, unwatch, everywhere=watch_all)
            server = _recapping(interaction, server, recap, recap_channel)
            changes = given(
                channel_ids=server.channel_ids,
                answering=answer and Answering(answer),
                time_zone=time_zone and zone_named(time_zone),
                recap_hour=recap_hour,
            )
            await servers.change(
                db, server.guild_id, recap_channel_id=server.recap_channel_id, **changes
            )
            server = await servers.get(db, server.guild_id)
            if recap or recap_channel:
                await start_recaps(db, server, interaction.created_at)
        await show(interaction, server_setup(server, _warnings(interaction, server)))
        if time_zone:
            await summaries.settle(self.bot.ledger, server.guild_id)


def _watching(
    interaction: discord.Interaction,
    server: Server,
    watch: Watchable | None,
    unwatch: Watchable | None,
    *,
    everywhere: bool,
) -> Server:
    chosen = set() if everywhere else set(server.channel_ids)
    if watch:
        # Deleted channels make way, since Discord no longer offers them to `unwatch`.
        chosen = {watch.id, *filter(interaction.client.get_channel, chosen)}
    if unwatch:
        if not chosen - {unwatch.id}:
            raise InputError("Choose a channel to keep with watch first, or use watch_all.")
        chosen.discard(unwatch.id)
    if len(chosen) > MOST_CHANNELS:
        raise InputError(f"I can watch {MOST_CHANNELS} chosen channels, or all with watch_all.")
    return replace(server, channel_ids=tuple(sorted(chosen)))


def _recapping(
    interaction: discord.Interaction,
    server: Server,
    wanted: bool | None,
    channel: discord.TextChannel | None,
) -> Server:
    if wanted is False:
        return replace(server, recap_channel_id=None)
    if channel:
        return replace(server, recap_channel_id=channel.id)
    if wanted and server.recap_channel_id is None:
        return replace(server, recap_channel_id=interaction.channel_id)
    return server


def _warnings(interaction: discord.Interaction, server: Server) -> list[str]:
    def place(channel_id: int | None) -> discord.abc.GuildChannel | discord.Thread | None:
        return (
            interaction.guild.get_channel_or_thread(channel_id or 0) if interaction.guild else None
        )

    warnings = [
        f"I can't see {channel.mention}. Give me View Channel there."
        for channel in filter(None, map(place, server.channel_ids))
        if not channel.permissions_for(channel.guild.me).view_channel
    ]
    if (recap := place(server.recap_channel_id)) and not may_send(recap):
        warnings.append(f"I can't post the recap in {recap.mention}. Give me Send Messages there.")
    return warnings
