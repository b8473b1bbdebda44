"""`Spot.solve` against the recorded times of postflop-solver, in a unit that is timed beside it.

The spots and the peer's times are in `spots.json`, in the folder of outside reference data.
"""

import ctypes
import json
import os
import sys
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

from harness import heading, side_by_side, table
from pokerfast import equity as pokerfast

import pokercrush as pc

#: The unit is pokerfast's time for so many seven-card hands. It is timed on fewer.
UNIT, ROWS = 10**8, 10**6
TERMS = ("board", "ranges", "pot", "stack", "bets", "raises")

evaluate = partial(
    pokerfast._load().pf_evaluate,
    pc.deal_many(ROWS, seed=1).tobytes(),
    ROWS,
    7,
    (ctypes.c_uint16 * ROWS)(),
)


def compare(recorded: dict[str, Any]) -> tuple[float, list[object]]:
    """How many times faster than the peer one thread is, and the spot's row."""
    spot = pc.Spot(**{name: recorded[name] for name in TERMS})
    solve = partial(spot.solve, threads=1, progress=False)
    iterations = solve().iterations
    # The unit's best of many, so that a cache emptied by the solver does not flatter us.
    ours, *units = side_by_side(solve, *[evaluate] * 20, rounds=3)
    ratio = recorded["peer_time"] * min(units) * UNIT / ROWS / ours
    return ratio, [
        recorded["name"],
        f"{ours:.3g} s",
        f"{ratio:.1f}×",
        f"{iterations} / {recorded['peer_iterations']}",
        f"{spot.memory / 1e6:.3g} / {recorded['peer_bytes'] / 1e6:.3g}",
    ]


def two_threads(recorded: dict[str, Any]) -> float:
    solve = partial(pc.Spot(**{name: recorded[name] for name in TERMS}).solve, progress=False)
    works = (partial(solve, threads=count) for count in (1, 2))
    one, two = side_by_side(*works, rounds=3, pick=median)
    return one / two


def main() -> None:
    heading(
        "Equilibria to 0.5% of the pot, on one thread, against a recorded baseline", "pokerfast"
    )
    if not (folder := os.environ.get("POKERCRUSH_REFERENCE_DATA")):
        print("Not run: POKERCRUSH_REFERENCE_DATA is not set.", file=sys.stderr)
        return
    spots = json.loads(Path(folder, "spots.json").read_text())
    ratios, rows = zip(*map(compare, spots), strict=True)
    table(["spot", "time", "speed", "iterations, ours / theirs", "MB, ours / theirs"], rows)
    sizes = [len(pc.Cards(spot["board"])) for spot in spots]
    mean = geometric_mean(ratio for ratio, size in zip(ratios, sizes, strict=True) if size < 5)
    print(f"The geometric mean over the turns and flops is {mean:.1f}×.")
    for spot in (spot for spot, size in zip(spots, sizes, strict=True) if size == 3):
        print(f"Two threads solve {spot['name']} {two_threads(spot):.2f}× as fast as one.")


if __name__ == "__main__":
    main()
