from tests.bot.club import text


async def test_solve_shows_each_strategy_reaching_the_word_privately(club):
    games = await club.ask(club.one, "solve", word="Shave")

    assert games.ephemeral
    assert [field.value[-13:] for field in games.embeds[0].fields] == ["🟩🟩🟩🟩🟩 `SHAVE`"] * 4
    assert "MOIST" in (await club.ask(club.one, "solve", word="mosit")).content


async def test_openers_lists_sets_of_each_size_and_rates_a_players_own(club):
    listed = await club.ask(club.one, "openers", familiar=True)
    slate = await club.ask(club.one, "openers", words="slate")

    assert [field.name for field in listed.embeds[0].fields][::3] == ["1 word", "4 words"]
    assert "3.64 guesses · 14 losses" in text(slate)
    assert "of 14,855" in text(slate)
