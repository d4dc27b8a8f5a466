"""Solver and drawing work, kept off the event loop and within bounds."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")


class BusyError(Exception):
    """Too much work is waiting. The message is written for the player."""


class Worker:
    """One worker and its queue. Hints have their own worker, so that no review holds one up."""

    def __init__(
        self, name: str, *, limit: int, limit_per_user: int, gives_way: Callable[[], bool]
    ) -> None:
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._limit = limit
        self._limit_per_user = limit_per_user
        self._gives_way = gives_way
        self._pending: Counter[int | None] = Counter()

    @property
    def pending(self) -> int:
        return self._pending.total()

    @property
    def has_room(self) -> bool:
        """For work that nobody asked for, such as the review under a paste.

        That gets half the queue, and none while it would slow the recording of games.
        """
        return self.pending < self._limit / 2 and not self._gives_way()

    async def run(self, user_id: int, work: Callable[[], Result]) -> Result:
        """Do a player's work in its turn, or refuse at once."""
        if self._pending[user_id] >= self._limit_per_user:
            raise BusyError("I'm still working on your last request. Try again in a moment.")
        if self.pending >= self._limit:
            raise BusyError("I have a long queue just now. Try again in a moment.")
        return await self._queue(user_id, work)

    async def run_job(self, work: Callable[[], Result]) -> Result:
        """Do the bot's own work, which is never refused: await each piece before the next."""
        return await self._queue(None, work)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    async def _queue(self, owner: int | None, work: Callable[[], Result]) -> Result:
        self._pending[owner] += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._worker, work)
        finally:
            self._pending -= Counter([owner])
