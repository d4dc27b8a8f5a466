import csv
import io
import threading

from sqlalchemy import insert

from bot.features.privacy import export as exports
from bot.league.game import Game
from bot.store import export, tables
from tests.bot.club import summary
from tests.bot.seasons import play


async def server_rows(club):
    reply = await club.ask(club.admin, "export", server=True)
    data = await reply.attachments[0].read()
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def test_games_are_decoded_and_converted_off_the_event_loop(club, monkeypatch):
    await play(club, club.one, [3, 4, 5])
    threads = []

    def watched(function):
        def call(first, *rest, **options):
            if first is Game or isinstance(first, Game):
                threads.append(threading.current_thread())
            return function(first, *rest, **options)

        return call

    monkeypatch.setattr(export, "as_value", watched(export.as_value))
    monkeypatch.setattr(exports, "exported", watched(exports.exported))

    assert len(await server_rows(club)) == 3
    assert len(threads) == 6
    assert threading.main_thread() not in threads


async def test_unlinked_results_come_once_each(club):
    await club.app.send(club.channel, summary(1, "3/6: @Ann @Bo @Cy @Di"))
    plain = {"score": 4, "hard": False, "on_board": True, "hinted": False, "edited": False}
    imported = [
        {"import_id": 1, "place": n, "guild_id": club.guild.id, "puzzle": club.today - n // 2}
        | {"name": f"old{n}", "rows": (), "words": (), **plain}
        for n in range(9)
    ]
    async with club.bot.database.write() as db:
        await db.execute(insert(tables.imported_results), imported)

    names = sorted(row["player"].casefold() for row in await server_rows(club))

    assert names == ["ann", "bo", "cy", "di", *(f"old{n}" for n in range(9))]
