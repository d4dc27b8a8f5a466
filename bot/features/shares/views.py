"""The public answer to a share. Nothing here is given a word, so nothing here can spoil one."""

from collections.abc import Sequence

from bot.league.post import Entry, Verdict
from bot.league.receipt import Receipt
from bot.ui.markdown import lines, plain
from bot.ui.message import Reply
from bot.ui.receipt_words import already_stands, result_line, story_line
from bot.ui.result_words import off_board, review_button
from solver import InputError

RECORDED, REPEATED, REFUSED = "✅", "🔁", "❓"
MOST_LINES = 10
WORDS_DROPPED = " I left out the words; the full review says why."


def reply(receipts: Sequence[Receipt]) -> Reply:
    if len(receipts) == 1:
        return _single(receipts[0])
    recorded = [each for each in receipts if each.entry.verdict is Verdict.RECORDED]
    last = recorded[-1] if recorded else None
    more = len(receipts) - MOST_LINES
    return Reply(
        lines(
            [
                *(_headline(each) for each in receipts[:MOST_LINES]),
                f"…and {more:,} more." if more > 0 else None,
                story_line(last, last.entry.game) if last and last.entry.game else None,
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
    entry, game = receipt.entry, receipt.entry.game
    if game is None or entry.verdict is not Verdict.RECORDED:
        return Reply(_headline(receipt))
    words_dropped = entry.share.words_problem is not None
    small_print = off_board(entry.share, game) + WORDS_DROPPED * words_dropped
    return Reply(
        lines(
            [
                result_line(receipt, game),
                story_line(receipt, game),
                f"-#{small_print}" if small_print else None,
            ]
        ),
        buttons=[review_button(game, words_dropped=words_dropped)] if game.rows else [],
    )


def _headline(receipt: Receipt) -> str:
    entry = receipt.entry
    name, game = f"Wordle {entry.share.puzzle:,}", entry.game
    if game is None:
        return f"{name} hasn't begun anywhere yet, so I haven't recorded it."
    if entry.verdict is not Verdict.RECORDED:
        if game.removed:
            return f"A moderator struck out your {name}, so this doesn't count."
        return already_stands(game)
    return f"{result_line(receipt, game, numbered=True)}{off_board(entry.share, game)}"
