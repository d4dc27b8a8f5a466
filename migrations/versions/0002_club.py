"""Remembered rows, seasons, scoreboards, imports, and what keeps the record true."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "fixed_puzzles",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("puzzle", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "guild_id", "puzzle", name=op.f("pk_fixed_puzzles")),
    )
    op.create_table(
        "forgotten_names",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("salt", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "digest", name=op.f("pk_forgotten_names")),
    )
    op.create_index(
        op.f("ix_forgotten_names_user_id"), "forgotten_names", ["user_id"], unique=False
    )
    op.create_table(
        "imported_results",
        sa.Column("import_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("puzzle", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("score", sa.SmallInteger(), nullable=False),
        sa.Column("hard", sa.Boolean(), nullable=False),
        sa.Column("rows", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("on_board", sa.Boolean(), nullable=False),
        sa.Column("hinted", sa.Boolean(), nullable=False),
        sa.Column("edited", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("import_id", "place", name=op.f("pk_imported_results")),
    )
    op.create_index(
        op.f("ix_imported_results_guild_id_name"),
        "imported_results",
        ["guild_id", "name"],
        unique=False,
    )
    op.create_index(
        op.f("ix_imported_results_guild_id_puzzle"),
        "imported_results",
        ["guild_id", "puzzle"],
        unique=False,
    )
    op.create_index(
        op.f("ix_imported_results_user_id"), "imported_results", ["user_id"], unique=False
    )
    op.create_table(
        "live_posts",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("puzzle", sa.Integer(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("checksum", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("guild_id", "kind", "puzzle", name=op.f("pk_live_posts")),
    )
    op.create_table(
        "now_playing",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("puzzle", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "puzzle", "user_id", name=op.f("pk_now_playing")),
    )
    op.create_index(
        op.f("ix_now_playing_user_id_puzzle"), "now_playing", ["user_id", "puzzle"], unique=False
    )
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
    op.create_table(
        "replies",
        sa.Column("share_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("reply_id", sa.BigInteger(), nullable=True),
        sa.Column("reaction", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("share_id", name=op.f("pk_replies")),
    )
    op.create_index(
        op.f("ix_replies_guild_id_share_id"), "replies", ["guild_id", "share_id"], unique=False
    )
    op.create_index(op.f("ix_replies_user_id"), "replies", ["user_id"], unique=False)
    op.create_table(
        "role_holders",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("role_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("holder_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "role_id", "holder_id", name=op.f("pk_role_holders")),
    )
    op.create_table(
        "shares",
        sa.Column("share_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("puzzle", sa.Integer(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=True),
        sa.Column("as_of_id", sa.BigInteger(), nullable=False),
        sa.Column("score", sa.SmallInteger(), nullable=False),
        sa.Column("hard", sa.Boolean(), nullable=False),
        sa.Column("rows", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("on_board", sa.Boolean(), nullable=False),
        sa.Column("hinted", sa.Boolean(), nullable=False),
        sa.Column("edited", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("share_id", "puzzle", name=op.f("pk_shares")),
    )
    op.create_index(op.f("ix_shares_channel_id"), "shares", ["channel_id"], unique=False)
    op.create_index(
        op.f("ix_shares_guild_id_puzzle_user_id"),
        "shares",
        ["guild_id", "puzzle", "user_id"],
        unique=False,
    )
    op.create_index(op.f("ix_shares_user_id"), "shares", ["user_id"], unique=False)
    op.create_table(
        "strike_outs",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("puzzle", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "puzzle", "user_id", name=op.f("pk_strike_outs")),
    )
    op.create_index(op.f("ix_strike_outs_user_id"), "strike_outs", ["user_id"], unique=False)
    op.add_column(
        "forgotten", sa.Column("opted_out", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column(
        "games", sa.Column("words_hidden", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column(
        "games",
        sa.Column(
            "source",
            sa.Enum(
                "SHARE", "APP", "IMPORT", "MODERATOR", name="source", native_enum=False, length=16
            ),
            server_default="SHARE",
            nullable=False,
        ),
    )
    op.add_column("games", sa.Column("import_id", sa.BigInteger(), nullable=True))

    op.add_column(
        "players",
        sa.Column("pure_optimum", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column(
        "servers", sa.Column("ignored_ids", sa.Text(), server_default=sa.text("''"), nullable=False)
    )
    op.add_column(
        "servers",
        sa.Column("watched_channel_lost", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column(
        "servers",
        sa.Column("recap_paused", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column(
        "servers",
        sa.Column("seasons_by_mean", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column("servers", sa.Column("champion_role_id", sa.BigInteger(), nullable=True))
    op.drop_index(op.f("ix_summaries_guild_id"), table_name="summaries")
    op.create_index(
        op.f("ix_summaries_guild_id_puzzle"), "summaries", ["guild_id", "puzzle"], unique=False
    )
    op.create_index(
        op.f("ix_summaries_guild_id_summary_id"),
        "summaries",
        ["guild_id", "summary_id"],
        unique=False,
    )
    with op.batch_alter_table("linked_names") as names:
        names.alter_column("user_id", existing_type=sa.BigInteger(), nullable=True)
    _describe_stored_games()


def _describe_stored_games() -> None:
    """Until now a game's row was all that was kept of its share and of a strike-out."""
    op.execute("UPDATE games SET source = 'APP' WHERE share_id IS NULL")
    op.execute(
        """
        INSERT INTO shares (share_id, puzzle, guild_id, user_id, channel_id, as_of_id, score, hard,
            "rows", words, on_board, hinted, edited)
        SELECT share_id, puzzle, guild_id, user_id, channel_id, share_id, score, hard,
            "rows", CASE WHEN words_private THEN '' ELSE words END, on_board, hinted, edited
        FROM games WHERE share_id IS NOT NULL
        ON CONFLICT DO NOTHING
        """
    )
    op.execute(
        "INSERT INTO strike_outs (guild_id, puzzle, user_id) "
        "SELECT guild_id, puzzle, user_id FROM games WHERE removed"
    )
