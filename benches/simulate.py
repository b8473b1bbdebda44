"""Many games: speed beside treys, threads, growth with the number of games, and memory."""

import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import count, islice, permutations
from statistics import median
from typing import Any

import treys  # type: ignore[import-untyped]
from harness import heading, side_by_side, table

import pokercrush as pc

PLAYERS = 6
GAMES = 1_000_000
TREYS_GAMES = 1_000

# No run repeats another's games.
SEEDS = count()

HOLDINGS = {
    hole: pc.Cards(map(treys.Card.int_to_str, hole)).holding
    for hole in permutations(treys.Deck.GetFullDeck(), 2)
}

# Run in a fresh process: how much its peak memory grows beyond the columns, in bytes.
MEMORY_PROBE = """
import re, sys, pokercrush as pc
def peak():
    return 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
pc.simulate("holdem", games=10)
before = peak()
rows = pc.simulate("holdem", games=int(sys.argv[1]), players=6, threads=1, progress=False)
columns = sum(column.nbytes for column in rows.values())
print(columns, peak() - before - columns)
"""


def run(game: str, strategy: Any, games: int, threads: int = 1, **options: Any) -> None:
    """Play a run, and free its rows."""
    pc.simulate(game, strategy, games, seed=next(SEEDS), threads=threads, progress=False, **options)


def holdem(games: int, threads: int = 1) -> Callable[[], None]:
    return partial(run, "holdem", None, games, threads, players=PLAYERS)


def with_treys(evaluator: Any) -> list[tuple[object, ...]]:
    """The same loop: deal from a seed, rank each hand, share the pot, and keep the same rows."""
    rows: list[tuple[object, ...]] = []
    for seed in islice(SEEDS, TREYS_GAMES):
        deck = treys.Deck(seed=seed)
        holes = [deck.draw(2) for _ in range(PLAYERS)]
        board = deck.draw(5)
        ranks = [evaluator.evaluate(hole, board) for hole in holes]
        best = min(ranks)
        share = 1 / ranks.count(best)
        for seat, (hole, rank) in enumerate(zip(holes, ranks, strict=True)):
            holding, category = HOLDINGS[hole[0], hole[1]], evaluator.get_rank_class(rank)
            rows.append((seed, seat, holding, category, rank, share * (rank == best)))
    return rows


def beside_treys() -> None:
    theirs, ours = side_by_side(partial(with_treys, treys.Evaluator()), holdem(GAMES))
    theirs, ours = TREYS_GAMES / theirs, GAMES / ours
    table(
        ["six-player Hold'em, one thread", "pokercrush", "treys", "ratio", "must reach", "aim"],
        [
            [
                "games a second",
                f"{ours:,.0f}",
                f"{theirs:,.0f}",
                f"{ours / theirs:,.0f}×",
                "300×",
                "1,000×",
            ]
        ],
    )


def beside_holdem() -> None:
    def four_players(game: str, rules: str) -> Callable[[], None]:
        return partial(run, game, None, GAMES // 4, players=4, rules=rules)

    cases = [("draw", rules) for rules in ("standard", "ace_to_five", "deuce_to_seven", "hi_lo")]
    cases += [("holdem", rules) for rules in ("hi_lo", "omaha", "omaha_6", "omaha_hi_lo")]
    works = (four_players(*case) for case in [("holdem", "standard"), *cases])
    usual, *others = side_by_side(*works, rounds=9, pick=median)
    rows = [[*case, f"{time / usual:.1f}×"] for case, time in zip(cases, others, strict=True)]
    table(["four players", "rules", "in Hold'em's time (draw: at most 4×, aim 2×)"], rows)


def in_halves(pool: Executor, game: str, strategy: Any, games: int, **options: Any) -> None:
    """Two processes that share nothing: what a second core gives on this machine just now."""
    for half in [pool.submit(run, game, strategy, games // 2, **options) for _ in range(2)]:
        half.result()


def by_strategy(pool: Executor) -> None:
    cases: list[tuple[str, str | None, int, dict[str, Any]]] = [
        ("holdem", None, GAMES, {"players": PLAYERS}),
        ("holdem", None, 150_000, {"players": PLAYERS, "rules": "omaha"}),
        ("draw", "keep", 500_000, {}),
        ("draw", "advised", 1_000, {}),
        ("crush", "random", 20_000, {}),
        ("crush", "greedy", 20_000, {}),
        ("crush", "greedy", 15_000, {"mode": "arcade"}),
        ("crush", "search", 30, {}),
    ]
    rows = []
    for game, strategy, games, options in cases:
        works = (partial(run, game, strategy, games, threads, **options) for threads in (1, 2))
        apart = partial(in_halves, pool, game, strategy, games, **options)
        one, two, halves = side_by_side(*works, apart, rounds=15, pick=median)
        described = ", ".join(f"{name}={value}" for name, value in options.items())
        rates = (f"{games / one:,.0f}", f"{games / two:,.0f}", f"{one / two:.2f}×")
        rows.append([game, strategy or "", described, *rates, f"{one / halves:.2f}×"])
    header = ["games a second, one thread", "two threads", "gain (must reach 1.7×)"]
    table(["game", "strategy", "options", *header, "gain of two processes"], rows)


def growth() -> None:
    sizes = (GAMES // 2, 5 * GAMES)
    # A virtual machine's cost for a gigabyte of new pages varies tenfold from round to round.
    times = side_by_side(*map(holdem, sizes), rounds=9)
    rows = []
    for games, seconds in zip(sizes, times, strict=True):
        memory = ["not measured"] * 2
        if sys.platform == "linux":
            probe = subprocess.check_output([sys.executable, "-c", MEMORY_PROBE, str(games)])
            memory = [f"{int(size) / 1e6:,.0f} MB" for size in probe.split()]
        rows.append([f"{games:,}", f"{seconds:.3f} s", f"{seconds / times[0]:.1f}×", *memory])
    header = ["time", "growth (at most 11×)", "columns", "peak memory beyond them"]
    table(["six-player Hold'em games", *header], rows)


if __name__ == "__main__":
    heading("Many games", "treys")
    beside_treys()
    beside_holdem()
    with ProcessPoolExecutor(2) as two_processes:
        by_strategy(two_processes)
    growth()
