"""One puzzle's board, for whoever asks and as the scoreboard. It shows no squares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from bot.league.day import Day, Result
from bot.league.par import PAR
from bot.ui import day_words
from bot.ui.day_words import MOST_RESULTS
from bot.ui.markdown import lines
from bot.ui.message import Button, Reply, button
from bot.ui.pages import Page
from bot.ui.tables import Names, short

MOST_NAMES = MOST_RESULTS + 15
MOST_AWAITED = 15


@dataclass(frozen=True)
class Shown:
    """As much of a day as one message holds."""

    day: Day
    page: Page
    results: Sequence[Result]
    playing: Sequence[int]
    awaited: Sequence[int]

    @classmethod
    def of(cls, day: Day, page_number: int = 0) -> Self:
        page = Page.nearest(page_number, items=len(day.results), size=MOST_RESULTS)
        results = page.of(day.results)
        room = MOST_NAMES - len(results)
        playing = day.playing[: room - min(5, len(day.awaited))]
        awaited = day.awaited[: min(MOST_AWAITED, room - len(playing))]
        return cls(day, page, results, playing, awaited)

    @property
    def user_ids(self) -> list[int]:
        return [*(each.user_id for each in self.results), *self.playing, *self.awaited]


def day_board(shown: Shown, names: Names) -> Reply:
    day = shown.day
    earlier = [button("Day before", "day", f"{day.puzzle - 1}:0")] if day.puzzle else []
    return Reply(
        lines([*_body(shown, names), *day_words.revealed(day.reveal)]),
        buttons=[*_buttons(shown), *earlier],
    )


def scoreboard(shown: Shown, names: Names) -> Reply:
    """It stays in the channel, so it never gives the answer, even once that is allowed."""
    return Reply(lines(_body(shown, names)), buttons=_buttons(shown))


def _body(shown: Shown, names: Names) -> Iterator[str | None]:
    day = shown.day
    yield day_words.heading(day.puzzle) + shown.page.caption
    if day.results:
        yield from day_words.results(day, shown.results, names)
    else:
        yield f"No scores{' yet' if day.playing or day.awaited else ''}. Par is {PAR:.2f} guesses."
    if day.playing:
        yield f"🎮 In the Wordle app, score to come: {_listed(shown.playing, day.playing, names)}"
    if day.awaited:
        yield f"⏳ Yet to play: {_listed(shown.awaited, day.awaited, names)}"
    yield day_words.key(shown.results)


def _buttons(shown: Shown) -> list[Button]:
    puzzle = shown.day.puzzle
    review = [button("My review", "review-mine", puzzle)] if shown.results else []
    return [*shown.page.buttons("day", puzzle), *review]


def _listed(shown: Sequence[int], everyone: Sequence[int], names: Names) -> str:
    more = len(everyone) - len(shown)
    listed = ", ".join(short(names[user_id]) for user_id in shown)
    return f"{listed} and {more:,} more" if more else listed
