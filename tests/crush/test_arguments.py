"""The ways to name a move or a cell, and arguments that would be read only in part."""

from types import MappingProxyType

import numpy as np
import pandas as pd
import pytest

import pokercrush as pc


@pytest.mark.parametrize(
    "text",
    ["3 4 E", "3,4,e", "34E", "e34", "(3, 4) right", "[3;4]: Droit", "droite 3 4", "(3, 4) (3, 5)"],
)
def test_a_move_as_text(text):
    assert repr(pc.Crush(seed=1).play(text).move) == "Move(3, 4, 'right')"


def test_a_move_reads_back_and_two_neighbours_name_it():
    for direction, other in zip(pc.Direction, [(11, 9), (10, 10), (11, 11), (12, 10)], strict=True):
        move = pc.Move(11, 10, direction)
        for arguments in [str(move)], [(11, 10), other], [np.array([11, 10]), np.array(other)]:
            assert repr(pc.Crush(13, seed=1).play(*arguments).move) == repr(move)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (["3 4"], pc.ParseError, "'3 4 E'"),
        (["3 4 5 E"], pc.ParseError, "'3 4 E'"),
        (["3 4 E S"], pc.ParseError, "'3 4 E'"),
        (["12 E"], pc.ParseError, "'3 4 E'"),
        (["3 4 X"], pc.ParseError, "'X' as a direction"),
        (["-1 4 E"], pc.IllegalMoveError, "off the grid"),
        (["9" * 30 + " 4 E"], pc.IllegalMoveError, "off the grid"),
        ([(3, 4), (4, 5)], pc.IllegalMoveError, "not neighbours"),
        ([(3, 4), (3, 4)], pc.IllegalMoveError, "not neighbours"),
        ([(0, 0), (0, -1)], pc.IllegalMoveError, "off the grid"),
        ([(3, 4), 2], TypeError, "a direction is"),
    ],
)
def test_a_bad_move_costs_nothing(arguments, error, message):
    game = pc.Crush(13, seed=1)
    with pytest.raises(error, match=message):
        game.play(*arguments)
    assert game.moves_left == 20


def test_a_direction_takes_its_keys_and_words():
    assert [pc.Direction(key) for key in "AzEs"] == list(pc.Direction)
    assert pc.Direction("droit") is pc.Direction("RIGHT") is pc.Direction.RIGHT


def test_a_grid_iterates_over_its_rows():
    grid = pc.Grid("123/45.")
    assert (list(grid), len(grid)) == ([[1, 2, 3], [4, 5, 0]], 2)
    assert [it in grid for it in (5, 6, [1, 2, 3], [1, 2])] == [True, False, True, False]


def test_a_cell_is_set_unless_that_leaves_a_number_under_an_empty_one():
    grid = pc.Grid("12/3./4.")
    grid[0, 0], grid[1, -1], grid[2, 0] = 9, 5, 0
    assert grid == pc.Grid("92/35/..")
    grid[1, 1] = "."
    for pos, number, error, message in [
        ((0, 0), 0, pc.PokerCrushError, r"3 at \(1, 0\) is under an empty cell"),
        ((2, 1), 7, pc.PokerCrushError, r"7 at \(2, 1\) is under an empty cell"),
        ((0, 0), 10, pc.PokerCrushError, "not 10"),
        ((3, 0), 1, IndexError, "off the 3x2 grid"),
        ((0, 0), True, TypeError, "bool"),
    ]:
        with pytest.raises(error, match=message):
            grid[pos] = number
    assert grid == pc.Grid("92/3./..")
    with pytest.raises(pc.IllegalMoveError, match="snapshot"):
        pc.Crush().grid[0, 0] = 1


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: pc.Grid(MappingProxyType({"123": "456"})), TypeError, "mappingproxy"),
        (lambda: pc.Grid("12/34")[pd.DataFrame([[1, 1]])], TypeError, "DataFrame"),
        (lambda: pc.Grid(np.ma.masked_equal([[1, 2]], 2)), pc.PokerCrushError, "masked"),
        (lambda: pc.Crush(candies=pc.Rank.FIVE), TypeError, "not Rank"),
        (lambda: pc.Crush(size=-3, grid="123"), pc.PokerCrushError, "size"),
        (lambda: pc.solve("123", time_limit=True), TypeError, "not bool"),
    ],
)
def test_what_would_be_read_in_part_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()
