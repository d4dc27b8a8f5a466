"""/help."""

import discord
from discord import app_commands
from discord.ext import commands
from pydantic import HttpUrl

from bot.client import Caddie
from bot.discord_io.interactions import anywhere, league_of, tell
from bot.league.par import PAR
from bot.ui.markdown import GREEN
from bot.ui.message import Reply


class Help(commands.Cog):
    def __init__(self, bot: Caddie) -> None:
        self.bot = bot

    @app_commands.command()
    @anywhere
    async def help(self, interaction: discord.Interaction) -> None:
        """How to start, and what each command does."""
        settings = self.bot.settings
        sees_pastes = interaction.context.dm_channel or (
            settings.message_content and bool(league_of(interaction))
        )
        await tell(interaction, guide(sees_pastes=sees_pastes, privacy_url=settings.privacy_url))


def guide(*, sees_pastes: bool, privacy_url: HttpUrl | None) -> Reply:
    if sees_pastes:
        paste = "**Paste your Wordle share** here. I’ll keep your score and review the game."
    else:
        paste = "**Paste your Wordle share** into `/analyze`, then press **Post as my game**."
    embed = discord.Embed(
        title="Three things to try",
        description=(
            f"1. {paste}\n"
            "2. **Stuck? Give `/hint` a screenshot**, or your notes: `_a_e_ has n, not srt`. "
            "Only you see the hint.\n"
            "3. **See who is ahead** with `/today` and `/season`.\n\n"
            "For a hint or a review, you can also just send me a DM, or mention me."
        ),
        colour=GREEN,
    )
    policy = f"\n[Privacy policy]({privacy_url})" if privacy_url else ""
    sections = {
        "Play better": (
            "`/analyze` reviews a game, from its squares, its words or a screenshot\n"
            "`/openers` lists the best openers, or rates yours\n"
            "`/solve` shows how I would play a word"
        ),
        "The league": (
            "`/leaderboard` ranks the server\n"
            "`/stats`, `/history` and `/versus` show your record\n"
            f"Your first share of a puzzle counts, and a loss counts as 7. Par is {PAR:.2f}, "
            "a simple solver’s average. A game with a hint is marked 💡."
        ),
        "You": (
            "`/preferences` sets hard mode, colours, a reminder and more\n"
            f"`/export` sends you your games, and `/forget` deletes them{policy}"
        ),
        "For admins": "`/setup`, `/backfill`, `/import` and `/moderate`",
    }
    for name, text in sections.items():
        embed.add_field(name=name, value=text, inline=False)
    return Reply(embed=embed)
