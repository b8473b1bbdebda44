import itertools

import numpy as np
import pandas as pd
import pytest

import pokercrush as pc
from crush import plain

ROWS = [[1, 2, 3], [4, 5, 0]]


@pytest.mark.parametrize(
    "rows",
    [
        "123/45.",
        "123\n450\n",
        "\ufeff1 2 3\r\n4 5 .\r\n",
        "\n    1\t2\t3\n    4\t5\t0\n    ",
        "1,2,3\n4,5,0",
        "1; 2; 3;\n4; 5; ;",
        "1,2,3\n4,5,",
        "1\xa02\xa03 / 4 5 .",
        "1.0,2.0,3.0\r4.0,5.0,0.0",
        ["123", "45."],
        [(1, 2, 3), ("4", 5.0, ".")],
        (iter(row) for row in ROWS),
        np.array(ROWS, dtype=">u2"),
        np.array(ROWS, dtype=np.float32),
        np.asfortranarray(ROWS),
        [np.array(row, dtype=np.int8) for row in ROWS],
        pd.DataFrame(ROWS),
        pc.Grid(ROWS),
    ],
    ids=lambda rows: type(rows).__name__,
)
def test_every_spelling_gives_the_same_grid(rows):
    assert pc.Grid(rows).to_list() == ROWS


@pytest.mark.parametrize(
    ("rows", "error", "words"),
    [
        ("", pc.ParseError, "at least one row"),
        ("12x/456", pc.ParseError, "row 0: cannot read 'x'"),
        ("1 2\n10 3", pc.ParseError, "row 1: cannot read '10'"),
        ("123/45", pc.ParseError, "row 1 has 2"),
        ("1.3/456", pc.ParseError, r"5 at \(1, 1\) is under an empty cell"),
        ([[1, 10]], pc.PokerCrushError, "not 10"),
        ([[1, -1]], pc.PokerCrushError, "not -1"),
        ([[1, 2.5]], pc.PokerCrushError, "not 2.5"),
        ([[float("nan")]], pc.PokerCrushError, "whole number"),
        ([[]], pc.PokerCrushError, "at least one row"),
        (np.array([[257]]), pc.PokerCrushError, "not 257"),
        (np.ones(3, int), pc.PokerCrushError, "two dimensions"),
        ([1, 2, 3], TypeError, "row 0"),
        ([[True]], TypeError, "bool"),
        ({"123"}, TypeError, "set"),
        (b"123", TypeError, "bytes"),
        (None, TypeError, "NoneType"),
        ("1" * 65, pc.LimitError, "64"),
        ("1/" * 65, pc.LimitError, "64"),
        (" " * 70_000, pc.LimitError, "64 KiB"),
        (itertools.repeat(itertools.repeat(1)), pc.LimitError, "64"),
        (np.broadcast_to(1, (10**6, 10**6)), pc.LimitError, "64"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_bad_grid_is_refused_with_its_cause(rows, error, words):
    with pytest.raises(error, match=words):
        pc.Grid(rows)


@pytest.mark.parametrize("text", ["123/45.", "7", "1/2/.", "...", "1.2"])
def test_text_and_repr_read_back_equal(text):
    grid = pc.Grid(text)
    assert pc.Grid(str(grid)) == eval(repr(grid), vars(pc)) == grid


def test_the_display_has_coordinates_and_blanks():
    assert str(pc.Grid("123/4.6")) == "1 2 3\n4 . 6"
    assert str(pc.Crush(grid="123/4.6")) == "   0 1 2\n0  1 2 3\n1  4   6"
    wide = str(pc.Crush(11, seed=1)).splitlines()
    assert wide[0].split() == [str(col) for col in range(11)]
    assert len({len(line) for line in wide}) == 1


def test_cells_are_read_as_in_numpy():
    grid = pc.Grid(ROWS)
    assert (grid[0, 2], grid[1, 2], grid[-1, 0], grid.shape) == (3, 0, 4, (2, 3))
    assert np.asarray(grid).tolist() == ROWS
    with pytest.raises(IndexError):
        grid[2, 0]
    with pytest.raises(TypeError):
        hash(grid)


@pytest.mark.parametrize("candies", [3, 5, 9])
def test_random_grids_are_full_and_hold_no_run(candies):
    for seed in range(30):
        rows = pc.Grid.random((9, 20), candies, seed=seed).to_list()
        assert plain.runs(rows) == []
        assert {value for row in rows for value in row} == set(range(1, candies + 1))


@pytest.mark.parametrize("allow_runs", [False, True])
def test_every_number_is_equally_likely(allow_runs):
    grids = [pc.Grid.random(64, 5, seed=seed, allow_runs=allow_runs) for seed in range(10)]
    counts = np.bincount(np.ravel(grids))[1:]
    assert ((counts - counts.mean()) ** 2 / counts.mean()).sum() < 18.5  # 99.9%, four degrees
    assert all((grid.at_least_three() is not None) == allow_runs for grid in grids)


def test_the_first_run_is_that_of_the_rules():
    for seed in range(200):
        grid = pc.Grid.random((4, 5), 3, seed=seed, allow_runs=True)
        runs = plain.runs(grid.to_list())
        assert grid.at_least_three() == next(iter(runs), None)
        assert grid.at_least_three_in_a_column() == next((run for run in runs if run[3]), None)
        assert grid.at_least_three_in_a_row() == next((run for run in runs if not run[3]), None)


@pytest.mark.parametrize(
    ("method", "arguments", "error"),
    [
        ("make_move", ((0, 0), "A"), pc.IllegalMoveError),
        ("make_move", ((-1, 0), "S"), pc.IllegalMoveError),
        ("make_move", ((2, 0), "Z"), pc.IllegalMoveError),
        ("make_move", ((10**30, 0), "Z"), pc.IllegalMoveError),
        ("make_move", ((1, 1), "E"), pc.IllegalMoveError),
        ("make_move", ((0, 0), "north"), pc.ParseError),
        ("make_move", ((0, 0, 0), "E"), pc.PokerCrushError),
        ("make_move", ((0.0, 0), "E"), TypeError),
        ("removal_in_row", ((0, 0), 3), pc.IllegalMoveError),
        ("removal_in_row", ((0, 0), 0), pc.PokerCrushError),
        ("removal_in_column", ((0, 0), 10**30), pc.IllegalMoveError),
        ("removal_in_column", ((1, 2), 1), pc.IllegalMoveError),
    ],
)
def test_a_refused_step_changes_nothing(method, arguments, error):
    grid = pc.Grid("112/13.")
    with pytest.raises(error):
        getattr(grid, method)(*arguments)
    assert grid == pc.Grid("112/13.")


@pytest.mark.parametrize(
    ("direction", "spellings"),
    [
        (pc.Direction.LEFT, "A a left Gauche"),
        (pc.Direction.UP, "Z z UP haut"),
        (pc.Direction.RIGHT, "E e Right DROITE"),
        (pc.Direction.DOWN, "S s down bas"),
    ],
)
def test_a_direction_is_a_key_or_a_word(direction, spellings):
    for spelling in [direction, *spellings.split()]:
        assert pc.Move(1, 1, spelling).direction is direction


def test_moves_that_swap_the_same_cells_are_equal():
    assert len({pc.Move(2, 3, "right"), pc.Move(2, 4, "left")}) == 1
    assert pc.Move(2, 3, "down") == pc.Move(3, 3, "up") != pc.Move(2, 3, "right")
    move = eval(repr(pc.Move(2, 4, "A")), vars(pc))
    assert (move.row, move.col, move.direction) == (2, 4, "left")


@pytest.mark.parametrize("shape", [(3, 5), (8, 8), (1, 4), (4, 1)])
def test_actions_go_right_row_by_row_and_then_down(shape):
    swaps = plain.swaps(np.ones(shape).tolist())
    for action, swap in enumerate(swaps):
        assert pc.Move.from_action(action, shape) == pc.Move(*swap)
        assert pc.Move(*swap).to_action(shape) == action
    for action in -1, len(swaps):
        with pytest.raises(pc.IllegalMoveError):
            pc.Move.from_action(action, shape)
    with pytest.raises(pc.IllegalMoveError):
        pc.Move(0, shape[1] - 1, "right").to_action(shape)
