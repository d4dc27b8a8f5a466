"""The public answer to a share. Nothing here is given a word, so nothing here can spoil one."""

from collections.abc import Sequence

from bot.league.game import score_of
from bot.league.post import Entry, Receipt, Verdict
from bot.ui.markdown import lines, plain, score
from bot.ui.message import Reply
from bot.ui.result_words import against_par, off_board, review_button, squares_allow
from bot.ui.review_words import story
from bot.ui.text import counted
from solver import InputError

RECORDED, REPEATED, REFUSED = "✅", "🔁", "❓"
MOST_LINES = 10


def reply(receipts: Sequence[Receipt]) -> Reply:
    if len(receipts) == 1:
        return _single(receipts[0])
    recorded = [each for each in receipts if each.entry.verdict is Verdict.RECORDED]
    more = len(receipts) - MOST_LINES
    return Reply(
        lines(
            [
                *(_headline(each.entry) for each in receipts[:MOST_LINES]),
                f"…and {more:,} more." if more > 0 else None,
                _record(recorded[-1]) if recorded else None,
            ]
        ),
        buttons=[
            review_button(game, label=f"Review {game.puzzle:,}")
            for each in recorded[:5]
            if (game := each.entry.game) and game.rows
        ],
    )


def reaction(entries: Sequence[Entry]) -> str:
    verdicts = {entry.verdict for entry in entries}
    if Verdict.NOT_BEGUN in verdicts:
        return REFUSED
    return RECORDED if Verdict.RECORDED in verdicts else REPEATED


def broken(error: InputError) -> Reply:
    return Reply(plain(str(error)))


def _single(receipt: Receipt) -> Reply:
    entry, game, review = receipt.entry, receipt.entry.game, receipt.review
    if game is None or entry.verdict is not Verdict.RECORDED:
        return Reply(_headline(entry))
    words_dropped = entry.share.words_problem is not None
    small_print = [
        _record(receipt),
        squares_allow(review) if review else None,
        "I left out the words; the full review says why." if words_dropped else None,
    ]
    return Reply(
        lines(
            [
                _headline(entry),
                *(story(review) if review else []),
                f"-# {' '.join(filter(None, small_print))}" if any(small_print) else None,
            ]
        ),
        buttons=[review_button(game, words_dropped=words_dropped)] if game.rows else [],
    )


def _headline(entry: Entry) -> str:
    name, game = f"Wordle {entry.share.puzzle:,}", entry.game
    if game is None:
        return f"{name} hasn't begun anywhere yet, so I haven't recorded it."
    if entry.verdict is not Verdict.RECORDED:
        if game.removed:
            return f"A moderator struck out your {name}, so I haven't recorded this one."
        return f"I already have your {name} as {score(game.score)}, and the first one stands."
    points = score_of(entry.share)
    title = f"**{name} · {score(points)}**{' 💡' if game.hinted else ''}"
    return f"{title} · {against_par(points)}.{off_board(entry.share, game)}"


def _record(receipt: Receipt) -> str | None:
    if not receipt.games:
        return None
    return f"Your mean here is {receipt.mean:.2f} over {counted(receipt.games, 'game')}."
