"""A game that its player hands over in a command or a form, rather than by pasting it."""

from dataclasses import replace

from bot.league import rules
from bot.league.game import Game, score_of
from bot.league.post import Post, Verdict
from bot.recording.ledger import Ledger, move
from bot.recording.ledger import record as record_post
from bot.store import games
from bot.store.database import Database
from solver import InputError, Share


async def is_recordable(database: Database, guild_id: int, user_id: int, share: Share) -> bool:
    if share.puzzle is None:
        return False
    async with database.read() as db:
        game = await games.find(db, guild_id, user_id, share.puzzle)
    return game is None or game.share_id is None


async def record(
    ledger: Ledger, guild_id: int, user_id: int, request_id: int, share: Share
) -> Game | None:
    """Record the game if it is numbered and new. Refuse one that contradicts what stands."""
    post = Post(
        guild_id=guild_id,
        channel_id=None,
        message_id=request_id,
        user_id=user_id,
        shares=(replace(share, words=None),),
    )
    async with ledger.open(guild_id) as db:
        entries = await record_post(db, post)
    if not entries:
        return None
    game = entries[0].game
    if entries[0].verdict is Verdict.NOT_BEGUN or game is None:
        raise InputError(f"Wordle {share.puzzle:,} hasn't begun anywhere yet.")
    if game.removed or game.score != score_of(share):
        raise InputError(f"You already have a result for Wordle {game.puzzle:,}, and it stands.")
    await keep_words(ledger, guild_id, user_id, share)
    return game


async def keep_words(ledger: Ledger, guild_id: int, user_id: int, share: Share) -> None:
    """Add the words to the player's stored game, if it is this one."""
    if share.puzzle is None or not share.words:
        return
    async with ledger.open(guild_id) as db:
        game = await games.find(db, guild_id, user_id, share.puzzle)
        if game and game.rows == share.rows:
            await games.save(db, rules.with_words(game, share.words, private=True))


async def tie_to_message(
    ledger: Ledger, request_id: int, game: Game, message_id: int, channel_id: int
) -> None:
    """The bot's post now stands for the share, so deleting it withdraws the game."""
    async with ledger.open(game.guild_id) as db:
        await move(db, request_id, message_id, channel_id)
