"""Games as a CSV file for a spreadsheet, and a JSON file for a program."""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import date

from bot.league.export import ExportedGame
from bot.league.preferences import Player, Server
from bot.ui.markdown import lines
from bot.ui.message import Reply, Upload
from bot.ui.text import counted

_COLUMNS = [each.name for each in fields(ExportedGame)]
# Where the decimal mark is a comma, a spreadsheet also starts a cell after a semicolon.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')


@dataclass(frozen=True)
class Subject:
    """Whose games they are."""

    settings: Player | Server
    extras: Mapping[str, object] = field(default_factory=dict)
    """Whatever else is kept of a player. It goes beside their settings."""


def export_replies(
    subject: Subject, games: Sequence[ExportedGame], *, most_bytes: int, part: int
) -> list[Reply]:
    """As many messages as it takes to keep each within the limit, numbered from `part`."""
    stem = "wordle-games" if part == 1 else f"wordle-games-{part}"
    uploads = [Upload(f"{stem}.csv", _csv(games)), Upload(f"{stem}.json", _json(subject, games))]
    if len(games) <= 1 or sum(len(upload.data) for upload in uploads) <= most_bytes:
        return [Reply(_caption(subject, len(games), part), uploads=uploads)]
    half = len(games) // 2
    first = export_replies(subject, games[:half], most_bytes=most_bytes, part=part)
    rest = export_replies(subject, games[half:], most_bytes=most_bytes, part=part + len(first))
    return first + rest


def _caption(subject: Subject, count: int, part: int) -> str:
    if part > 1:
        return f"Part {part}: {counted(count, 'more game')}."
    own = isinstance(subject.settings, Player)
    whose = "your" if own else "this server's"
    return lines(
        [
            f"{counted(count, 'game')}. A score of 7 is a loss.",
            f"The CSV opens in a spreadsheet. The JSON also holds {whose} settings.",
            None if own else "Words are left out until their puzzle is over everywhere.",
        ]
    )


def _csv(games: Sequence[ExportedGame]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    writer.writerows([_cell(getattr(game, column)) for column in _COLUMNS] for game in games)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _cell(value: object) -> object:
    match value:
        case str():
            return _BEFORE_FORMULA.sub("'", value)
        case tuple():
            return " ".join(value)
        case bool():
            return str(value).lower()
        case date():
            return value.isoformat()
    return value


def _json(subject: Subject, games: Sequence[ExportedGame]) -> bytes:
    """One game a line, which is short and still readable."""
    settings = {name: _setting(name, value) for name, value in vars(subject.settings).items()}
    settings |= subject.extras
    rows = ",\n".join(_dump({name: getattr(game, name) for name in _COLUMNS}) for game in games)
    return f'{{"settings": {_dump(settings)},\n"games": [\n{rows}\n]}}\n'.encode()


def _setting(name: str, value: object) -> object:
    """Ids become text, as they are in the games."""
    if isinstance(value, tuple):
        return [str(each) for each in value]
    return str(value) if name.endswith("_id") and value is not None else value


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=lambda moment: moment.isoformat())
