"""Queries on how the solvers did on each puzzle."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.calendar import live_puzzles
from bot.league.solver_results import Play, Reveal
from bot.store.puzzles import answers_before
from bot.store.rows import as_value
from bot.store.tables import games, puzzles


@dataclass(frozen=True)
class Unplayed:
    puzzle: int
    answer: str
    earlier_answers: tuple[str, ...]


def revealed(moment: datetime) -> ColumnElement[bool]:
    """The puzzles that are over everywhere. Even a solver's score says something of the rest."""
    return puzzles.c.puzzle < live_puzzles(moment).start


async def reveals(db: AsyncConnection, wanted: Collection[int], moment: datetime) -> list[Reveal]:
    rows = await db.execute(select(puzzles).where(puzzles.c.puzzle.in_(wanted), revealed(moment)))
    return [
        Reveal(row.puzzle, row.answer, as_value(Play, row) if row.best_score else None)
        for row in rows
    ]


async def next_unplayed(db: AsyncConnection) -> Unplayed | None:
    """The newest puzzle that someone has played and the solvers have not."""
    # Unlike EXISTS, which may become a join, this is always one look in an index.
    someone = select(games.c.user_id).where(games.c.puzzle == puzzles.c.puzzle).limit(1)
    query = (
        select(puzzles.c.puzzle, puzzles.c.answer)
        .where(puzzles.c.best_score.is_(None), someone.scalar_subquery().is_not(None))
        .order_by(puzzles.c.puzzle.desc())
        .limit(1)
    )
    row = (await db.execute(query)).first()
    return Unplayed(row.puzzle, row.answer, await answers_before(db, row.puzzle)) if row else None


async def save(db: AsyncConnection, unplayed: Unplayed, play: Play) -> None:
    """Store the play, unless the answer or its history changed while it was worked out."""
    if await answers_before(db, unplayed.puzzle) == unplayed.earlier_answers:
        unchanged = (puzzles.c.puzzle == unplayed.puzzle) & (puzzles.c.answer == unplayed.answer)
        await db.execute(update(puzzles).where(unchanged).values(vars(play)))
