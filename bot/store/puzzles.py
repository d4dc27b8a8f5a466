"""Queries on the answers of past puzzles."""

from collections.abc import Mapping
from uuid import uuid4

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import notes
from bot.store.rows import upsert
from bot.store.tables import puzzles

_VERSION = "version of the answers"


async def version(db: AsyncConnection) -> str | None:
    """It changes whenever any process adds or corrects an answer."""
    return await notes.get(db, _VERSION)


async def answer_to(db: AsyncConnection, puzzle: int) -> str | None:
    query = select(puzzles.c.answer).where(puzzles.c.puzzle == puzzle)
    return (await db.scalars(query)).first()


async def answers_before(db: AsyncConnection, puzzle: int) -> tuple[str, ...]:
    """Oldest first."""
    query = select(puzzles.c.answer).where(puzzles.c.puzzle < puzzle).order_by(puzzles.c.puzzle)
    return tuple(await db.scalars(query))


async def missing_before(db: AsyncConnection, puzzle: int) -> list[int]:
    """The puzzles with no answer stored, newest first."""
    known = set(await db.scalars(select(puzzles.c.puzzle)))
    return [each for each in reversed(range(puzzle)) if each not in known]


async def store(db: AsyncConnection, answers: Mapping[int, str]) -> int:
    """Keep each puzzle's answer, and say how many were new or different.

    The solvers play a puzzle knowing those before it, so their scores from there on are cleared.
    """
    query = select(puzzles.c.puzzle, puzzles.c.answer)
    known = dict((await db.execute(query.where(puzzles.c.puzzle.in_(answers)))).all())
    changed = sorted(puzzle for puzzle, answer in answers.items() if known.get(puzzle) != answer)
    for puzzle in changed:
        await upsert(db, puzzles, {"puzzle": puzzle, "answer": answers[puzzle]})
    if changed:
        await notes.put(db, _VERSION, uuid4().hex)
        played = puzzles.c.baseline_score.is_not(None) | puzzles.c.best_score.is_not(None)
        stale = update(puzzles).where(puzzles.c.puzzle >= changed[0], played)
        await db.execute(stale.values(baseline_score=None, best_score=None))
    return len(changed)
