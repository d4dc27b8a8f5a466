"""Queries behind reviews and the reply to a paste."""

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.league.game import PERSONAL, Game
from bot.league.receipt import Form, Place
from bot.store.games import COUNTS
from bot.store.tables import games


async def place_of(db: AsyncConnection, game: Game) -> Place:
    """Where the game stands among that puzzle's on its server's board."""
    query = select(
        func.count().filter(games.c.score < game.score),
        func.count().filter(games.c.score == game.score),
        func.count(),
    ).where(games.c.guild_id == game.guild_id, games.c.puzzle == game.puzzle, COUNTS)
    better, level, played = (await db.execute(query)).one()
    return Place(better + 1, out_of=played, joint=level > 1)


async def form_of(db: AsyncConnection, game: Game, puzzles: range) -> Form:
    """How the game's player has done on those puzzles, in the place where it was shared."""
    query = select(func.count(), func.avg(games.c.score)).where(
        games.c.user_id == game.user_id,
        games.c.guild_id == game.guild_id,
        games.c.puzzle.between(puzzles[0], puzzles[-1]),
        ~games.c.removed if game.guild_id == PERSONAL else COUNTS,
    )
    played, mean = (await db.execute(query)).one()
    return Form(played, float(mean or 0))
