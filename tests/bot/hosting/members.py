"""Shorthand for what a stand-in's members do, and for what the database holds afterwards."""

import asyncio
from contextlib import asynccontextmanager

from discord.utils import utcnow

from bot.devtools.load.stand_in import until
from bot.hosting.shutdown import unfinished_work
from bot.league.calendar import puzzle_at
from bot.store import bookmarks, games
from bot.store.database import Database
from tests.bot.club import share

SERVER_ID = 2**60
PLAYER = 10**17


async def paste(discord, place, player=0, points=3):
    return await discord.say(place, PLAYER + player, share(puzzle_at(utcnow()), points))


async def pastes(discord, place, players):
    return [await paste(discord, place, player) for player in players]


async def answered(*exchanges):
    await until(lambda: all(exchange.answers for exchange in exchanges))


async def ask(discord, place, command, /, **options):
    """Run a slash command, and return all the text of the bot's answer."""
    exchange = await discord.slash(place, PLAYER, command, **options)
    await answered(exchange)
    return exchange.text


async def settled(discord, place):
    """Wait until a bot in this process has dealt with every event so far."""
    await ask(discord, place, "help")
    while tasks := unfinished_work():
        await asyncio.wait(tasks)


def ids(exchanges):
    return {exchange.id for exchange in exchanges}


def acknowledged(exchanges):
    return ids(exchange for exchange in exchanges if exchange.answers)


async def stored(url):
    """The messages whose games are in the database."""
    async with Database(url) as database, database.read() as db:
        return {game.share_id for game in await games.where(db)}


async def all_stored(url, message_ids):
    async def complete():
        return await stored(url) >= message_ids

    await until(complete)
    assert await stored(url) == message_ids


async def has_bookmark(url):
    async with Database(url) as database, database.read() as db:
        return await bookmarks.bookmark(db, SERVER_ID) is not None


@asynccontextmanager
async def sqlite_locked(url):
    """As another program would, in the middle of a write."""
    async with Database(f"{url}?timeout=300") as database, database.write():
        yield
