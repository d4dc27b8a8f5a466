"""/analyze, Analyze Wordle, and the buttons of a review."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Caddie
from bot.discord_io.interactions import (
    acknowledge,
    anywhere,
    league_of,
    on_press,
    show,
    typed,
)
from bot.features.review import own_game, views
from bot.features.review.state import unpack
from bot.features.review.views import Viewing
from bot.league.calendar import live_puzzles
from bot.league.game import Game
from bot.league.spoilers import Access, access_to_words
from bot.recording.messages import player_of, text_of
from bot.store import games, players
from bot.workers import BusyError
from solver import InputError, Share, parse_words
from solver.parsing import distinct_games, parse_game


class Review(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot
        menu = app_commands.ContextMenu(name="Analyze Wordle", callback=self.analyze_message)
        bot.tree.add_command(anywhere(menu))

    @app_commands.command()
    @app_commands.describe(
        share="Your Wordle share. Leave both options out to get a form",
        words="Your guesses, in order, for skill and luck",
    )
    @anywhere
    async def analyze(
        self, interaction: discord.Interaction, share: str = "", words: str = ""
    ) -> None:
        """Privately review a game, with or without its words."""
        if not (share or words):
            await interaction.response.send_modal(views.share_form())
            return
        await acknowledge(interaction)
        await self._show_own(interaction, parse_game(share, words))

    @on_press("review-form")
    async def analyze_form(self, interaction: discord.Interaction, _: str) -> None:
        await acknowledge(interaction)
        share = parse_game(typed(interaction, "share"), typed(interaction, "words"))
        await self._show_own(interaction, share)

    async def analyze_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        await acknowledge(interaction)
        forwarded = [snapshot.content for snapshot in message.message_snapshots]
        shares = distinct_games("\n".join([text_of(message), *forwarded]))
        if not shares:
            raise InputError("There is no Wordle share in that message.")
        player_id = None if forwarded else player_of(message, self.bot.settings)
        note = views.last_of(len(shares))
        if player_id == interaction.user.id:
            await self._show_own(interaction, shares[-1], note)
        else:
            newest = live_puzzles(message.created_at)[-1]  # a grid with no number may be that one
            await self._show_other(interaction, shares[-1], player_id or 0, newest, note)

    @on_press("review")
    async def open_review(self, interaction: discord.Interaction, state: str) -> None:
        await acknowledge(interaction)
        player_id, puzzle, words_dropped = map(int, state.split(":"))
        async with self.bot.database.read() as db:
            game = await games.find(db, league_of(interaction), player_id, puzzle)
        if game is None or game.removed:
            raise InputError("That game is no longer stored.")
        if player_id != interaction.user.id:
            await self._show_other(interaction, game.share, player_id, puzzle)
        elif words_dropped and not game.words:
            await self._show_own(interaction, await self._as_pasted(game))
        else:
            await self._show_own(interaction, game.share)

    @on_press("review-words")
    async def ask_for_words(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.send_modal(views.words_form(unpack(state)))

    @on_press("review-worded")
    async def add_words(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.defer()
        share = unpack(state).with_words(parse_words(typed(interaction, "words")))
        await self._show_own(interaction, share)
        await own_game.keep_words(
            self.bot.ledger, league_of(interaction), interaction.user.id, share
        )
        self.bot.dispatch("words_recorded")

    @on_press("review-post")
    async def post(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.defer()
        share, user_id = unpack(state), interaction.user.id
        game = await own_game.record(
            self.bot.ledger, league_of(interaction), user_id, interaction.id, share
        )
        self.bot.dispatch("words_recorded")
        reviewer = await self.bot.reviews.reviewer_for(share, user_id, interaction.created_at)
        review = card = None
        with suppress(BusyError):
            if review := await self.bot.review_worker.run(user_id, reviewer.review):
                card = await self.bot.review_worker.run(
                    user_id,
                    lambda: views.public_card(
                        share, review, high_contrast=reviewer.player.high_contrast
                    ),
                )
        reply = views.public_result(user_id, share, game, review, card)
        posted = await interaction.followup.send(**reply.to_send(), wait=True)
        if game:
            await own_game.tie_to_message(
                self.bot.ledger, interaction.id, game, posted.id, posted.channel.id
            )
        await interaction.edit_original_response(view=None)

    async def _show_own(
        self, interaction: discord.Interaction, share: Share, note: str | None = None
    ) -> None:
        user_id = interaction.user.id
        recordable = await own_game.is_recordable(
            self.bot.database, league_of(interaction), user_id, share
        )
        viewing = Viewing(own=True, recordable=recordable, note=note)
        await self._show(interaction, share, user_id, viewing)

    async def _show_other(
        self,
        interaction: discord.Interaction,
        share: Share,
        player_id: int,
        default_puzzle: int,
        note: str | None = None,
    ) -> None:
        puzzle = default_puzzle if share.puzzle is None else share.puzzle
        withheld = share.words and not await self._open_words(interaction, puzzle)
        share = replace(share, words=None if withheld else share.words, words_problem=None)
        viewing = Viewing(own=False, note=views.WORDS_WITHHELD if withheld else note)
        await self._show(interaction, share, player_id, viewing)

    async def _show(
        self, interaction: discord.Interaction, share: Share, player_id: int, viewing: Viewing
    ) -> None:
        async with self.bot.database.read() as db:
            viewer = await players.get(db, interaction.user.id)
        viewing = replace(viewing, high_contrast=viewer.high_contrast)
        reviewer = await self.bot.reviews.reviewer_for(share, player_id, interaction.created_at)
        reply = await self.bot.review_worker.run(
            viewer.user_id, lambda: views.full_review(share, reviewer.review(), viewing)
        )
        await show(interaction, reply)

    async def _open_words(self, interaction: discord.Interaction, puzzle: int) -> bool:
        guild_id, viewer_id = league_of(interaction), interaction.user.id
        if access_to_words(puzzle, interaction.created_at) is Access.OPEN:
            return True
        async with self.bot.ledger.open(guild_id) as db:
            if await games.find(db, guild_id, viewer_id, puzzle) is None:
                return False
            await games.seal(db, viewer_id, puzzle)
        return True

    async def _as_pasted(self, game: Game) -> Share:
        """Words that were dropped are not stored, so read the message again for the reason."""
        if game.channel_id and game.share_id:
            with suppress(discord.HTTPException, InputError):
                channel = self.bot.get_partial_messageable(game.channel_id)
                shares = distinct_games(text_of(await channel.fetch_message(game.share_id)))
                return next((each for each in shares if each.rows == game.rows), game.share)
        return game.share
