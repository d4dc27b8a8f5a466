"""The strategies' games on one word, and opening words."""

from collections.abc import Mapping, Sequence

import discord

from bot.ui.markdown import GREEN, board, lines, word
from bot.ui.message import Reply
from bot.ui.result_words import outcome
from bot.ui.text import counted
from solver import Clue, OpenerRating, Strategy

SHOWN_SETS = 5
SHOWN_ROWS = 12

_STRATEGIES = {
    Strategy.BEST: "Best",
    Strategy.ENTROPY: "Entropy",
    Strategy.FREQUENCY: "Frequency (the baseline)",
    Strategy.COVERAGE: "Coverage",
}
_RATED_HOW = (
    "Played on the 2,315 original answers: these words, then words that fit. A loss counts as 7."
)


def solved(answer: str, games: Mapping[Strategy, Sequence[Clue]], *, high_contrast: bool) -> Reply:
    embed = discord.Embed(title=f"How the solvers play {word(answer)}", colour=GREEN)
    for strategy, game in games.items():
        hidden = len(game) - SHOWN_ROWS
        earlier = f"…{counted(hidden, 'earlier guess', 'earlier guesses')}" if hidden > 0 else None
        embed.add_field(
            name=f"{_STRATEGIES[strategy]} · {outcome(game)}",
            value=lines([earlier, board(game[-SHOWN_ROWS:], high_contrast=high_contrast)]),
            inline=False,
        )
    return Reply(embed=embed)


def best_openers(sets_by_size: Mapping[int, Sequence[OpenerRating]], *, familiar: bool) -> Reply:
    shown = SHOWN_SETS if len(sets_by_size) == 1 else 2
    embed = discord.Embed(
        title=f"The best openers{' among familiar words' if familiar else ''}",
        description="They cover the commonest letters; ties go to the set that plays better.",
        colour=GREEN,
    )
    for size, sets in sets_by_size.items():
        listed = (f"**{_words(each)}**\n{_figures(each)}" for each in sets[:shown])
        embed.add_field(name=counted(size, "word"), value=lines(listed), inline=False)
    embed.set_footer(text=f"{_RATED_HOW} Rate your own with /openers words.")
    return Reply(embed=embed)


def rated(rating: OpenerRating) -> Reply:
    size = len(rating.words)
    rivals = "valid words" if size == 1 else f"sensible sets of {size}"
    rank = f"It ranks **{rating.rank:,}** of {rating.out_of:,} {rivals}."
    embed = discord.Embed(
        title=_words(rating), description=lines([_figures(rating), rank]), colour=GREEN
    )
    embed.set_footer(text=_RATED_HOW)
    return Reply(embed=embed)


def _words(rating: OpenerRating) -> str:
    return " ".join(map(word, rating.words))


def _figures(rating: OpenerRating) -> str:
    losses = counted(rating.losses, "loss", "losses")
    return f"{rating.mean_guesses:.2f} guesses · {losses} · {rating.worst_case} at worst"
