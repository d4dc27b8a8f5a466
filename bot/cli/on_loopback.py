"""`python -m bot.cli.on_loopback PORT run` is `caddie run`, with a stand-in there for Discord."""

import sys

from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli import app
from bot.devtools.load.addresses import api_url, gateway_url

if __name__ == "__main__":
    port = int(sys.argv[1])
    Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = api_url(port), gateway_url(port)
    app(sys.argv[2:])
