"""Gather what a server's recap tells."""

import asyncio
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.calendar import live_puzzles
from bot.league.recap import Day, Match, Title, champions, milestones, seasons_ended, streaks
from bot.league.standings import Selection, Standing
from bot.store import solver_results, standings
from bot.store.schedule import Owed


async def day_for(db: AsyncConnection, owed: Owed, moment: datetime) -> Day:
    guild_id, puzzle = owed.recipient_id, owed.puzzle

    async def results(first: int, last: int) -> list[Standing]:
        return await standings.of_players(db, Selection(guild_id, first, last), moment)

    # In most of the world yesterday's puzzle is still live, and an earlier one is revealed.
    over = min(puzzle, live_puzzles(moment).start - 1)
    reveals, revealed_results = (
        await solver_results.reveals(db, [over], moment),
        await results(over, over),
    )
    field = await standings.scores(db, Selection(guild_id, last=puzzle))
    return Day(
        puzzle=puzzle,
        results=await results(puzzle, puzzle),
        match=Match(reveals[0], revealed_results) if reveals and revealed_results else None,
        streaks=await asyncio.to_thread(streaks, field, puzzle),
        milestones=await asyncio.to_thread(milestones, field, puzzle),
        titles=[
            Title(season, winners)
            for season in seasons_ended(puzzle, owed.previous)
            if (
                winners := await asyncio.to_thread(
                    champions, await results(season.first, season.last)
                )
            )
        ],
    )
