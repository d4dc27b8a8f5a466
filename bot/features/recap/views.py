"""The daily recap and the reminder."""

from collections.abc import Iterator, Sequence

from bot.league.calendar import date_of
from bot.league.par import PAR
from bot.league.recap import Day, Feat, Match, Milestone, Title
from bot.league.standings import Record, Standing
from bot.ui.league_words import BASELINE, BEST, EDITED, HINTED, dotted, spelled_out
from bot.ui.markdown import lines, mention, score, squares, versus, word
from bot.ui.message import Reply
from bot.ui.text import counted
from solver import score as colours_of
from solver.feedback import LOSS_SCORE

# These keep the busiest day within one message.
_MOST_WINNERS, _MOST_PER_SCORE, _MOST_STREAKS, _MOST_MILESTONES, _MOST_CHAMPIONS = 6, 3, 3, 3, 2


def recap(day: Day) -> Reply:
    sections = [
        lines(_results(day)),
        lines([_streaks(day), *_milestones(day.milestones), *map(_title, day.titles)]),
        lines(_match(day.match)) if day.match else None,
    ]
    return Reply("\n\n".join(filter(None, sections)))


def _results(day: Day) -> Iterator[str]:
    date = date_of(day.puzzle)
    yield f"**Wordle {day.puzzle:,}** · {date:%A} {date.day} {date:%B}"
    scores = sorted({each.total for each in day.results})
    for points in scores:
        players = [each for each in day.results if each.total == points]
        if points == scores[0] < LOSS_SCORE:
            yield f"👑 **{score(points)}** {_names(players, _MOST_WINNERS, marked=True)}"
        else:
            yield f"{score(points)} {_names(players, _MOST_PER_SCORE, marked=True)}"
    mean = _mean(day.results)
    played_by_solvers = day.results[0].against_baseline.games
    yield "-# " + dotted(
        "Nobody got it" if scores[0] == LOSS_SCORE else None,
        counted(len(day.results), "player"),
        f"mean {mean:.2f}",
        None if played_by_solvers else f"{versus(mean - PAR)} against the baseline's {PAR:.2f}",
    )


def _streaks(day: Day) -> str | None:
    longest = (f"{mention(each.user_id)} {each.length:,}" for each in day.streaks[:_MOST_STREAKS])
    return f"🔥 Streaks: {dotted(*longest)}" if day.streaks else None


def _milestones(milestones: Sequence[Milestone]) -> Iterator[str]:
    for each in milestones[:_MOST_MILESTONES]:
        feat = {
            Feat.HOLE_IN_ONE: "got it in one" + (" again" if each.count > 1 else ""),
            Feat.STREAK: f"has won {each.count:,} in a row",
            Feat.GAMES: f"has played {each.count:,} games here",
        }[each.feat]
        yield f"🎉 {mention(each.user_id)} {feat}"
    if (more := len(milestones) - _MOST_MILESTONES) > 0:
        yield f"-# and {counted(more, 'more milestone')}"


def _title(title: Title) -> str:
    end, best = date_of(title.season.last), title.champions[0]
    season = f"the week to {end.day} {end:%B}" if title.season.is_week else f"{end:%B}"
    return (
        f"🏆 Champion{'s' if len(title.champions) > 1 else ''} of {season}: "
        f"{_names(title.champions, _MOST_CHAMPIONS)}, "
        f"**{best.mean:.2f}** over {counted(best.games, 'game')}"
    )


def _match(match: Match) -> Iterator[str]:
    """The words are behind spoiler bars even now, for those who play the Archive."""
    reveal, play = match.reveal, match.reveal.play
    yield (
        f"**Wordle {reveal.puzzle:,}** is over everywhere. It was ||{word(reveal.answer)}||, "
        f"and your mean was {_mean(match.results):.2f}."
    )
    if play is None:
        return
    for name, points, records in (
        (BASELINE, play.baseline_score, [each.against_baseline for each in match.results]),
        (BEST, play.best_score, [each.against_best for each in match.results]),
    ):
        yield f"{name} **{score(points)}** · you {spelled_out(sum(records, Record()))}"
    for guess in play.best_words:
        yield f"{squares(colours_of(guess, reveal.answer))} ||{word(guess)}||"


def _names(players: Sequence[Standing], most: int, *, marked: bool = False) -> str:
    names = [
        mention(each.user_id) + (HINTED * each.hinted + EDITED * each.edited if marked else "")
        for each in sorted(players, key=lambda each: (each.hinted, each.user_id))[:most]
    ]
    more = len(players) - most
    return " ".join(names) + (f" +{more:,}" if more > 0 else "")


def _mean(results: Sequence[Standing]) -> float:
    return sum(each.total for each in results) / len(results)
