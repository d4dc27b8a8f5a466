"""Reviews of games, for every feature that shows one."""

from bot.reviews.reviewer import Reviewer
from bot.reviews.service import Reader, Reviews, posting_of

__all__ = ["Reader", "Reviewer", "Reviews", "posting_of"]
