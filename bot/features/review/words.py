"""A player's own words: adding them, mending them, and choosing who may read them."""

import logging
from dataclasses import replace

import discord
from discord.ext import commands

from bot.client import Caddie
from bot.discord_io.errors import DATABASE_ERRORS
from bot.discord_io.interactions import league_of, on_press, show, typed
from bot.features.review import views
from bot.league.calendar import is_over
from bot.league.game import PERSONAL, Game
from bot.reviews import Reader
from bot.store import games, remembered, reviews
from bot.store.database import Database
from bot.ui.review_state import unpack
from solver import Clue, InputError, Known, Share, parse_words

log = logging.getLogger(__name__)


class Words(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @on_press("review-words")
    async def ask_for_words(self, interaction: discord.Interaction, state: str) -> None:
        share, in_server = unpack(state), league_of(interaction) != PERSONAL
        async with self.bot.database.read() as db:
            first = await remembered.first_words(
                db, interaction.user.id, share.rows, interaction.id
            )
        await interaction.response.send_modal(views.words_form(share, first, in_server=in_server))

    @on_press("review-worded")
    async def add_or_fix_words(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.defer()
        share = unpack(state).with_words(parse_words(typed(interaction, "words")))
        if game := await self._stored(interaction, share.puzzle):
            await self._keep(game, share, hidden=game.words_hidden)
        await self._show(interaction, share)

    @on_press("review-last")
    async def pick_last_word(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.defer()
        await self._show(interaction, unpack(state))

    @on_press("review-ask-last")
    async def ask_for_last_word(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.send_modal(views.last_word_form(unpack(state)))

    @on_press("review-last-typed")
    async def add_last_word(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.defer()
        share, last = unpack(state), parse_words(typed(interaction, "word"))
        await self._show(interaction, share.with_words([*(share.words or ()), *last]))

    @on_press("review-hide")
    async def hide_or_show(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.defer()
        puzzle, hidden = map(int, state.split(":"))
        game = await self._stored(interaction, puzzle)
        if game is None or not game.words:
            raise InputError("Those words are no longer stored.")
        if not game.words_private:
            raise InputError("Those words are in your share now. Edit it to take them out.")
        await self._keep(game, game.share, hidden=bool(hidden))
        await self._show(interaction, game.share)

    async def _stored(self, interaction: discord.Interaction, puzzle: int | None) -> Game | None:
        if puzzle is None:
            return None
        async with self.bot.database.read() as db:
            return await games.find(db, league_of(interaction), interaction.user.id, puzzle)

    async def _keep(self, game: Game, share: Share, *, hidden: bool) -> None:
        async with self.bot.ledger.open(game.guild_id) as db:
            with_grid = replace(game, rows=share.rows)
            await reviews.keep_words(db, with_grid, share.words or (), hidden=hidden)

    async def _show(self, interaction: discord.Interaction, share: Share) -> None:
        await show(interaction, await self.bot.reviews.of_own(Reader.of(interaction), share))
        await remember(self.bot.database, interaction, share)
        self.bot.dispatch("words_recorded")


async def remember(database: Database, interaction: discord.Interaction, share: Share) -> None:
    """Keep a live game's words for a day, so that they join its share wherever that is pasted."""
    if share.words and (share.puzzle is None or not is_over(share.puzzle, interaction.created_at)):
        known = Known(tuple(map(Clue, share.words, share.rows)), hard=share.hard)
        try:
            async with database.write() as db:
                await remembered.keep(db, interaction.user.id, interaction.id, known)
        except DATABASE_ERRORS as error:  # the player has their review, and needs no apology
            log.warning("A game's words were not remembered: %s", type(error).__name__)
