"""The ways into a review: /analyze, Analyze Wordle, and the buttons under a result."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Caddie
from bot.discord_io.interactions import acknowledge, anywhere, league_of, on_press, show, typed
from bot.discord_io.pictures import download, first_picture
from bot.features.review import views
from bot.features.review.words import remember
from bot.league.calendar import is_over, live_puzzles
from bot.league.game import PERSONAL, Game
from bot.league.summary import parse_summary
from bot.recording.messages import player_of, text_of
from bot.reviews import Reader
from bot.store import games, reviews
from bot.ui.review_message import Lock, OthersGame
from bot.ui.review_state import share_of
from solver import InputError, Share, read_board
from solver.parsing import distinct_games, parse_game


class Review(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot
        menu = app_commands.ContextMenu(name="Analyze Wordle", callback=self.analyze_message)
        bot.tree.add_command(anywhere(menu))

    @app_commands.command()
    @app_commands.describe(
        share="Your Wordle share. Leave every option out to get a form",
        words="Your guesses, in order, for skill and luck",
        screenshot="A picture of your game, instead of typing it",
    )
    @anywhere
    async def analyze(
        self,
        interaction: discord.Interaction,
        share: str = "",
        words: str = "",
        screenshot: discord.Attachment | None = None,
    ) -> None:
        """Privately review a game, from a screenshot, its squares or its words."""
        if not (share or words or screenshot):
            await interaction.response.send_modal(views.share_form())
            return
        await acknowledge(interaction)
        if screenshot and (share or words):
            raise InputError("A screenshot has the squares and the words, so send it by itself.")
        if screenshot:
            self.bot.dispatch("picture", interaction, screenshot)
        else:
            await self._show_typed(interaction, parse_game(share, words))

    @on_press("review-form")
    async def analyze_form(self, interaction: discord.Interaction, _: str) -> None:
        await acknowledge(interaction)
        share = parse_game(typed(interaction, "share"), typed(interaction, "words"))
        await self._show_typed(interaction, share)

    async def analyze_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        await acknowledge(interaction)
        if (puzzle := await self._summarised_puzzle(interaction, message)) is not None:
            self.bot.dispatch("day_asked", interaction, puzzle)
            return
        forwards = message.message_snapshots
        shares = distinct_games("\n".join([text_of(message), *(each.content for each in forwards)]))
        player_id = None if forwards else player_of(message, self.bot.settings)
        note = views.last_of(len(shares))
        files = [*message.attachments, *(file for each in forwards for file in each.attachments)]
        if shares and player_id == interaction.user.id:
            await self._show_own(interaction, shares[-1], note)
        elif shares:
            await self._show_message(interaction, message, shares[-1], player_id, note)
        elif picture := first_picture(files):
            await self._show_picture(interaction, picture, None if forwards else message.author)
        else:
            raise InputError("There is no Wordle share or screenshot in that message.")

    @on_press("review")
    async def open_review(self, interaction: discord.Interaction, state: str) -> None:
        await acknowledge(interaction)
        player_id, puzzle, words_dropped = map(int, state.split(":"))
        game = await self._stored(interaction, player_id, puzzle)
        if player_id != interaction.user.id:
            await self._show_other(interaction, game)
        elif words_dropped and not game.words:
            await self._show_own(interaction, await self._as_pasted(game))
        else:
            await self._show_own(interaction, game.share)

    @on_press("review-mine")
    async def open_own_review(self, interaction: discord.Interaction, puzzle: str) -> None:
        await acknowledge(interaction)
        game = await self._find(interaction, interaction.user.id, int(puzzle))
        if game is None:
            raise InputError(f"Paste your Wordle {int(puzzle):,} here first, and I'll review it.")
        note = None if game.rows else "I have only your score. Paste your squares for a review."
        await self._show_own(interaction, game.share, note)

    @on_press("review-open")
    async def open_words(self, interaction: discord.Interaction, state: str) -> None:
        """The reader has been told that this fixes their score."""
        await interaction.response.defer()
        player_id, puzzle = map(int, state.split(":"))
        game = await self._stored(interaction, player_id, puzzle)
        if await self._lock_on(interaction, game) is Lock.FIXES_SCORE:
            async with self.bot.ledger.open(game.guild_id) as db:
                await games.seal(db, interaction.user.id, puzzle)
        await self._show_other(interaction, game)

    async def _show_typed(self, interaction: discord.Interaction, share: Share) -> None:
        await self._show_own(interaction, share)
        await remember(self.bot.database, interaction, share)

    async def _show_own(
        self, interaction: discord.Interaction, share: Share, note: str | None = None
    ) -> None:
        await show(interaction, await self.bot.reviews.of_own(Reader.of(interaction), share, note))
        self.bot.dispatch("words_recorded")

    async def _show_other(
        self, interaction: discord.Interaction, game: Game, note: str | None = None
    ) -> None:
        lock = await self._lock_on(interaction, game)
        share = replace(game.share, words=None) if lock or game.words_hidden else game.share
        owner = await self._name(interaction, game.user_id)
        await self._show_seen(interaction, OthersGame(share, game.user_id, owner, lock, note), game)

    async def _show_message(
        self,
        interaction: discord.Interaction,
        message: discord.Message,
        share: Share,
        player_id: int | None,
        note: str | None,
    ) -> None:
        """Another's share, which may be on no record."""
        newest = live_puzzles(message.created_at)[-1]  # a grid with no number may be that one
        puzzle = newest if share.puzzle is None else share.puzzle
        game = await self._find(interaction, player_id, puzzle) if player_id else None
        if game and game.share_id == message.id and game.rows == share.rows:
            await self._show_other(interaction, game, note)
            return
        played = await self._find(interaction, interaction.user.id, puzzle)
        withheld = share.words and not (played or is_over(puzzle, interaction.created_at))
        owner = message.author.display_name if player_id == message.author.id else None
        seen = OthersGame(
            replace(share, words=None) if withheld else share,
            player_id,
            owner or (await self._name(interaction, player_id) if player_id else None),
            Lock.UNTIL_POSTED if withheld else None,
            note,
        )
        await self._show_seen(interaction, seen)

    async def _show_picture(
        self,
        interaction: discord.Interaction,
        picture: discord.Attachment,
        sender: discord.User | discord.Member | None,
    ) -> None:
        """Another's finished board is reviewed as theirs, and not kept as the reader's game."""
        if sender != interaction.user:
            read = partial(read_board, await download(picture))
            board = await self.bot.review_worker.run(interaction.user.id, read)
            if board.finished and not board.doubts:
                seen = OthersGame(
                    share_of(board.clues), None, sender.display_name if sender else None
                )
                await self._show_seen(interaction, seen)
                return
        self.bot.dispatch("picture", interaction, picture, sender == interaction.user)

    async def _show_seen(
        self, interaction: discord.Interaction, seen: OthersGame, stored: Game | None = None
    ) -> None:
        await show(
            interaction, await self.bot.reviews.of_other(Reader.of(interaction), seen, stored)
        )

    async def _lock_on(self, interaction: discord.Interaction, game: Game) -> Lock | None:
        """What stands between the reader and the words that another has chosen to show."""
        if not game.words or game.words_hidden or is_over(game.puzzle, interaction.created_at):
            return None
        own = await self._find(interaction, interaction.user.id, game.puzzle)
        if own is None:
            return Lock.UNTIL_POSTED
        return None if own.sealed else Lock.FIXES_SCORE

    async def _summarised_puzzle(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> int | None:
        """The puzzle that a message tells of, if it is the Wordle app's summary."""
        if message.author.id != self.bot.settings.wordle_app_id:
            return None
        if parse_summary(text_of(message)) is None:
            return None
        async with self.bot.database.read() as db:
            puzzle = await reviews.puzzle_of_summary(db, league_of(interaction), message.id)
        if puzzle is None:
            raise InputError(
                "That summary is not on my record. An admin can add it with /backfill."
            )
        return puzzle

    async def _name(self, interaction: discord.Interaction, user_id: int) -> str | None:
        if interaction.guild is None or league_of(interaction) == PERSONAL:
            return None
        return await self.bot.names.of_one(interaction.guild, user_id)

    async def _find(
        self, interaction: discord.Interaction, user_id: int, puzzle: int
    ) -> Game | None:
        async with self.bot.database.read() as db:
            return await games.find(db, league_of(interaction), user_id, puzzle)

    async def _stored(self, interaction: discord.Interaction, user_id: int, puzzle: int) -> Game:
        game = await self._find(interaction, user_id, puzzle)
        if game is None or game.removed:
            raise InputError("That game is no longer stored.")
        return game

    async def _as_pasted(self, game: Game) -> Share:
        """Words that were dropped are not stored, so read the message again for the reason."""
        if game.channel_id and game.share_id:
            with suppress(discord.HTTPException, InputError):
                channel = self.bot.get_partial_messageable(game.channel_id)
                shares = distinct_games(text_of(await channel.fetch_message(game.share_id)))
                return next((each for each in shares if each.rows == game.rows), game.share)
        return game.share
