import re

from bot.store.rows import upsert
from bot.store.tables import puzzles
from solver import Clue, Pattern, score
from solver.words import slurs
from tests.bot.club import answer, text

SHA_E = "slate 20202 share 22202"


def labels(message):
    return [each["label"] for row in message.components for each in row["components"]]


async def press(member, message, label):
    return answer(await member.click(message, label=label))


async def test_a_hint_is_private_and_gives_the_words_left_and_the_best_guesses(club):
    hint = await club.ask(club.one, "hint", clues=SHA_E)

    assert hint.ephemeral
    assert all(word in text(hint) for word in ["SHADE", "SHAKE", "SHAME", "SHAPE", "SHAVE"])
    assert "Best next guesses" in text(hint)
    assert "💡" in text(hint)


async def test_a_player_on_a_phone_never_types_a_colour_even_across_a_restart(club):
    hint = await club.ask(club.one, "hint")
    form = await club.one.click(hint, label="Add a guess")
    tiles = answer(await club.one.submit_modal(form, {"word": "Slate "}))
    await club.start()

    for letter in "SSAAEE":
        tiles = await press(club.one, tiles, letter)
    hint = await press(club.one, tiles, "Done")

    assert hint.embeds == (await club.ask(club.two, "hint", clues="slate 20202")).embeds


async def test_a_suggestion_can_be_played_with_its_known_greens_and_undone(club):
    hint = await club.ask(club.one, "hint", clues="slate 20202 shade 22202", hard=True)
    before = text(hint)

    tiles = await press(club.one, hint, labels(hint)[0])
    assert tiles.embeds[0].description.count("🟩🟩🟩⬛🟩") == 2

    hint = await press(club.one, tiles, "Done")
    assert text(await press(club.one, hint, "Undo")) == before


async def test_tiles_that_no_word_fits_stay_open_to_be_mended(club):
    hint = await club.ask(club.one, "hint", clues="slate 20000")
    form = await club.one.click(hint, label="Add a guess")
    tiles = answer(await club.one.submit_modal(form, {"word": "sound"}))

    tiles = await press(club.one, await press(club.one, tiles, "S"), "Done")

    assert "⚠️" in text(tiles)
    assert labels(tiles)[:5] == list("SOUND")


async def test_more_words_pages_through_the_candidates(club):
    hint = await club.ask(club.one, "hint", clues="slate 00110")
    first = hint.embeds[0].fields[0].value

    second = (await press(club.one, hint, "More words")).embeds[0].fields[0]

    assert "page 2" in second.name
    assert not set(first.split("`")[1::2]) & set(second.value.split("`")[1::2])


async def test_reveal_stops_at_a_count_then_at_a_letter(club):
    count = await club.ask(club.one, "hint", clues="slate 20202 share 22202", reveal="count")
    assert "words left" in text(count)
    assert "SHAPE" not in text(count)

    letter = await press(club.one, count, "Tell me more")
    assert "letter 4" in text(letter)
    assert "SHAPE" not in text(letter)

    assert "SHAPE" in text(await press(club.one, letter, "Tell me more"))


async def test_hard_mode_comes_from_the_preferences(club):
    await club.ask(club.one, "preferences", hard_mode=True, high_contrast=True)

    hint = await club.ask(club.one, "hint", clues="slate 20202")

    played = [label.split()[1].lower() for label in labels(hint) if label.startswith("Play")]
    assert played
    assert all(map(Clue("slate", Pattern.from_digits("20202")).allows_in_hard_mode, played))
    assert "🟧⬛🟧⬛🟧" in text(hint)


async def test_a_trap_is_called_out(club):
    trapped = "might 02222 night 02222 right 02222 sight 02222"

    assert "can't guarantee a win" in text(
        await club.ask(club.one, "hint", clues=trapped, hard=True)
    )


async def test_a_won_game_and_a_lost_one_offer_no_next_guess(club):
    won = await club.ask(club.one, "hint", clues="slate 20202 shave 22222")
    lost = await club.ask(
        club.one, "hint", clues=" ".join(f"{letter}ight 02222" for letter in "mnrsft")
    )

    assert "Solved in 2" in text(won)
    assert "LIGHT" in text(lost)
    assert labels(won) == labels(lost) == ["Undo"]


async def test_bad_clues_are_explained_as_text_and_leave_no_mark(club):
    typo = await club.ask(club.one, "hint", clues="mosit 00110")
    shout = await club.ask(club.one, "hint", clues="**@everyone** 00110")
    await club.paste(club.one, 3)

    assert typo.ephemeral
    assert "MOIST" in typo.content
    assert "@everyone" not in shout.content.lower()
    assert not (await club.games())[0].hinted


async def test_a_slur_is_never_printed_or_suggested(club):
    for slur in sorted(slurs())[::9]:
        near = ["slate", "crony", "dumpy", "fight", "block"]
        clues = " ".join(f"{word} {score(word, slur)}" for word in near)
        hint = await club.ask(club.one, "hint", clues=clues)

        assert slur.upper() not in text(hint)
        assert f"{slur[0].upper()}••••" in text(hint)
        assert not any("••••" in label for label in labels(hint))


async def test_a_hint_is_the_same_whether_or_not_a_live_answer_is_stored(club):
    async def hint_knowing(puzzle, word):
        async with club.bot.database.write() as db:
            await upsert(db, puzzles, {"puzzle": puzzle, "answer": word})
        await club.start()
        return text(await club.ask(club.one, "hint", clues=SHA_E))

    unknowing = text(await club.ask(club.one, "hint", clues=SHA_E))

    assert await hint_knowing(club.today, "shape") == unknowing
    assert await hint_knowing(club.today + 1, "shake") == unknowing
    assert await hint_knowing(club.today - 1, "shade") != unknowing


async def test_a_dm_gets_a_hint_an_error_or_a_pointer(club):
    for typed in ["slate 20202\nshare 22202", "mosit 00110", "hello"]:
        await club.one.send_dm(typed)

    hint, typo, pointer = club.said(club.one.user.dm_channel)
    assert "SHAVE" in text(hint)
    assert "MOIST" in typo.content
    assert "/help" in pointer.content


async def test_after_a_mention_the_hint_is_behind_a_button_for_the_asker_alone(club):
    asked = await club.one.send(club.channel, f"{club.bot.user.mention} ||{SHA_E}||")
    [sealed] = club.said()
    assert f"hint-open:{asked.id}" in text(sealed)
    assert "/hint" not in sealed.content

    assert "someone else's" in (await press(club.two, sealed, "Show my hint")).content
    hint = await press(club.one, sealed, "Show my hint")
    assert hint.ephemeral
    assert "SHAVE" in text(hint)

    await club.one.delete(asked)
    assert "no longer" in (await press(club.one, sealed, "Show my hint")).content


async def test_clues_in_the_open_get_a_pointer_to_the_command_and_chat_gets_nothing(club):
    await club.one.send(club.channel, f"thanks {club.bot.user.mention} you are great")
    await club.one.send(club.channel, SHA_E)
    assert club.said() == []

    await club.one.send(club.channel, f"{club.bot.user.mention} {SHA_E}")
    assert "/hint" in club.said()[0].content


async def test_a_near_certain_word_is_offered_beside_the_safe_guess(club):
    hint = await club.ask(club.one, "hint", clues="brain 01000 clove 00000 spurt 00120 furry 02222")

    assert "Or go for HURRY, which is over 99% likely" in text(hint)
    assert labels(hint).index("Play HURRY") > 0


async def test_a_quicker_guess_that_ranks_lower_says_why(club):
    hint = await club.ask(club.one, "hint", clues="heist 01010")

    ranking = re.findall(r"(\d\.\d\d) to go(.*)", hint.embeds[0].fields[1].value)
    quicker = [note for mean, note in ranking if mean < ranking[0][0]]
    assert quicker
    assert all("riskier" in note for note in quicker)


async def test_a_mention_that_asks_for_help_is_answered_and_chat_is_not(club):
    for words in ["thanks", "solved 1000 games", "help", "hint ||slate 00110||"]:
        await club.one.send(club.channel, f"{club.bot.user.mention} {words}")

    pointer, sealed = club.said()
    assert "/help" in pointer.content
    assert "Everyone can see" not in sealed.content
