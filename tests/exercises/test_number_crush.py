"""The Number Crush exercise, step by step. Each test gives the exercise's names beside ours."""

import pokercrush as pc


def test_step_1_fill_the_grid():
    """`initGrid` draws each cell from 1 to `KNbCandies`, so runs may come up by chance."""
    grid = pc.Grid.random(size=10, candies=4, seed=1, allow_runs=True)

    assert grid.shape == (10, 10)
    assert {number for row in grid.to_list() for number in row} == {1, 2, 3, 4}
    assert grid.at_least_three() is not None


def test_step_1_show_the_grid(capsys):
    """`displayGrid`. A game shows coordinates, and a blank for an empty cell (`KImpossible`, 0)."""
    grid = pc.Grid([[1, 2, 3], [3, 1, 2], [2, 0, 1]])

    print(grid)
    print(pc.Crush(grid=grid))

    assert capsys.readouterr().out.splitlines() == [
        "1 2 3",
        "3 1 2",
        "2 . 1",
        "   0 1 2",
        "0  1 2 3",
        "1  3 1 2",
        "2  2   1",
    ]


def test_step_2_swap():
    """`makeAMove` takes a `maPosition`, which is `(ord, abs)` or `(row, col)`, and a key."""
    for key, expected in [
        ("A", "123/546/789"),  # left
        ("Z", "153/426/789"),  # up
        ("E", "123/465/789"),  # right
        ("S", "123/486/759"),  # down
    ]:
        grid = pc.Grid("123/456/789")
        grid.make_move((1, 1), key)
        assert grid == pc.Grid(expected)


def test_step_3_find_a_run():
    """`atLeastThreeInAColumn` and `atLeastThreeInARow` say where a run starts, and its length."""
    grid = pc.Grid("""
        4 4 4 1
        1 2 3 2
        3 1 3 2
        1 2 3 2
        2 1 3 1
    """)

    assert grid.at_least_three_in_a_column() == pc.Run((1, 2), length=4, value=3, vertical=True)
    assert grid.at_least_three_in_a_row() == pc.Run((0, 0), length=3, value=4, vertical=False)
    # The columns come first.
    assert grid.at_least_three() == grid.at_least_three_in_a_column()
    # Empty cells make no run.
    assert pc.Grid("121/.../...").at_least_three() is None


def test_step_4_remove_a_run_in_a_column():
    """`removalInColumn`: the cells below move up, and leave empty cells at the bottom."""
    grid = pc.Grid("14/21/23/24/31")

    points = grid.removal_in_column((1, 0), 3)

    assert points == 2 + 2 + 2
    assert grid == pc.Grid("14/31/.3/.4/.1")


def test_step_4_remove_a_run_in_a_row():
    """`removalInRow` is the removal of one cell in each of the run's columns."""
    grid = pc.Grid("1231/4442/2313")
    by_columns = grid.copy()

    points = grid.removal_in_row((1, 0), 3)

    assert points == sum(by_columns.removal_in_column((1, col), 1) for col in range(3)) == 12
    assert grid == by_columns == pc.Grid("1231/2312/...3")


def main_loop(grid, typed_moves, max_moves):
    """`main`: for `KMaxTimes` moves, swap, then remove and score runs until none is left."""
    score = moves = 0
    for pos, key in typed_moves:
        if moves == max_moves:
            break
        try:
            grid.make_move(pos, key)
        except pc.IllegalMoveError:
            continue  # A mistyped move costs nothing.
        moves += 1
        while run := grid.at_least_three():
            remove = grid.removal_in_column if run.vertical else grid.removal_in_row
            score += remove(run.pos, run.length)
    return score


def test_step_5_the_main_loop():
    start = pc.Grid("""
        1 2 2 4
        3 1 4 3
        1 4 3 4
        2 3 1 2
    """)
    moves = [
        ((1, 1), "A"),  # three 1s go; the 2 below them rises, and three 2s go too
        ((0, 0), "E"),  # refused, since that column is now empty
        ((0, 2), "S"),  # makes no run, but counts
        ((0, 3), "S"),  # three 3s go; three 4s rise into a row, and go too
        ((0, 1), "E"),  # too late
    ]
    grid = start.copy()

    assert main_loop(grid, moves, max_moves=3) == 3 + 6 + 9 + 12

    # `Crush` is this loop, ready made.
    game = pc.Crush(grid=start, moves=3)
    assert [game.play(*moves[step]).points for step in (0, 2, 3)] == [9, 0, 21]
    assert (game.grid, game.is_over) == (grid, True)
