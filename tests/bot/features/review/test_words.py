import pytest

from bot.store import remembered
from solver import Clue, Known, score
from tests.bot.club import ANSWER, DAY, answer, text, words_of
from tests.bot.features.review.steps import WORDS, press, shows_words


async def paste_after_a_hint(club, points, rows_given):
    clues = tuple(Clue(word, score(word, ANSWER)) for word in words_of(points)[:rows_given])
    request = await club.one.send(club.channel, "stuck")
    async with club.bot.database.write() as db:
        await remembered.keep(db, club.one.id, request.id, Known(clues))
    await club.paste(club.one, points)
    return club.said()[-1]


async def submit(member, message, label, **fields):
    return answer(await member.submit_modal(await member.click(message, label=label), fields))


@pytest.mark.slow
async def test_only_the_last_word_is_asked_for_and_the_words_are_the_players_alone(club):
    reply = await paste_after_a_hint(club, 4, rows_given=3)
    assert "your last word" in reply.content
    assert not shows_words(reply)

    review = await press(club.one, await press(club.one, reply, "Full review"), "VIGOR")
    await club.wait(DAY)

    assert [game.words for game in await club.games()] == [tuple(words_of(4))]
    assert "Only you can read" in text(review)
    assert not shows_words(await press(club.two, reply, "Full review"))

    review = await press(club.one, review, "Show my words")
    assert shows_words(await press(club.two, reply, "Full review"))
    await club.one.click(review, label="Hide my words")
    assert not shows_words(await press(club.two, reply, "Full review"))


async def test_the_last_word_of_a_loss_is_typed_and_checked(club):
    reply = await paste_after_a_hint(club, 7, rows_given=5)
    review = await press(club.one, reply, "Full review")

    assert "Row 6" in text(await submit(club.one, review, "Type the last word", word="slate"))
    await submit(club.one, review, "Type the last word", word=" Humor ")

    assert [(game.words[-1], game.words_hidden) for game in await club.games()] == [("humor", True)]


async def test_adding_words_says_first_who_can_read_them(club):
    await club.paste(club.one, 4)
    reply = club.said()[-1]
    review = await press(club.one, reply, "Full review")
    assert "can then read them" in text(review)

    await submit(club.one, review, "Add my words", words=WORDS)
    await club.wait(DAY)

    assert shows_words(await press(club.two, reply, "Full review"))


async def test_words_given_after_the_paste_join_it_and_can_be_fixed_and_stay_hidden(club):
    await club.paste(club.one, 4)
    review = await club.ask(club.one, "analyze", words=WORDS)
    [before] = await club.games()

    await submit(club.one, review, "Fix my words", words=WORDS.replace("slate", "fleck"))

    [after] = await club.games()
    assert f"Wordle {club.today:,}" in text(review)
    assert (before.words[0], after.words[0], after.words_hidden) == ("slate", "fleck", True)
    assert after.skill < before.skill


async def test_words_given_before_the_paste_join_it(club):
    await club.ask(club.one, "analyze", words=WORDS)
    await club.paste(club.one, 4)

    assert shows_words(await press(club.one, club.said()[-1], "Full review"))
    assert [game.words_hidden for game in await club.games()] == [True]


async def test_words_in_the_share_itself_are_mended_there(club):
    await club.paste(club.one, 4, words=True)

    assert "my words" not in text(await press(club.one, club.said()[-1], "Full review"))
