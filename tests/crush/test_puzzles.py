"""Puzzles, beside a brute force that shares nothing with the core."""

from functools import cache
from itertools import groupby

import pytest

import pokercrush as pc

KINDS = [(moves, size) for moves in range(1, 6) for size in (4, 5, 6) if (moves, size) != (5, 4)]


def first_run(cells):
    """The start and length of the first run in one line, where 0 is empty."""
    start = 0
    for value, same in groupby(cells):
        length = len(list(same))
        if value and length >= 3:
            return start, length
        start += length
    return None


@cache
def settled(columns):
    """Columns of numbers from the top, after every run is removed in the order of the rules."""
    for col, column in enumerate(columns):
        if run := first_run(column):
            rest = column[: run[0]] + column[sum(run) :]
            return settled((*columns[:col], rest, *columns[col + 1 :]))
    for row in range(max(map(len, columns))):
        if run := first_run([column[row] if row < len(column) else 0 for column in columns]):
            hit = range(run[0], sum(run))
            return settled(
                tuple(it[:row] + it[row + 1 :] if n in hit else it for n, it in enumerate(columns))
            )
    return columns


def children(columns):
    for col, column in enumerate(columns):
        for row in range(len(column)):
            for c, r in ((col + 1, row), (col, row + 1)):
                if c < len(columns) and r < len(columns[c]):
                    cells = [*map(list, columns)]
                    cells[col][row], cells[c][r] = cells[c][r], cells[col][row]
                    yield settled(tuple(map(tuple, cells)))


def can_be_emptied(grid, moves):
    reached = {tuple(tuple(filter(None, column)) for column in zip(*grid, strict=True))}
    for _ in range(moves):
        reached |= {child for columns in reached for child in children(columns)}
    settled.cache_clear()
    return any(not any(columns) for columns in reached)


@pytest.mark.parametrize(("moves", "size"), KINDS)
def test_no_fewer_moves_empty_it(moves, size):
    for seed in range(1 if moves > 3 else 5):
        grid = pc.puzzle(moves, size, seed=seed).grid
        assert not can_be_emptied(grid, moves - 1)
        assert moves > 2 or can_be_emptied(grid, moves)


@pytest.mark.parametrize(("moves", "size"), KINDS)
def test_following_the_hints_solves_it(moves, size):
    grids = set()
    for seed, candies in enumerate([3, 4, 4, 5, 6, 9]):
        game = pc.puzzle(moves, size, candies, seed=seed)
        numbers = [cell for row in game.grid for cell in row if cell]
        assert (game.mode, game.moves_left, game.grid.shape) == ("classic", moves, (size, size))
        assert len(numbers) >= 3 * moves + 3 and max(numbers) <= candies
        assert game.grid.at_least_three() is None
        grids.add(str(game.grid))
        while not game.is_over:
            game.play(game.hint())
        assert (game.score, game.moves_left) == (sum(numbers), 0)
    assert len(grids) == 6


def test_a_seed_repeats():
    game = pc.puzzle()
    assert pc.puzzle(seed=game.seed).to_dict() == game.to_dict()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0,), "1 to 5"),
        ((6,), "1 to 5"),
        ((3, 7), "4 to 6"),
        ((5, 4), "5 or 6"),
        ((3, 5, 2), "3 to"),
    ],
)
def test_what_has_no_puzzle_is_refused(arguments, cause):
    with pytest.raises(pc.PokerCrushError, match=cause):
        pc.puzzle(*arguments)
