"""The `showdown` command on a large file: its time, and its memory at two sizes.

To compare with another version side by side, give the Python that has it installed.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import heading, table

import pokercrush as pc

DEALS = 1_000_000
NAMES = [str(pc.Card.from_index(index)) for index in range(52)]

# A process inherits its parent's peak memory, so a small one starts the command and reports.
LAUNCHER = """
import os, sys
pid = os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ)
_, status, usage = os.wait4(pid, 0)
print(usage.ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def table_row(cards: list[str]) -> str:
    hands = (cards[start] + cards[start + 1] for start in range(5, len(cards), 2))
    return f"{' '.join(hands)},{''.join(cards[:5])}"


def plain_line(cards: list[str]) -> str:
    return f"{' '.join(cards[:2])} | {' '.join(cards[2:4])} board: {' '.join(cards[4:])}"


# What a file holds: its header, the cards in a deal, and how a line is written.
KINDS: dict[str, tuple[str, int, Callable[[list[str]], str]]] = {
    "table, 2 players": ("hands,board\n", 9, table_row),
    "table, 6 players": ("hands,board\n", 17, table_row),
    "lines, 2 players": ("", 9, plain_line),
    "lines of ten cards": ("", 10, " ".join),
}


def write_deals(path: Path, kind: str, count: int) -> None:
    header, size, line = KINDS[kind]
    with path.open("w") as file:
        file.write(header)
        for row in pc.deal_many(count, size, seed=1):
            file.write(line([NAMES[index] for index in row.tolist()]) + "\n")


def measure(
    path: Path, count: int, *flags: str, python: str = sys.executable
) -> tuple[float, float]:
    """The seconds and peak megabytes of one whole process, whose output goes to a file."""
    command = [python, "-c", LAUNCHER, "-m", "pokercrush", "showdown", str(path), *flags]
    with tempfile.TemporaryFile() as out:
        start = time.perf_counter()
        done = subprocess.run(command, stdout=out, stderr=subprocess.PIPE, check=True)
        elapsed = time.perf_counter() - start
        out.seek(0)
        if sum(line.startswith((b"Line", b'{"line"')) for line in out) != count:
            raise SystemExit("the command did not judge every deal")
    return elapsed, int(done.stderr) / (1e6 if sys.platform == "darwin" else 1e3)


def main(others: list[str]) -> None:
    heading("The showdown command")
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.csv"), Path(folder, "large.csv")
        for kind in KINDS:
            write_deals(small, kind, DEALS // 10)
            write_deals(large, kind, DEALS)
            _, small_peak = measure(small, DEALS // 10)
            text, peak = measure(large, DEALS)
            as_json, _ = measure(large, DEALS, "--json")
            row = [kind, f"{text:.2f} s", f"{as_json:.2f} s"]
            row += [f"{small_peak:.0f} MB", f"{peak:.0f} MB"]
            for python in others:
                other_text, _ = measure(large, DEALS, python=python)
                other_json, _ = measure(large, DEALS, "--json", python=python)
                row.append(f"{other_text / text:.1f}, {other_json / as_json:.1f} with --json")
            rows.append(row)
    columns = ["file", "a million deals", "with --json", "memory, 100,000", "memory, a million"]
    table(columns + [f"times as fast as {python}" for python in others], rows)


if __name__ == "__main__":
    main(sys.argv[1:])
