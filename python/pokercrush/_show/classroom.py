"""The description of a check's report: each step, then each failing case, drawn."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from html import escape
from types import SimpleNamespace
from typing import cast

from rich.cells import cell_len

from .._classroom.report import Failure, Report, Step
from .._core.cards import Cards
from .._core.classroom import _folded
from .._core.crush import Grid, Move
from .._core.poker import Hand
from .._display import markup
from .._display.grid_art import grid_image
from .._text import harmless
from .._words import Words
from .as_html import AsHtml
from .parts import Block, Cell, Description, Drawing, Faces, Given, Line, Table, Toned, UserText

Place = tuple[int, int]
#: A grid's label, its rows of digits, and the cells to mark.
Panel = tuple[str, list[str], Collection[Place]]

_LONGEST = 2000


def report(checked: Report, _: Words) -> Description:
    """In the report's own language, which its hints are in."""
    say, steps = Words(checked.lang), checked.steps
    rows = [[name, f"{it.right}/{it.total}", _state(it, say)] for name, it in steps.items()]
    blocks: list[Block] = [Table([say("report-step"), say("report-right"), ""], rows, "lrl")]
    # A program that never got going fails every step alike, which is said once.
    alike: dict[tuple[str, str], list[str]] = {}
    for name, step in steps.items():
        if step.failure and _has_no_case(step):
            alike.setdefault((step.problem, step.stderr), []).append(name)
        elif step.failure:
            blocks += [Line(""), Line(Toned(say("report-case", step=name), "strong"))]
            blocks += [*_case(step.failure, say), *_advice(step, step.failure, say)]
    for (problem, stderr), names in alike.items():
        blocks += [Line(""), Line(Toned(say("report-steps", steps=", ".join(names)), "strong"))]
        blocks += [Line(Toned(UserText(problem, _LONGEST), "warning")), *_errors(stderr, say)]
    notes = dict.fromkeys(step.note for step in steps.values() if step.note)
    blocks += [Line(""), *(Line(Toned(note, "warning")) for note in notes)]
    blocks.append(Line(Toned(say("report-unchecked"), "quiet")))
    passed = sum(step.passed for step in steps.values())
    exercise = say(f"game-{checked.exercise}")
    title = say("report-title", exercise=exercise, passed=passed, steps=len(steps))
    return Description(title, blocks, [say.seed(checked.seed)], is_answer=True)


def _has_no_case(step: Step) -> bool:
    return step.failure is not None and step.failure.hint == step.problem


def _state(step: Step, say: Words) -> Cell:
    if step.passed:
        return Toned(say("report-passed"), "good")
    return say("report-to-do") if step.skipped else Toned(say("report-failed"), "warning")


def _advice(step: Step, failure: Failure, say: Words) -> Iterator[Block]:
    if step.problem:
        yield Line(Toned(UserText(step.problem, _LONGEST), "warning"))
    yield Line(say("report-hint", hint=failure.hint.removeprefix(step.problem).strip()))
    yield from _errors(step.stderr, say)


def _errors(stderr: str, say: Words) -> Iterator[Block]:
    if stderr:
        yield Line(say("report-stderr"))
        for line in stderr.splitlines():
            yield Line(("  ", Toned(UserText(line.expandtabs(4), _LONGEST), "quiet")))


def _case(failure: Failure, say: Words) -> list[Block]:
    step, *words = failure.request.split()
    drawn = _grids(step, words, failure, say) if "/" in words[0] else _cards(step, words, say)
    return [*drawn, _answers(failure, say)]


def _cards(step: str, words: list[str], say: Words) -> list[Block]:
    if step == "duel":
        hands = [Cards(words[:5]), Cards(words[6:])]
        return [Given([(say("report-seat", seat=seat), it) for seat, it in enumerate(hands)])]
    if step not in ("category", "winners"):
        return [Given([(say("hand" if len(words) == 5 else "column-cards"), Cards(words))])]
    *holes, board = (word for word in words if word != "on")
    rows: list[list[Cell]] = []
    for seat, hand in enumerate(Hand(hole, board) for hole in holes):
        label = say("report-seat", seat=seat) if step == "winners" else say("hole-cards")
        name = hand.extract()._name(say.lang)
        rows.append([label, Faces(hand.hole, hand.best), "->", hand.best, name])
    return [Given([(say("board"), Cards(board))]), Table(None, rows, "lllll")]


def _run_cells(numbers: Sequence[str], step: str) -> set[Place]:
    if len(numbers) != 3 or not all(re.fullmatch("[0-9]", it) for it in numbers):
        return set()
    row, col, length = map(int, numbers)
    return {(row + n, col) if "column" in step else (row, col + n) for n in range(length)}


def _grids(step: str, words: list[str], failure: Failure, say: Words) -> list[Block]:
    given, got = words[0].split("/"), failure.got or ""
    side = len(given)
    if step in ("column", "row"):
        panels: list[Panel] = [
            (say("report-expected"), given, _run_cells(failure.expected.split(), step))
        ]
        if got:
            panels.append((say("report-got"), given, _run_cells(got.split(), step)))
    else:
        is_move = step in ("swap", "turn")
        move = Move(int(words[1]), int(words[2]), words[3]) if is_move else None
        wanted = failure.expected.split()[0].split("/")
        found = re.match("/".join([f"[0-9]{{{side}}}"] * side), "".join(got.split()))
        rows = found[0].split("/") if found else wanted
        cells = ((row, col) for row in range(side) for col in range(side))
        differing = {(row, col) for row, col in cells if rows[row][col] != wanted[row][col]}
        panels = [
            (say("report-given"), given, move._cells if move else _run_cells(words[1:], step)),
            (say("report-expected"), wanted, differing),
            *([(say("report-got"), rows, differing)] if found else []),
        ]
    return [Drawing(lambda: _grid_pictures(panels, say), [_grid_table(panels)])]


def _grid_table(panels: list[Panel]) -> Table:
    """The grids side by side, with each marked cell in brackets."""

    def line(row: int, rows: list[str], marked: Collection[Place]) -> Cell:
        return tuple(
            Toned(f"[{digit}]", "warning") if (row, col) in marked else f" {digit} "
            for col, digit in enumerate(rows[row].replace("0", "."))
        )

    side = range(len(panels[0][1]))
    numbers = Toned("".join(f" {col} " for col in side), "quiet")
    body: list[list[Cell]] = [["", *[numbers] * len(panels)]]
    body += [[Toned(str(row), "quiet"), *(line(row, *it[1:]) for it in panels)] for row in side]
    return Table(["", *(f" {label}" for label, _, _ in panels)], body, "r" + "l" * len(panels))


def _grid_pictures(panels: list[Panel], say: Words) -> str:
    def picture(label: str, rows: list[str], marked: Collection[Place]) -> str:
        numbers, side = [[*map(int, row)] for row in rows], len(rows)
        # A `Grid` would refuse a program's numbers under empty cells.
        grid = cast(Grid, SimpleNamespace(to_list=lambda: numbers, shape=(side, side)))
        image = grid_image(grid, say, 26, lit=sorted(it for it in marked if max(it) < side))
        return markup.stack([image, markup.note(escape(label))], 4)

    return markup.row((picture(*panel) for panel in panels), 12)


def _marked(expected: str, got: str) -> list[list[tuple[str, bool]]]:
    """Both texts in pieces, each with whether it differs. Only if no word does, punctuation may."""
    for pattern in (r"(\d|[^\W\d]+)", r"(\S)"):
        pieces = [re.split(pattern, text) for text in (expected, got)]
        ours, theirs = ([_folded(word) for word in it[1::2]] for it in pieces)
        if ours != theirs:
            break
    if len(ours) == len(theirs):
        same = [(at, at) for at, word in enumerate(ours) if word == theirs[at]]
    else:
        blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
        same = [(a + n, b + n) for a, b, size in blocks for n in range(size)]
    kept = [{pair[side] for pair in same} for side in (0, 1)]
    return [
        [(piece, at % 2 == 1 and at // 2 not in kept[side]) for at, piece in enumerate(it)]
        for side, it in enumerate(pieces)
    ]


def _answers(failure: Failure, say: Words) -> Block:
    """The request and both answers. Text has carets under what differs; a picture has it bold."""
    rows: list[list[Cell]] = [[say("report-request"), failure.request]]
    carets: list[list[Cell]] = []
    if failure.got:
        sides = _marked(failure.expected, harmless(failure.got))
        for key, pieces in zip(("report-expected", "report-got"), sides, strict=True):
            cells = (
                Toned(UserText(it), "warning") if differs else UserText(it, _LONGEST)
                for it, differs in pieces
            )
            rows.append([say(key), tuple(cells)])
        pieces = sides[any(differs for _, differs in sides[1])]
        under = "".join(("^" if differs else " ") * cell_len(it) for it, differs in pieces).rstrip()
        carets = [["", Toned(under, "warning")]] if under else []
    else:
        rows += [
            [say("report-expected"), failure.expected],
            [say("report-got"), say("report-no-answer")],
        ]
    return Drawing(
        lambda: "".join(AsHtml(say).blocks([Table(None, rows, "ll")])),
        [Table(None, rows + carets, "ll")],
    )
