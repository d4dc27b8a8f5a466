"""/solve and /openers: watch the strategies play."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Caddie
from bot.discord_io.interactions import acknowledge, anywhere, show
from bot.features.solve.views import best_openers, rated, solved
from bot.store import players
from solver import Strategy, parse_words
from solver.openers import SET_SIZES
from solver.spelling import require_word


class Solve(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @app_commands.command()
    @app_commands.describe(word="The answer to find", hard="Keep to hard mode's rules")
    @anywhere
    async def solve(self, interaction: discord.Interaction, word: str, hard: bool = False) -> None:
        """Privately see how each strategy plays a word."""
        await acknowledge(interaction)
        answer = require_word(word)
        solver = await self.bot.answers.solver_at(interaction.created_at)
        games = await self.bot.review_worker.run(
            interaction.user.id,
            lambda: {each: solver.play(answer, strategy=each, hard=hard) for each in Strategy},
        )
        async with self.bot.database.read() as db:
            player = await players.get(db, interaction.user.id)
        await show(interaction, solved(answer, games, high_contrast=player.high_contrast))

    @app_commands.command()
    @app_commands.describe(
        words="Your own word or words to rate, like: slate crony",
        size="List only sets of this many words",
        familiar="List only words that most people know",
    )
    @anywhere
    async def openers(
        self,
        interaction: discord.Interaction,
        words: str = "",
        size: app_commands.Range[int, 1, 4] | None = None,
        familiar: bool = False,
    ) -> None:
        """List the best opening words, or rate your own."""
        await acknowledge(interaction)
        own, sizes = parse_words(words), [size] if size else SET_SIZES
        solver = await self.bot.answers.solver_at(interaction.created_at)
        reply = await self.bot.review_worker.run(
            interaction.user.id,
            lambda: (
                rated(solver.rate_opener(own))
                if own
                else best_openers(
                    {each: solver.coverage_openers(each, familiar=familiar) for each in sizes},
                    familiar=familiar,
                )
            ),
        )
        await show(interaction, reply)
