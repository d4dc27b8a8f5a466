"""Kinds of option that several commands take."""

import discord
from discord import app_commands

from bot.league.zones import zone_label, zones_like

MOST_CHOICES = 25

Hour = app_commands.Range[int, 0, 23]


async def time_zones(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    labels = map(zone_label, zones_like(typed)[:MOST_CHOICES])
    return [app_commands.Choice(name=label, value=label) for label in labels]


def given(**options: object) -> dict[str, object]:
    """The options that the player filled in."""
    return {name: value for name, value in options.items() if value is not None}
