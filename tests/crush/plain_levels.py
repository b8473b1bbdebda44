"""The rules of levels as they are written, on dicts from positions to cell texts without jelly."""

from collections import Counter
from itertools import groupby

SPECIAL = ("-", "|", "+", "*")


def read(grid):
    """The cells of a LevelGrid, and the positions of its jelly."""
    texts = {(r, c): text for r, row in enumerate(grid.to_list()) for c, text in enumerate(row)}
    jelly = {pos for pos, text in texts.items() if text[0] == "~"}
    return {pos: text.lstrip("~") for pos, text in texts.items()}, jelly


def number(cell):
    return int(cell[0]) if cell[0].isdigit() else 0


def is_tile(cell):
    return cell not in ("X", "#")


def runs(cells):
    found = []
    by_rows = [(pos[0], number(cells[pos]), pos) for pos in sorted(cells)]
    by_columns = [
        (pos[1], number(cells[pos]), pos) for pos in sorted(cells, key=lambda it: it[::-1])
    ]
    for in_order in (by_rows, by_columns):
        for (_, value), same in groupby(in_order, lambda it: it[:2]):
            if value and len(run := [pos for *_, pos in same]) >= 3:
                found.append(run)
    return found


def groups(cells):
    """Lists of the runs that share cells."""
    found = []
    for run in runs(cells):
        joined = [group for group in found if any(set(run) & set(other) for other in group)]
        found = [group for group in found if group not in joined]
        found.append([run, *(other for group in joined for other in group)])
    return found


def swapped(cells, a, b):
    return {**cells, a: cells[b], b: cells[a]}


def legal_swaps(cells):
    pairs = [((r, c), (r + dr, c + 1 - dr)) for dr in (0, 1) for r, c in sorted(cells)]
    return [
        (a, b)
        for a, b in pairs
        if b in cells and is_tile(cells[a]) and is_tile(cells[b])
        if "*" in (cells[a], cells[b])
        or (cells[a].endswith(SPECIAL) and cells[b].endswith(SPECIAL))
        or runs(swapped(cells, a, b))
    ]


def near(cells, centre, rows, cols):
    return {(r, c) for r, c in cells if abs(r - centre[0]) <= rows and abs(c - centre[1]) <= cols}


def combination(cells, pair):
    """What the swapped pair hits, which of it do not fire, and its name. It changes `cells`."""
    marks = {pos: cells[pos].lstrip("123456789") for pos in pair}
    name, centre = "".join(sorted(mark or "n" for mark in marks.values())), min(pair)
    if name == "**":
        return set(cells), set(pair), name
    if "*" in name:
        wild, other = sorted(pair, key=lambda pos: cells[pos] != "*")
        same = {pos for pos in cells if number(cells[pos]) == number(cells[other])}
        cells.update({pos: cells[pos] + marks[other] for pos in same if cells[pos].isdigit()})
        return same | {wild}, {wild}, name
    if "n" in name:
        return set(), set(), name
    if name == "++":
        return near(cells, centre, 2, 2), set(pair), name
    reach = name.count("+")
    return near(cells, centre, reach, 99) | near(cells, centre, 99, reach), set(pair), name


def wave(cells, pair, seen):
    """The removed cells, the created ones, and what stays, with None for each refill.

    `pair` is the swap in a first wave. `seen` counts what kinds of thing have happened.
    """
    cells, found = dict(cells), groups(cells)
    counts = Counter(filter(None, map(number, cells.values())))
    commonest = max(counts, key=lambda it: (counts[it], it), default=None)
    grouped = {pos for group in found for run in group for pos in run}
    hit, fired, name = combination(cells, pair) if pair else (set(), set(), "cascade")
    seen[name] += 1
    hit = first_hit = hit | grouped
    while waiting := [pos for pos in hit - fired if cells[pos].endswith(SPECIAL)]:
        pos, mark = waiting[0], cells[waiting[0]][-1]
        fired.add(pos)
        seen[f"fired {mark}" if pos in first_hit else f"chained {mark}"] += 1
        if mark == "*":
            hit = hit | {it for it in cells if number(cells[it]) == commonest}
        else:
            hit = hit | near(cells, pos, *{"-": (0, 99), "|": (99, 0), "+": (1, 1)}[mark])
    beside = {(r + dr, c + dc) for r, c in grouped for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    removed = {pos for pos in hit if cells[pos] != "#"} | {
        it for it in beside if cells.get(it) == "X"
    }
    created = {}
    for group in found:
        own, longest = {pos for run in group for pos in run}, max(group, key=len)
        value = cells[longest[0]][0]
        if len(longest) >= 5:
            text = "*"
        elif len(group) > 1:
            text = value + "+"
        elif len(longest) == 4:
            text = value + ("|" if longest[0][0] == longest[1][0] else "-")
        else:
            continue
        created[min(own & set(pair) or own)] = text
        seen[f"created {text[-1]}"] += 1
    after = {**cells, **dict.fromkeys(removed), **created}
    for col in {c for _, c in cells}:
        places = [pos for pos in sorted(after) if pos[1] == col and is_tile(after[pos])]
        tiles = [after[pos] for pos in places if after[pos] is not None]
        after.update(zip(places, tiles + [None] * len(places), strict=False))
    return removed, created, after


def goals_after(goals, cells, jelly, removed):
    """What is left of `goals` once these cells are removed."""
    taken = Counter(number(cells[pos]) for pos in removed)
    return {
        "score": max(0, goals["score"] - sum(taken.elements())),
        "collect": {it: n - taken[it] for it, n in goals["collect"].items() if n > taken[it]},
        "jelly": len(jelly - removed),
        "crates": sum(cell == "X" and pos not in removed for pos, cell in cells.items()),
    }
