"""Prints a digest of each of many answers, to compare two processors or two SIMD paths."""

import hashlib
import pickle
import runpy
from pathlib import Path

import pokercrush as pc

SIZES = {"omaha": 4, "omaha_5": 5, "omaha_6": 6, "omaha_hi_lo": 4, "omaha_5_hi_lo": 5}


def answers():
    samples = runpy.run_path(str(Path(__file__).with_name("samples.py")))["samples"]()
    # It draws a fresh seed for its later shuffles.
    del samples["Deck from cards"]
    yield from samples.items()
    for rules in pc.Rules:
        own, board = (4, 0) if rules is pc.Rules.BADUGI else (SIZES.get(rules.value, 2), 5)
        dealt = pc.deal_many(20_001, own + board, seed=1, rules=rules)
        boards = dealt[:, own:] if board else None
        yield f"strengths, {rules}", pc.evaluate_many(dealt[:, :own], boards, rules=rules).tolist()
        if board:
            players = [pc.Cards(dealt[0, :own]), "random"]
            yield f"sample, {rules}", pc.equity(players, rules=rules, samples=9999, seed=1)
    yield "seven cards", pc.evaluate_many(pc.deal_many(100_001, seed=1)).tolist()
    yield "exact equity", pc.equity(["AsKs", "QQ+"])
    yield "two ranges", pc.equity(["15%", "22+,AT+"], "Ks 9h 4d")
    yield "advice", pc.advise_draw("As Ks 7d 4c 2h")
    yield "turn", pc.Spot("Ks 9h 4d 2c", ["TT+,AQ+", "5%"], pot=100, stack=200).solve()
    for size in (8, 12, 24, 40):
        yield f"solution, {size}", pc.solve(pc.Crush(size, moves=5, seed=1), width=4)
        yield f"hint, {size}", pc.Crush(size, seed=1, mode="arcade").hint()
    yield "hint of a level", pc.Crush(level=pc.levels()[9], seed=1).hint()
    for game in ("draw", "holdem", "crush", "table"):
        yield f"games of {game}", pc.simulate(game, games=50, seed=1)


if __name__ == "__main__":
    for name, answer in answers():
        print(name, hashlib.sha256(pickle.dumps(answer, protocol=4)).hexdigest()[:16])
