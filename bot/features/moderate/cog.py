"""/moderate: strike out a false result, and say who a name in the app's summaries is."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Caddie
from bot.discord_io.interactions import acknowledge, league_of, show
from bot.discord_io.options import MOST_CHOICES
from bot.features.moderate import views
from bot.league.calendar import puzzle_at
from bot.recording.summaries import link, unlink
from bot.store import games, servers, summaries
from solver import InputError

PuzzleNumber = app_commands.Range[int, 0, 99_999]


@app_commands.guild_only
@app_commands.default_permissions(manage_guild=True)
class Moderate(commands.GroupCog, name="moderate", description="Correct this server's results."):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @app_commands.command()
    @app_commands.describe(player="Whose result", puzzle="Its number (default: today's)")
    async def remove(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        puzzle: PuzzleNumber | None = None,
    ) -> None:
        """Strike out a false result."""
        await self._mark(interaction, player.id, puzzle, removed=True)

    @app_commands.command()
    @app_commands.describe(player="Whose result", puzzle="Its number (default: today's)")
    async def restore(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        puzzle: PuzzleNumber | None = None,
    ) -> None:
        """Bring back a result that was struck out."""
        await self._mark(interaction, player.id, puzzle, removed=False)

    @app_commands.command()
    async def names(self, interaction: discord.Interaction) -> None:
        """List the names from the Wordle app that match no one member."""
        await acknowledge(interaction)
        await show(interaction, views.waiting(await self._unlinked(interaction)))

    @app_commands.command(name="link")
    @app_commands.describe(name="A name from the Wordle app's summaries", player="Who it is")
    async def link_name(
        self, interaction: discord.Interaction, name: str, player: discord.User
    ) -> None:
        """Give a member the results that the Wordle app listed under a plain name."""
        await acknowledge(interaction)
        waiting = await self._unlinked(interaction)
        name = name if name in waiting else name.strip().removeprefix("@")
        if name not in waiting:
            raise InputError(f"No results wait under “{name[:40]}”. /moderate names lists them.")
        if player.bot:
            raise InputError("That is a bot. Choose the member who played.")
        async with self.bot.ledger.open(league_of(interaction)) as db:
            results = await link(db, league_of(interaction), name, player.id)
        await show(interaction, views.linked(name, player.id, results, waiting[name]))

    @app_commands.command(name="unlink")
    @app_commands.describe(name="A name that was linked to the wrong member")
    async def unlink_name(self, interaction: discord.Interaction, name: str) -> None:
        """Undo a link, and take back the results that it gave."""
        await acknowledge(interaction)
        name = name.strip().removeprefix("@")
        async with self.bot.ledger.open(league_of(interaction)) as db:
            results = await unlink(db, league_of(interaction), name)
        await show(interaction, views.unlinked(name, results))

    @link_name.autocomplete("name")
    async def waiting_names(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        names = [
            name for name in await self._unlinked(interaction) if typed.lower() in name.lower()
        ]
        return [app_commands.Choice(name=name, value=name) for name in names[:MOST_CHOICES]]

    async def _unlinked(self, interaction: discord.Interaction) -> dict[str, int]:
        async with self.bot.database.read() as db:
            return await summaries.unlinked_names(db, league_of(interaction))

    async def _mark(
        self, interaction: discord.Interaction, user_id: int, puzzle: int | None, *, removed: bool
    ) -> None:
        await acknowledge(interaction)
        async with self.bot.ledger.open(league_of(interaction)) as db:
            server = await servers.get(db, league_of(interaction))
            puzzle = puzzle_at(interaction.created_at, server.zone) if puzzle is None else puzzle
            game = await games.find(db, server.guild_id, user_id, puzzle)
            if game is None:
                raise InputError(f"They have no result for Wordle {puzzle:,}. See their /history.")
            game = replace(game, removed=removed)
            await games.save(db, game)
        await show(interaction, views.marked(game))
