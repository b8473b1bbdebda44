"""What every benchmark shares: timing side by side, and printing the table."""

import platform
import time
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

import pokercrush as pc


def seconds(work: Callable[[], object]) -> float:
    """How long one call of `work` takes."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(
    *works: Callable[[], object],
    rounds: int = 7,
    pick: Callable[[Sequence[float]], float] = min,
) -> list[float]:
    """The best time of each work. They take turns, so that a busy moment hits all alike.

    To compare thread counts, `pick` the median: one core has a quiet moment more often than two.
    """
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [pick(column) for column in zip(*times, strict=True)]


def processor() -> str:
    """The processor's name, with its family and model where the system tells them."""
    info = Path("/proc/cpuinfo")
    if not info.exists():
        return platform.processor()
    lines = (line.partition(":") for line in info.read_text().splitlines())
    fields = {key.strip(): value.strip() for key, _, value in lines}
    if "model name" not in fields:
        return platform.machine()
    return (
        f"{fields['model name']} (family {fields.get('cpu family')}, model {fields.get('model')})"
    )


def heading(title: str, *peers: str) -> None:
    """Name the benchmark, the machine, and the version of each peer distribution."""
    versions = "".join(f", {peer} {version(peer)}" for peer in peers)
    print(f"\n## {title}\n")
    print(f"{processor()}, {pc.simd()} path, Python {platform.python_version()}{versions}\n")


def table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Print a Markdown table."""
    for row in (columns, ["---"] * len(columns), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
