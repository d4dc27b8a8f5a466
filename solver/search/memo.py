"""What a search has learnt about the positions that it has met, in a table of fixed size."""

import numpy as np
from numpy.typing import NDArray

from solver.kernel import inlined

Memo = NDArray[np.int64]
"""A row holds a key, and twice the position's floor, plus one if that floor is its true cost.

The key is stored mixed with the entry, so a row that two threads wrote at once matches no key.
"""


def empty_memo(bits: int) -> Memo:
    return np.zeros((2**bits, 2), dtype=np.int64)


@inlined
def scramble(number: int) -> int:
    """64 bits that look random (SplitMix64's finaliser). Sums of these make the keys."""
    bits = np.uint64(number) + np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits ^ bits >> np.uint64(31)))


@inlined
def recall(memo: Memo, key: int) -> tuple[int, bool]:
    """A position's floor (zero if it is unknown), and whether that is its true cost."""
    row = key & (len(memo) - 1)
    entry = memo[row, 1]
    if memo[row, 0] ^ entry != key:
        return 0, False
    return entry >> 1, entry & 1 == 1


@inlined
def remember(memo: Memo, key: int, floor: int, settled: bool) -> None:
    """Take the row from whatever had it: forgetting costs only time."""
    row, entry = key & (len(memo) - 1), floor << 1 | settled
    memo[row, 0], memo[row, 1] = key ^ entry, entry
