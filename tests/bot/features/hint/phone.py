"""What a player sees and taps in a hint."""

from solver import Clue, score
from solver.screenshot.drawing import draw_screen
from tests.bot.club import answer

SHA_E = "slate 20202 share 22202"


def buttons(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [each for row in rows for each in row["components"]]


def labels(message):
    return [each["label"] for each in buttons(message) if each.get("label")]


def said(message):
    return message.embeds[0].description if message.embeds else message.content


async def press(member, message, label):
    return answer(await member.click(message, label=label))


async def tap(member, message, *tiles):
    """Tap the editor's tiles, which count from 1."""
    for tile in tiles:
        custom_id = buttons(message)[tile - 1]["custom_id"]
        message = answer(await member.click(message, custom_id=custom_id))
    return message


async def fill(member, message, label, **fields):
    return answer(await member.submit_modal(await member.click(message, label=label), fields))


def screenshot(words, hidden, **look):
    clues = [Clue(word, score(word, hidden)) for word in words.split()]
    return "game.png", draw_screen(clues, **look)
