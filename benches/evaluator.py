"""The evaluator on one thread, beside its peers, and the cost of importing the package."""

import ctypes
import subprocess
import sys

import numpy as np
import pkrbot
import poker_equity
from harness import heading, side_by_side, table
from pokerfast import equity as pokerfast

import pokercrush as pc

ROWS = 1_000_000
CALLS = 2_000
REPEATS = 50


def many() -> list[object]:
    rows = pc.deal_many(ROWS, seed=1)
    native = pokerfast._load().pf_evaluate
    data, theirs = rows.tobytes(), (ctypes.c_uint16 * ROWS)()
    ours, peer = side_by_side(
        lambda: pc.evaluate_many(rows, threads=1), lambda: native(data, ROWS, 7, theirs), rounds=99
    )
    places = [np.unique(x, return_inverse=True)[1] for x in (pc.evaluate_many(rows), theirs)]
    assert np.array_equal(*places), "the two rank the hands differently"
    return row("`evaluate_many`, seven cards", "pokerfast's `pf_evaluate`", ours, peer, ROWS)


def hands() -> list[pc.Cards]:
    return [pc.Cards(indexes) for indexes in pc.deal_many(CALLS, seed=2)]


def text() -> list[object]:
    texts = [str(hand).replace(" ", "") for hand in hands()] * REPEATS
    evaluate, score_batch = pc.evaluate, poker_equity.score_batch

    def ours() -> None:
        for hand in texts:
            evaluate(hand)

    def peer() -> None:
        for hand in texts:
            score_batch("high", [hand])

    times = side_by_side(ours, peer, rounds=15)
    return row("`evaluate`, text", "poker-equity's `score_batch`", times[0], times[1], len(texts))


def objects() -> list[object]:
    their_cards = {card: pkrbot.Card(str(card)) for card in pc.Deck()}
    our_hands = [list(hand) for hand in hands()] * REPEATS
    their_hands = [[their_cards[card] for card in hand] for hand in hands()] * REPEATS
    evaluate, their_evaluate = pc.evaluate, pkrbot.evaluate

    def ours() -> None:
        for hand in our_hands:
            evaluate(hand)

    def peer() -> None:
        for hand in their_hands:
            their_evaluate(hand)

    times = side_by_side(ours, peer, rounds=15)
    return row("`evaluate`, a list of `Card`s", "pkrbot", times[0], times[1], len(our_hands))


def row(work: str, peer: str, ours: float, theirs: float, count: int) -> list[object]:
    each = [f"{seconds / count * 1e9:.2f} ns" for seconds in (ours, theirs)]
    return [work, peer, *each, f"{theirs / ours:.1f}×"]


def import_time() -> float:
    code = "import time; t = time.perf_counter(); import pokercrush; print(time.perf_counter() - t)"
    return min(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(20))


if __name__ == "__main__":
    heading("Evaluator", "pokerfast", "poker-equity", "pkrbot")
    table(["work", "peer", "ours, a hand", "peer, a hand", "ratio"], [many(), text(), objects()])
    print(f"`import pokercrush`: {import_time() * 1e3:.1f} ms, the best of 20 fresh interpreters")
