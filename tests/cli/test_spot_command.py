"""The `spot` command, and the tree browser in a terminal."""

import io
import json
import re
import sys

import pytest

import pokercrush as pc

BOARD, RANGES = "Ks9h4d2c7h", ["AA,65s", "QQ"]
RIVER = ["spot", BOARD, *RANGES, "--pot", 100, "--stack", 300]


def test_json_is_the_librarys_answer(run):
    solved = pc.Spot(BOARD, RANGES, pot=100, stack=300, bets=[0.5, "all-in"], raises=[]).solve(0.01)
    options = ["--bets", "50%, All-in", "--raises", "none", "--target", 0.01, "--json"]
    assert json.loads(run(*RIVER, *options).out) == solved.to_dict()
    for text, path in ("check, bet 50", ["check", "bet 50"]), ("", []):
        lines = run(*RIVER, *options, "--path", text).lines
        assert list(map(json.loads, lines)) == [solved.to_dict(), solved.node(*path).to_dict()]


def test_a_bluff_catcher_calls_a_pot_sized_bet_half_the_time(run):
    options = ["--bets", 1, "--raises", "none", "--target", 0.0005, "--path", "bet 100"]
    result = run(*RIVER, *options)
    assert "Converged" in result.out and "Player 2 to act" in result.out
    assert float(re.search(r"call 100 +([\d.]+)%", result.out)[1]) == pytest.approx(50, abs=3)


def test_stopping_early_is_said(run):
    result = run(*RIVER, "--max-iterations", 1, "--lang", "fr")
    assert result.status == 0 and "Non convergé" in result.out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--bets", "half"], "--bets takes shares of the pot"),
        (["--bets", "0.5,,1"], "not ''"),
        (["--raises", "nan"], "--raises takes"),
        (["--path", "bet 5"], "bet 67"),
        (["--target", "nan"], "target"),
        (["--pot", 0], "pot"),
        (["--rules", "omaha"], "(?i)omaha|hold'em"),
    ],
)
def test_bad_input_is_one_line(run, options, cause):
    result = run(*RIVER, *options)
    assert (result.status, result.out) == (2, "")
    assert re.search(cause, result.err) and result.err.count("\n") == 1


@pytest.fixture
def browse(monkeypatch, capsys):
    """What each typed line is answered with."""
    solved = pc.Spot("Ks9h4d2c", RANGES, pot=100, stack=300, bets=[1]).solve()

    def browse(*lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join([*lines, ""])))
        assert pc.play(solved) is None
        return capsys.readouterr().out.split("\n> ")[1:]

    return browse


def test_a_line_by_numbers_words_and_cards(browse):
    said = browse("1", "bet", "CALL", "7H", "u", "s", "bet 100", "raise to 300 (all in)", "q")
    assert "After: check, bet 100, call" in said[2] and "Choose the river" in said[2]
    assert "Ks 9h 4d 2c 7h   Pot 300, stacks 200 and 200" in said[3]
    assert "Choose the river" in said[4] and "After" not in said[5]
    assert "After: bet 100, raise to 300\n" in said[7]


def test_a_class_and_the_other_range(browse):
    connectors, absent, other, queens, _ = browse("56s", "QQ", "o", "qq")
    assert (
        re.search(r"weight +equity +EV", connectors) and len(re.findall("6. 5.", connectors)) == 4
    )
    assert "No QQ gets here" in absent and "Player 2: range" in other
    assert len(re.findall(r"Q. Q. +100%", queens)) == 6


def test_slips_are_explained_and_go_nowhere(browse):
    said = browse("u", "9", "7h", "", "check", "check", "Ks")
    assert "first decision" in said[0] and "'9' is not in the menu" in said[1]
    assert "7h cannot come now" in said[2] and "not in the menu" in said[3]
    assert "After: check, check\n" in said[5] and "Ks cannot come now" in said[6]
