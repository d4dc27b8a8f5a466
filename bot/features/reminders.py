"""A DM for players who asked for one and have not played."""

import logging
from functools import partial

import discord
from discord.ext import commands
from discord.utils import utcnow

from bot.client import Caddie
from bot.discord_io.daily_messages import send_once
from bot.discord_io.interactions import on_press, show
from bot.jobs import every_quarter_hour
from bot.store.schedule import REMINDERS, Owed, stop_reminders
from bot.ui.message import Reply, button

log = logging.getLogger(__name__)

STOPPED = Reply("No more reminders. `/preferences reminder:True` brings them back.")


class Reminders(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @every_quarter_hour
    async def send_those_due(self) -> None:
        async with self.bot.database.read() as db:
            due = await REMINDERS.owed(db, utcnow())
        for owed in due:
            await send_once(self.bot.database, REMINDERS, owed, partial(self._send, owed))

    @on_press("stop-reminders")
    async def stop(self, interaction: discord.Interaction, _: str) -> None:
        await interaction.response.defer()
        await self._stop(interaction.user.id)
        await show(interaction, STOPPED)

    async def _send(self, owed: Owed) -> None:
        try:
            channel = await self.bot.create_dm(discord.Object(owed.recipient_id))
            await channel.send(**reminder(owed.puzzle).to_send())
        except (discord.Forbidden, discord.NotFound):
            log.info("Player %d takes no DMs, so their reminder is now off", owed.recipient_id)
            await self._stop(owed.recipient_id)

    async def _stop(self, user_id: int) -> None:
        async with self.bot.database.write() as db:
            await stop_reminders(db, user_id)


def reminder(puzzle: int) -> Reply:
    return Reply(
        f"I haven't seen your **Wordle {puzzle:,}** today, and there's still time: "
        "<https://www.nytimes.com/games/wordle>",
        buttons=[button("Stop reminders", "stop-reminders")],
    )
