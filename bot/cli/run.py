"""caddie run: the bot, on Discord."""

from typing import Annotated

import typer

from solver import InputError


def run(
    shard_count: Annotated[
        int | None, typer.Option(min=1, help="How many shards all the processes have between them.")
    ] = None,
    shard_ids: Annotated[
        str | None, typer.Option(help="This process's shards, such as 0,1 or 0-3. Default: all.")
    ] = None,
) -> None:
    """Connect to Discord with DISCORD_TOKEN, and run until Ctrl-C or SIGTERM."""
    import asyncio
    import logging

    from bot.cli.environment import load_settings
    from bot.hosting.logs import start_logging
    from bot.hosting.startup_errors import token_in

    settings = load_settings(shard_count=shard_count, shard_ids=shard_ids)
    token = token_in(settings)
    start_logging(settings)

    from bot.app import create_bot
    from bot.hosting.serve import serve

    try:
        asyncio.run(serve(create_bot(settings), token))
    except InputError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("The bot has crashed")  # Python would quote secrets
        raise typer.Exit(1) from None
