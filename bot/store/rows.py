"""Between table rows and the dataclasses whose fields are named after their columns."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any, TypeVar

from sqlalchemy import Row, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Value = TypeVar("Value", bound="DataclassInstance")


def as_value(
    kind: type[Value], row: Row[*tuple[Any, ...]], *, prefix: str = "", **given: object
) -> Value:
    """Each field that is not `given` comes from the column of its name, after the prefix."""
    names = (field.name for field in fields(kind) if field.name not in given)
    return kind(**{name: getattr(row, prefix + name) for name in names}, **given)


async def upsert(
    db: AsyncConnection,
    table: Table,
    row: Mapping[str, object],
    changes: Mapping[str, object] | None = None,
) -> None:
    """Insert the row. If its key is taken, apply `changes` there, which default to all of it."""
    await upsert_all(db, table, [row], changes)


async def upsert_all(
    db: AsyncConnection,
    table: Table,
    rows: Sequence[Mapping[str, object]],
    changes: Mapping[str, object] | None = None,
) -> None:
    if not rows:
        return
    insert = postgresql.insert(table) if db.dialect.name == "postgresql" else sqlite.insert(table)
    key = list(table.primary_key)
    if changes is None:
        statement = insert.on_conflict_do_update(
            index_elements=key, set_={name: insert.excluded[name] for name in rows[0]}
        )
    elif changes:
        statement = insert.on_conflict_do_update(index_elements=key, set_=changes)
    else:
        statement = insert.on_conflict_do_nothing()
    await db.execute(statement, [dict(row) for row in rows])
