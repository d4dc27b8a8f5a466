"""Look up the names that a day's board needs."""

from dataclasses import replace

import discord

from bot.discord_io.display_names import DisplayNames
from bot.features.today.views import MOST_AWAITED, Shown
from bot.league.day import Day
from bot.ui.tables import Names


async def named(
    names: DisplayNames, guild: discord.Guild, day: Day, page_number: int = 0
) -> tuple[Shown, Names]:
    """Nobody waits for a member who has left, and only the look-up shows who has."""
    await names.of(guild, [*Shown.of(day, page_number).user_ids, *day.awaited[: 2 * MOST_AWAITED]])
    awaited = [each for each in day.awaited if not names.has_left(guild.id, each)]
    shown = Shown.of(replace(day, awaited=awaited), page_number)
    return shown, await names.of(guild, shown.user_ids)
