"""The evaluator on one thread, beside its peers, and the cost of importing the package."""

import ctypes
import subprocess
import sys
from functools import partial

import numpy as np
import pkrbot
import poker_equity
from harness import heading, side_by_side, table
from phevaluator import _pheval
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


def by_rule_set() -> list[list[object]]:
    """Each rule set in bulk and hand by hand, and in bulk as a multiple of seven cards' time."""
    sevens, rows = pc.deal_many(ROWS, seed=1), []
    for rules in pc.Rules:
        for own, board in shapes(rules):
            dealt = pc.deal_many(ROWS, own + board, seed=1, rules=rules)
            parts = [np.ascontiguousarray(it) for it in np.hsplit(dealt, [own]) if it.size]
            cards = [[pc.Cards(part[nth]) for part in parts] for nth in range(CALLS)]
            for low in [False, True] if rules.name.endswith("HI_LO") else [False]:
                bulk, usual, single = side_by_side(
                    partial(pc.evaluate_many, *parts, rules=rules, low=low, threads=1),
                    partial(pc.evaluate_many, sevens, threads=1),
                    partial(one_by_one, cards, rules, low),
                    rounds=15,
                )
                work = f"`{rules.name}`{', the low' if low else ''}"
                times = [f"{it * 1e9:.2f} ns" for it in (single / CALLS, bulk / ROWS)]
                rows.append([work, own + board, *times, f"{bulk / usual:.1f}"])
    return rows


def shapes(rules: pc.Rules) -> list[tuple[int, int]]:
    """The counts of own and board cards to measure."""
    if rules.name.startswith("OMAHA"):
        return [(len(pc.Holdem(rules=rules).hands[0]), 5)]
    return {"BADUGI": [(4, 0)], "DEUCE_TO_SEVEN": [(5, 0), (7, 0)]}.get(rules.name, [(7, 0)])


def one_by_one(hands: list[list[pc.Cards]], rules: pc.Rules, low: bool) -> None:
    evaluate = pc.evaluate
    if low:
        for hand in hands:
            evaluate(*hand, rules=rules, low=True)
    elif len(hands[0]) == 1:
        for (cards,) in hands:
            evaluate(cards, rules=rules)
    else:
        for cards, board in hands:
            evaluate(cards, board, rules=rules)


def omaha() -> list[list[object]]:
    """phevaluator has no call for many hands, so its native function is called for each."""
    count, rules = CALLS * REPEATS, pc.Rules.OMAHA
    dealt = pc.deal_many(count, 9, seed=1)
    boards, holes = map(np.ascontiguousarray, np.hsplit(dealt, [5]))
    cards = [[pc.Cards(holes[nth]), pc.Cards(boards[nth])] for nth in range(CALLS)] * REPEATS
    their_rows, their_evaluate = dealt[:CALLS].tolist() * REPEATS, _pheval.evaluate_omaha_cards

    def peer() -> None:
        for indexes in their_rows:
            their_evaluate(*indexes)

    bulk = partial(pc.evaluate_many, holes, boards, rules=rules, threads=1)
    theirs = [7463 - their_evaluate(*indexes) for indexes in dealt.tolist()]
    assert bulk().tolist() == theirs, "the two rank the hands differently"
    many, single, other = side_by_side(bulk, partial(one_by_one, cards, rules, False), peer)
    return [
        row("`evaluate_many`, Omaha", "phevaluator, a call for each", many, other, count),
        row("`evaluate`, Omaha", "phevaluator", single, other, count),
    ]


def row(work: str, peer: str, ours: float, theirs: float, count: int) -> list[object]:
    each = [f"{seconds / count * 1e9:.2f} ns" for seconds in (ours, theirs)]
    return [work, peer, *each, f"{theirs / ours:.1f}×"]


def import_time() -> float:
    code = "import time; t = time.perf_counter(); import pokercrush; print(time.perf_counter() - t)"
    return min(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(20))


if __name__ == "__main__":
    heading("Evaluator", "pokerfast", "poker-equity", "pkrbot", "phevaluator")
    table(
        ["work", "peer", "ours, a hand", "peer, a hand", "ratio"],
        [many(), text(), objects(), *omaha()],
    )
    columns = ["rules", "cards", "`evaluate`", "`evaluate_many`", "in seven-card hands' time"]
    table(columns, by_rule_set())
    print(f"`import pokercrush`: {import_time() * 1e3:.1f} ms, the best of 20 fresh interpreters")
