"""Databases for tests. With CADDIE_TEST_POSTGRES set, each test that needs one runs on both."""

import asyncio
import os
import shutil
from uuid import uuid4

import pytest
from sqlalchemy import make_url, text
from sqlalchemy.ext.asyncio import create_async_engine

from bot.store.database import Database
from bot.store.migrate import migrate

POSTGRES = os.environ.get("CADDIE_TEST_POSTGRES")


def pytest_collection_modifyitems(items):
    """Starting the bot, or a command, takes too long for `make quick` to do often."""
    for item in items:
        starts_bot = {"env", "discord", "greeting"}.intersection(item.fixturenames)
        if (starts_bot or item.path.parent.name == "cli") and item.path.name != "test_released.py":
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def away_from_real_settings(monkeypatch, tmp_path):
    """A developer's own token, database and .env must never reach a test."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name == "DISCORD_TOKEN" or name.startswith("CADDIE_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("CADDIE_ANSWERS_URL", "")


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite+aiosqlite:///{tmp_path}/caddie.db"


@pytest.fixture
def postgres_url():
    if not POSTGRES:
        pytest.skip("CADDIE_TEST_POSTGRES is not set")
    name = f"caddie_{uuid4().hex}"
    asyncio.run(_administer(f"CREATE DATABASE {name}"))
    yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    asyncio.run(_administer(f"DROP DATABASE {name} WITH (FORCE)"))


@pytest.fixture(params=["sqlite", "postgres"] if POSTGRES else ["sqlite"])
def database_url(request):
    """The URL of an empty database."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("schema") / "caddie.db"
    asyncio.run(_migrate(f"sqlite+aiosqlite:///{file}"))
    return file


@pytest.fixture
def migrated_url(database_url, migrated_file):
    """The same URL, with the schema in place. Copying a file is far quicker than migrating."""
    if file := Database(database_url).file:
        shutil.copy(migrated_file, file)
    else:
        asyncio.run(_migrate(database_url))
    return database_url


@pytest.fixture
async def database(migrated_url):
    async with Database(migrated_url) as database:
        yield database


async def _migrate(url):
    async with Database(url) as database:
        await migrate(database)


async def _administer(statement):
    engine = create_async_engine(POSTGRES, isolation_level="AUTOCOMMIT")
    async with engine.connect() as db:
        await db.execute(text(statement))
    await engine.dispose()
