"""A player's request to be forgotten, and what it keeps out."""

from dataclasses import dataclass

from bot.league.calendar import has_begun, time_of


@dataclass(frozen=True)
class Request:
    user_id: int
    request_id: int
    opted_out: bool = False
    """It covers what comes later too."""

    def covers(self, message_id: int) -> bool:
        return self.opted_out or message_id < self.request_id

    def covers_puzzle(self, puzzle: int) -> bool:
        """For a result that has no message to say when it was given."""
        return self.opted_out or has_begun(puzzle, time_of(self.request_id))
