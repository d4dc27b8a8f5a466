"""Review games for the cogs: gather what may be known of the puzzle, then use the review worker."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.answers.known import KnownAnswers
from bot.league.calendar import date_of, is_over, puzzle_at
from bot.league.game import Game
from bot.league.post import Entry, Verdict
from bot.league.preferences import Player
from bot.league.receipt import Receipt
from bot.league.standings import Selection
from bot.league.streaks import streak_to
from bot.store import players, reviews, standings
from bot.store.database import Database
from bot.workers import BusyError, Worker
from solver import InputError, Share, Solver
from solver.review import GameReview, GridReview


@dataclass(frozen=True)
class Reviewer:
    """Ready to review one share. Its methods are slow, and run in a worker."""

    share: Share
    answer: str | None
    player: Player

    def review(self) -> GridReview | GameReview | None:
        if self.share.words:
            return self.review_words(self.share.words)
        return self.review_squares() if self.share.rows else None

    def review_squares(self) -> GridReview:
        rows, hard = self.share.rows, self.share.hard
        with suppress(InputError):  # the number may be mistyped, and the answer another day's
            return _judge().review_grid(
                rows, answer=self.answer, opener=self.player.opener, hard=hard
            )
        return _judge().review_grid(rows, opener=self.player.opener, hard=hard)

    def review_words(self, words: Sequence[str]) -> GameReview:
        rows, hard = self.share.rows or None, self.share.hard
        answer = words[-1] if self.share.guesses else self.answer
        with suppress(InputError):
            return _judge().review_game(words, answer=answer, rows=rows, hard=hard)
        return _judge().review_game(words, rows=rows, hard=hard)


@cache
def _judge() -> Solver:
    """It knows no past answers: few players do, and a review must not shift as they arrive."""
    return Solver.daily()


class Reviews:
    def __init__(self, database: Database, answers: KnownAnswers, worker: Worker) -> None:
        self._database = database
        self._answers = answers
        self._worker = worker

    async def reviewer_for(self, share: Share, player_id: int, moment: datetime) -> Reviewer:
        async with self._database.read() as db:
            player = await players.get(db, player_id)
        return Reviewer(share, await self._answers.answer_to(share.puzzle, moment), player)

    async def receipts(self, entries: Sequence[Entry], moment: datetime) -> list[Receipt]:
        """A single game gets a review of its squares. Several in one message get a line each."""
        return [await self.receipt(entry, moment, reviewed=len(entries) == 1) for entry in entries]

    async def receipt(self, entry: Entry, moment: datetime, *, reviewed: bool) -> Receipt:
        game = entry.game
        if game is None or entry.verdict is not Verdict.RECORDED:
            return Receipt(entry)
        today = max(game.puzzle, puzzle_at(moment))
        month = range(today - date_of(today).day + 1, today + 1)
        async with self._database.read() as db:
            receipt = Receipt(
                entry,
                live=not is_over(game.puzzle, moment),
                place=await reviews.place_of(db, game) if game.on_board else None,
                streak=await _streak(db, game) if game.on_board else 0,
                month=await reviews.form_of(db, game, month),
            )
        if not (reviewed and game.rows and self._worker.has_room):
            return receipt
        answer = await self._answers.answer_to(game.puzzle, moment)
        reviewer = Reviewer(game.share, answer, Player(user_id=game.user_id))
        with suppress(BusyError, InputError):
            review = await self._worker.run(game.user_id, reviewer.review_squares)
            return replace(receipt, review=review)
        return receipt


async def _streak(db: AsyncConnection, game: Game) -> int:
    played = await standings.scores(db, Selection(game.guild_id, user_ids=(game.user_id,)))
    return streak_to(played[0], game.puzzle) if played else 0
