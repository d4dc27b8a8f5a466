"""Branch and bound over guesses, and over the groups of answers that they leave."""

import numpy as np

from solver.kernel import kernel, leaf
from solver.search.cost import UNLIMITED
from solver.search.groups import SETTLED, Split, position_after, raise_floor, split, surveyed_rise
from solver.search.node import BUDGET, WORK, Node, Places, Search
from solver.search.options import ALL, ANSWERS, GIVEN, PROMISING, next_option, options_at
from solver.search.pool import thinned

_ENDGAME, _ENDGAME_WIDENING = 3, 3
"""With this few guesses left, games are lost by a narrow search, and a wide one is cheap."""

_WORTH_THINNING = 24
"""With this many answers, a search of every guess gains more by thinning them than that costs."""

_OUT_OF_REACH = 10
"""No group's floor rises by this many guesses all round, unless a game is lost."""


@kernel
def cheapest(search: Search, node: Node, given: Places, floor: int, limit: int) -> tuple[int, int]:
    """The cost and id of the best guess; or the limit and -1 if none costs less.

    It tries the guesses that are given, or else finds its own, and stops at one that reaches the
    floor. A guess's cost starts as the sum of its groups' floors, and rises as they are searched.
    The guess is dropped once that reaches the limit. A cost under the limit is thus always that of
    a whole strategy. It is the least there is unless the width or the budget cuts the search short.
    """
    tries = len(given) or search.width * (_ENDGAME_WIDENING if node.left <= _ENDGAME else 1)
    best = -1
    for stage in range(GIVEN, GIVEN + 1) if len(given) else range(ANSWERS, ALL + 1):
        if stage == ALL and _WORTH_THINNING <= len(node.answers) < len(node.table.weights):
            node = thinned(search, node)
        options, later_floor = options_at(search, node, stage, given, floor, limit, tries)
        taken, option = 0, -1
        while taken < tries and limit > floor and search.meter[WORK] <= search.meter[BUDGET]:
            option = next_option(options, limit, taken, option)
            if option < 0:
                break
            guess, cost = int(np.int64(options.guesses[option])), options.floors[option]
            options.floors[option], taken = UNLIMITED, taken + 1
            if cost < options.estimates[option]:
                cost, parts = split(search, node, guess, limit)
                cost += surveyed_rise(search, node, parts, limit - cost)
                place, rise = _next_group(search, parts, limit - cost, len(parts.groups))
                while place >= 0:
                    group = parts.groups[place]
                    answers, asked = parts.answers[group.start : group.end], group.floor + rise
                    child = position_after(search, node, answers, guess, group.code)
                    found, _ = cheapest(search, child, given[:0], group.floor, asked)
                    cost += raise_floor(search, group, found, found < asked)
                    place, rise = _next_group(search, parts, limit - cost, place)
            if cost < limit:
                best, limit = node.table.words[guess], cost
        if limit <= max(floor, later_floor) or (stage == PROMISING and taken == tries):
            break
    return limit, best


@leaf
def _next_group(search: Search, parts: Split, room: int, last: int) -> tuple[int, int]:
    """The open group to search after the last, and the rise to ask of it; or -1 if none need be.

    Each unit that a floor rises takes more work than the one before. So the rise that would refute
    the guess is shared out by weight, lightest group first, and what one falls short by passes to
    the heavier ones. Each such round refutes the guess or settles a group. If only a lost game
    would refute it, the heaviest group, as the likeliest to lose one, is asked for the whole rise.
    """
    heaviest = lightest = place = -1
    open_weight = among = 0
    for index in range(len(parts.groups) if room > 0 else 0):
        if parts.groups[index].state != SETTLED:
            open_weight += parts.groups[index].one_guess
            heaviest, lightest = index if heaviest < 0 else heaviest, index
            if index < last:
                place, among = index, open_weight
    if place < 0:
        place, among = lightest, open_weight
    if place == heaviest or room > _OUT_OF_REACH * open_weight:
        return heaviest, room
    share, step = int(room * (parts.groups[place].one_guess / among)), search.prices.guess
    return place, min(room, (share // step + 1) * step)
