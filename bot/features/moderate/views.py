"""What /moderate did."""

from collections.abc import Mapping
from itertools import islice

from bot.league.game import Game
from bot.ui.markdown import lines, mention, name, score
from bot.ui.message import Reply
from bot.ui.text import counted

SHOWN_NAMES = 20


def marked(game: Game) -> Reply:
    result = f"{mention(game.user_id)}'s {score(game.score)} for Wordle {game.puzzle:,}"
    if game.removed:
        return Reply(f"Struck out {result}. `/moderate restore` brings it back.")
    return Reply(f"Restored {result}.")


def waiting(results_by_name: Mapping[str, int]) -> Reply:
    if not results_by_name:
        return Reply("No names are waiting to be linked.")
    more = len(results_by_name) - SHOWN_NAMES
    return Reply(
        lines(
            [
                "These names match no member, or several. `/moderate link` adds their games.",
                *(
                    f"- {name(unknown)}: {counted(results, 'result')}"
                    for unknown, results in islice(results_by_name.items(), SHOWN_NAMES)
                ),
                f"…and {more:,} more." if more > 0 else None,
            ]
        )
    )


def linked(plain_name: str, user_id: int, results: int, out_of: int) -> Reply:
    left_out = f"I left out {out_of - results:,} from days that list the name, or them, twice."
    return Reply(
        lines(
            [
                f"{name(plain_name)} is now {mention(user_id)}, with {counted(results, 'result')}.",
                left_out if results < out_of else None,
            ]
        )
    )


def unlinked(plain_name: str, results: int) -> Reply:
    return Reply(f"{name(plain_name)} awaits linking again, with {counted(results, 'result')}.")
