"""The one way that shares, edits and deletes reach the stored games."""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league import rules
from bot.league.calendar import has_begun, time_of
from bot.league.game import Game, score_of
from bot.league.post import Entry, Post, Verdict
from bot.store import games, players, summaries
from bot.store.database import Database
from solver import Share

AT_ONCE = 5
"""The rest wait here, so that a hint's own small write never queues behind a whole rush."""
BACKLOG = 20


class Ledger:
    """One server's changes are made one at a time, in the order that they were asked for.

    A server belongs to one process, so that is all the locking there needs to be.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._admission = asyncio.Semaphore(AT_ONCE)
        self._pending = 0

    def is_behind(self) -> bool:
        return self._pending > BACKLOG

    @asynccontextmanager
    async def open(self, guild_id: int) -> AsyncIterator[AsyncConnection]:
        """A transaction on one server's games."""
        turn = self._turns.setdefault(guild_id, asyncio.Lock())
        self._pending += 1
        try:
            async with turn, self._admission, self._database.write() as db:
                yield db
        finally:
            self._pending -= 1


async def record(db: AsyncConnection, post: Post) -> list[Entry]:
    """Take in a message as it now stands. It may be new, edited, or already known."""
    if await players.asked_to_forget(db, post.user_id, post.message_id):
        return []
    known = {game.puzzle: game for game in await games.shared_in(db, [post.message_id])}
    entries = []
    for puzzle, share in post.numbered_shares().items():
        if game := known.pop(puzzle, None):
            entries.append(await _revise(db, game, share, post))
        else:
            entries.append(await _add(db, puzzle, share, post))
    await _withdraw(db, list(known.values()), post.written_at)
    return entries


async def retract(db: AsyncConnection, message_ids: Collection[int], moment: datetime) -> None:
    """These messages have been deleted."""
    await _withdraw(db, await games.shared_in(db, message_ids), moment)


async def retract_channel(
    db: AsyncConnection, guild_id: int, channel_id: int, moment: datetime
) -> None:
    """A channel or thread has been deleted, and its messages with it."""
    await _withdraw(db, await games.shared_in_channel(db, guild_id, channel_id), moment)


async def _add(db: AsyncConnection, puzzle: int, share: Share, post: Post) -> Entry:
    if not has_begun(puzzle, post.written_at):
        return Entry(share, Verdict.NOT_BEGUN)
    # A share edited into an old message is as late as the edit, where the bot saw it happen.
    posted_at = post.written_at if post.just_edited else time_of(post.message_id)
    shared = Game(
        guild_id=post.guild_id,
        user_id=post.user_id,
        puzzle=puzzle,
        score=score_of(share),
        hard=share.hard,
        rows=share.rows,
        words=share.words or (),
        share_id=post.message_id,
        channel_id=post.channel_id,
        on_board=rules.belongs_on_board(share, puzzle, post.guild_id, posted_at),
        hinted=await _follows_hint(db, puzzle, post),
    )
    before = await games.find(db, post.guild_id, post.user_id, puzzle)
    game = rules.after_share(before, shared, post)
    if game.share_id != post.message_id:
        return Entry(share, Verdict.REPEAT, before)
    await games.save(db, game)
    return Entry(share, Verdict.RECORDED, game)


async def _revise(db: AsyncConnection, game: Game, share: Share, post: Post) -> Entry:
    # An unedited message is a second delivery, which may be older than what is stored.
    revised = rules.after_edit(game, share, post.edited_at) if post.edited_at else game
    if revised != game:
        await games.save(db, revised)
    return Entry(share, Verdict.KNOWN, revised)


async def _withdraw(db: AsyncConnection, withdrawn: Sequence[Game], moment: datetime) -> None:
    for game in withdrawn:
        listed = await summaries.games_in(db, game.guild_id, game.puzzle) if game.summary_id else []
        summarised = next((each for each in listed if each.user_id == game.user_id), None)
        if remains := rules.after_delete(game, moment, summarised):
            await games.save(db, remains)
        else:
            await games.drop(db, game)


async def _follows_hint(db: AsyncConnection, puzzle: int, post: Post) -> bool:
    hint_id = (await players.get(db, post.user_id)).last_hint_id
    if not rules.follows_hint(post.message_id, hint_id, None):
        return False
    previous = await games.previous_share_id(
        db, post.user_id, before_id=post.message_id, other_than=puzzle
    )
    return rules.follows_hint(post.message_id, hint_id, previous)
