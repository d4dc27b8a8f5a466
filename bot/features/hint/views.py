"""A hint, and the tiles that a player taps to colour a guess."""

from dataclasses import replace

import discord
from discord import ButtonStyle

from bot.features.hint.state import HintRequest
from bot.ui import hint_words as say
from bot.ui.hint_words import Reveal
from bot.ui.markdown import GREEN, board, lines, percent, plain, square, word
from bot.ui.message import Button, Reply, button, form
from bot.ui.pages import Page
from solver import Hint, InputError, Mark, Suggestion
from solver.feedback import MAX_GUESSES, WORD_LENGTH

PAGE_SIZE = 24
SHOWN_GUESSES = 3

POINTER = Reply(
    "Paste a Wordle share and I'll keep your score, or send clues like `slate 00110` for a hint. "
    "`/analyze` reviews any grid, and `/help` has the rest."
)


def hint_reply(request: HintRequest, hint: Hint) -> Reply:
    guesses = say.guesses(hint, SHOWN_GUESSES)
    embed = discord.Embed(title=_title(request, hint), description=_board(request), colour=GREEN)
    if request.reveal is Reveal.letter:
        tile = say.likeliest_tile(request.clues, hint)
        embed.add_field(name="One letter", value=say.one_letter(tile), inline=False)
    elif request.reveal is Reveal.everything:
        if request.clues and not _solved(request):
            page = _page(request, hint)
            embed.add_field(
                name=f"Likeliest first{page.caption}", value=_words(hint, page), inline=False
            )
        if guesses:
            name = "Best next guesses" if request.clues else "Best openers"
            embed.add_field(name=name, value=_advice(request, hint, guesses), inline=False)
    embed.set_footer(text=_footer(request))
    return Reply(embed=embed, buttons=_buttons(request, hint, guesses))


def colouring(request: HintRequest, problem: InputError | None = None) -> Reply:
    """The last row as five buttons. Each holds the state that pressing it leads to."""
    last = request.clues[-1]
    embed = discord.Embed(
        title=f"Colour {word(last.word)}",
        description=lines(
            [
                _board(request),
                "",
                f"⚠️ {plain(str(problem))}\n" if problem else None,
                "Tap each tile until it matches your game, then press **Done**.",
            ]
        ),
        colour=GREEN,
    )
    tiles = [
        button(
            letter,
            "hint-colour",
            request.with_tile_turned(place),
            emoji=square(mark, high_contrast=request.high_contrast),
            style=ButtonStyle.success
            if mark is Mark.GREEN and not request.high_contrast
            else ButtonStyle.secondary,
            row=0,
        )
        for place, (letter, mark) in enumerate(zip(word(last.word), last.pattern, strict=True))
    ]
    done = button("Done", "hint", request, style=ButtonStyle.primary, row=1)
    return Reply(
        embed=embed, buttons=[*tiles, done, button("Back", "hint", request.undone(), row=1)]
    )


def guess_form(request: HintRequest) -> discord.ui.Modal:
    guess: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="word", placeholder="slate", min_length=WORD_LENGTH, max_length=20
    )
    return form("Add a guess", "hint-word", request, {"The word that you played": guess})


def sealed_hint(message_id: int, *, exposed: bool) -> Reply:
    """The public answer to clues typed in a server. Its button carries only the message's id."""
    warning = "Everyone can see those clues. `/hint` keeps them private." if exposed else None
    return Reply(
        lines(["Your hint is ready. Only you can open it.", warning]),
        buttons=[button("Show my hint", "hint-open", message_id, style=ButtonStyle.primary)],
    )


def _solved(request: HintRequest) -> bool:
    return bool(request.clues) and request.clues[-1].pattern.won


def _title(request: HintRequest, hint: Hint) -> str:
    if not request.clues:
        told_all = request.reveal is Reveal.everything
        return "A new game" if told_all else f"A new game: {say.words_left(hint)}"
    if _solved(request):
        return f"Solved in {len(request.clues)}"
    return say.words_left(hint)


def _board(request: HintRequest) -> str:
    rows = board(request.clues, high_contrast=request.high_contrast)
    return rows or "Play a word, then add it here and tap its colours."


def _page(request: HintRequest, hint: Hint) -> Page:
    return Page.nearest(request.page, items=len(hint.candidates), size=PAGE_SIZE)


def _words(hint: Hint, page: Page) -> str:
    return " ".join(
        f"`{word(answer)}`" + (f"\u00a0{percent(chance)}" if chance >= 0.01 else "")
        for answer, chance in page.of(list(zip(hint.candidates, hint.chances, strict=True)))
    )


def _advice(request: HintRequest, hint: Hint, guesses: list[Suggestion]) -> str:
    familiar = hint.familiar.word if hint.familiar else None
    ranking = [
        f"**{word(guess.word)}** · {guess.expected_guesses:.2f} to go"
        + (" · best familiar word" if guess.word == familiar else "")
        + (" · riskier" if say.riskier(guess, guesses[0]) else "")
        for guess in guesses
    ]
    return lines(
        [
            *ranking,
            "",
            say.why(guesses[0]),
            say.outlook(hint, guesses[0]) if request.clues else None,
            say.gamble(hint, guesses),
        ]
    )


def _footer(request: HintRequest) -> str:
    notes = {
        "Hard mode.": request.hard,
        "“To go” is the mean number of guesses still needed.": (
            request.reveal is Reveal.everything and not _solved(request)
        ),
        "Your next shared game will be marked 💡.": bool(request.clues),
    }
    return " ".join(note for note, applies in notes.items() if applies)


def _buttons(request: HintRequest, hint: Hint, guesses: list[Suggestion]) -> list[Button]:
    open_game = not _solved(request) and len(request.clues) < MAX_GUESSES
    told_all = request.reveal is Reveal.everything
    buttons = []
    if open_game:
        buttons.append(button("Add a guess", "hint-add", request, style=ButtonStyle.primary, row=1))
    if open_game and told_all:
        playable = [*(guess.word for guess in guesses), say.passed_over(hint, guesses)]
        buttons += [
            button(f"Play {word(guess)}", "hint-colour", request.with_guess(guess), row=0)
            for guess in filter(None, playable)
        ]
    if request.clues:
        buttons.append(button("Undo", "hint", request.undone(), row=1))
    if request.clues and told_all and (page := _page(request, hint)).pages > 1:
        next_page = replace(request, page=(page.number + 1) % page.pages)
        buttons.append(button("More words", "hint", next_page, row=1))
    if not told_all:
        more = Reveal.letter if request.reveal is Reveal.count else Reveal.everything
        buttons.append(button("Tell me more", "hint", replace(request, reveal=more), row=1))
    return buttons
