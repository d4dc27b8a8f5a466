"""The two lines that answer a recorded share. Nothing here is given a word, so none can leak."""

from bot.league.game import Game, Source
from bot.league.par import PAR
from bot.league.receipt import Place, Receipt
from bot.ui.league_words import HINTED, dotted
from bot.ui.markdown import score
from bot.ui.result_words import against_par
from bot.ui.story import story

_GAMES_FOR_A_MEAN = 3
_STANDS = {
    Source.SHARE: ", and the first one stands.",
    Source.APP: " from the Wordle app, and that stands.",
    Source.IMPORT: " from imported scores, and that stands.",
    Source.MODERATOR: " from a moderator, and that stands.",
}
_LAST_WORD = "Open the review and tap your last word, to see how good each guess was."


def result_line(receipt: Receipt, game: Game, *, numbered: bool = False) -> str:
    """For example "**4/6** · 2nd of 5 today · 🔥 12 days"."""
    numbered = numbered or not receipt.live
    title = dotted(f"Wordle {game.puzzle:,}" if numbered else None, score(game.score))
    return dotted(
        f"**{title}**{f' {HINTED}' if game.hinted else ''}",
        _place(receipt.place, today=not numbered) if receipt.place else None,
        f"🔥 {receipt.streak:,} days" if receipt.streak > 1 and not numbered else None,
    )


def story_line(receipt: Receipt, game: Game) -> str:
    """The story, and how the player stands against par."""
    told = receipt.review and story(receipt.review)
    par = against_par(game.score)
    if receipt.month.games >= _GAMES_FOR_A_MEAN:
        par = f"This month you average {receipt.month.mean:.1f}; par is {PAR:.2f}."
    line = f"{told} {par}" if told else par
    return f"{line}\n-# {_LAST_WORD}" if receipt.lacks_last_word else line


def already_stands(game: Game) -> str:
    """Why a second share of the puzzle was not recorded."""
    return (
        f"I already have your Wordle {game.puzzle:,} as {score(game.score)}{_STANDS[game.source]}"
    )


def _place(place: Place, *, today: bool) -> str | None:
    if place.out_of == 1:
        return "first to post today" if today else None
    rank = f"{'joint ' * place.joint}{_ordinal(place.rank)} of {place.out_of:,}"
    return f"{rank} today" if today else rank


def _ordinal(number: int) -> str:
    teen = number // 10 % 10 == 1
    return f"{number:,}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
