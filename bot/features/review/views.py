"""The full review, which is private, and the version with no words, which is not."""

from dataclasses import dataclass

import discord
from discord import ButtonStyle

from bot.features.review.state import pack
from bot.league.game import Game, score_of
from bot.ui import review_words as say
from bot.ui.markdown import GREEN, board, lines, mention, plain, score, squares, word
from bot.ui.message import Button, Reply, Upload, button, form
from bot.ui.result_words import against_par, off_board, outcome, review_button
from bot.ui.review_card import draw_card
from bot.ui.story import story
from solver import Share
from solver.review import GameReview, GameRow, GridReview

CARD = "review.png"
WORDS_WITHHELD = "Their words open once you've posted this puzzle here, or when it's over."

Field = discord.ui.TextInput[discord.ui.Modal]


@dataclass(frozen=True)
class Viewing:
    """Who is looking at a game, and what they may do with it."""

    own: bool
    recordable: bool = False
    note: str | None = None
    high_contrast: bool = False


def full_review(share: Share, review: say.Review | None, viewing: Viewing) -> Reply:
    note = viewing.note or share.words_problem
    embed = discord.Embed(
        title=_title(share),
        description=lines([f"⚠️ {plain(note)}\n" if note else None, _summary(share, review)]),
        colour=GREEN,
    )
    if isinstance(review, GameReview):
        _add_guesses(embed, review, viewing.high_contrast)
    elif review:
        _add_estimates(embed, review, viewing.high_contrast)
    buttons = _buttons(share, viewing) if viewing.own else []
    if review is None:
        return Reply(embed=embed, buttons=buttons)
    embed.set_image(url=f"attachment://{CARD}")
    card = _card(share, review, show_words=True, high_contrast=viewing.high_contrast)
    return Reply(embed=embed, buttons=buttons, uploads=[card])


def public_card(share: Share, review: say.Review, *, high_contrast: bool) -> Upload:
    return _card(share, review, show_words=False, high_contrast=high_contrast)


def public_result(
    user_id: int, share: Share, game: Game | None, review: say.Review | None, card: Upload | None
) -> Reply:
    """Squares and figures only."""
    marks = f"{' 💡' if game.hinted else ''}" if game else ""
    grades = isinstance(review, GameReview) and f"Skill {review.skill}, luck {review.luck}."
    return Reply(
        lines(
            [
                f"{mention(user_id)} · **{_title(share)}**{marks}",
                *map(squares, share.rows),
                _summary(share, review),
                grades or None,
                off_board(share, game).strip() or None if game else None,
            ]
        ),
        buttons=[review_button(game)] if game and game.rows else [],
        uploads=[card] if card else [],
    )


def last_of(games: int) -> str | None:
    several = f"That message holds {games} games, and this is the last. /analyze takes any other."
    return several if games > 1 else None


def share_form() -> discord.ui.Modal:
    share = Field(custom_id="share", style=discord.TextStyle.paragraph, required=False)
    fields = {"Your Wordle share": share, "Your guesses, if you like": _words_field(required=False)}
    return form("Review a game", "review-form", "", fields)


def words_form(share: Share) -> discord.ui.Modal:
    fields = {"Your guesses, in order": _words_field(required=True)}
    return form("Add your words", "review-worded", pack(share), fields)


def _words_field(*, required: bool) -> Field:
    return Field(
        custom_id="words", placeholder="slate crony shave", required=required, max_length=200
    )


def _title(share: Share) -> str:
    name = "Wordle" if share.puzzle is None else f"Wordle {share.puzzle:,}"
    return f"{name} · {score(score_of(share))}{' · hard mode' if share.hard else ''}"


def _summary(share: Share, review: say.Review | None) -> str:
    par = against_par(score_of(share))
    return f"{story(review)} {par}" if review else par


def _card(share: Share, review: say.Review, *, show_words: bool, high_contrast: bool) -> Upload:
    title = _title(share).partition(" · ")[0]
    return Upload(
        CARD,
        draw_card(review, title=title, high_contrast=high_contrast, show_words=show_words),
        say.alt_text(review, title=title, show_words=show_words),
    )


def _add_estimates(embed: discord.Embed, review: GridReview, high_contrast: bool) -> None:
    rows = [
        f"{squares(row.pattern, high_contrast=high_contrast)} {say.answers_left(row)}"
        + (f" ({spread})" if (spread := say.likely_range(row)) else "")
        for row in review.rows
    ]
    embed.add_field(name="Answers left", value=lines(rows), inline=False)
    embed.set_footer(text=say.ESTIMATE_MEANS)


def _add_guesses(embed: discord.Embed, review: GameReview, high_contrast: bool) -> None:
    for row in review.rows:
        tiles = squares(row.pattern, high_contrast=high_contrast)
        embed.add_field(name=f"{tiles} {word(row.word)}", value=_verdict(row), inline=False)
    for name, game in (("The solver", review.solver_game), ("The baseline", review.baseline_game)):
        if game:
            embed.add_field(
                name=f"{name} · {outcome(game)}", value=board(game, high_contrast=high_contrast)
            )
    embed.add_field(name="Next time", value=say.advice(review), inline=False)
    embed.set_footer(
        text=f"Skill {review.skill}. {say.SKILL_MEANS}\nLuck {review.luck}. {say.LUCK_MEANS}"
    )


def _verdict(row: GameRow) -> str:
    remaining = say.remaining_words(row)
    left = f"{say.answers_left(row)} left{f': {remaining}' if remaining else ''}"
    return lines(
        [
            f"Skill **{row.skill}** · luck **{row.luck}** · {say.solvers_choice(row)}",
            None if row.pattern.won else left,
            say.ignored_clues(row) or None,
        ]
    )


def _buttons(share: Share, viewing: Viewing) -> list[Button]:
    buttons = []
    if share.rows and not share.words:
        buttons.append(
            button("Add my words", "review-words", pack(share), style=ButtonStyle.primary)
        )
    label = "Post as my game" if viewing.recordable else "Post without words"
    style = ButtonStyle.success if viewing.recordable else ButtonStyle.secondary
    return [*buttons, button(label, "review-post", pack(share), style=style)]
