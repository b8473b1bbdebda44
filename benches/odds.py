"""Equity on one thread beside pokerfast (OMPEval), then two threads, memory and draw advice.

Every timed call asks something that neither side has been asked before in this process.
"""

import ctypes
import subprocess
import sys
from collections.abc import Callable, Sequence
from itertools import islice
from statistics import median

from harness import heading, seconds, side_by_side, table
from pokerfast import equity as pokerfast

import pokercrush as pc

Case = tuple[list[str], str]


def known_hands(players: int, count: int) -> list[Case]:
    games = (pc.Holdem(players, seed=seed) for seed in range(count))
    return [([str(hand).replace(" ", "") for hand in game.hands], "") for game in games]


def random_flops(count: int) -> list[Case]:
    flops = (str(pc.Deck(seed=seed).deal(3)).replace(" ", "") for seed in range(count))
    return [(["random", "random"], flop) for flop in flops]


def timed(work: Callable[[], Sequence[float]]) -> tuple[float, Sequence[float]]:
    answers: list[Sequence[float]] = []
    return seconds(lambda: answers.append(work())), answers[0]


def exact_once(players: list[str], board: str) -> tuple[float, float]:
    peer, theirs = timed(lambda: pokerfast.equity(players, board, threads=1))
    ours, mine = timed(lambda: pc.equity(players, board, method="exact", threads=1).equity)
    assert all(abs(a - b) < 1e-9 for a, b in zip(mine, theirs, strict=True)), (players, board)
    return ours, peer


def exact(work: str, cases: list[Case]) -> list[object]:
    times = [exact_once(*case) for case in cases]
    ours, peer = (sum(column) / len(cases) for column in zip(*times, strict=True))
    return [work, f"{ours * 1e3:.3g} ms", f"{peer * 1e3:.4g} ms", f"{peer / ours:.0f}×"]


def beside_holdem() -> list[list[object]]:
    """Exact equity of two hands before the flop, under other rules and in Hold'em's time."""

    def work(rules: str) -> Callable[[], object]:
        games = iter([pc.Holdem(2, seed=seed, rules=rules).hands for seed in range(1000)])
        return lambda: [
            pc.equity(hands, rules=rules, method="exact", threads=1) for hands in islice(games, 50)
        ]

    names = ["omaha", "omaha_5", "omaha_6", "omaha_hi_lo", "hi_lo", "ace_to_five", "deuce_to_seven"]
    holdem, *others = side_by_side(*map(work, ["standard", *names]), rounds=5, pick=median)
    return [
        [f"`{name}`", f"{time / 50 * 1e3:.3g} ms", f"{time / holdem:.1f}×"]
        for name, time in zip(names, others, strict=True)
    ]


def omaha_patterns() -> list[list[object]]:
    """Sampled equity of one Omaha hand against each pattern, as a share of the rate of `random`."""

    def work(pattern: str, rules: str) -> Callable[[], object]:
        hero = pc.Cards("Ks Kh 9s 8h 5c 4d")[: len(pattern.split(",")[0].rstrip("dsr"))]
        return lambda: pc.equity([hero, pattern], rules=rules, samples=10**6, threads=1)

    def rows(rules: str, size: int, *patterns: str) -> list[list[object]]:
        base, *times = side_by_side(*(work(it, rules) for it in ("*" * size, *patterns)))
        return [
            [f"`{rules}`", f"`{pattern}`", f"{1 / time:.0f} M/s", f"{base / time:.2f}"]
            for pattern, time in zip(patterns, times, strict=True)
        ]

    return [
        *rows("omaha", 4, "AA**", "AAQQds", "****ds", "AA**,QQ**:0.5,JT9*ss"),
        *rows("omaha_5", 5, "AA***", "*****ds"),
        *rows("omaha_6", 6, "AA****", "******ds"),
    ]


def their_rate(players: list[str]) -> float:
    """Their deals a second. Only the native call tells how many it dealt."""
    ranges = (ctypes.c_char_p * len(players))(*(player.encode() for player in players))
    out, deals = (ctypes.c_double * len(players))(), ctypes.c_uint64()
    native = pokerfast._load().pf_equity
    arguments = (ranges, len(players), b"", b"", 0, 0.0, 1, 0.4, out, ctypes.byref(deals))
    elapsed = seconds(lambda: native(*arguments))
    return deals.value / elapsed


def our_rate(players: list[str], deals: int = 20_000_000) -> float:
    return deals / seconds(lambda: pc.equity(players, samples=deals, threads=1, progress=False))


def sampled(work: str, cases: list[list[str]]) -> list[object]:
    rates = [(our_rate(players), their_rate(players)) for players in cases]
    ours, peer = (max(column) for column in zip(*rates, strict=True))
    return [work, f"{ours / 1e6:.0f} M/s", f"{peer / 1e6:.1f} M/s", f"{ours / peer:.1f}×"]


def two_threads(work: str, players: list[str], method: str, samples: int | None) -> list[object]:
    def on(threads: int) -> Callable[[], object]:
        return lambda: pc.equity(
            players, method=method, samples=samples, threads=threads, progress=False
        )

    one, two = side_by_side(on(1), on(2), rounds=5, pick=median)
    return [work, f"{one:.2f} s", f"{two:.2f} s", f"{one / two:.2f}×"]


def fresh_process(code: str) -> float:
    return float(
        subprocess.check_output([sys.executable, "-c", f"import pokercrush as pc\n{code}"])
    )


def peak_megabytes(deals: int) -> float:
    return fresh_process(
        f"pc.equity(['AsKs', '22+,AT+', 'random'], samples={deals})\n"
        "print(int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) / 1024)"
    )


def advice() -> list[list[object]]:
    hands = [pc.Deck(seed=seed).deal(5) for seed in range(50)]

    def typical(most: int, rules: str, opponents: int) -> str:
        def ask(hand: pc.Cards) -> float:
            return seconds(
                lambda: pc.advise_draw(hand, opponents=opponents, max_discard=most, rules=rules)
            )

        return f"{median(map(ask, hands)) * 1e3:.1f} ms"

    def row(rules: str, opponents: int) -> list[object]:
        work = f"`{rules}`, {opponents + 1} players"
        return [work, typical(3, rules, opponents), typical(5, rules, opponents)]

    first = min(
        fresh_process(
            "import time; t = time.perf_counter(); pc.advise_draw('As Kd 7c 4h 2s')\n"
            "print(time.perf_counter() - t)"
        )
        for _ in range(5)
    )
    return [
        *(row("standard", opponents) for opponents in (1, 4, 6)),
        *(row(rules, 4) for rules in ("french", "ace_to_five", "deuce_to_seven", "hi_lo")),
        ["the first call of a process, with its imports", f"{first * 1e3:.1f} ms", ""],
    ]


if __name__ == "__main__":
    heading("Odds", "pokerfast")
    exact_once(["2s2h", "3s3h"], "")  # Neither side is charged for its start-up tables.
    heroes = [[players[0], "random"] for players, _ in known_hands(2, 4)]
    ranges = [(["QQ+,AKs", "22+,A2s+,KTs+,ATo+"], "")]
    table(
        ["work", "ours", "pokerfast", "ratio"],
        [
            exact("exact, preflop, two known hands", known_hands(2, 100)),
            exact("exact, preflop, three known hands", known_hands(3, 100)),
            exact("exact, preflop, `QQ+,AKs` against `22+,A2s+,KTs+,ATo+`", ranges),
            exact("exact, `random` against `random` on a flop", random_flops(5)),
            sampled("sampled deals, a hand against one random player", heroes),
            sampled("sampled deals, six random players", [["random"] * 6] * 4),
        ],
    )
    in_holdems_time = "in Hold'em's time (Omaha: at most 150×, aim 40×)"
    table(["exact, preflop, two known hands", "time", in_holdems_time], beside_holdem())
    table(["rules", "against", "deals", "beside `random` (at least 0.25)"], omaha_patterns())
    table(
        ["long job", "one thread", "two threads", "gain"],
        [
            two_threads("exact, preflop, `random` against `random`", ["random"] * 2, "exact", None),
            two_threads("sampled, six random players", ["random"] * 6, "sample", 60_000_000),
        ],
    )
    table(["draw advice, a hand", "up to 3 cards", "up to 5 cards"], advice())
    if sys.platform == "linux":
        sizes = [(f"{deals:,}", f"{peak_megabytes(deals):.0f} MB") for deals in (10**6, 10**8)]
        table(["sampled deals", "peak memory of the process"], sizes)
