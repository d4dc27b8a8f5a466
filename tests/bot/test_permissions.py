"""What the bot and its members may do, as Discord really decides it."""

import discord
import pytest
import simcord

from tests.bot.club import answer, words_of


@pytest.mark.parametrize("command", ["setup", "backfill", "moderate names"])
async def test_an_admin_command_opens_to_a_role_allowed_under_integrations(club, command):
    role = club.guild.create_role("Scorers", permissions=discord.Permissions.none())
    scorer = club.join("scorer", roles=[role])
    with pytest.raises(simcord.SetupError):
        await club.ask(scorer, command)

    [registered] = [each for each in await club.bot.tree.fetch_commands() if each.name in command]
    club.guild.set_command_permissions(registered, {role: True})

    assert "Manage Server" not in (await club.ask(scorer, command)).content
    with pytest.raises(simcord.SetupError):
        await club.ask(club.one, command)


async def test_replies_to_commands_carry_files_without_attach_files(club):
    bare = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = club.guild.create_text_channel("bare", overwrites=bare)
    await club.paste(club.one, 3)

    commands = {"export": {}, "stats": {}, "analyze": {"words": " ".join(words_of(3))}}
    for command, options in commands.items():
        assert answer(await club.one.slash(channel, command, **options)).attachments, command
