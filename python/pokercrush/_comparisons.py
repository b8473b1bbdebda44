"""Why a comparison of two hands or of two grids failed, for the pytest plugin."""

from ._core.crush import Grid
from ._core.poker import Combination, Hand

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_CELLS_NAMED = 3


def explained(op: str, left: object, right: object) -> list[str] | None:
    """The lines that follow `assert`, or None for objects that are not ours."""
    for kind in Hand, Combination:
        if op in _COMPARISONS and isinstance(left, kind) and isinstance(right, kind):
            return [f"{left!r} {op} {right!r}", *_hands(left, right)]
    if op == "==" and isinstance(left, Grid) and isinstance(right, Grid) and left != right:
        return _grids(left, right)
    return None


def _name(hand: Hand | Combination) -> str:
    return str(hand.extract() if isinstance(hand, Hand) else hand)


def _hands(left: Hand | Combination, right: Hand | Combination) -> list[str]:
    lines = [
        f"{side} {_name(hand)} ({hand.best if isinstance(hand, Hand) else hand.cards})"
        for side, hand in (("left: ", left), ("right:", right))
    ]
    if left.rules != right.rules:
        rules = f"{left.rules.value} and {right.rules.value}"
        return [*lines, f"Their rules differ ({rules}), so they are never equal."]
    if left == right:
        return [*lines, "They tie, which is what == means. For the same cards, compare .cards."]
    # Both are hands, or both are combinations.
    if left > right:  # type: ignore[operator]
        return [*lines, f"The left one wins: {_edge(left, right)}."]
    return [*lines, f"The right one wins: {_edge(right, left)}."]


def _edge(winner: Hand | Combination, loser: Hand | Combination) -> str:
    """The first thing that tells them apart. Which is the better, the core has said."""
    if _name(winner) != _name(loser):
        return f"{_name(winner)} beats {_name(loser)}"
    ours, theirs = (hand.best if isinstance(hand, Hand) else hand.cards for hand in (winner, loser))
    for our, their in zip(ours, theirs, strict=False):
        if our.rank != their.rank:
            is_kicker = isinstance(winner, Hand) and our in winner.kickers
            return f"the {our.rank}{' kicker' if is_kicker else ''} beats the {their.rank}"
    return f"their ranks are equal, and the suit of the {ours[0].name} decides"


def _grids(left: Grid, right: Grid) -> list[str]:
    """Side by side, so that two grids of eight rows fit in what pytest shows without -vv."""
    ours, theirs = (
        {(row, col): number for row, line in enumerate(grid) for col, number in enumerate(line)}
        for grid in (left, right)
    )
    differing = {cell for cell in ours | theirs if ours.get(cell) != theirs.get(cell)}
    if left.shape != right.shape:
        cause = "their shapes are {}x{} and {}x{}".format(*left.shape, *right.shape)
    else:
        cause = f"they differ at {', '.join(map(str, sorted(differing)[:_CELLS_NAMED]))}"
        if len(differing) > _CELLS_NAMED:
            cause += f" and {len(differing) - _CELLS_NAMED} more"

    def drawn(row: int, numbers: dict[tuple[int, int], int], cols: int) -> str:
        marks = ("[{}]" if (row, col) in differing else " {} " for col in range(cols))
        if (row, 0) not in numbers:
            return "   " * cols
        return "".join(mark.format(numbers[row, col] or ".") for col, mark in enumerate(marks))

    header = " | ".join("".join(f"{n:>2} " for n in range(it.shape[1])) for it in (left, right))
    rows = [
        f"{row:<2} {drawn(row, ours, left.shape[1])} | {drawn(row, theirs, right.shape[1])}"
        for row in range(max(len(left), len(right)))
    ]
    return [f"left grid == right grid: {cause}", *map(str.rstrip, [f"   {header}", *rows])]
