"""Whatever is done with a live game, nothing public holds its guesses or its answer."""

from random import Random

import pytest

from bot.ui.markdown import squares
from solver import score
from solver.words import commonness, original_answers
from tests.bot.club import HOUR, answer, text


async def everything_public(club, luck, words, secret):
    """Every way that a game's words reach the bot, then every public command."""
    rows = [squares(score(word, secret)) for word in words]
    header = f"Wordle {club.today} {len(words) if words[-1] == secret else 'X'}/6"
    worded = [f"{row} ||{word}||" for row, word in zip(rows, words, strict=True)]
    clues = " ".join(f"{word} {score(word, secret)}" for word in words[:-1] or words)
    one, two, three, four = (club.join(f"member{luck.random()}") for _ in range(4))

    await one.send(club.channel, "\n".join([header, *worded]))
    await one.send(club.channel, "\n".join([header, *worded]))
    await two.send(club.channel, "\n".join([header, *worded, worded[0]]))
    await two.send(club.channel, "\n".join([header, *rows, f"||{' '.join(reversed(words))}||"]))
    await three.send(club.channel, f"{club.bot.user.mention} ||{clues}||")
    await three.send(club.channel, f"{club.bot.user.mention} ||{words[0]} 0012||")
    review = await club.ask(four, "analyze", share=" ".join([header, *rows]), words=" ".join(words))
    await four.click(review, label="Post as my game")
    assert words[0].upper() in text(review)

    results = [
        await two.slash(club.channel, "leaderboard"),
        await two.slash(club.channel, "stats", player=one),
        await two.slash(club.channel, "history"),
        await two.slash(club.channel, "versus", opponent=one),
    ]
    assert all(map(answer, results))


@pytest.mark.parametrize("seed", range(7))
async def test_nothing_public_holds_a_live_guess_or_answer(club, seed):
    """Content, embeds, alt text, file names and custom_ids, for wins of each length and losses."""
    luck = Random(seed)
    await club.ask(club.admin, "setup", recap=True, recap_hour=13)
    # Rare words, since the bot's own sentences have five-letter words in them too.
    secret, *guesses = luck.sample(
        [each for each in original_answers() if commonness()[each] < 3], 7
    )
    words = [*guesses[:seed], secret][:6]

    await everything_public(club, luck, words, secret)
    await club.env.advance_time(HOUR)

    public = text(*club.said()).lower()
    assert public.count("full review") >= 2
    assert [word for word in [secret, *words] if word in public] == []
