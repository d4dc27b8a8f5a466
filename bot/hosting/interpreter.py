"""Settings of Python itself that keep the event loop from waiting."""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

RUSH = 100
"""With more tasks than this, the bot has a backlog."""
RARER_IN_A_RUSH = 30


@contextmanager
def favouring_the_loop() -> Iterator[None]:
    """Enter this once everything is loaded."""
    # Each step of a query waits for a worker to let go of the interpreter: 5 ms, by default.
    sys.setswitchinterval(0.0005)
    # A full collection would stop the loop to walk all that the libraries have loaded.
    gc.collect()
    gc.freeze()
    watching = asyncio.create_task(_collect_between_rushes())
    try:
        yield
    finally:
        watching.cancel()


async def _collect_between_rushes() -> None:
    """A full collection in a rush would walk every queued message, and free none of them."""
    young, middle, full = gc.get_threshold()
    while True:
        in_a_rush = len(asyncio.all_tasks()) > RUSH
        gc.set_threshold(young, middle, full * RARER_IN_A_RUSH if in_a_rush else full)
        await asyncio.sleep(1)
