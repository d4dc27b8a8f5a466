"""Turn the official app's summaries into games, and move those games if a date proves wrong."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league import rules
from bot.league.calendar import puzzle_at, time_of
from bot.league.dating import Sighting, date_summaries
from bot.league.game import Game
from bot.league.preferences import Server
from bot.league.summary import Summary
from bot.recording.ledger import Ledger
from bot.store import games, players, servers, summaries
from solver import InputError


async def keep(
    db: AsyncConnection, summary: Summary, *, summary_id: int, guild_id: int, channel_id: int
) -> None:
    """Store a summary. It makes no games until `settle` has dated it."""
    if await summaries.is_known(db, summary_id):
        return
    wanted = [
        result
        for result in summary.results
        if not (result.user_id and await players.asked_to_forget(db, result.user_id, summary_id))
    ]
    await summaries.add(
        db,
        replace(summary, results=tuple(wanted)),
        summary_id=summary_id,
        guild_id=guild_id,
        channel_id=channel_id,
    )


async def settle(ledger: Ledger, guild_id: int) -> None:
    """Date a server's summaries by all that is known now.

    Each step is its own transaction, so years of history hold up nobody's paste. If the process
    dies between steps, what is left undated is settled at the next start.
    """
    async with ledger.open(guild_id) as db:
        server = await servers.get(db, guild_id)
        dated = date_summaries(await summaries.sightings(db, guild_id), server.zone)
    moved = {sighting: puzzle for sighting, puzzle in dated.items() if sighting.puzzle != puzzle}
    struck_out = {}
    for sighting in moved:
        if sighting.puzzle is not None:
            async with ledger.open(guild_id) as db:
                struck_out[sighting] = await _withdraw(db, server, sighting, sighting.puzzle)
    for sighting, puzzle in moved.items():
        async with ledger.open(guild_id) as db:
            await summaries.set_puzzle(db, sighting.summary_id, puzzle)
            await _enter(db, server, puzzle)
            for user_id in struck_out.get(sighting, ()):
                game = await games.find(db, guild_id, user_id, puzzle)
                if game and game.share_id is None:
                    await games.save(db, replace(game, removed=True))


async def link(db: AsyncConnection, guild_id: int, name: str, user_id: int) -> int:
    """An admin says who a plain name is. Returns how many results that gave them."""
    if await summaries.linked_user(db, guild_id, name) not in {None, user_id}:
        raise InputError("That name is linked to another member. Use /moderate unlink first.")
    server = await servers.get(db, guild_id)
    puzzles = await summaries.link(db, guild_id, name, user_id)
    await summaries.drop_forgotten(db, user_id)
    for puzzle in puzzles:
        await _enter(db, server, puzzle)
    return len(puzzles)


async def unlink(db: AsyncConnection, guild_id: int, name: str) -> int:
    """Undo a link. Returns how many results were taken back."""
    user_id = await summaries.linked_user(db, guild_id, name)
    if user_id is None:
        raise InputError(f"“{name[:40]}” is not linked. Write it just as the Wordle app does.")
    server = await servers.get(db, guild_id)
    puzzles = await summaries.unlink(db, guild_id, name)
    for puzzle in puzzles:
        if game := await games.find(db, guild_id, user_id, puzzle):
            await _take_back(db, game)
        await _enter(db, server, puzzle)
    return len(puzzles)


async def _withdraw(
    db: AsyncConnection, server: Server, sighting: Sighting, puzzle: int
) -> list[int]:
    """Returns the players whose result in it a moderator had struck out."""
    await summaries.set_puzzle(db, sighting.summary_id, None)
    standing = await games.of_puzzle(db, server.guild_id, puzzle)
    listed = [game for game in standing if game.summary_id == sighting.summary_id]
    for game in listed:
        await _take_back(db, game)
    await _enter(db, server, puzzle)  # another channel's summary may hold the same games
    return [game.user_id for game in listed if game.removed and game.share_id is None]


async def _take_back(db: AsyncConnection, game: Game) -> None:
    """Leave only what the player shared."""
    if game.share_id is None:
        await games.drop(db, game)
    else:
        await games.save(db, replace(game, summary_id=None))


async def _enter(db: AsyncConnection, server: Server, puzzle: int) -> None:
    standing = {game.user_id: game for game in await games.of_puzzle(db, server.guild_id, puzzle)}
    for summarised in await summaries.games_in(db, server.guild_id, puzzle):
        before = standing.get(summarised.user_id)
        if before is None or before.summary_id is None:
            marked = replace(summarised, hinted=await _had_hint(db, server, summarised))
            standing[marked.user_id] = rules.after_summary(before, marked)
            await games.save(db, standing[marked.user_id])


async def _had_hint(db: AsyncConnection, server: Server, game: Game) -> bool:
    """A summary does not say when a game was played, so a hint on that day marks it."""
    hint_id = (await players.get(db, game.user_id)).last_hint_id
    return hint_id is not None and puzzle_at(time_of(hint_id), server.zone) == game.puzzle
