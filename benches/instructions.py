"""The instructions that `evaluate_many` executes for each hand on Arm, counted by QEMU.

Run `.ci/arm-wheel` first, which leaves the emulated Python. QEMU logs each instruction of the
compiled core. The difference between a long call and a short one leaves out what every call costs.
"""

import os
import subprocess
from pathlib import Path

from harness import table

PYTHON = Path(__file__).parents[1] / "target/cross/arm/usr/bin/python"
SHORT, LONG = 1024, 5120

PROGRAM = f"""
import os
import pokercrush as pc

rows = pc.deal_many({LONG}, seed=1)
print(*(line.split()[0] for line in open("/proc/self/maps") if "_core.abi3" in line))
for count in (1, {SHORT}, {LONG}):
    os.write(2, b"call\\n")
    pc.evaluate_many(rows[:count], threads=1)
os.write(2, b"call\\n")
"""


def run(**variables: str) -> "subprocess.CompletedProcess[str]":
    environment = os.environ | variables
    return subprocess.run(
        [PYTHON, "-c", PROGRAM], env=environment, capture_output=True, text=True, check=True
    )


def instructions_per_hand(path: str) -> float:
    addresses = run(POKERCRUSH_SIMD=path).stdout
    bounds = addresses.replace("-", " ").split()
    logged = run(
        POKERCRUSH_SIMD=path,
        QEMU_SINGLESTEP="1",
        QEMU_LOG="exec,nochain",
        QEMU_DFILTER=f"0x{bounds[0]}..0x{bounds[-1]}",
    )
    assert logged.stdout == addresses, "the core was loaded at another address"
    *_, short, long, _ = (part.count("Trace ") for part in logged.stderr.split("call\n"))
    return (long - short) / (LONG - SHORT)


if __name__ == "__main__":
    rows = [[path, f"{instructions_per_hand(path):.1f}"] for path in ("neon", "portable")]
    table(["path", "instructions for a hand of seven cards"], rows)
