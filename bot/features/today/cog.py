"""/today: everyone's score on one puzzle."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Caddie
from bot.discord_io.errors import report
from bot.discord_io.interactions import acknowledge, acknowledge_page, guild_of, on_press, show
from bot.features.today.named import named
from bot.features.today.views import day_board
from bot.league.calendar import has_begun, puzzle_at
from bot.store import days, servers
from solver import InputError


class Today(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @app_commands.command()
    @app_commands.describe(
        puzzle="An earlier puzzle's number (default: today's)", private="Show it only to you"
    )
    @app_commands.guild_only
    async def today(
        self,
        interaction: discord.Interaction,
        puzzle: app_commands.Range[int, 0] | None = None,
        private: bool = False,
    ) -> None:
        """See everyone's score today, and who has yet to play."""
        if puzzle is not None and not has_begun(puzzle, interaction.created_at):
            raise InputError(f"Wordle {puzzle:,} hasn't begun anywhere yet.")
        await acknowledge(interaction, private=private)
        await self._show(interaction, puzzle)

    @on_press("day")
    async def turn_page(self, interaction: discord.Interaction, state: str) -> None:
        await acknowledge_page(interaction)
        await self._show(interaction, *map(int, state.split(":")))

    @commands.Cog.listener()
    async def on_day_asked(self, interaction: discord.Interaction, puzzle: int) -> None:
        """Another feature has acknowledged the interaction, and leaves the answer to this one."""
        try:
            await self._show(interaction, puzzle)
        except Exception as error:
            await report(interaction, error)

    async def _show(
        self, interaction: discord.Interaction, puzzle: int | None, page_number: int = 0
    ) -> None:
        guild, moment = guild_of(interaction), interaction.created_at
        async with self.bot.database.read() as db:
            server = await servers.get(db, guild.id)
            puzzle = puzzle_at(moment, server.zone) if puzzle is None else puzzle
            day = await days.get(db, server, puzzle, moment)
        await show(interaction, day_board(*await named(self.bot.names, guild, day, page_number)))
