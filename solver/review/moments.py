"""The story of a game, read from its colours and the answers left after each row.

The colours are certain and the counts may be estimates, so a moment that rests on a count must also
look like one in the colours.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from solver.feedback import MAX_GUESSES, Mark, Pattern

# A good opener leaves about one answer in 25.
_LUCKY_OPENER_CUT = 100
_COLD_OPENER_CUT = 8
_CRACKING_CUT = 5
_CRACKED_LEFT = 3
_LONG_SHOT_ODDS = 4
_LONGEST_WAIT = 4
"""Rows that make a standstill however few greens they share."""


class MomentKind(StrEnum):
    """The best stories come first."""

    ACE = "ace"
    RAN_OUT = "ran out"
    TRAP = "trap"
    STUCK = "stuck"
    LAST_GUESS = "last guess"
    LONG_SHOT = "long shot"
    PROBE = "probe"
    COIN_FLIP_LOST = "coin flip lost"
    SCRAMBLED = "scrambled"
    LUCKY_OPENER = "lucky opener"
    BLANK_START = "blank start"
    NEAR_MISS = "near miss"
    CRACKED = "cracked"
    COLD_OPENER = "cold opener"
    COIN_FLIP_WON = "coin flip won"
    LEAP = "leap"


@dataclass(frozen=True, slots=True)
class Moment:
    """Something worth telling. It holds no word or letter."""

    kind: MomentKind
    row: int
    """Counted from 1."""
    before: int
    """Likely answers before the row."""
    after: int
    length: int = 1
    """How many rows it lasted."""
    greens: int = 0
    """The greens that a trap's rows shared, or that a leap began from."""


def find_moments(
    rows: Sequence[Pattern],
    counts: Sequence[int],
    *,
    ranges: Sequence[tuple[int, int]] | None = None,
) -> tuple[Moment, ...]:
    """`counts` has the likely answers at the start, and then after each row. If they are
    estimates, `ranges` has the least and the most that each may well be.
    """
    game = _Game(rows, counts, ranges or [(count, count) for count in counts])
    runs = list(game.standstills())
    in_runs = {run.row + step for run in runs for step in range(run.length)}
    singles = [
        moment
        for row in range(1, len(rows) + 1)
        if row not in in_runs and (moment := game.moment_at(row))
    ]
    if len(rows) == MAX_GUESSES and not rows[-1].won:
        singles.append(game.moment(MomentKind.RAN_OUT, len(rows)))
    return tuple(sorted(runs + singles, key=lambda moment: moment.row))


@dataclass(frozen=True)
class _Game:
    """Rows are counted from 1, so `counts[row]` is what a row left."""

    rows: Sequence[Pattern]
    counts: Sequence[int]
    ranges: Sequence[tuple[int, int]]

    @property
    def width(self) -> int:
        return len(list(self.rows[0]))

    def moment(self, kind: MomentKind, row: int, length: int = 1, greens: int = 0) -> Moment:
        return Moment(kind, row, self.counts[row - 1], self.counts[row], length, greens)

    def standstills(self) -> Iterator[Moment]:
        """Runs of misses that got nowhere, each as long as it can be."""
        misses, first = len(self.rows) - self.rows[-1].won, 1
        while first < misses:
            runs = (self._standstill(first, last) for last in range(misses, first, -1))
            if run := next(filter(None, runs), None):
                yield run
            first = run.row + run.length if run else first + 1

    def _standstill(self, first: int, last: int) -> Moment | None:
        length = last - first + 1
        greens = [self._greens(row) for row in range(first, last + 1)]
        shared = len(set.intersection(*greens))
        if first == 1 and not any(self._coloured(row) for row in range(1, last + 1)):
            return self.moment(MomentKind.BLANK_START, first, length)
        # Two rows that are one letter away, or three that are two away, are close to the answer.
        close = self.width - shared < min(length, 3)
        if close and self.counts[first] > 2:
            if first == 1 and length > 2:  # the opener walked into nothing
                first, length = 2, length - 1
            return self.moment(MomentKind.TRAP, first, length, shared)
        long = length >= (_LONGEST_WAIT if shared < 2 else _LONGEST_WAIT - 1)
        if (close or long) and all(len(each) == shared for each in greens):
            return self.moment(MomentKind.STUCK, first, length, shared)
        return None

    def moment_at(self, row: int) -> Moment | None:
        if self.rows[row - 1].won:
            return self._finish(row)
        kind = self._opening() if row == 1 else self._middle(row)
        return self.moment(kind, row) if kind else None

    def _opening(self) -> MomentKind | None:
        start, left = self.counts[:2]
        if start >= left * _LUCKY_OPENER_CUT and self._coloured(1) > 1:
            return MomentKind.LUCKY_OPENER
        cold = start <= left * _COLD_OPENER_CUT and self._coloured(1) <= 1
        return MomentKind.COLD_OPENER if cold or not self._coloured(1) else None

    def _middle(self, row: int) -> MomentKind | None:
        greens, had = self._greens(row), self._greens(row - 1)
        wins_next = self.rows[-1].won and len(self.rows) == row + 1
        set_aside = len(had) >= self.width - 2 and len(greens & had) <= 1
        if wins_next and set_aside and self.counts[row - 1] > 1:
            return MomentKind.PROBE
        if self._between_two(row) and greens >= had and len(greens) >= self.width - 2:
            return MomentKind.COIN_FLIP_LOST
        if self._coloured(row) == self.width:
            return MomentKind.SCRAMBLED
        if wins_next and row + 1 < MAX_GUESSES and self._cracked(row):
            return MomentKind.CRACKED
        return MomentKind.NEAR_MISS if len(greens) == self.width - 1 else None

    def _finish(self, row: int) -> Moment | None:
        if row == 1:
            return self.moment(MomentKind.ACE, row)
        if row == MAX_GUESSES:
            return self.moment(MomentKind.LAST_GUESS, row)
        if self.counts[row - 1] >= _LONG_SHOT_ODDS and self.ranges[row - 1][0] > 1:
            return self.moment(MomentKind.LONG_SHOT, row)
        if self._between_two(row):
            return self.moment(MomentKind.COIN_FLIP_WON, row)
        placed = len(set().union(*map(self._greens, range(1, row))))
        had_a_choice = self.counts[row - 1] > 1
        leapt = placed <= 2 and had_a_choice and (row == 2 or not self._cracked(row - 1))
        return self.moment(MomentKind.LEAP, row, greens=placed) if leapt else None

    def _cracked(self, row: int) -> bool:
        before, after = self.counts[row - 1 : row + 1]
        return after <= _CRACKED_LEFT and before >= after * _CRACKING_CUT

    def _between_two(self, row: int) -> bool:
        least, most = self.ranges[row - 1]
        return self.counts[row - 1] == 2 and most - least <= 1

    def _greens(self, row: int) -> set[int]:
        return {tile for tile, mark in enumerate(self.rows[row - 1]) if mark is Mark.GREEN}

    def _coloured(self, row: int) -> int:
        return sum(mark is not Mark.GREY for mark in self.rows[row - 1])
