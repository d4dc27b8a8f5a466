"""/hint, its buttons, and clues typed in a DM or after a mention."""

import re
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Caddie
from bot.discord_io.errors import explain
from bot.discord_io.interactions import acknowledge, anywhere, on_press, show, typed
from bot.discord_io.sending import reply_to
from bot.features.hint.state import HintRequest
from bot.features.hint.views import POINTER, colouring, guess_form, hint_reply, sealed_hint
from bot.league.calendar import time_of
from bot.store import players
from bot.ui.hint_words import Reveal
from bot.ui.message import Reply
from solver import InputError, parse_clues, parse_shares
from solver.parsing import looks_like_clues
from solver.spelling import require_word

_SPOILER = re.compile(r"\|\|.+?\|\|", re.DOTALL)
_CLUE_LIKE = re.compile(r"(?<![a-z])(?:[a-z]{5}){1,2}(?![a-z])", re.IGNORECASE)
_CALL_FOR_HELP = re.compile(r"\W{0,3}(?:help|hint)?\W{0,3}", re.IGNORECASE)


class Hints(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @app_commands.command()
    @app_commands.describe(
        clues="Your guesses and colours, like: slate 00110. Leave it out to tap tiles instead",
        hard="Keep to hard mode's rules (default: your /preferences)",
        reveal="Stop at a count of the words left, or at one letter",
    )
    @anywhere
    async def hint(
        self,
        interaction: discord.Interaction,
        clues: str = "",
        hard: bool | None = None,
        reveal: Reveal = Reveal.everything,
    ) -> None:
        """Privately see the words that are left and the best next guesses."""
        await acknowledge(interaction)
        request = await self._request(interaction.user.id, clues)
        request = replace(request, reveal=reveal, hard=request.hard if hard is None else hard)
        await show(interaction, await self._advise(interaction.user.id, interaction.id, request))

    @on_press("hint")
    async def show_again(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.defer()
        request = HintRequest.parse(state)
        try:
            reply = await self._advise(interaction.user.id, interaction.id, request)
        except InputError as problem:
            reply = colouring(request, problem)
        await show(interaction, reply)

    @on_press("hint-add")
    async def ask_for_guess(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.send_modal(guess_form(HintRequest.parse(state)))

    @on_press("hint-word")
    async def add_guess(self, interaction: discord.Interaction, state: str) -> None:
        request = HintRequest.parse(state).with_guess(require_word(typed(interaction, "word")))
        await interaction.response.edit_message(**colouring(request).to_edit())

    @on_press("hint-colour")
    async def colour(self, interaction: discord.Interaction, state: str) -> None:
        await interaction.response.edit_message(**colouring(HintRequest.parse(state)).to_edit())

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        text = self._addressed_to_me(message)
        if text is None:
            return
        if not looks_like_clues(text):
            asked = message.guild is None or _CALL_FOR_HELP.fullmatch(text)
            if asked and not _is_numbered_share(text):
                await reply_to(message, POINTER)
        elif message.guild:
            exposed = bool(_CLUE_LIKE.search(_SPOILER.sub("", text)))
            await reply_to(message, sealed_hint(message.id, exposed=exposed))
        else:
            try:
                request = await self._request(message.author.id, text)
                reply = await self._advise(message.author.id, message.id, request)
            except Exception as error:
                reply = Reply(explain(error))
            await reply_to(message, reply)

    @on_press("hint-open")
    async def open_sealed(self, interaction: discord.Interaction, message_id: str) -> None:
        await acknowledge(interaction)
        channel = self.bot.get_partial_messageable(interaction.channel_id or 0)
        try:
            message = await channel.fetch_message(int(message_id))
        except (discord.NotFound, discord.Forbidden):
            raise InputError("I can no longer read those clues. Ask again with /hint.") from None
        if message.author.id != interaction.user.id:
            raise InputError("That hint is someone else's. Get your own with /hint.")
        request = await self._request(interaction.user.id, self._addressed_to_me(message) or "")
        await show(interaction, await self._advise(interaction.user.id, interaction.id, request))

    def _addressed_to_me(self, message: discord.Message) -> str | None:
        """The text of a DM, or of a message that mentions the bot, without the mention."""
        if message.author.bot or self.bot.user is None:
            return None
        text, mentions = re.subn(f"<@!?{self.bot.user.id}>", " ", message.content)
        return text.strip() if mentions or isinstance(message.channel, discord.DMChannel) else None

    async def _request(self, user_id: int, text: str) -> HintRequest:
        clues = tuple(parse_clues(text))
        async with self.bot.database.read() as db:
            player = await players.get(db, user_id)
        return HintRequest(clues, hard=player.hard_mode, high_contrast=player.high_contrast)

    async def _advise(self, user_id: int, request_id: int, request: HintRequest) -> Reply:
        solver = await self.bot.answers.solver_at(time_of(request_id))
        reply = await self.bot.hint_worker.run(
            user_id, lambda: hint_reply(request, solver.hint(request.clues, hard=request.hard))
        )
        if request.clues:
            async with self.bot.database.write() as db:
                await players.change(db, user_id, last_hint_id=request_id)
        return reply


def _is_numbered_share(text: str) -> bool:
    """Those, and broken ones, get their answer from the Shares cog."""
    try:
        return any(share.puzzle is not None for share in parse_shares(text))
    except InputError:
        return True
