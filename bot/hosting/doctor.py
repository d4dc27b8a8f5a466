"""What `caddie doctor` looks at. It changes nothing, and contacts nothing but the database."""

import asyncio
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from tempfile import TemporaryFile

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.answers.source import AnswerSource
from bot.hosting.startup_errors import token_in
from bot.league.calendar import live_puzzles
from bot.settings import Settings
from bot.store import puzzles
from bot.store.database import Database
from bot.store.migrate import (
    require_tables,
    require_undamaged,
    revision_of,
    revisions,
    try_writing,
    upgrade,
)
from bot.store.problems import explained, place_of
from solver import InputError


class Level(StrEnum):
    OK = "ok"
    NOTE = "note"
    FIX = "fix"


@dataclass(frozen=True)
class Finding:
    level: Level
    text: str


async def examine(settings: Settings, now: datetime) -> list[Finding]:
    findings = [_checked(_token, settings), _checked(_answers_url, settings)]
    try:
        async with Database(settings.database_url) as database:
            findings += _shards(settings, database)
            with explained(database.url):
                findings += await _database(database, now)
    except InputError as problem:
        findings.append(Finding(Level.FIX, str(problem)))
    return findings


def _checked(check: Callable[[Settings], Finding], settings: Settings) -> Finding:
    try:
        return check(settings)
    except InputError as problem:
        return Finding(Level.FIX, str(problem))


def _token(settings: Settings) -> Finding:
    if token_in(settings).count(".") != 2:
        raise InputError(
            "DISCORD_TOKEN lacks a token's three parts with dots between: copy the token from "
            "the app's Bot page, not its client secret or public key."
        )
    return Finding(Level.OK, "DISCORD_TOKEN looks like a token. It was not tried.")


def _answers_url(settings: Settings) -> Finding:
    if settings.answers_url is None:
        return Finding(Level.NOTE, "The answer sync is off: CADDIE_ANSWERS_URL turns it on.")
    AnswerSource(settings.answers_url)
    return Finding(Level.OK, "CADDIE_ANSWERS_URL is a web address. It was not tried.")


def _shards(settings: Settings, database: Database) -> Iterator[Finding]:
    if database.is_sqlite and len(settings.own_shards) < settings.shard_count:
        yield Finding(
            Level.NOTE,
            "Other processes run some of the shards, and must share this database: "
            "`caddie db copy` moves it to PostgreSQL, which is made for that.",
        )


async def _database(database: Database, now: datetime) -> list[Finding]:
    place = place_of(database.url)
    if database.file and not await asyncio.to_thread(os.path.exists, database.file):
        TemporaryFile(dir=database.file.parent).close()
        return [Finding(Level.OK, f"{place} will be created when the bot starts.")]

    async with database.read() as db:
        revision = await revision_of(database, db)
        await require_undamaged(database, db)
    newest = revisions()[-1]
    async with database.write() as db:
        if revision == newest:
            await require_tables(database, db)
        await (try_writing(db) if revision else upgrade(db, newest))
        history = [await _history(db, now)] if revision == newest else []
        await db.rollback()
    state = {newest: "is up to date", None: "is empty, and will be set up when the bot starts"}.get(
        revision, "will be migrated when the bot starts: run `caddie db backup` first"
    )
    return [Finding(Level.OK, f"{place} can be written, and {state}."), *history]


async def _history(db: AsyncConnection, now: datetime) -> Finding:
    over = live_puzzles(now).start
    if missing := await puzzles.missing_before(db, over):
        return Finding(
            Level.NOTE,
            f"The answer history lacks {len(missing):,} of {over:,} days: "
            "`caddie puzzles sync` or `caddie puzzles import FILE` fills it.",
        )
    return Finding(Level.OK, f"The answer history has all {over:,} days.")
