"""Queries that add games up. Each reads one server's games or one player's, and no others."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, FromClause, Row, Subquery, Text, case, cast, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.board import Period
from bot.league.calendar import puzzle_at
from bot.league.game import PERSONAL
from bot.league.standings import (
    Record,
    Scores,
    Selection,
    SolverStanding,
    SolverStandings,
    Standing,
)
from bot.store import servers
from bot.store.games import COUNTS
from bot.store.player_games import own_games
from bot.store.rows import as_value
from bot.store.solver_results import revealed
from bot.store.tables import games, puzzles
from solver.feedback import LOSS_SCORE

Rows = Sequence[Row[*tuple[Any, ...]]]

_PACKING = 10
"""A puzzle and its score travel as one number, whose last digit is the score."""


async def first_puzzle(db: AsyncConnection, guild_id: int, period: Period, moment: datetime) -> int:
    """A period ends with the server's today, unless a member further east has posted since."""
    newest = puzzle_at(moment, (await servers.get(db, guild_id)).zone)
    if guild_id != PERSONAL:
        later = (games.c.guild_id == guild_id) & (games.c.puzzle > newest) & COUNTS
        newest = max(
            await db.scalars(select(games.c.puzzle).where(later).distinct()), default=newest
        )
    return period.first_puzzle(newest)


async def of_players(db: AsyncConnection, selection: Selection, moment: datetime) -> list[Standing]:
    game = _selected(selection)
    query = (
        select(
            game.c.user_id,
            func.count().label("games"),
            func.sum(game.c.score).label("total"),
            _count(game.c.score < LOSS_SCORE).label("wins"),
            *(_count(game.c[flag]).label(flag) for flag in ("hard", "hinted", "edited")),
            func.count(game.c.skill).label("graded"),
            *(func.avg(game.c[grade]).label(grade) for grade in ("skill", "luck")),
            _sum(puzzles.c.baseline_score).label("baseline_total"),
            *_against("baseline", game.c.score),
            *_against("best", game.c.score),
        )
        .select_from(_with_solvers(game, moment))
        .group_by(game.c.user_id)
    )
    return await asyncio.to_thread(_standings, (await db.execute(query)).all())


async def of_solvers(
    db: AsyncConnection, selection: Selection, moment: datetime
) -> SolverStandings:
    played = select(_selected(selection).c.puzzle).distinct().subquery()
    query = select(
        func.count().label("puzzles"), *_totals("baseline"), *_totals("best")
    ).select_from(_with_solvers(played, moment))
    row = (await db.execute(query)).one()
    return SolverStandings(
        row.puzzles,
        baseline=as_value(SolverStanding, row, prefix="baseline_"),
        best=as_value(SolverStanding, row, prefix="best_"),
    )


async def scores(db: AsyncConnection, selection: Selection) -> list[Scores]:
    """One row a player, since a row for each of a large server's games would stall the bot."""
    game = _selected(selection)
    packed = cast(game.c.puzzle * _PACKING + game.c.score, Text)
    query = select(game.c.user_id, func.aggregate_strings(packed, " ")).group_by(game.c.user_id)
    return await asyncio.to_thread(_unpacked, (await db.execute(query)).all())


def _selected(selection: Selection) -> Subquery:
    if selection.guild_id == PERSONAL:
        (user_id,) = selection.user_ids
        source: FromClause = own_games(user_id, PERSONAL)
        query = select(source).where(~source.c.removed)
    else:
        source = games
        query = select(games).where(games.c.guild_id == selection.guild_id, COUNTS)
    if selection.first:
        query = query.where(source.c.puzzle >= selection.first)
    if selection.last is not None:
        query = query.where(source.c.puzzle <= selection.last)
    if selection.user_ids:
        query = query.where(source.c.user_id.in_(selection.user_ids))
    if selection.without_hints:
        query = query.where(~source.c.hinted)
    return query.subquery()


def _with_solvers(played: Subquery, moment: datetime) -> FromClause:
    return played.outerjoin(puzzles, (puzzles.c.puzzle == played.c.puzzle) & revealed(moment))


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


def _sum(column: ColumnElement[int]) -> ColumnElement[int]:
    return func.coalesce(func.sum(column), 0)


def _against(solver: str, score: ColumnElement[int]) -> list[ColumnElement[int]]:
    theirs = puzzles.c[f"{solver}_score"]
    outcomes = {"won": score < theirs, "drawn": score == theirs, "lost": score > theirs}
    return [_count(outcome).label(f"{solver}_{name}") for name, outcome in outcomes.items()]


def _totals(solver: str) -> list[ColumnElement[int]]:
    score = puzzles.c[f"{solver}_score"]
    totals = {"games": func.count(score), "total": _sum(score), "wins": _count(score < LOSS_SCORE)}
    return [total.label(f"{solver}_{name}") for name, total in totals.items()]


def _standings(rows: Rows) -> list[Standing]:
    return [
        as_value(
            Standing,
            row,
            against_baseline=as_value(Record, row, prefix="baseline_"),
            against_best=as_value(Record, row, prefix="best_"),
        )
        for row in rows
    ]


def _unpacked(rows: Rows) -> list[Scores]:
    return [
        Scores(user_id, *np.divmod(np.sort(np.fromstring(packed, np.int32, sep=" ")), _PACKING))
        for user_id, packed in rows
    ]
