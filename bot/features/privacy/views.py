"""What /forget asks, and what it did."""

import discord

from bot.ui.message import Reply, button

CONFIRM = "forget"
CANCEL = "forget-not"

KEPT = Reply("Nothing was deleted.")
FORGOTTEN = Reply(
    "Done. Your games and settings are gone from every server, and I won't read your older "
    "messages again.\nA game that you share from now on, or that the Wordle app lists, starts "
    "a new record."
)


def question(user_id: int) -> Reply:
    return Reply(
        "**Delete all your games and settings, in every server?** This can't be undone, so "
        "`/export` first if you want a copy.\nI'll keep only your id and the time of this "
        "request, so that your older messages are never read in again.",
        buttons=[
            button("Delete everything", CONFIRM, user_id, style=discord.ButtonStyle.danger),
            button("Keep it", CANCEL),
        ],
    )
