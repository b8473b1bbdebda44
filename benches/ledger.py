"""How fast `ledger` reads, against pokerkit, and how its time and memory grow.

The hands are six-handed no-limit Hold'em, as the `solid` player plays it. With
POKERCRUSH_REFERENCE_DATA set, the recorded hands of Pluribus are timed too.
"""

import io
import os
import subprocess
import sys
import tempfile
import warnings
from functools import partial
from pathlib import Path

from harness import heading, side_by_side, table
from pokerkit import HandHistory

import pokercrush as pc

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from histories.clerk import Clerk

HANDS, PEER_HANDS = 10_000, 200
PEAK = """
import re, sys, pokercrush as pc
count = sum(1 for _ in pc.read_histories(sys.argv[1], errors="raise"))
print(count, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def played(count: int) -> list[str]:
    """Each hand in the text of PokerStars."""
    solid, names = pc.strategy("table", "solid"), [f"Player{it}" for it in range(6)]
    clerks = (Clerk("stars", "holdem", "no", names, [1000] * 6, seed) for seed in range(count))
    return [clerk.play(lambda game: solid(game.view(game.turn))) for clerk in clerks]


def with_headings(hands: list[str]) -> str:
    return "".join(f"[{number}]\n{hand}\n" for number, hand in enumerate(hands, 1))


def by_pokerkit(text: str) -> None:
    for hand in HandHistory.loads_all(text):
        *_, _ = hand


def by_ledger(data: bytes, threads: int = 1) -> None:
    pc.ledger(io.BytesIO(data), errors="raise", threads=threads, progress=False)


def against_pokerkit(phh: list[str], texts: dict[str, str]) -> list[list[str]]:
    """Each of `texts` holds the hands of `phh`. The peer reads only the first few."""
    works = [partial(by_ledger, text.encode()) for text in texts.values()]
    peer, *own = side_by_side(partial(by_pokerkit, with_headings(phh[:PEER_HANDS])), *works)
    peer, own = 1e6 * peer / PEER_HANDS, [1e6 * it / len(phh) for it in own]
    pairs = zip(texts, own, strict=True)
    return [[name, f"{it:.1f} µs", f"{peer:,.0f} µs", f"{peer / it:.0f}×"] for name, it in pairs]


def growth(text: str, folder: Path) -> list[list[str]]:
    rows = []
    for copies in (1, 10, 100):
        path = folder / "hands.txt"
        with path.open("w", encoding="utf-8") as file:
            # Each copy has numbers of its own, so that no hand is a repeat.
            file.writelines(text.replace("Hand #", f"Hand #{copy}x") for copy in range(copies))
        ledgers = (partial(pc.ledger, path, threads=it, progress=False) for it in (1, 2))
        times = [f"{it:.2f} s" for it in side_by_side(*ledgers, rounds=2)]
        count, peak = map(int, subprocess.check_output([sys.executable, "-c", PEAK, path]).split())
        rows.append([f"{count:,}", *times, f"{peak / 1000:.0f} MB"])
    return rows


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    heading("Hand histories, on one thread", "pokerkit")
    stars = "".join(played(HANDS))
    phh = [hand.to_phh() for hand in pc.read_histories(io.StringIO(stars))]
    rows = against_pokerkit(phh, {"PHH": with_headings(phh), "PokerStars text": stars})
    if data := os.environ.get("POKERCRUSH_REFERENCE_DATA"):
        recorded = Path(data, "histories", "phh", "pluribus.phhs").read_text(encoding="utf-8")
        hands = [hand.partition("\n")[2] for hand in recorded.split("\n[")]
        rows += against_pokerkit(hands, {"PHH of Pluribus": recorded})
    table(["hands", "`ledger`, a hand", "pokerkit, a hand of PHH", "ratio"], rows)
    if sys.platform == "linux":
        with tempfile.TemporaryDirectory() as folder:
            header = ["hands", "`ledger`", "on two threads", "peak memory of `read_histories`"]
            table(header, growth(stars, Path(folder)))
