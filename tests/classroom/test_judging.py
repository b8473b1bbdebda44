"""Right programs pass whatever they choose, and each usual mistake gets the hint of its rule."""

# ruff: noqa: E501

import pytest
from classroom.grown import as_function

import pokercrush as pc
from pokercrush._classroom.checking import Examiner
from pokercrush._classroom.programs import run_function
from pokercrush._words import ENGLISH

STEPS = {"draw": "card lower hand extract duel", "holdem": None, "crush": None}
AT_ONCE = """for wave in range(99):
    n, gone = len(grid), set()
    for r in range(n):
        for c in range(n - 2):
            for cells in ([(r, c + k) for k in range(3)], [(c + k, r) for k in range(3)]):
                if len({grid[a][b] for a, b in cells} | {0}) == 2 and all(grid[a][b] for a, b in cells):
                    gone |= set(cells)
    for a, b in sorted(gone, reverse=True):
        points += grid[a][b]
        removalInColumn(grid, maPosition(abs=b, ord=a), 1)
    if not gone:
        return points
for wave in range(99):"""

CHOICES = [
    ("crush", "in ways:", "in ways[::-1]:"),
    (
        "crush",
        "c in range(n):\n    for r in range(n - 2)",
        "c in range(n)[::-1]:\n    for r in range(n)[::-1]",
    ),
    ("crush", "for wave in range(99):", AT_ONCE),
    ("draw", "-it.valeur)", "(-it.valeur, -it.couleur))"),
    ("draw", "{self.haute},{self.basse}", "{self.basse} {self.haute}"),
    ("draw", "trefle carreau coeur", "TRÈFLE Carreau cœur"),
    ("draw", "Quinte(*c), 4, top", "Quinte(*c), 4, top, sum(it.couleur == COEUR for it in c)"),
    ("holdem", "max(values)]", "max(values)][::-1]"),
]

# The step, the hints that fit, the right text and the wrong one.
MISTAKES = {
    "draw": [
        ("card", "suits", "trefle carreau", "carreau trefle"),
        ("card", "ranks", "valet dame", "dame valet"),
        ("lower", "equal-ranks", "valeur < autre", "valeur <= autre"),
        ("lower", "ace-high", "self.valeur < autre.valeur", "(self.valeur + 1) % 13 < (autre.valeur + 1) % 13"),
        ("hand", "descending", "-it.valeur)", "it.valeur)"),
        ("hand", "ace-first", "-it.valeur)", "-((it.valeur + 1) % 13))"),
        ("hand", "same-cards", "= cartes", "= cartes[:4] + cartes[3:4]"),
        ("extract", "ace-low", "quinte, c = True, c[1:] + c[:1]", "pass"),
        ("extract", "ace-low", "quinte, c = True, c[1:] + c[:1]", "quinte, c = (False, c) if flush else (True, c[1:] + c[:1])"),
        ("extract", "ace-last", "c[1:] + c[:1]", "c"),
        ("extract", "no-wrap", "v == [v[0] - n for n in range(5)]", "v in ([v[0] - n for n in range(5)], [12, 11, 10, 1, 0])"),
        ("extract", "straight", "v == [v[0] - n for n in range(5)]", "v[0] - v[4] == 4"),
        ("extract", "straight no-wrap", "v == [v[0] - n for n in range(5)]", "v[:4] == [v[0] - n for n in range(4)]"),
        ("extract", "flush", "couleur for it in c}", "couleur for it in c[:4]}"),
        ("extract", "straight_flush", "if quinte and flush", "if False"),
        ("extract", "four_of_a_kind", "n == 4:", "n == 4 and v[0] == top:"),
        ("extract", "full_house", "3 and m == 2", "3 and m == 2 and v[0] == top"),
        ("extract", "card-once", "3 and m == 2", "3"),
        ("extract", "two_pair", "if m == 2:", "if m == 2 and v[2] in (v[1], v[3]):"),
        ("extract", "three-first", "{self.brelan},{self.paire}", "{self.paire},{self.brelan}"),
        ("extract", "own-cards", "Brelan(paire, c[2]), 3", "Brelan(paire, c[3]), 3"),
        ("extract", "high_card", "(c[0], 0", "(c[4], 0"),
        ("duel", "no-kickers", "(paire, 1, top)", "(paire, 1, top, v)"),
        ("duel", "hearts", ", c[0].couleur == COEUR", ""),
        ("duel", "compare-two-pair", "top, c[2].valeur", "top"),
    ],
    "holdem": [
        ("category", "ace-low", "range(12, 2, -1)", "range(12, 3, -1)"),
        ("category", "no-wrap", "range(12, 2, -1)", "range(12, -1, -1)"),
        ("category", "straight", "range(12, 2, -1)", "range(11, 2, -1)"),
        ("category", "two-threes", "len(pairs) > 1", "len(pairs) > len(threes)"),
        ("category", "best-pair", "len(pairs) > 1", "len(pairs) == 2"),
        ("category", "three-pairs", "len(pairs) >= 2", "len(pairs) == 2"),
        ("category", "flush", "len(it) >= 5", "len(it) == 5"),
        ("category", "same-five", "tops(flush):\n        return 8, tops(flush)", "flush and tops(ranks):\n        return 8, tops(ranks)"),
        ("category", "straight_flush", "if tops(flush)", "if tops(flush[:5])"),
        ("category", "pair-in-straight", "if tops(ranks)", "if not pairs and tops(ranks)"),
        ("winners", "kickers", "rest(3,", "rest(2,"),
        ("winners", "kickers", "rest(2,", "rest(1,"),
        ("winners", "kickers", "ranks[:5]", "ranks[:4]"),
        ("winners", "kickers", "rest(1, fours[0])", "0"),
        ("winners", "kickers split", "rest(1, fours[0])", "rest(1, *pairs)"),
        ("winners", "three-pairs", "*pairs[:2]", "*pairs"),
        ("winners", "split", "rest(3,", "rest(4,"),
        ("winners", "split", "rest(1, *", "rest(2, *"),
        ("winners", "split board-plays", "flush[:5]", "flush"),
        ("winners", "split", "max(values)]", "max(values)][:1]"),
        ("winners", "compare-flush", "flush[:5]", "flush[:4]"),
        ("winners", "compare-flush board-plays split", "flush[:5]", "ranks[:5]"),
        ("winners", "compare-straight split board-plays", "4, tops(ranks)[0]", "4, tops(ranks)[-1]"),
        ("winners", "ace-low", "4, tops(ranks)[0]", "4, tops(ranks)[0] + 9 * (tops(ranks)[0] == 3)"),
        ("winners", "compare-two-pair", "pairs[0], pairs[1]", "pairs[0] + pairs[1]"),
        ("winners", "compare-full-house", ", [r for r in pairs if r != threes[0]][0]", ""),
        ("winners", "best-pair", "threes[0]][0]", "threes[0]][-1]"),
        ("winners", "two-threes", "6, threes[0],", "6, threes[-1],"),
        ("winners", "order", "return 5,", "return 3.5,"),
        ("winners", "seats", "[seat for", "[seat + 1 for"),
        ("winners", "all-players", "max(values)]", "max(values[:2])]"),
    ],
    "crush": [
        ("swap", "keys swap-stays", '"Z": (-1, 0)', '"Z": (-1, 0) if pos.ord == len(grid) - 1 else (1, 0)'),
        ("swap", "both-cells", "right], grid[r][c]\n", "right], grid[r + down][c + right]\n"),
        ("column", "last-line", "range(n - 2)", "range(n - 3)"),
        ("column", "last-line", "c in range(n)", "c in range(n - 1)"),
        ("column", "first-line", "c in range(n)", "c in range(1, n)"),
        ("column", "full-length", "r), length", "r), 3"),
        ("column", "full-length", "r), length", "r), min(length, 4)"),
        ("column", "empty", " and grid[r][c] != KImpossible", ""),
        ("column", "three", "length >= 3", "length > 3"),
        ("column", "three", "length >= 3", "length >= 2"),
        ("column", "start", "ord=r)", "ord=r + length - 1)"),
        ("row", "row-first", "abs=run[0].ord, ord=run[0].abs", "abs=run[0].abs, ord=run[0].ord"),
        ("remove_column", "rise", "cells + [KImpossible] * howMany", "[KImpossible] * howMany + cells"),
        ("remove_column", "bottom-empties how-many", "cells + [KImpossible] * howMany", "cells"),
        ("remove_row", "how-many", "pos.abs + howMany", "pos.abs + 3"),
        ("turn", "cascade", "range(99)", "range(1)"),
        ("turn", "cascade", "range(99)", "range(4)"),
        ("turn", "cascade", "            break\n", "            ways = ways[ways.index((find, remove)) :]\n            break\n"),
        ("turn", "points-add-up", "points +=", "points ="),
        ("turn", "points", "grid[run[0].ord][run[0].abs] * ", ""),
        ("turn", "points", "* run[1]", "* 3"),
        ("turn", "full-length", "remove(grid, *run)", "remove(grid, run[0], 3)"),
    ],
}  # fmt: skip


@pytest.fixture(scope="module", params=[0, 1, 2])
def examiners(request):
    return {it: Examiner(it, steps, seed=request.param, lang="en") for it, steps in STEPS.items()}


def checked(examiner, program):
    return examiner.report(lambda requests, seconds: run_function(program, requests, seconds))


@pytest.mark.parametrize(("exercise", "old", "new"), CHOICES)
def test_a_right_program_may_choose_otherwise(examiners, exercise, old, new):
    report = checked(examiners[exercise], as_function(exercise, (old, new)))
    assert report.passed, report


@pytest.mark.parametrize(
    ("exercise", "step", "hint", "old", "new"),
    [(exercise, *mistake) for exercise, mistakes in MISTAKES.items() for mistake in mistakes],
)
def test_a_mistake_is_caught_and_its_rule_named(examiners, exercise, step, hint, old, new):
    failure = checked(examiners[exercise], as_function(exercise, (old, new))).steps[step].failure
    assert failure, "not caught"
    assert any(ENGLISH(f"hint-{it}") in failure.hint for it in hint.split()), failure


def test_a_report_marks_the_difference_in_each_language():
    program = as_function("crush", ("r), length", "r), 3"))
    for lang, word in [("en", "expected"), ("fr", "attendu"), ("id", "seharusnya")]:
        report = pc.check("crush", program, steps=["column"], lang=lang)
        assert word in str(report) and word in report._repr_html_()
        assert str(report).count("[") == 4 + 3 and "^" in str(report)
