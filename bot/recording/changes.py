"""What a transaction on the ledger has changed, to be announced once it is on the disk."""

from dataclasses import dataclass, field

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.post import Entry


@dataclass
class Changes:
    puzzles: set[int] = field(default_factory=set)
    entries: dict[int, list[Entry] | None] = field(default_factory=dict)
    """What now becomes of each message whose answer may be out of date. None: deleted."""


def begin_changes(db: AsyncConnection) -> Changes:
    db.info[Changes] = Changes()
    return changes_in(db)


def changes_in(db: AsyncConnection) -> Changes:
    changes: Changes = db.info.setdefault(Changes, Changes())
    return changes
