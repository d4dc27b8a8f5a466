"""Work that the bot does by the clock, or when there is time."""

import asyncio
import inspect
import logging
from collections.abc import Callable, Coroutine
from datetime import time
from functools import wraps
from typing import Any, TypeVar

from discord.ext import commands, tasks

from bot.settings import Settings

log = logging.getLogger(__name__)

AnyCog = TypeVar("AnyCog", bound=commands.Cog)

JOB_TASK = "job"
"""The name of a job's task while it is at work, so that a shutdown can let it finish."""

# Every time zone's hours begin on a quarter hour of UTC.
QUARTER_HOURS = [time(hour, minute) for hour in range(24) for minute in (0, 15, 30, 45)]


def every_quarter_hour(
    job: Callable[[AnyCog], Coroutine[Any, Any, None]],
) -> tasks.Loop[Callable[[AnyCog], Coroutine[Any, Any, None]]]:
    """Make the method a loop that outlives its failures. The bot starts it once connected."""

    @wraps(job)
    async def attempt(cog: AnyCog) -> None:
        try:
            await asyncio.create_task(job(cog), name=JOB_TASK)
        except Exception:
            log.exception("%s failed, and will be tried again", job.__qualname__)

    return tasks.loop(time=QUARTER_HOURS)(attempt)


def jobs_of(bot: commands.AutoShardedBot) -> list[tasks.Loop[Any]]:
    return [
        getattr(cog, name)
        for cog in bot.cogs.values()
        for name, member in inspect.getmembers_static(type(cog))
        if isinstance(member, tasks.Loop)
    ]


class Backlog(commands.Cog):
    """Work that nobody is waiting for, begun each quarter hour and whenever there is more.

    It may be cut off anywhere, so `work_through` must keep its place in the database.
    """

    def __init__(self, settings: Settings) -> None:
        self._is_mine = 0 in settings.own_shards  # one process has it, so nothing is done twice
        self._task: asyncio.Task[None] | None = None

    async def work_through(self) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        if self._is_mine and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._attempt())

    @every_quarter_hour
    async def look_for_more(self) -> None:
        self.begin()

    async def cog_unload(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _attempt(self) -> None:
        try:
            await self.work_through()
        except Exception:
            log.exception("%s failed, and will be tried again", self.qualified_name)
