"""A player's stats, and a head to head."""

from bot.features.stats.charts import draw_charts
from bot.league.board import Period
from bot.league.calendar import date_of
from bot.league.par import PAR
from bot.league.standings import Standing
from bot.league.stats import SCORES, HeadToHead, Meeting, PlayerStats
from bot.ui.league_words import BASELINE, BEST, EDITED, HINTED, PERIODS, dotted, spelled_out, won
from bot.ui.markdown import lines, mention, percent, score, versus
from bot.ui.message import Reply, Upload
from bot.ui.text import counted

_RECENT_MEETINGS = 7


def stats(record: PlayerStats, period: Period, *, high_contrast: bool) -> Reply:
    """This draws, so run it in a worker. The text stands alone where files are not allowed."""
    standing = record.standing
    met_solvers = standing.against_best.games
    text = [
        dotted(f"**Stats** for {mention(standing.user_id)}", PERIODS[period]),
        dotted(counted(standing.games, "game"), won(standing.wins, standing.games)),
        f"Mean **{standing.mean:.2f}**, {_against_baseline(standing)}",
        f"🔥 Streak **{record.streak:,}**, longest {record.longest_streak:,}",
        f"{BASELINE}: {spelled_out(standing.against_baseline)}" if met_solvers else None,
        f"{BEST}: {spelled_out(standing.against_best)}" if met_solvers else None,
        _grades(standing),
        dotted(
            f"Hard mode {percent(standing.hard / standing.games)}",
            f"{HINTED} {standing.hinted:,} with a hint" if standing.hinted else None,
            f"{EDITED} {standing.edited:,} changed" if standing.edited else None,
        ),
        f"-# {_distribution(record)}",
    ]
    picture = draw_charts(record, high_contrast=high_contrast)
    return Reply(lines(text), uploads=[Upload("stats.png", picture, _alt_text(record))])


def no_games(user_id: int, period: Period) -> Reply:
    when = "yet" if period is Period.ALL else f"in the {PERIODS[period]}"
    return Reply(
        f"{mention(user_id)} has no games that count here {when}. Paste a Wordle share to add one."
    )


def head_to_head(pair: HeadToHead, period: Period) -> Reply:
    us, them = mention(pair.user_id), mention(pair.opponent_id)
    title = dotted(f"{us} **versus** {them}", PERIODS[period])
    if not pair.meetings:
        return Reply(lines([title, "They have no puzzle in common here."]))
    record = pair.record
    leader = us if record.won > record.lost else them
    verdict = "Level at" if record.won == record.lost else f"{leader} leads"
    tally = f"{max(record.won, record.lost):,}–{min(record.won, record.lost):,}"
    means = f"**{pair.our_mean:.2f}** and **{pair.their_mean:.2f}**"
    recent = pair.meetings[::-1][:_RECENT_MEETINGS]
    return Reply(
        lines(
            [
                title,
                f"{verdict} **{tally}**, with {record.drawn:,} drawn",
                f"Means {means}, on {counted(record.games, 'puzzle')} that both played",
                *(_meeting(each, us, them) for each in recent),
            ]
        )
    )


def _meeting(meeting: Meeting, us: str, them: str) -> str:
    winner = us if meeting.ours < meeting.theirs else them
    return "-# " + dotted(
        f"{meeting.puzzle:,}",
        f"{score(meeting.ours)} v {score(meeting.theirs)}",
        "drawn" if meeting.ours == meeting.theirs else winner,
    )


def _against_baseline(standing: Standing) -> str:
    gap = f"{versus(standing.over_baseline)} against the baseline"
    return f"{gap} on the same puzzles" if standing.against_baseline.games else f"{gap}'s {PAR:.2f}"


def _grades(standing: Standing) -> str:
    if standing.skill is None or standing.luck is None:
        return "No skill or luck yet: they need a game's words, in `/analyze`"
    return (
        f"Skill **{standing.skill:.0f}** and luck **{standing.luck:.0f}** out of 100, "
        f"from {counted(standing.graded, 'game')} with words"
    )


def _distribution(record: PlayerStats) -> str:
    counts = zip(SCORES, record.distribution, strict=True)
    return dotted(*(f"{score(points)} ×{count:,}" for points, count in counts if count))


def _alt_text(record: PlayerStats) -> str:
    first, last = (date_of(int(record.played.puzzles[end])) for end in (0, -1))
    recent = min(record.trend_window, record.standing.games)
    return (
        f"Two charts. Games by score, beside the baseline's: {_distribution(record)}. "
        f"The running mean from {first.day} {first:%B %Y} to {last.day} {last:%B %Y}: "
        f"it ends at {record.trend[-1]:.2f} over the last {counted(recent, 'game')}, "
        f"against par of {PAR:.2f}."
    )
