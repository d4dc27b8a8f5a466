"""Find the member behind a plain name, without the members intent and without guessing."""

from dataclasses import replace

import discord

from bot.league.summary import Summary
from bot.store import summaries
from bot.store.database import Database

MOST_MATCHES = 100
"""What Discord returns for one search. With that many, a namesake could be hidden."""


class Roster:
    """Remembers its answers, since a channel's history repeats a few names many times."""

    def __init__(self, guild: discord.Guild, database: Database) -> None:
        self.guild = guild
        self._database = database
        self._found: dict[str, int | None] = {}
        self._linked: set[str] = set()

    async def resolve(self, summary: Summary) -> Summary:
        """The summary, with an id in place of each name that can only mean one member."""
        names = [result.name for result in summary.results]
        mentioned = {result.user_id for result in summary.results}
        resolved = []
        for result in summary.results:
            alone = result.name and names.count(result.name) == 1
            user_id = await self._find(result.name) if result.name and alone else None
            known = user_id is not None and user_id not in mentioned
            name = result.name if result.name in self._linked else None
            resolved.append(replace(result, user_id=user_id, name=name) if known else result)
        return replace(summary, results=tuple(resolved))

    async def _find(self, name: str) -> int | None:
        if name not in self._found:
            async with self._database.read() as db:
                linked = await summaries.linked_user(db, self.guild.id, name)
            if linked:
                self._linked.add(name)
            self._found[name] = linked or await self._search(name)
        return self._found[name]

    async def _search(self, name: str) -> int | None:
        try:
            found = await self.guild.query_members(name, limit=MOST_MATCHES, cache=False)
        except TimeoutError:
            return None
        exact = [
            member.id
            for member in found
            if not member.bot and name in {member.nick, member.global_name, member.name}
        ]
        return exact[0] if len(exact) == 1 and len(found) < MOST_MATCHES else None
