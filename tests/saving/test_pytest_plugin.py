"""Failed comparisons explain themselves."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from pytest_pokercrush import pytest_assertrepr_compare as explain

import pokercrush as pc


def french(cards):
    return pc.Hand(cards, rules="french")


@pytest.mark.parametrize(
    ("better", "worse", "cause"),
    [
        (pc.Hand("AsAdKc7h2s"), pc.Hand("AsAdQc7h2s"), "the king kicker beats the queen"),
        (pc.Hand("AsAdKc7h3s"), pc.Hand("AhAcKd7s2s"), "the three kicker beats the two"),
        (pc.Hand("AsQs9s7s2s"), pc.Hand("AhJh9h7h2h"), "the queen beats the jack"),
        (pc.Hand("2s2d5c4h3s"), pc.Hand("AsKdQc7h2s"), "pair of twos beats high card, ace"),
        (pc.Pair("Ks Kd"), pc.Pair("Qs Qd"), "pair of kings beats pair of queens"),
        (french("9h8s7s6s5s"), french("9d8s7s6s5s"), "the suit of the nine of hearts decides"),
    ],
)
def test_it_says_what_decides_between_hands(better, worse, cause):
    for left, right, side in (better, worse, "left"), (worse, better, "right"):
        verdict = explain("==", left, right)[-1]
        assert verdict.startswith(f"The {side} one wins") and verdict.endswith(f"{cause}.")


def test_it_names_a_tie_and_differing_rules():
    assert "They tie" in explain(">", french("AsAdKc7h2s"), french("AsAdQc7h2s"))[-1]
    assert "standard and french" in explain("==", pc.Hand("AsAdKc7h2s"), french("AsAdKc7h2s"))[-1]


def test_it_marks_the_cells_that_differ():
    assert explain("==", pc.Grid("12/34"), pc.Grid("52/3.")) == [
        "left grid == right grid: they differ at (0, 0), (1, 1)",
        "    0  1  |  0  1",
        "0  [1] 2  | [5] 2",
        "1   3 [4] |  3 [.]",
    ]
    assert explain("==", pc.Grid("123"), pc.Grid("12/34")) == [
        "left grid == right grid: their shapes are 1x3 and 2x2",
        "    0  1  2  |  0  1",
        "0   1  2 [3] |  1  2",
        "1            | [3][4]",
    ]


def test_it_leaves_other_comparisons_to_pytest():
    hand, grid = pc.Hand("AsAdKc7h2s"), pc.Grid("12/34")
    for op, left, right in [("==", 1, 2), ("==", hand, "As"), ("is", hand, hand), ("in", 5, grid)]:
        assert explain(op, left, right) is None


FAILING = """
import sys
import pokercrush as pc

def test_light():
    assert not {"numpy", "rich", "tqdm"} & set(sys.modules)

def test_hands():
    assert pc.Hand("AsAdQc7h2s") > pc.Hand("AsAdKc7h2s")

def test_grids():
    assert pc.Grid(["1" * 8] * 8) == pc.Grid(["2" * 8] * 8)
"""


def test_pytest_loads_it_and_shows_a_whole_grid(tmp_path):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    plugin = project["project"]["entry-points"]["pytest11"]["pokercrush"]
    (tmp_path / "test_failing.py").write_text(FAILING)
    # Under CI, pytest shortens nothing.
    kept = {name: value for name, value in os.environ.items() if name not in ("CI", "BUILD_NUMBER")}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", plugin],
        cwd=tmp_path,
        env={**kept, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert "2 failed, 1 passed" in done.stdout, done.stdout + done.stderr
    assert "The right one wins: the king kicker beats the queen." in done.stdout
    assert done.stdout.count(f"{'[1]' * 8} | {'[2]' * 8}") == 8
