import re
from types import SimpleNamespace

import pytest

from tests.bot.club import answer
from tests.bot.seasons import play, run_until, skip_to, solvers_scored


async def board(club, **options):
    return (await club.ask(club.admin, "leaderboard", **options)).content


def order(content):
    return [int(user_id) for user_id in re.findall(r"<@(\d+)>", content)]


def ids(*members):
    return [member.id for member in members]


def row(content, member):
    """The member's line and its small print."""
    return re.search(rf".*<@{member.id}>.*\n.*", content)[0]


async def test_the_board_is_public_and_ranks_by_mean_around_the_baseline(club):
    await play(club, club.one, [4, 7, 4])
    await play(club, club.two, [3, 3, 4])

    message = await club.ask(club.three, "leaderboard")

    assert not message.flags.ephemeral
    assert message.content.splitlines() == [
        "**Leaderboard** · last 30 puzzles",
        f"🥇 {club.two.mention} **3.33** (−0.31)",
        "-# 3 games · 100% won",
        "⛳ Baseline **3.64**",
        "-# 2,315 classic games · 99% won",
        f"🥈 {club.one.mention} **5.00** (+1.36)",
        "-# 3 games · 66% won",
        (
            "-# Mean guesses (a loss is 7), and the gap to the baseline. "
            "The solvers haven't played these puzzles, so 3.64 stands in."
        ),
    ]


async def test_an_empty_board_says_how_to_start(club):
    for sort in ("mean", "wins", "streak", "skill", "rating"):
        content = await board(club, sort=sort)
        assert "Paste your Wordle share" in content
        assert "3.64" in content


async def test_a_week_is_seven_puzzles_and_a_month_is_thirty(club):
    await play(club, club.one, [4] * 40)

    assert "-# 7 games" in await board(club, period="week")
    assert "-# 30 games" in await board(club)
    assert "-# 40 games" in await board(club, period="all")

    await club.paste(club.one, 4, puzzle=club.today + 1)
    assert "-# 7 games" in await board(club, period="week")


async def test_the_week_turns_at_the_servers_own_midnight(club):
    await play(club, club.one, [4] * 7)
    await club.ask(club.admin, "setup", time_zone="Pacific/Auckland")

    assert "-# 6 games" in await board(club, period="week")


async def test_only_this_servers_games_that_count_are_on_it(club):
    await play(club, club.one, [4])
    await play(club, club.two, [2], on_board=False)
    await play(club, club.three, [2], removed=True)
    await play(club, club.admin, [2], guild_id=club.guild.id + 1)

    for sort in ("mean", "streak", "rating"):
        assert order(await board(club, sort=sort)) == ids(club.one)


async def test_those_with_under_a_third_of_the_games_come_below_and_ties_go_to_more_games(club):
    await play(club, club.one, [4] * 3)
    await play(club, club.two, [4] * 9)
    await play(club, club.three, [2] * 2)

    content = await board(club)

    assert order(content) == ids(club.two, club.one, club.three)
    assert f"**Too few games to rank**\n{club.three.mention} **2.00**" in content


async def test_equal_records_share_a_place(club):
    await play(club, club.one, [3, 4])
    await play(club, club.two, [4, 3])
    await play(club, club.three, [4, 4])

    for sort in ("mean", "rating"):
        assert re.findall("[🥇🥈🥉]", await board(club, sort=sort)) == ["🥇", "🥇", "🥉"]


async def test_hints_and_changed_scores_are_marked_and_hints_can_be_left_out(club):
    await play(club, club.one, [2, 2, None], hinted=True)
    await play(club, club.one, [5], edited=True)
    await play(club, club.two, [4, 4, 4])

    marked, without = await board(club), await board(club, without_hints=True)

    assert "**3.00** (−0.64) 💡2 ✏️1" in row(marked, club.one)
    assert order(without) == ids(club.two, club.one)
    assert "**5.00** (+1.36) ✏️1" in row(without, club.one)


async def test_the_solvers_have_rows_and_every_player_a_record_against_them(club):
    for ago, baseline, best in [(4, 5, 3), (3, 4, 3), (2, 7, 4)]:
        await solvers_scored(club, club.today - ago, baseline=baseline, best=best)
    await play(club, club.one, [3, 4, 3], ending=club.today - 2)

    content = await board(club)

    assert "**3.33** (−2.00)\n-# 3 games · 100% won · ⛳ 2–1–0 · 🤖 1–1–1" in content
    assert "⛳ Baseline **5.33**\n-# 3 games · 66% won" in content
    assert "🤖 Solver **3.33**" in content
    assert "The solvers played these very puzzles." in content


async def test_par_stands_in_for_a_live_puzzle_until_it_is_over_everywhere(club):
    await solvers_scored(club, club.today - 1, baseline=4, best=3)
    await play(club, club.one, [4, 4])
    unknown = await board(club)
    await solvers_scored(club, club.today, baseline=6, best=5)

    await skip_to(club, "2026-01-02 11:58")
    assert await board(club) == unknown
    assert "played 1 of these 2 puzzles; 3.64 stands in" in unknown
    assert "**4.00** (+0.18)" in unknown

    await run_until(club, "2026-01-02 12:00")
    assert "**4.00** (−1.00)" in await board(club)


@pytest.mark.parametrize(
    ("sort", "leaders", "figure"),
    [
        ("wins", ["one", "two", "three"], "**28 wins**"),
        ("streak", ["two", "one", "three"], "**20**"),
        ("skill", ["three", "two", "one"], "**90**"),
    ],
)
async def test_other_sorts(club, sort, leaders, figure):
    await play(club, club.one, [3] * 25 + [7, None, 3, 3, 3])
    await play(club, club.two, [5] * 20, skill=60, luck=50)
    await play(club, club.three, [4] * 8 + [7], skill=90, luck=50)
    members = [getattr(club, name) for name in leaders]

    content = await board(club, sort=sort)

    assert order(content) == ids(*members)
    assert f"🥇 {members[0].mention} {figure}" in content


async def test_a_streak_reaches_back_before_the_period(club):
    await play(club, club.one, [4] * 12)

    assert "**12**" in await board(club, period="week", sort="streak")


async def test_skipping_hard_days_wins_on_the_mean_but_not_on_the_rating(club):
    await play(club, club.one, [3, 6] * 10)
    await play(club, club.two, [4, None] * 10)

    assert order(await board(club)) == ids(club.two, club.one)
    assert order(await board(club, sort="rating")) == ids(club.one, club.two)


async def test_a_large_board_has_pages_that_survive_a_restart(club):
    for user_id in range(1, 25):
        await play(club, SimpleNamespace(id=user_id), [3])
    await play(club, club.one, [6])
    message = await club.ask(club.admin, "leaderboard", period="week", sort="wins")
    assert order(message.content) == list(range(1, 11))
    await club.start()

    await club.two.click(message, label="Next ›")
    second = club.said()[-1].content
    mine = answer(await club.one.click(message, label="Find me"))
    absent = answer(await club.two.click(message, label="Find me"))

    assert order(second) == list(range(11, 21))
    assert "last 7 puzzles · by wins · page 2 of 3" in second
    assert "Baseline" in second
    assert mine.flags.ephemeral
    assert f"`25` {club.one.mention}" in mine.content
    assert "You have no games" in absent.content


async def test_a_page_that_has_gone_gives_the_last_one(club):
    for user_id in range(1, 12):
        await play(club, SimpleNamespace(id=user_id), [3])
    message = await club.ask(club.admin, "leaderboard")
    await play(club, SimpleNamespace(id=11), [3], removed=True)

    await club.two.click(message, label="Next ›")

    assert order(club.said()[-1].content) == list(range(1, 11))
    assert not club.said()[-1].components
