"""How hard the built-in levels are, and how long hints, ratings and puzzles take, on one thread.

An argument sets how many games each player has on each level: 1,000 by default.
"""

import sys
import time
from statistics import mean, median

from harness import heading, seconds, table

import pokercrush as pc

PLAYERS = ("random", "greedy", "search")
# A level that is never won, so that a rating plays every move.
UNWINNABLE = pc.Level(["?" * 9] * 9, score=1_000_000)


def wins(games: int) -> None:
    """The share of games that each player wins within each level's moves."""
    shares = [
        [pc.simulate("crush", it, games, level=level, seed=0)["won"].mean() for it in PLAYERS]
        for level in pc.levels()
    ]
    rows = [
        [number, level.name, level.moves, *(f"{share:.1%}" for share in won)]
        for number, (level, won) in enumerate(zip(pc.levels(), shares, strict=True), 1)
    ]
    means = ["", "all", "", *(f"{mean(column):.1%}" for column in zip(*shares, strict=True))]
    table(["level", "name", "moves", *PLAYERS], [*rows, means])


def hint_times(level: pc.Level, games: int) -> list[float]:
    """The processor time of each hint in some games."""
    times = []
    for seed in range(games):
        game = pc.Crush(level=level, seed=seed)
        while not game.is_over:
            start = time.process_time()
            move = game.hint()
            times.append(time.process_time() - start)
            game.play(move)
    return times


def speed() -> None:
    """The median and the longest time of each kind of call."""
    times = {
        "hint, 9x9": hint_times(UNWINNABLE, 20),
        "hint, built-in levels": [it for level in pc.levels() for it in hint_times(level, 2)],
        "hint, 64x64": hint_times(pc.Level(["?" * 64] * 64, score=1_000_000), 1),
        "hint, 64x64 of bombs": hint_times(pc.Level(["1+2+" * 32, "2+1+" * 32] * 32, moves=1), 1),
    }
    for moves, size in ((3, 5), (4, 4), (5, 5), (5, 6)):
        times[f"puzzle, {moves} moves on {size}x{size}"] = [
            seconds(lambda: pc.puzzle(moves, size, seed=seed))  # noqa: B023
            for seed in range(30)
        ]
    times["difficulty, 9x9, never won"] = [
        seconds(lambda: pc.difficulty(UNWINNABLE, seed=0, threads=1, progress=False))
    ]
    rows = [
        [name, f"{median(it) * 1e3:,.1f}", f"{max(it) * 1e3:,.1f}"] for name, it in times.items()
    ]
    table(["call", "median, ms", "longest, ms"], rows)


if __name__ == "__main__":
    heading("Levels and puzzles")
    wins(int(sys.argv[1]) if sys.argv[1:] else 1000)
    speed()
