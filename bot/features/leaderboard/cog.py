"""/leaderboard: a server's standings, against the solvers."""

import asyncio
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Caddie
from bot.discord_io.interactions import acknowledge, league_of, on_press, show
from bot.features.leaderboard.views import leaderboard, options_in, page_of
from bot.league.board import Board, BoardOptions, Period, Sort, ranked, scores_needed
from bot.league.standings import Selection
from bot.store import standings, summaries
from solver import InputError


class Leaderboard(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @app_commands.command()
    @app_commands.describe(
        period="The last 7 puzzles, the last 30 (the default), or all time",
        sort="What to rank by. The rating allows for each puzzle's difficulty",
        without_hints="Leave out games that were played with a hint",
    )
    @app_commands.guild_only
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: Literal["week", "month", "all"] = "month",
        sort: Literal["mean", "wins", "streak", "skill", "rating"] = "mean",
        without_hints: bool = False,
    ) -> None:
        """See this server's standings, against the solvers."""
        await acknowledge(interaction, private=False)
        options = BoardOptions(Period(period), Sort(sort), without_hints)
        await show(interaction, leaderboard(await self._board(interaction, options)))

    @on_press("board")
    async def turn_page(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.defer()
        options, _, page = state.rpartition(":")
        board = await self._board(interaction, options_in(options))
        await show(interaction, leaderboard(board, int(page)))

    @on_press("board-me")
    async def find_me(self, interaction: discord.Interaction, state: str) -> None:
        await acknowledge(interaction)
        board = await self._board(interaction, options_in(state))
        page = page_of(board, interaction.user.id)
        if page is None:
            raise InputError("You have no games on this board. Paste your Wordle share to join it.")
        await show(interaction, leaderboard(board, page))

    async def _board(self, interaction: discord.Interaction, options: BoardOptions) -> Board:
        guild_id, moment = league_of(interaction), interaction.created_at
        async with self.bot.database.read() as db:
            first = await standings.first_puzzle(db, guild_id, options.period, moment)
            selection = Selection(guild_id, first, without_hints=options.without_hints)
            players = await standings.of_players(db, selection, moment)
            solvers = await standings.of_solvers(db, selection, moment)
            needed = scores_needed(options.sort, selection)
            field = await standings.scores(db, needed) if needed else []
            first_open = await summaries.first_open_puzzle(db, guild_id, moment)
        places = await asyncio.to_thread(ranked, players, options.sort, field, first_open)
        return Board(options, places, solvers)
