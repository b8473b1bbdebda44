"""Number Crush on lists, written from the rules alone, for the package to be checked against."""

from itertools import groupby


def swaps(grid):
    """Each swap of two filled neighbours, in action order, as `(row, col, direction)`."""
    rows, cols = len(grid), len(grid[0])
    right = [(r, c, "right") for r in range(rows) for c in range(cols - 1) if grid[r][c + 1]]
    down = [(r, c, "down") for r in range(rows - 1) for c in range(cols) if grid[r + 1][c]]
    return [(r, c, direction) for r, c, direction in right + down if grid[r][c]]


def swapped(grid, swap):
    r, c, direction = swap
    r2, c2 = (r, c + 1) if direction == "right" else (r + 1, c)
    grid = [list(row) for row in grid]
    grid[r][c], grid[r2][c2] = grid[r2][c2], grid[r][c]
    return grid


def runs(grid):
    """Every run as `(pos, length, value, vertical)`, in the order of the rules."""
    found = []
    for vertical, lines in (True, zip(*grid, strict=True)), (False, grid):
        for index, line in enumerate(lines):
            start = 0
            for value, group in groupby(line):
                length = len(list(group))
                if value and length >= 3:
                    pos = (start, index) if vertical else (index, start)
                    found.append((pos, length, value, vertical))
                start += length
    return found


def cells_of(some_runs):
    return {
        (r + step, c) if vertical else (r, c + step)
        for (r, c), length, _, vertical in some_runs
        for step in range(length)
    }


def without(grid, cells):
    """The grid once `cells` are gone and the others have moved up."""
    columns = [
        [value for r, value in enumerate(column) if (r, c) not in cells]
        for c, column in enumerate(zip(*grid, strict=True))
    ]
    return [[column[r] if r < len(column) else 0 for column in columns] for r in range(len(grid))]


def total(grid):
    return sum(map(sum, grid))


def classic_move(grid, swap):
    """The runs that go, and the grids on the way."""
    removed, grids = [], [swapped(grid, swap)]
    while found := runs(grids[-1]):
        removed.append(found[0])
        grids.append(without(grids[-1], cells_of(found[:1])))
    return removed, grids


def is_stuck(grid):
    cells = [value for row in grid for value in row if value]
    return not swaps(grid) or all(cells.count(value) < 3 for value in set(cells))


def greedy_score(grid, moves):
    start = total(grid)
    for _ in range(moves):
        after = min(
            (classic_move(grid, swap)[1][-1] for swap in swaps(grid)), key=total, default=grid
        )
        if total(after) == total(grid):
            break
        grid = after
    return start - total(grid)


def optimum(grid, moves):
    """The highest score and the fewest moves for it, by trying every line."""
    level = seen = {tuple(map(tuple, grid))}
    best = (0, 0)
    for depth in range(1, moves + 1):
        children = {
            tuple(map(tuple, classic_move(parent, swap)[1][-1]))
            for parent in level
            if not is_stuck(parent)
            for swap in swaps(parent)
        }
        level, seen = children - seen, seen | children
        score = max((total(grid) - total(child) for child in level), default=0)
        if score > best[0]:
            best = (score, depth)
    return best
