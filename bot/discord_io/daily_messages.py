"""Send each daily recap or reminder once, however many processes are trying."""

import logging
from collections.abc import Awaitable, Callable

import discord

from bot.discord_io.errors import DISCORD_ERRORS
from bot.store.database import Database
from bot.store.schedule import DailyMessage, Owed

log = logging.getLogger(__name__)

_TOO_MANY_REQUESTS = 429
_DMS_TOO_FAST = 40003


async def send_once(
    database: Database, daily: DailyMessage, owed: Owed, send: Callable[[], Awaitable[None]]
) -> None:
    """Claim the message, then send it. A passing fault gives it back for the next quarter hour.

    A refusal does not, since Discord bans a bot that keeps trying what it may not.
    """
    async with database.write() as db:
        if not await daily.claim(db, owed):
            return
    try:
        await send()
    except DISCORD_ERRORS as fault:
        log.warning("A daily message for %d did not go: %s", owed.recipient_id, fault)
        if _will_pass(fault):
            async with database.write() as db:
                await daily.release(db, owed)


def is_too_fast(refusal: discord.HTTPException) -> bool:
    return refusal.status == _TOO_MANY_REQUESTS or refusal.code == _DMS_TOO_FAST


def _will_pass(fault: Exception) -> bool:
    if isinstance(fault, discord.HTTPException):
        return fault.status >= 500 or is_too_fast(fault)
    return True
