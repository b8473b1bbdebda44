"""The solver's strength with one second on one thread.

It runs on the reference boards, if POKERCRUSH_REFERENCE_DATA names their folder, and on fresh ones
of the same kinds. Arguments choose a part: `reference`, `fresh`, or kinds such as `8x8-5-20`.
"""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import mean

import numpy as np
from harness import heading, table

import pokercrush as pc

# Side, candies and moves.
KINDS = {
    f"{side}x{side}-{candies}-{moves}": (side, candies, moves)
    for side, candies, moves in [
        (5, 4, 5),
        (5, 4, 7),
        (8, 5, 10),
        (8, 5, 20),
        (10, 7, 20),
        (16, 6, 40),
    ]
}
FRESH_BOARDS = 10
SECONDS = 1.0
SHAPE_COLUMNS = ["emptied", "moves", "proven"]


def solved(grid: pc.Grid, moves: int) -> pc.Solution:
    """The solver's line, checked by playing it."""
    solution = pc.solve(grid, moves, time_limit=SECONDS, threads=1, progress=False)
    game = pc.Crush(grid=grid, moves=moves)
    if sum(game.play(move).points for move in solution.moves) != solution.score:
        raise SystemExit(f"the line for {grid!r} does not replay to its score")
    return solution


def greedy_score(grid: pc.Grid, moves: int) -> int:
    """With no time at all, the solver gives the greedy line."""
    return pc.solve(grid, moves, time_limit=0).score


def score_by_points_alone(grids: list[pc.Grid], moves: int) -> int:
    """What the same search scores with a beam ranked by points alone. Only cargo can run that."""
    games = "".join(
        f"{SECONDS} {moves} {'/'.join(str(it).replace(' ', '').split())}\n" for it in grids
    )
    command = "cargo test -q --release --lib score_by_points_alone -- --ignored --nocapture"
    root = Path(__file__).resolve().parent.parent
    printed = subprocess.check_output(command.split(), input=games, text=True, cwd=root)
    scores = re.findall(r"scored (\d+)", printed)
    if len(scores) != len(grids):
        raise SystemExit(f"the baseline gave {len(scores)} scores for {len(grids)} grids")
    return sum(map(int, scores))


def shape_of(solutions: list[pc.Solution]) -> list[str]:
    """The `SHAPE_COLUMNS` of some solutions."""
    return [
        f"{sum(solution.cleared for solution in solutions)} of {len(solutions)}",
        f"{mean(len(solution.moves) for solution in solutions):.1f}",
        f"{sum(solution.optimal for solution in solutions)} of {len(solutions)}",
    ]


def reference(folder: Path, kinds: list[str]) -> None:
    """Summed scores over the summed best known scores."""
    with (folder / "crush-boards.csv").open(newline="") as file:
        boards = list(csv.DictReader(file))
    rows = []
    for kind in kinds:
        if chosen := [board for board in boards if board["kind"] == kind]:
            solutions = [solved(pc.Grid(board["grid"]), int(board["moves"])) for board in chosen]
            best = sum(int(board["best_known"]) for board in chosen)
            greedy = sum(int(board["greedy"]) for board in chosen)
            score = sum(solution.score for solution in solutions)
            rows.append([kind, f"{greedy / best:.1%}", f"{score / best:.1%}", *shape_of(solutions)])
    print("Reference boards, as a share of the best known score:\n")
    table(["kind", "greedy", "solve", *SHAPE_COLUMNS], rows)


def fresh(kinds: list[str]) -> None:
    """Summed scores over the sum of the grids' numbers."""
    first_seed = pc.Crush().seed
    rows = []
    for kind in kinds:
        side, candies, moves = KINDS[kind]
        grids = [pc.Grid.random(side, candies, seed=first_seed + n) for n in range(FRESH_BOARDS)]
        solutions = [solved(grid, moves) for grid in grids]
        total = sum(int(np.asarray(grid).sum()) for grid in grids)
        scores = [
            sum(greedy_score(grid, moves) for grid in grids),
            score_by_points_alone(grids, moves),
            sum(solution.score for solution in solutions),
        ]
        shares = [f"{score} ({score / total:.1%})" for score in scores]
        rows.append([kind, total, *shares, *shape_of(solutions)])
    print(f"Fresh boards, from the seeds {first_seed} and up:\n")
    table(["kind", "total", "greedy", "beam by score alone", "solve", *SHAPE_COLUMNS], rows)


def main(arguments: list[str]) -> None:
    kinds = [kind for kind in KINDS if kind in arguments] or list(KINDS)
    folder = os.environ.get("POKERCRUSH_REFERENCE_DATA")
    heading("Number Crush solver, one second on one thread")
    if folder and "fresh" not in arguments:
        reference(Path(folder), kinds)
    if "reference" not in arguments:
        fresh(kinds)


if __name__ == "__main__":
    main(sys.argv[1:])
