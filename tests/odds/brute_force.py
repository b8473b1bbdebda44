"""Equity by visiting every deal, with exact fractions."""

import functools
import itertools
import math
from collections import Counter
from fractions import Fraction
from types import SimpleNamespace

from poker import plain

rank_key = functools.cache(plain.rank_key)
shares = functools.cache(plain.shares)


def texts(cards):
    return tuple(sorted(map(str, cards)))


def equity(ranges, board=(), dead=(), rules="standard", rank=rank_key):
    """`ranges` has a dict for each seat, from tuples of card texts to weights."""
    seats = range(len(ranges))
    share, win, tie, total, deals = Counter(), Counter(), Counter(), 0, 0
    mass_by_holding, share_by_holding = Counter(), Counter()
    for holes in itertools.product(*ranges):
        seen = [*itertools.chain(*holes), *board, *dead]
        if len(set(seen)) < len(seen):
            continue
        weight = math.prod(Fraction(ranges[seat][holes[seat]]) for seat in seats)
        unseen = [card for card in plain.deck(rules) if card not in seen]
        outcomes = Counter()
        for drawn in itertools.combinations(unseen, 5 - len(board)):
            keys = [rank(hole, (*board, *drawn), rules) for hole in holes]
            lows = [plain.low_key(hole, (*board, *drawn), rules) for hole in holes]
            outcomes[shares(tuple(keys), tuple(lows))] += 1
        for parts, count in outcomes.items():
            winners = [seat for seat in seats if parts[seat]]
            total += weight * count
            deals += count
            for seat in seats:
                mass_by_holding[seat, holes[seat]] += weight * count
            for seat in winners:
                share[seat] += weight * count * parts[seat]
                share_by_holding[seat, holes[seat]] += weight * count * parts[seat]
                (win if len(winners) == 1 else tie)[seat] += weight * count
    if not deals:
        return None
    return SimpleNamespace(
        equity=[float(share[seat] / total) for seat in seats],
        win=[float(win[seat] / total) for seat in seats],
        tie=[float(tie[seat] / total) for seat in seats],
        deals=deals,
        by_holding={
            key: (float(mass / total), float(share_by_holding[key] / mass))
            for key, mass in mass_by_holding.items()
        },
    )
