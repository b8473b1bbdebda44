import json
import os
import random
import subprocess
import sys
import time

import pytest

import pokercrush as pc
from crush import plain


def replayed(grid, moves, solution):
    game = pc.Crush(grid=grid, moves=moves)
    points = [game.play(move).points for move in solution.moves]
    assert (game.score, game.grid) == (solution.score, solution.grid)
    assert solution.cleared == (plain.total(game.grid.to_list()) == 0)
    assert not points or points[-1] > 0
    return points


def small_grid(rng, shape, numbers):
    """A grid that may hold runs, empty cells and empty columns."""
    rows, cols = shape
    heights = [rows if rng.random() < 0.8 else rng.randrange(rows) for _ in range(cols)]
    return [[rng.choice(numbers) * (row < height) for height in heights] for row in range(rows)]


@pytest.mark.parametrize(
    ("shape", "numbers", "moves"),
    [
        ((1, 1), [1], 3),
        ((1, 9), [1, 2, 9], 7),
        ((9, 1), [1, 2, 9], 7),
        ((2, 4), [1, 2, 3], 30),
        ((3, 3), [1, 2, 3], 30),
        ((3, 4), [2, 5, 7, 8], 4),
        ((4, 4), [1, 2, 3, 4], 3),
        ((5, 5), [1, 2, 3], 2),
        ((6, 6), [1, 2, 3, 4], 1),
        ((1, 18), [1, 2, 3], 3),
        ((34, 1), [1, 2, 3], 2),
    ],
)
def test_small_grids_agree_with_an_exhaustive_search(shape, numbers, moves):
    rng = random.Random(1)
    for _ in range(8):
        grid = small_grid(rng, shape, numbers)
        optimum = plain.optimum(grid, moves)
        for effort in {"time_limit": 60}, {"width": 100_000}, {"width": 2}, {"width": 40}:
            solution = pc.solve(grid, moves, **effort)
            replayed(grid, moves, solution)
            assert solution.optimal or effort.get("width") in (2, 40)
            assert not solution.optimal or (solution.score, len(solution.moves)) == optimum


def test_it_takes_moves_that_score_nothing():
    solution = pc.solve("12312")
    assert (solution.score, solution.moves, solution.optimal) == (0, (), True)
    solution = pc.solve("121212")
    assert replayed("121212", 20, solution)[0] == 0
    assert (solution.score, solution.cleared, solution.optimal) == (9, True, True)


@pytest.mark.parametrize("size", [6, (4, 12), (20, 3), (3, 40)])
@pytest.mark.parametrize("allow_runs", [False, True])
def test_it_starts_from_the_greedy_line(size, allow_runs):
    for seed in range(3):
        grid = pc.Grid.random(size, 4, seed=seed, allow_runs=allow_runs)
        greedy = plain.greedy_score(grid.to_list(), 6)
        assert pc.solve(grid, 6, time_limit=0).score == greedy
        for effort in {"width": 1}, {"width": 50}, {"time_limit": 0.02}:
            solution = pc.solve(grid, 6, **effort)
            assert sum(replayed(grid, 6, solution)) >= greedy


def test_a_game_is_solved_for_the_moves_it_has_left():
    game = pc.Crush(moves=4, seed=1)
    first = game.play(game.hint()).points
    solution = pc.solve(game, width=100)
    assert (len(solution.moves), game.moves_left) == (3, 3)
    for move in solution.moves:
        game.play(move)
    assert game.score == first + solution.score
    assert (pc.solve(game).moves, pc.solve(game).optimal) == ((), True)


@pytest.mark.parametrize(("size", "moves", "width"), [(8, 20, 3000), (12, 15, 600), (5, 6, 50_000)])
def test_a_width_gives_one_result_on_any_threads(size, moves, width):
    grid = pc.Grid.random(size, seed=2)
    one, *others = (pc.solve(grid, moves, width=width, time_limit=0, threads=n) for n in (1, 2, 3))
    assert others == [one, one]
    assert one.score > pc.solve(grid, moves, time_limit=0).score


def run_python(code, **variables):
    command = [sys.executable, "-c", f"import pokercrush as pc\n{code}"]
    return subprocess.check_output(command, env=os.environ | variables, text=True, timeout=100)


def test_the_portable_path_gives_the_same_lines_and_hints():
    code = """for size in 8, 12, 20, 40:
        game, arcade = pc.Crush(size, moves=8, seed=3), pc.Crush(size, seed=3, mode="arcade")
        print(pc.solve(game, width=20), game.hint(), arcade.hint())"""
    assert run_python(code, POKERCRUSH_SIMD="portable") == run_python(code)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the memory in Linux's units")
def test_the_largest_game_fits_in_memory():
    code = """game = pc.Crush(64, 9, 10_000, seed=1)
solution = pc.solve(game, time_limit=1)
assert sum(game.play(move).points for move in solution.moves) == solution.score > 0
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])"""
    assert int(run_python(code)) < 500 * 1024


def test_it_ends_at_its_time_limit_or_at_a_proof():
    # Either call would run for minutes if it did not, so the bound is loose.
    start = time.perf_counter()
    assert not pc.solve(pc.Grid.random(16, seed=1), 40, time_limit=0.1).optimal
    assert pc.solve(pc.Grid.random(5, 4, seed=1), 5, time_limit=float("inf")).optimal
    assert time.perf_counter() - start < 10


@pytest.mark.parametrize(
    ("grid", "moves", "effort"),
    [
        (pc.Grid.random(10, 7, seed=1), 30, {"time_limit": 600}),
        (pc.Grid.random(64, 7, seed=1), 30, {"width": 10**12}),
        (pc.Grid.random(8, seed=1), 5, {"time_limit": 600}),
        (pc.Grid.random(64, 3, seed=1, allow_runs=True), 10_000, {"time_limit": 600}),
    ],
    ids=["time", "width", "proof", "greedy"],
)
def test_ctrl_c_stops_it_at_once(grid, moves, effort, ctrl_c):
    with pytest.raises(KeyboardInterrupt):
        pressed = ctrl_c(0.2, time.process_time)
        pc.solve(grid, moves, threads=1, **effort)
    # The processor's time, which a busy machine does not stretch.
    assert time.process_time() - pressed[0] < 0.2
    assert pc.solve("1121").score == 3


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"moves": -1}, pc.PokerCrushError),
        ({"moves": 10_001}, pc.LimitError),
        ({"time_limit": -1}, pc.PokerCrushError),
        ({"time_limit": float("nan")}, pc.PokerCrushError),
        ({"time_limit": "1"}, TypeError),
        ({"width": 0}, pc.PokerCrushError),
        ({"threads": 0}, pc.PokerCrushError),
    ],
)
def test_bad_options_are_refused(options, error):
    with pytest.raises(error):
        pc.solve("1121", **options)


def test_arcade_games_are_refused():
    with pytest.raises(pc.PokerCrushError, match="classic"):
        pc.solve(pc.Crush(mode="arcade"))


def test_a_solution_is_fit_for_json():
    assert json.loads(json.dumps(pc.solve("1121").to_dict())) == {
        "moves": [{"row": 0, "col": 2, "direction": "right"}],
        "score": 3,
        "grid": [[0, 0, 0, 2]],
        "cleared": False,
        "optimal": True,
    }


@pytest.fixture(scope="module")
def boards(reference_rows):
    return reference_rows("crush-boards.csv")


def test_the_reference_lines_and_greedy_scores_come_out(boards):
    for board in boards:
        game = pc.Crush(grid=board["grid"], moves=int(board["moves"]))
        assert pc.solve(game, time_limit=0).score == int(board["greedy"])
        for row, col, letter in (move.split(":") for move in board["line"].split()):
            game.play((int(row), int(col)), {"R": "right", "D": "down"}[letter])
        assert game.score == int(board["best_known"])


def test_the_proven_reference_boards_are_proven_again(boards):
    proven = [board for board in boards if board["kind"] == "5x5-4-5"]
    assert proven
    for board in proven:
        solution = pc.solve(board["grid"], 5, time_limit=60)
        assert solution.optimal
        assert solution.score == int(board["best_known"])
        assert len(solution.moves) == int(board["best_known_moves"])
