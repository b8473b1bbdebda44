"""The commands that answer one question, and what all commands share."""

import json
import os
import shlex

import pytest

import pokercrush as pc
from pokercrush._cli.commands import COMMANDS as RECORDS

COMMANDS = (
    "starter check grade demo hand holdem draw crush showdown equity outs advise solve simulate"
    " breakdown icm push-fold spot"
)
GRID = "24422\n43323\n42411\n34313\n21133\n"


def test_hand_prints_the_six_lines_of_the_exercise(run):
    result = run("hand", "--lang", "fr", "As Ah Ac Js Jh", "As Ks Qs Js Ts", "As 5s 4s 3s 2s")
    assert result.out == (
        "Main    (as de pique,as de coeur,as de trefle,valet de pique,valet de coeur)\n"
        "Full (Brelan (as de pique,as de coeur,as de trefle),"
        "Paire (valet de pique,valet de coeur))\n"
        "Main    (as de pique,roi de pique,dame de pique,valet de pique,10 de pique)\n"
        "Quinte flush (as de pique,roi de pique,dame de pique,valet de pique,10 de pique)\n"
        "Main    (as de pique,5 de pique,4 de pique,3 de pique,2 de pique)\n"
        "Quinte flush (5 de pique,4 de pique,3 de pique,2 de pique,as de pique)\n"
    )


@pytest.mark.parametrize(
    "line",
    [
        "hand 'Js As Ah Ac Jh'",
        "hand Js As Ah Ac Jh",
        "hand jack of spades, As Ah Ac Jh",
        "hand valet de pique, as de pique, as de cœur, Ac, Jh",
        "hand Js As --board AhAc --board Jh",
        "hand JsAs --board Ah Ac Jh",
        "--lang EN --rules Standard hand JsAsAhAcJh",
    ],
)
def test_a_hand_may_be_typed_in_several_ways(run, line):
    assert run(*shlex.split(line)).lines == ["As Ah Ac Js Jh", "full house, aces full of jacks"]


def test_hand_as_json(run):
    first, second = map(json.loads, run("hand", "AsKsQsJsTs", "--json", "7s7d5h4c2c").lines)
    assert (first["category"], first["strength"]) == ("straight_flush", 7462)
    assert (second["category"], second["kickers"]) == ("pair", "5h 4c 2c")


@pytest.mark.parametrize(
    ("line", "call"),
    [
        (
            "equity --board Qs 7s 2d AsKs --dead 3c QQ+,AKo",
            lambda: pc.equity(["AsKs", "QQ+,AKo"], "Qs7s2d", dead="3c"),
        ),
        (
            "equity As Kd QQ Jh Th --dead 2c --dead 3c --board Qs 7s 2d 4h 5h",
            lambda: pc.equity(["AsKd", "QQ", "JhTh"], "Qs7s2d4h5h", dead="2c3c"),
        ),
        (
            "equity As Kd Qh Qd JhTh9h8h --rules omaha --samples 1e3 --seed 1",
            lambda: pc.equity(["AsKdQhQd", "JhTh9h8h"], rules="omaha", samples=1000, seed=1),
        ),
        (
            "equity AA random --samples 2,000 --seed 5 --rules short_deck",
            lambda: pc.equity(["AA", "random"], samples=2000, seed=5, rules="short_deck"),
        ),
        ("outs AsKs Qs 7s 2d", lambda: pc.outs("AsKs", "Qs7s2d")),
        (
            "outs AsKs Qs7s2d --against QdQc --against 7c 7d",
            lambda: pc.outs("AsKs", "Qs7s2d", against=["QdQc", "7c7d"]),
        ),
        (
            "advise As Ks Qs 7s 7d --opponents 3 --max-discard 2",
            lambda: pc.advise_draw("AsKsQs7s7d", opponents=3, max_discard=2),
        ),
        ("solve - --moves 3 --width 50", lambda: pc.solve(pc.Grid(GRID), 3, width=50)),
        ("holdem --auto --seed 4 --players 5", lambda: pc.Holdem(5, seed=4).showdown()),
    ],
)
def test_json_is_the_library_result_and_nothing_else(run, line, call):
    result = run(*line.split(), "--json", typed=GRID)
    assert (result.status, result.err, len(result.lines)) == (0, "", 1)
    assert json.loads(result.out) == json.loads(json.dumps(call().to_dict()))


def test_the_odds_as_text(run):
    # On this turn only the two kings that are left save the kings: 2 cards of 44.
    lines = run("equity", "AsAh", "KsKh", "--board", "2c7d9hJc").lines
    assert lines[2].split() == ["Player", "1", "As", "Ah", "95.45%", "95.45%", "0.00%"]
    assert lines[-1] == "Exact, over 44 deals."
    assert "seed 7" in run("equity", "AA", "KK", "--samples", 100, "--seed", 7).out
    outs = run("outs", "KsKh", "2c7d9hJc", "--against", "AsAh").lines
    assert outs[0] == "2 outs" and outs[5].startswith("three of a kind") and "4.55%" in outs[6]
    assert "already wins" in run("outs", "AsAh", "2c7d9hJc", "--against", "KsKh").out
    assert "4,55 %" in run("outs", "KsKh", "2c7d9hJc", "--against", "AsAh", "--lang", "fr").out
    advice = run("advise", "AsKsQsJsTs").lines
    assert advice[1].startswith("nothing") and len(advice) == 1 + (1 + 5 + 10 + 10) + 1


def test_a_printed_solution_can_be_typed_into_the_game(run, tmp_path):
    (tmp_path / "grid").write_text(GRID)
    lines = run("solve", tmp_path / "grid", "--moves", 3, "--time-limit", 30).lines
    score = lines[7].split()[0]
    assert "proven best" in lines[7]
    typed = "".join(" ".join(line.split()[1:4]) + "\n" for line in lines[8:])
    game = run("crush", "--grid", tmp_path / "grid", "--moves", 3, typed=typed)
    assert game.lines[-1] == f"Final score: {score}" != "Final score: 0"


@pytest.mark.parametrize(
    ("lang", "words"), [("en", ["Five-card draw", "wins"]), ("fr", ["Poker fermé", "gagne"])]
)
def test_the_demo_needs_no_input_and_repeats(run, lang, words):
    result = run("demo", "--lang", lang)
    assert (result.status, result.err) == (0, "")
    assert all(word in result.out for word in [*words, "Hold'em", "Number Crush"])
    assert run("demo", "--lang", lang).out == result.out


@pytest.mark.parametrize("command", ["", *COMMANDS.split()])
def test_help_has_examples(run, command):
    result = run(*command.split(), "--help")
    assert result.status == 0 and f"examples:\n  pokercrush {command}" in result.out


def test_the_help_lists_each_command_once_under_a_task(run):
    tasks = [block.splitlines() for block in run("--help").out.split("\n\n")[2:-2]]
    listed = {lines[0]: [line.split()[0] for line in lines[1:]] for lines in tasks}
    assert listed["play:"][:4] == ["demo", "draw", "holdem", "crush"]
    assert sorted(name for names in listed.values() for name in names) == sorted(RECORDS)


def test_version_and_no_arguments(run):
    assert run("--version").out == f"pokercrush {pc.__version__}\n"
    assert run().out == run("--help").out == run("help").out
    assert run("help", "outs").out == run("outs", "--help").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("poker", "invalid choice"),
        ("--json", "--json"),
        ("hand", "required"),
        ("hand AsKsQsJsTs AsKsQsJsTx", "hand 2: cannot read 'Tx'"),
        ("hand AsAsQsJsTs", "As"),
        ("hand AsKd", "--board"),
        ("hand As Kd Qh Qd --board 2c 7d 9h", "whose cards 'As Kd Qh Qd'"),
        ("hand --board 2c 7d 9h As Kd QhQd", "where --board ends"),
        ("equity As Kd Qh Qd JJ", "whose cards"),
        ("equity AA As Kd Qs 7s 2d", "whose cards"),
        ("equity --board Qs 7s 2d As Kd QQ JJ", "where --board ends"),
        ("equity --dead 3c As Kd QQ JJ", "where --dead ends"),
        ("equity AA KK --board Qs7s2d Qh Qd", "where --board ends"),
        ("equity AA KK --board=Qs7s2d Qh Qd", "where --board ends"),
        ("outs AsKs Qs7s2d --against Qd Qc 7c 7d", "not 4"),
        ("outs As Ks Qs 7s 2d", "BOARD"),
        ("holdem --players North", "North,South"),
        ("holdem --players North,", "North,South"),
        ("hand 2s3s4s5s6s --rules short_deck", "deck"),
        ("hand AsKsQsJsTs --rules stud", "stud"),
        ("hand AsKsQsJsTs --lang de", "--lang"),
        ("hand 'As\nKs\x1b[2J'", "cannot read"),
        ("hand AsKsQsJs\udcff", "cannot read"),
        ("hand AsKsQsJsTs '--a\nb'", "unrecognized"),
        ("holdem --players 99", "players"),
        ("holdem --players North,North", "North"),
        ("holdem --seed -1", "seed"),
        ("holdem --seed 99999999999999999999999", "seed"),
        ("holdem --seed one", "whole number"),
        ("draw --rules omaha", "maha"),
        ("crush --size 65", "64"),
        ("crush --size big", "6x9"),
        ("crush --moves 10001", "10"),
        ("crush --grid -", "needs a file"),
        ("showdown missing.csv", "missing.csv: No such file"),
        ("showdown .", "directory"),
        ("showdown -", "no deals"),
        ("solve -", "no grid"),
        ("equity AsKs", "players"),
        ("equity AsKs AsQs", "As"),
        ("equity AsKs ZZ+", "ZZ"),
        ("outs AsKs 2c", "board"),
        ("advise AsKs", "five"),
        ("simulate crush --strategy best", "best"),
        ("simulate crush --games -1", "games"),
        ("simulate holdem --size 5", "--size"),
        ("simulate holdem --strategy keep", "strategy"),
        ("simulate holdem --out - --json", "--json"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, line, cause):
    result = run(*shlex.split(line))
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith("pokercrush: ") and result.err[:-1].isprintable()
    assert cause in result.err


@pytest.mark.parametrize(
    "line", ["demo", "hand AsKsQsJsTs", "crush --auto", "--help", "simulate holdem --out -"]
)
def test_a_closed_pipe_ends_quietly(start, line):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(*line.split(), stdout=writer)
    os.close(writer)
    assert process.communicate(timeout=60)[1] == b""


def test_a_closed_standard_output_is_named(run, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdout", None)
        result = run("simulate", "holdem", "--out", "-")
    assert (result.status, result.err) == (2, "pokercrush: standard output is closed\n")


@pytest.mark.parametrize(
    ("line", "expected"), [("demo --lang fr", b"Poker ferme"), ("hand A♠K♠Q♠J♠x♠", b"cannot read")]
)
def test_an_ascii_terminal_gets_plain_letters(start, line, expected):
    process = start(*line.split(), env={**os.environ, "PYTHONIOENCODING": "ascii"})
    output = b"".join(process.communicate(timeout=60))
    assert expected in output and output.isascii() and b"Traceback" not in output
