"""All that is kept of a player besides their games and preferences, ready to be JSON."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.calendar import time_of
from bot.league.post import PostedShare
from bot.store import days, export, forgotten, names, remembered, shares
from bot.store.remembered import RememberedGame


async def all_else_about(db: AsyncConnection, user_id: int) -> dict[str, object]:
    request = await forgotten.request_of(db, user_id)
    rows = await remembered.find(db, user_id)
    marked = await export.marked_puzzles(db, user_id)
    return {
        "linked_names": sorted({name for _, name in await names.of_player(db, user_id)}),
        "other_shares": [_share(each) for each in await shares.repeats_of(db, user_id)],
        "remembered_game": rows and _remembered(rows),
        "seen_playing_in_app": await days.seen_playing(db, user_id),
        "forgotten_at": request and time_of(request.request_id),
        "opted_out": bool(request and request.opted_out),
    } | {
        kind: [{"server_id": str(guild_id), "puzzle": puzzle} for guild_id, puzzle in places]
        for kind, places in marked.items()
    }


def _share(share: PostedShare) -> dict[str, object]:
    return {
        "server_id": str(share.guild_id) if share.guild_id else None,
        "puzzle": share.puzzle,
        "score": share.score,
        "hard_mode": share.hard,
        "squares": [str(row) for row in share.rows],
        "words": share.words,
        "shared_at": time_of(share.share_id),
    }


def _remembered(game: RememberedGame) -> dict[str, object]:
    return {
        "words": [clue.word for clue in game.known.clues],
        "squares": [str(clue.pattern) for clue in game.known.clues],
        "notes": str(game.known.notes),
        "hard_mode": game.known.hard,
        "given_at": time_of(game.request_id),
    }
