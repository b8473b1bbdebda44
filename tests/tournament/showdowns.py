"""Every holding against every other, all in before the flop, counted by `equity`.

Run it to write the core's table of the 169 classes, then build the package again.
"""

from functools import cache
from itertools import permutations
from math import comb
from pathlib import Path

import numpy as np

import pokercrush as pc

TABLE = Path(__file__).parents[2] / "src/tournament/margins.bin"
BOARDS = comb(48, 5)
HOLDINGS = list(pc.Range("random"))

_CARDS = np.array(HOLDINGS).astype(int)
#: Whether two holdings can be dealt together.
DEALABLE = (_CARDS[:, None, :, None] != _CARDS[None, :, None, :]).all(axis=(2, 3))


def _renamings():
    """What each holding becomes, under each of the 24 ways to rename the suits."""
    numbers = {frozenset(map(str, cards)): number for number, cards in enumerate(HOLDINGS)}
    for suits in permutations("shdc"):
        renamed = str.maketrans("shdc", "".join(suits))
        yield [numbers[frozenset(str(cards).translate(renamed).split())] for cards in HOLDINGS]


@cache
def margins():
    """The boards on which each holding beats each other, less those on which it loses."""
    renamings = np.array(list(_renamings()))
    counted, is_known = np.zeros(DEALABLE.shape, int), ~DEALABLE
    for first in np.unique(renamings.min(axis=0)):
        for second in range(len(HOLDINGS)):
            if not is_known[first, second]:
                result = pc.equity([HOLDINGS[first], HOLDINGS[second]], method="exact", threads=1)
                margin = round(BOARDS * (result.win[0] - result.win[1]))
                ours, theirs = renamings[:, first], renamings[:, second]
                counted[ours, theirs], counted[theirs, ours] = margin, -margin
                is_known[ours, theirs] = is_known[theirs, ours] = True
    assert is_known.all()
    return counted


def table():
    """The bytes that src/tournament/matchups.rs reads."""
    classes = [cards.holding for cards in HOLDINGS]
    starts = [classes.index(name) for name in dict.fromkeys(classes)]
    by_class = np.add.reduceat(margins()[starts], starts, axis=1)
    return by_class[np.triu_indices(len(starts), 1)].astype("<i4").tobytes()


if __name__ == "__main__":
    TABLE.write_bytes(table())
