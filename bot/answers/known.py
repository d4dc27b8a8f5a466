"""What the bot may know of past answers, and the solver that knows that much."""

import asyncio
from datetime import datetime
from functools import lru_cache

from bot.league.calendar import is_over, live_puzzles
from bot.store import puzzles
from bot.store.database import Database
from solver import Solver


class KnownAnswers:
    """Nothing here lets out the answer of a live puzzle, even if it is stored."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._building = asyncio.Lock()

    async def answer_to(self, puzzle: int | None, moment: datetime) -> str | None:
        if puzzle is None or not is_over(puzzle, moment):
            return None
        async with self._database.read() as db:
            return await puzzles.answer_to(db, puzzle)

    async def solver_at(self, moment: datetime) -> Solver:
        """The solver that knows every puzzle that is over everywhere."""
        async with self._database.read() as db:
            history = await puzzles.answers_before(db, live_puzzles(moment).start)
        async with self._building:  # or a rush would build the day's solver in every thread
            return await asyncio.to_thread(_daily_solver, history)


@lru_cache(maxsize=1)
def _daily_solver(history: tuple[str, ...]) -> Solver:
    return Solver.daily(history)
