"""The real client, over real sockets, against a stand-in for Discord on loopback."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import create_bot
from bot.devtools.load.addresses import api_url, gateway_url
from bot.devtools.load.process import bot_process
from bot.devtools.load.stand_in import stand_in, until
from bot.devtools.load.world import TOKEN
from bot.hosting.shutdown import abandon_work, finish_work
from bot.settings import Settings
from tests.bot.hosting.members import SERVER_ID, has_bookmark


@pytest.fixture
async def discord(monkeypatch):
    async with stand_in() as discord:
        monkeypatch.setattr(Route, "BASE", api_url(discord.port))
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", gateway_url(discord.port))
        yield discord


@pytest.fixture
def place(discord):
    return discord.add_place(SERVER_ID)


@pytest.fixture
async def launch(discord, place):
    """Start `caddie run` in a process of its own."""
    async with AsyncExitStack() as processes:

        def launch(url, *arguments, **variables):
            process = bot_process(discord.port, url, *arguments, **variables)
            return processes.enter_async_context(process)

        yield launch


@pytest.fixture
async def connect(discord, place):
    """Start the bot in the test's own process, which is much quicker."""
    started = []

    async def connect(url, **settings):
        bot = create_bot(Settings(database_url=url, answers_url=None, **settings))
        bot._connection.guild_ready_timeout = 0.2
        await bot.login(TOKEN)
        started.append((bot, asyncio.create_task(bot.connect())))
        await bot.wait_until_ready()
        if bot.settings.message_content:
            await until(lambda: has_bookmark(url))
        return bot

    yield connect
    for bot, connection in started:
        connection.cancel()
        await finish_work(bot)
        await abandon_work()
        await bot.close()
