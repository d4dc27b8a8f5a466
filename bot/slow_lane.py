"""Long work, such as an export, in short steps that make way for other requests."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import ParamSpec, TypeVar

from bot.fairness import FairQueue, current_asker

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

HEAD_START_SECONDS = 0.5
"""How long a request may hold up long work. Nearly every hint is done by then."""
FREE_SECONDS_PER_WAIT = 0.25
"""For each second that long work waits, it then runs this long, so it always moves on."""
STEPS_AT_ONCE = 8


@dataclass(frozen=True)
class _Request:
    server_id: int
    goes_first_until: float


class SlowLane:
    """Threads share one interpreter, so work that merely runs beside a hint slows it fivefold.

    A request goes first only if it is its server's only one. A server that keeps asking waits for
    itself anyway.
    """

    def __init__(self) -> None:
        self._steps = FairQueue(at_once=STEPS_AT_ONCE, per_server=1)
        self._requests: dict[asyncio.Task[object], _Request] = {}
        self._runs_freely_until = 0.0

    def make_way(self) -> None:
        """For the command or press that this task is handling, unless it is long work too."""
        if (task := asyncio.current_task()) and (asker := current_asker.get()):
            self._requests[task] = _Request(asker.server_id, _now() + HEAD_START_SECONDS)
            task.add_done_callback(self._forget)

    @asynccontextmanager
    async def step(self) -> AsyncIterator[None]:
        """Keep it to milliseconds, as it cannot be stopped. Take it before any connection."""
        if task := asyncio.current_task():
            self._forget(task)
        async with self._steps.turn(current_asker.get()):
            await self._let_others_pass()
            yield

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """A step that only computes, in a thread."""
        async with self.step():
            return await asyncio.to_thread(work, *args, **kwargs)

    async def _let_others_pass(self) -> None:
        start = _now()
        in_hand = Counter(request.server_id for request in self._requests.values())
        ahead = {
            task: request.goes_first_until - start
            for task, request in self._requests.items()
            if in_hand[request.server_id] == 1 and request.goes_first_until > start
        }
        if ahead and start >= self._runs_freely_until:
            await asyncio.wait(ahead, timeout=max(ahead.values()))
            self._runs_freely_until = _now() + (_now() - start) * FREE_SECONDS_PER_WAIT

    def _forget(self, task: asyncio.Task[object]) -> None:
        self._requests.pop(task, None)


def _now() -> float:
    return asyncio.get_running_loop().time()
