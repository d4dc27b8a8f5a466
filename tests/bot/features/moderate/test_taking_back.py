async def test_a_score_entered_for_the_wrong_member_does_not_block_their_own(club):
    await club.ask(club.admin, "moderate add", player=club.one, score=2)

    reply = await club.ask(club.admin, "moderate remove", player=club.one)
    await club.paste(club.one, 5)

    assert "no result for it now" in reply.content
    assert await club.scores(club.one) == {club.today: 5}


async def test_taking_back_a_correction_brings_back_the_share_unmarked(club):
    await club.paste(club.one, 4)
    await club.ask(club.admin, "moderate add", player=club.one, score=6)

    reply = await club.ask(club.admin, "moderate remove", player=club.one)

    [game] = await club.games()
    assert "Their own 4/6 stands" in reply.content
    assert (game.score, len(game.rows), game.edited, game.counts) == (4, 4, False, True)
