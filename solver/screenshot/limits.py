"""How large a picture may be. Both limits are checked before any pixel is decoded."""

from solver.errors import InputError

MAX_BYTES = 25_000_000
MAX_PIXELS = 52_000_000
"""A phone's screen has about 4 million, and a photo from its camera 12 or 50 million."""


def check_size(size: int) -> None:
    """Refuse a picture by its size in bytes, which is known before it is downloaded."""
    if size > MAX_BYTES:
        raise too_large(f"{MAX_BYTES // 10**6} MB")


def too_large(limit: str) -> InputError:
    return InputError(f"That picture is over {limit}. Send a plain screenshot, or crop it.")
