import re
from io import BytesIO

from PIL import Image

from bot.store import puzzles
from bot.store.rows import upsert
from tests.bot.club import ANSWER, DAY, answer, share, text, words_of

WORDS = " ".join(words_of(4))


def one_line(club, points):
    return " ".join(share(club.today, points).split())


async def press(member, message, label):
    return answer(await member.click(message, label=label))


def shows_words(message):
    return bool(re.search("vigor|choir", text(message), re.IGNORECASE))


async def test_the_full_review_of_a_paste_is_private_and_has_a_card_with_alt_text(club):
    await club.paste(club.one, 4)

    review = await press(club.one, club.said()[-1], "Full review")

    [card] = review.attachments
    assert review.ephemeral
    assert "Estimated from the squares" in text(review)
    assert "Row 1" in card.description
    assert Image.open(BytesIO(await card.read())).format == "PNG"


async def test_words_added_in_a_form_are_reviewed_kept_and_graded(club):
    message = await club.paste(club.one, 4)
    review = await press(club.one, club.said()[-1], "Full review")
    await club.start()

    form = await club.one.click(review, label="Add my words")
    review = answer(await club.one.submit_modal(form, {"words": WORDS.upper()}))
    await club.one.edit(message, f"{message.content}\nphew")

    [game] = await club.games()
    assert all(part in text(review) for part in ["CHOIR", "Skill", "The baseline", "Next time"])
    assert game.words == tuple(words_of(4))
    assert f"Skill {game.skill:.0f}." in text(review)


async def test_words_that_cannot_give_the_squares_are_named_privately_and_the_grid_counts(club):
    await club.one.send(club.channel, share(club.today, 4, words=True).replace("slate", "vigil"))

    mine = await press(club.one, club.said()[-1], "Full review")
    theirs = await press(club.two, club.said()[-1], "Full review")

    assert "Row 1: VIGIL" in text(mine)
    assert "vigil" not in text(theirs, *club.said()).lower()
    assert await club.scores(club.one) == {club.today: 4}


async def test_live_words_open_only_to_those_who_have_posted_and_that_fixes_their_score(club):
    await club.paste(club.one, 4, words=True)
    reply = club.said()[-1]
    assert not shows_words(await press(club.two, reply, "Full review"))

    own = await club.paste(club.two, 6)
    assert shows_words(await press(club.two, reply, "Full review"))

    await club.two.edit(own, share(club.today, 2))
    await club.two.delete(own)
    assert await club.scores(club.two) == {club.today: 6}


async def test_words_open_to_all_once_the_puzzle_is_over(club):
    await club.paste(club.one, 4, words=True)
    await club.wait(DAY)

    review = await press(club.two, club.said()[-1], "Full review")

    assert shows_words(review)
    assert review.components == []


async def test_analyze_records_nothing_until_the_player_posts_the_game(club):
    review = await club.ask(club.one, "analyze", share=one_line(club, 4), words=WORDS)
    assert await club.games() == []

    await club.one.click(review, label="Post as my game")

    [game], [post] = await club.games(), club.said()
    assert (game.score, game.words) == (4, tuple(words_of(4)))
    assert post.attachments
    assert not shows_words(post)

    await club.admin.delete(post)
    assert await club.games() == []


async def test_a_posted_game_survives_the_catch_up_after_a_restart(club):
    review = await club.ask(club.one, "analyze", share=one_line(club, 4))
    await club.one.click(review, label="Post as my game")

    await club.start()

    assert await club.scores(club.one) == {club.today: 4}


async def test_posting_cannot_replace_the_score_that_stands(club):
    await club.paste(club.one, 5)
    review = await club.ask(club.one, "analyze", share=one_line(club, 2))

    refusal = await press(club.one, review, "Post without words")

    assert refusal.ephemeral
    assert "it stands" in refusal.content
    assert await club.scores(club.one) == {club.today: 5}


async def test_with_no_options_there_is_a_form_and_words_alone_are_enough(club):
    form = await club.one.slash(club.channel, "analyze")

    review = answer(await club.one.submit_modal(form, {"share": "", "words": WORDS}))

    assert review.ephemeral
    assert "Wordle · 4/6" in text(review)


async def test_a_loss_a_one_guess_win_and_a_bare_header_are_all_reviewed(club):
    lost = await club.ask(club.one, "analyze", share=one_line(club, 7), words=" ".join(words_of(7)))
    ace = await club.ask(club.one, "analyze", share=one_line(club, 1), words=ANSWER)
    bare = await club.ask(club.one, "analyze", share=f"Wordle {club.today} 3/6")

    assert "HUMOR" in text(lost)
    assert "The solver ·" not in text(lost)
    assert "hole in one" in text(ace)
    assert "Post as my game" in text(bare)
    assert not re.search(r"\bnan\b", text(lost, ace, bare), re.IGNORECASE)


async def test_a_lost_game_learns_the_answer_only_when_the_puzzle_is_over(club):
    lost = {"share": one_line(club, 7), "words": " ".join(words_of(7))}
    async with club.bot.database.write() as db:
        await upsert(db, puzzles.puzzles, {"puzzle": club.today, "answer": ANSWER})

    assert "The solver ·" not in text(await club.ask(club.one, "analyze", **lost))
    await club.wait(DAY)
    assert "The solver ·" in text(await club.ask(club.one, "analyze", **lost))


async def test_analyze_wordle_credits_only_the_author_and_hides_live_words(club):
    await club.ask(club.admin, "setup", watch=club.guild.create_text_channel("elsewhere"))
    message = await club.paste(club.one, 4, words=True)

    theirs = answer(await club.two.context_menu(club.channel, "Analyze Wordle", message))
    mine = answer(await club.one.context_menu(club.channel, "Analyze Wordle", message))

    assert theirs.components == []
    assert not shows_words(theirs)
    assert shows_words(mine)
    assert "Post as my game" in text(mine)


async def test_text_that_is_no_share_is_explained(club):
    chat = await club.two.send(club.channel, "good morning")

    typed = await club.ask(club.one, "analyze", share="good morning")
    picked = answer(await club.one.context_menu(club.channel, "Analyze Wordle", chat))

    assert "Wordle 1,234 4/6" in typed.content
    assert "no Wordle share" in picked.content
