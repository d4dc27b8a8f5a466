"""Remembered rows, seasons, scoreboards, imports, and what keeps the record true."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "remembered_games",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("request_id", sa.BigInteger(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("rows", sa.Text(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=False),
        sa.Column("guesses_gone", sa.SmallInteger(), nullable=True),
        sa.Column("hard", sa.Boolean(), nullable=False),
        sa.Column("shared", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", name=op.f("pk_remembered_games")),
    )
    op.create_index(
        op.f("ix_remembered_games_request_id"), "remembered_games", ["request_id"], unique=False
    )
    op.add_column(
        "games", sa.Column("words_hidden", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column(
        "players",
        sa.Column("pure_optimum", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
