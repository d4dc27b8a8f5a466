"""`caddie run` starts, or says in one sentence why it cannot."""

import json
import re
import socket

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.devtools.load.process import bot_process
from bot.devtools.load.stand_in import until
from bot.devtools.load.world import TOKEN
from tests.bot.hosting.members import answered, ask, paste, stored


async def last_words(bot):
    assert await bot.ended() == 1
    (sentence,) = [line for line in bot.log.splitlines() if " INFO " not in line]
    return sentence


async def test_it_logs_in_syncs_answers_and_reports_on_itself(discord, place, launch, sqlite_url):
    bot = await launch(sqlite_url, DISCORD_TOKEN=f'"Bot {TOKEN}" ')
    await bot.ready()

    shared = await paste(discord, place)
    await answered(shared)
    assert "3/6" in shared.text
    assert "Likeliest" in await ask(discord, place, "hint", clues="slate 00110")
    assert len(discord.world.syncs) == discord.gateway.identifies == 1
    assert f"scope=bot+applications.commands&permissions={place.permissions}" in bot.log

    assert json.loads((await bot.get("/health"))[1]) == {"discord": True, "database": True}
    _, metrics = await bot.get("/metrics")
    assert "caddie_servers 1.0" in metrics
    assert 'caddie_events_total{type="MESSAGE_CREATE"} 1.0' in metrics
    assert 'caddie_discord_responses_total{status="200"}' in metrics
    assert "/metrics on 127.0.0.1," in bot.log
    assert not re.search(f"{TOKEN}|slate|🟩|WARNING|ERROR", bot.log)


@pytest.mark.parametrize(
    ("arguments", "token", "advice"),
    [
        ([], None, "DISCORD_TOKEN is not set"),
        ([], "  ", "DISCORD_TOKEN is not set"),
        ([], "<your token here>", "something other than a token"),
        (["--shard-ids", "2", "--shard-count", "2"], None, "ids go from 0 to 1"),
        (["--shard-ids", "first"], None, "such as 0,1 or 0-3"),
    ],
)
def test_a_mistake_in_the_settings_is_named_before_connecting(discord, arguments, token, advice):
    result = CliRunner().invoke(app, ["run", *arguments], env={"DISCORD_TOKEN": token})

    assert result.exit_code == 1
    assert advice in result.output
    assert len(result.output.splitlines()) == 1


async def test_a_rejected_token(discord, launch, sqlite_url):
    bot = await launch(sqlite_url, DISCORD_TOKEN="an.old.token")

    assert re.match("Discord rejected DISCORD_TOKEN.*Reset Token", await last_words(bot))
    assert "an.old.token" not in bot.log
    assert discord.rest.statuses == {401: 1}


async def test_an_intent_that_is_switched_off(discord, launch, sqlite_url):
    discord.world.allows_message_content = False

    assert re.search("4014.*MESSAGE_CONTENT=false", await last_words(await launch(sqlite_url)))
    assert discord.gateway.identifies == 1


async def test_too_few_shards(discord, launch, sqlite_url):
    discord.world.least_shards = 2

    assert re.search("4011.*--shard-count 2", await last_words(await launch(sqlite_url)))


async def test_no_network(sqlite_url):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        async with bot_process(deaf.getsockname()[1], sqlite_url) as bot:
            assert "cannot be reached" in await last_words(bot)


async def test_a_database_that_cannot_be_used(discord, launch, tmp_path):
    (tmp_path / "notes.db").write_text("These are my notes. " * 100)

    bot = await launch(f"sqlite:///{tmp_path}/notes.db")

    assert "is not a SQLite database" in await last_words(bot)
    assert discord.gateway.identifies == 0


async def test_a_monitoring_port_that_is_taken(discord, launch, sqlite_url):
    bot = await launch(sqlite_url, CADDIE_MONITOR_PORT=str(discord.port))

    assert "CADDIE_MONITOR_PORT" in await last_words(bot)


async def test_after_a_crash_loop_it_waits_and_can_be_stopped(discord, launch, sqlite_url):
    discord.world.identifies_left = 60

    bot = await launch(sqlite_url)
    await until(lambda: "Only 60 of today's 1000 connections" in bot.log)
    status, health = await bot.get("/health")
    bot.process.terminate()

    assert (status, json.loads(health)) == (503, {"discord": False, "database": True})
    assert await bot.ended() == 0
    assert discord.gateway.identifies == 0


async def test_two_processes_share_the_shards(discord, place, launch, postgres_url):
    other = discord.add_place(place.id + (1 << 22))
    bots = [await launch(postgres_url, "--shard-count", "2", "--shard-ids", each) for each in "01"]
    for bot in bots:
        await bot.ready()

    here, there = await paste(discord, place), await paste(discord, other)
    await answered(here, there)
    bots[0].process.kill()
    later = await paste(discord, other, player=1)
    await answered(later)

    assert await stored(postgres_url) == {here.id, there.id, later.id}
    assert len(discord.world.syncs) == 1
    assert "caddie_servers 1.0" in (await bots[1].get("/metrics"))[1]
    assert not any("ERROR" in bot.log for bot in bots)
