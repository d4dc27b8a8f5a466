"""One day in a club's life, from its first hint to the next morning's recap."""

from tests.bot.club import share, summary, words_of
from tests.bot.seasons import skip_to


async def ordinary_day(club, *, streak=1):
    """It begins at noon on 1 January. Every bot that it starts is on the same database."""
    await club.ask(club.admin, "setup", recap=True)
    await club.ask(club.three, "preferences", reminder_hour=9)
    await club.app.send(
        club.channel, summary(streak, f"👑 3/6: {club.one.mention}", f"5/6: @{club.two.name}")
    )

    await club.ask(club.one, "hint", clues="slate 00000")
    await club.paste(club.one, 4, words=True)
    await club.ask(club.one, "analyze", words=" ".join(words_of(4)))
    mistaken = await club.paste(club.two, 6)
    await club.two.edit(mistaken, share(club.today, 5))
    await club.paste(club.two, 3)
    await club.two.delete(mistaken)
    for command in ("leaderboard", "today", "season"):
        await club.ask(club.one, command)

    await skip_to(club, "2026-01-02 09:00")
