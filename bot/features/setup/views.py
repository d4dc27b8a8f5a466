"""A server's setup and a player's preferences, as they now stand."""

from collections.abc import Sequence

from bot.league.preferences import Answering, Player, Server
from bot.ui.markdown import lines, plain, word
from bot.ui.message import Reply

_ANSWERS = {
    Answering.SCOREBOARD: "one scoreboard a day",
    Answering.REPLY: "a short reply",
    Answering.REACT: "a reaction",
    Answering.SILENT: "silence",
}


def server_setup(server: Server, warnings: Sequence[str] = ()) -> Reply:
    watched = ", ".join(f"<#{channel_id}>" for channel_id in server.channel_ids)
    recap = f"<#{server.recap_channel_id}> at {server.recap_hour:02}:00"
    return Reply(
        lines(
            [
                "**This server's setup**",
                f"Watching: {watched or 'every channel that I can see'}, with threads",
                f"A share gets: {_ANSWERS[server.answering]}",
                f"Time zone: {plain(server.time_zone)}",
                f"Daily recap: {recap if server.recap_channel_id else 'off'}",
                *(f"⚠️ {warning}" for warning in warnings),
                "-# Change any of these with the options of `/setup`.",
            ]
        )
    )


def player_preferences(player: Player) -> Reply:
    reminder = "off" if player.reminder_hour is None else f"by DM at {player.reminder_hour:02}:00"
    return Reply(
        lines(
            [
                "**Your preferences**",
                f"Hard mode: {'on' if player.hard_mode else 'off'}",
                f"Usual opener: {word(player.opener) if player.opener else 'none'}",
                f"High contrast: {'on' if player.high_contrast else 'off'}",
                f"Pure optimum in hints, however obscure: {'on' if player.pure_optimum else 'off'}",
                f"Reminder, if you haven't played: {reminder}",
                f"Time zone: {plain(player.time_zone)}",
                "-# Change any of these with the options of `/preferences`.",
            ]
        )
    )
