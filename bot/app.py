"""Put the bot together."""

import importlib
import pkgutil

from discord.ext import commands

from bot import features
from bot.client import Caddie
from bot.settings import Settings


def create_bot(settings: Settings) -> Caddie:
    """A bot that has opened no connection yet. It migrates its database when it starts."""
    return Caddie(settings, _cogs())


def _cogs() -> list[type[commands.Cog]]:
    """Every cog that is defined under `features/`."""
    found = pkgutil.walk_packages(features.__path__, f"{features.__name__}.")
    return [
        member
        for module in (importlib.import_module(each.name) for each in found)
        for member in vars(module).values()
        if isinstance(member, type)
        and issubclass(member, commands.Cog)
        and member.__module__ == module.__name__
    ]
