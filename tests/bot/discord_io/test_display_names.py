import discord
import pytest

from tests.bot.club import HOUR


@pytest.fixture
def searches(monkeypatch):
    """The ids in each request for members."""
    asked, real = [], discord.Guild.query_members

    async def query_members(guild, **options):
        asked.append(options["user_ids"])
        return await real(guild, **options)

    monkeypatch.setattr(discord.Guild, "query_members", query_members)
    return asked


async def names(club, *user_ids):
    return list((await club.bot.names.of(club.bot.get_guild(club.guild.id), user_ids)).values())


async def test_members_go_by_their_nicknames_and_those_who_left_are_marked(club):
    fox = club.join("fox", nick="Mr Fox")
    club.guild.remove_member(club.two)

    assert await names(club, fox.id, club.one.id, club.two.id, 7) == [
        "Mr Fox",
        "player1",
        "player2 (left)",
        "Former member",
    ]


async def test_a_hundred_names_cost_one_request_and_an_author_none(club, searches):
    crowd = [club.join(f"member{number}").id for number in range(101)]
    await club.one.send(club.channel, "hello")

    for _ in range(2):
        assert (await names(club, club.one.id, *crowd))[-1] == "member100"

    assert searches == [crowd[:100], crowd[100:]]


async def test_a_new_nickname_shows_as_soon_as_its_owner_speaks(club):
    assert await names(club, club.one.id) == ["player1"]
    club.env.backend.get_guild(club.guild.id).members[club.one.id].nick = "Owl"

    await club.one.send(club.channel, "call me Owl")

    assert await names(club, club.one.id) == ["Owl"]


async def test_if_discord_gives_no_names_old_ones_do_and_nobody_is_said_to_have_left(
    club, monkeypatch
):
    async def time_out(*_, **__):
        raise TimeoutError

    await names(club, club.one.id)
    await club.wait(37 * HOUR)
    monkeypatch.setattr(discord.Guild, "query_members", time_out)

    assert await names(club, club.one.id, club.two.id) == ["player1", "A member"]
