"""The whole load benchmark, in order."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.devtools.load.long_history import Backfill, measure_backfill
from bot.devtools.load.rush import Rush, measure_rushes
from bot.devtools.load.scale import Scale, measure_scale
from bot.devtools.load.scratch import scratch, scratch_beside
from bot.devtools.load.seed import Club, fill


@dataclass(frozen=True)
class Plan:
    games: int
    """The larger database. The smaller has a tenth as many."""
    samples: int
    pastes: int
    seconds: float
    mornings: int
    messages: int


@dataclass(frozen=True)
class Report:
    database: str
    scale: Scale
    rushes: list[Rush]
    backfill: Backfill


async def benchmark(url: str, plan: Plan, announce: Callable[[str], object]) -> Report:
    async with scratch(url) as database:
        async with scratch_beside(database) as second:
            announce(f"Storing {plan.games:,} games, and a tenth as many beside them")
            small, large = await fill(second, plan.games // 10), await fill(database, plan.games)
            announce("Timing pastes and leaderboards")
            scale = await measure_scale(small, large, samples=plan.samples)
        announce(f"Rushing with {plan.pastes:,} pastes")
        rushes = await measure_rushes(
            database, large.clubs, pastes=plan.pastes, seconds=plan.seconds, mornings=plan.mornings
        )
        announce(f"Backfilling {plan.messages:,} messages")
        backfill = await measure_backfill(database, Club(len(large.clubs)), messages=plan.messages)
        return Report(database.engine.dialect.name, scale, rushes, backfill)
