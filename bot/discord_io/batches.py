"""Gather a server's changes, so that a rush of shares costs Discord a few edits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

from discord.ext import tasks

from bot.discord_io.errors import DISCORD_ERRORS
from bot.jobs import JOB_TASK

log = logging.getLogger(__name__)


class Batches:
    """Work on a server's changed puzzles: at once, and then no more often than every few seconds.

    The work says whether it did anything. If not, the next change need not wait.
    """

    def __init__(
        self, work: Callable[[int, set[int]], Awaitable[bool]], *, seconds: float, at_once: int
    ) -> None:
        self._work = work
        self._seconds = seconds
        self._room = asyncio.Semaphore(at_once)
        self._waiting: dict[int, set[int]] = {}
        self._failed: dict[int, set[int]] = {}
        self._loops: dict[int, tasks.Loop[Callable[[int], Coroutine[Any, Any, None]]]] = {}

    def add(self, guild_id: int, puzzles: Iterable[int] = ()) -> None:
        self._waiting.setdefault(guild_id, set()).update(puzzles, self._failed.pop(guild_id, ()))
        if guild_id not in self._loops:
            self._loops[guild_id] = tasks.loop(seconds=self._seconds)(self._take_next)
            self._loops[guild_id].start(guild_id)

    def retry_failed(self) -> None:
        for guild_id in list(self._failed):
            self.add(guild_id)

    def close(self) -> None:
        for loop in self._loops.values():
            loop.cancel()

    async def _take_next(self, guild_id: int) -> None:
        while guild_id in self._waiting:
            async with self._room:
                if await asyncio.create_task(self._attempt(guild_id), name=JOB_TASK):
                    return
        self._loops.pop(guild_id).stop()

    async def _attempt(self, guild_id: int) -> bool:
        puzzles = self._waiting.pop(guild_id)
        try:
            return await self._work(guild_id, puzzles)
        except DISCORD_ERRORS as fault:
            log.warning("An update for server %d will be tried again: %s", guild_id, fault)
        except Exception:
            log.exception("An update for server %d failed, and will be tried again", guild_id)
        self._failed.setdefault(guild_id, set()).update(puzzles)
        return True
