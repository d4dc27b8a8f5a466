"""/help."""

import discord
from discord import app_commands
from discord.ext import commands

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
        sees_pastes = self.bot.settings.message_content and bool(league_of(interaction))
        await tell(interaction, guide(sees_pastes=sees_pastes or interaction.context.dm_channel))


def guide(*, sees_pastes: bool) -> Reply:
    if sees_pastes:
        start = "Paste your Wordle share in the channel. I'll keep the score and review the game."
    else:
        start = "Paste your Wordle share into `/analyze`, then press **Post as my game**."
    embed = discord.Embed(
        title="Wordle Caddie",
        description=f"{start} Par is {PAR:.2f} guesses, the mean of a simple solver.",
        colour=GREEN,
    )
    sections = {
        "While you play": (
            "`/hint` shows the words left and the best next guesses, privately. Tap the tiles, or "
            "type `slate 00110` (0 grey, 1 yellow, 2 green). A game with a hint is marked 💡."
        ),
        "Afterwards": (
            "`/analyze` reviews a game, with or without its words\n"
            "`/solve` shows how the solvers play a word\n"
            "`/openers` lists the best openers, or rates yours"
        ),
        "The league": (
            "`/leaderboard` ranks the server\n`/stats`, `/history` and `/versus` show your record\n"
            "Your first share of each puzzle counts, and a loss counts as 7."
        ),
        "You": (
            "`/preferences` sets hard mode, your opener, colours and a reminder\n"
            "`/export` sends your games, and `/forget` deletes them"
        ),
        "For admins": "`/setup`, `/backfill` and `/moderate`",
    }
    for name, text in sections.items():
        embed.add_field(name=name, value=text, inline=False)
    return Reply(embed=embed)
