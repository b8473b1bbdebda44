"""How long `icm` and `push_fold` take."""

import subprocess
import sys
from functools import partial
from statistics import median

from harness import heading, side_by_side, table

import pokercrush as pc

FIRST_CALL = """
import time, pokercrush as pc
start = time.perf_counter()
pc.push_fold(10)
print(time.perf_counter() - start)
"""
STACKS = [round(1.25**power, 1) for power in range(32)]


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:.3g} ms"


def icm_row(players: int, prizes: int) -> list[str]:
    stacks = [1000 + 137 * seat for seat in range(players)]
    [best] = side_by_side(partial(pc.icm, stacks, range(prizes, 0, -1)))
    return [f"`icm`, {players} players, {prizes} prizes", milliseconds(best)]


def push_fold_rows() -> list[list[str]]:
    firsts = [float(subprocess.check_output([sys.executable, "-c", FIRST_CALL])) for _ in range(7)]
    games = [partial(pc.push_fold, stack, ante=ante) for stack in STACKS for ante in (0, 0.125)]
    slowest = max(side_by_side(*games, rounds=3))
    return [
        ["`push_fold(10)`, the first call in a process", milliseconds(median(firsts))],
        [f"`push_fold`, the slowest from 1 to {STACKS[-1]:,.0f} big blinds", milliseconds(slowest)],
    ]


if __name__ == "__main__":
    heading("Tournaments, on one thread")
    table(["call", "time"], [icm_row(9, 3), icm_row(20, 3), icm_row(20, 20), *push_fold_rows()])
