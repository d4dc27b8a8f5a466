"""What the bot tells Prometheus. No label names a player or a server."""

import asyncio
from time import monotonic

import aiohttp
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from bot.client import Caddie
from bot.hosting.shutdown import unfinished_work

TICK_SECONDS = 0.01


class Metrics:
    def __init__(self, bot: Caddie) -> None:
        self._bot = bot
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        for name, meaning, read in (
            ("servers", "Servers on this process's shards", lambda: len(bot.guilds)),
            ("shards_connected", "Shards with an open connection", lambda: connected_shards(bot)),
            ("gateway_latency_seconds", "The shards' mean heartbeat", lambda: bot.latency),
            ("tasks_in_hand", "Messages, requests and jobs", lambda: len(unfinished_work())),
            ("hints_in_hand", "Work in the hint worker", lambda: bot.hint_worker.pending),
            ("reviews_in_hand", "Work in the review worker", lambda: bot.review_worker.pending),
        ):
            Gauge(f"caddie_{name}", meaning, registry=registry).set_function(read)
        self._events = Counter("caddie_events", "Gateway events", ["type"], registry=registry)
        self._responses = Counter(
            "caddie_discord_responses", "Discord's answers", ["status"], registry=registry
        )
        self._stalls = Histogram(
            "caddie_loop_stall_seconds", "How late each tick of the loop was", registry=registry
        )
        self._longest_stall = Gauge(
            "caddie_loop_longest_stall_seconds",
            "The latest that a tick has been",
            registry=registry,
        )
        bot.add_listener(self._count_event, "on_socket_event_type")
        bot.http_trace.on_request_end.append(self._count_response)

    async def watch_loop(self) -> None:
        await self._bot.wait_until_ready()
        longest = 0.0
        while True:
            due = monotonic() + TICK_SECONDS
            await asyncio.sleep(TICK_SECONDS)
            stall = max(0, monotonic() - due)
            longest = max(longest, stall)
            self._stalls.observe(stall)
            self._longest_stall.set(longest)

    async def _count_event(self, kind: str) -> None:
        self._events.labels(kind).inc()

    async def _count_response(
        self, _session: object, _context: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        self._responses.labels(request.response.status).inc()


def connected_shards(bot: Caddie) -> int:
    return sum(not shard.is_closed() for shard in bot.shards.values())
