import asyncio

from bot import jobs
from bot.jobs import Postponed


class Store:
    def __init__(self):
        self.up, self.done = False, []

    def change(self, name):
        async def make():
            if not self.up:
                raise ConnectionError
            self.done.append(name)

        return make


async def test_postponed_changes_are_made_in_order_once_the_outage_ends(monkeypatch):
    monkeypatch.setattr(jobs, "RETRY_SECONDS", 0)
    store, postponed = Store(), Postponed((OSError,))
    for name in "abc":
        await postponed.attempt(store.change(name))
        await asyncio.sleep(0)

    store.up = True
    for _ in range(3):
        await asyncio.sleep(0)

    assert store.done == list("abc")


async def test_they_get_a_last_try_at_shutdown_and_a_loss_is_logged(caplog):
    store, postponed = Store(), Postponed((OSError,))
    await postponed.attempt(store.change("a"))

    await postponed.close()
    assert "1 changes are lost" in caplog.text

    store.up = True
    await postponed.close()
    assert store.done == ["a"]
