"""The coach over time: the one or two habits that cost a player most."""

from functools import partial

import discord
from discord.ext import commands

from bot.client import Caddie
from bot.discord_io.interactions import acknowledge, on_press, show
from bot.features.review import habit_views
from bot.features.review.habit_views import FEWEST_GAMES, OpenerHabit, Record
from bot.league.calendar import live_puzzles
from bot.league.game import Game
from bot.reviews import Reviewer
from bot.store import players, puzzles, reviews
from solver import Clue
from solver.openers import opener_cost

GAMES_REVIEWED = 20


class Habits(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @on_press("habits")
    async def show_habits(self, interaction: discord.Interaction, _: str) -> None:
        """Only puzzles that are over are read, so no example can spoil one."""
        await acknowledge(interaction)
        user_id, moment = interaction.user.id, interaction.created_at
        async with self.bot.database.read() as db:
            played = await reviews.recent_grids(db, user_id, before=live_puzzles(moment).start)
            contrast = (await players.get(db, user_id)).high_contrast
        worded = [game for game in played if game.words][-GAMES_REVIEWED:]
        # Each game is a task of its own, so that other players' reviews get in between.
        judged = [
            await self.bot.review_worker.run(
                user_id, partial(Reviewer(game.share, None).review_words, game.words)
            )
            for game in (worded if len(worded) >= FEWEST_GAMES else [])
        ]
        opener = await self.bot.reviews.usual_opener(user_id, moment, None)
        usual = await self._opener_habit(opener, played) if opener and played else None
        record = Record([game.puzzle for game in worded], judged, usual)
        await show(interaction, habit_views.habits(record, high_contrast=contrast))

    async def _opener_habit(self, opener: str, played: list[Game]) -> OpenerHabit | None:
        """With the latest game that bears the opener out, if one does."""
        for game in reversed(played[-GAMES_REVIEWED:]):
            async with self.bot.database.read() as db:
                answer = await puzzles.answer_to(db, game.puzzle)
            first = Clue(opener, game.rows[0])
            if game.words[0] == opener if game.words else answer and first.fits(answer):
                rate = partial(opener_cost, opener, hard=game.hard)
                cost = await self.bot.review_worker.run(game.user_id, rate)
                return OpenerHabit(cost, game.puzzle, first, answer)
        return None
