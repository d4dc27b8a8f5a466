"""What the operator can set, from arguments, the environment or `.env`."""

import re
from typing import Annotated

from pydantic import Field, HttpUrl, PositiveInt, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_SQLITE = "sqlite+aiosqlite:///caddie.db"
_SHARDS = re.compile(r"([0-9]{1,5})(?:-([0-9]{1,5}))?")


class Settings(BaseSettings):
    """In the environment, each name takes the prefix `CADDIE_`, except `DISCORD_TOKEN`."""

    model_config = SettingsConfigDict(
        env_prefix="CADDIE_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        extra="ignore",
        validate_by_name=True,
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database_url: str = Field(default=_SQLITE, repr=False)
    answers_url: str | None = "https://www.nytimes.com/svc/wordle/v2/{date}.json"
    """Where past answers come from. Empty turns the sync off."""
    privacy_url: HttpUrl | None = None
    """The host's privacy policy, which /help links to."""
    wordle_app_id: int = 1211781489931452447
    """The official Wordle app: the only bot whose messages are believed."""
    message_content: bool = True
    """Whether to ask Discord for the message-content intent."""
    shard_count: PositiveInt = 1
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    """The shards that this process runs; all of them by default."""
    requests_per_second: PositiveInt = 50
    """Discord's global rate limit for the bot, which its processes share by their shards."""
    solver_queue: PositiveInt = 1000
    """How many hints, and how many reviews, may wait. The slowest would take ten minutes."""
    solver_queue_per_user: PositiveInt = 2
    monitor_port: int | None = Field(default=None, ge=0, le=65535)
    """Where to serve health and metrics. Unset means nowhere, and 0 any free port."""
    monitor_host: str = Field(default="127.0.0.1", min_length=1)

    @property
    def own_shards(self) -> list[int]:
        return self.shard_ids or list(range(self.shard_count))

    @field_validator("discord_token", "answers_url", "privacy_url", "monitor_port", mode="before")
    @classmethod
    def _empty_is_unset(cls, value: object) -> object:
        return value.strip() or None if isinstance(value, str) else value

    @field_validator("database_url", mode="before")
    @classmethod
    def _empty_is_sqlite(cls, value: object) -> object:
        return value or _SQLITE

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_shards(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        shards: list[int] = []
        for part in value.strip("[] ").replace(",", " ").split():
            span = _SHARDS.fullmatch(part)
            if not (named := span and range(int(span[1]), int(span[2] or span[1]) + 1)):
                raise ValueError("it should be a list, such as 0,1 or 0-3")
            shards += named
        return shards

    @field_validator("shard_ids")
    @classmethod
    def _shards_exist(cls, shards: list[int] | None, info: ValidationInfo) -> list[int] | None:
        count = info.data.get("shard_count")
        if shards and count and not all(0 <= shard < count for shard in shards):
            raise ValueError(f"with a shard count of {count}, ids go from 0 to {count - 1}")
        return sorted(set(shards)) if shards else None
