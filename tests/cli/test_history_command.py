"""`pokercrush history`."""

import csv
import json

import pytest
from histories.rooms import random_hand, scripted

import pokercrush as pc

NAMES = ["=cmd|' /C calc'!A0", "[bold]x\x1b[31m", "@a;+b"]


@pytest.fixture
def folder(tmp_path):
    (hands := tmp_path / "hands").mkdir()
    (hands / "a.txt").write_text(scripted(["raise 30", "fold", "fold"]) + scripted([], seed=2))
    return hands


def test_the_summary(run, folder):
    done = run("history", folder, folder / "a.txt")
    assert (done.status, done.err) == (0, "")
    assert [line.split()[:3] for line in done.lines[1:4]] == [
        [name, "USD", "2"] for name in ("Hero", "Left", "Right")
    ]
    assert done.lines[-1] == "2 hands; 2 repeats not counted."
    assert json.loads(run("history", folder, "--json").out) == pc.ledger(folder).summary().to_dict()
    assert run("history", "-", typed=scripted([])).lines[-1] == "1 hand."


def test_one_player(run, folder):
    assert json.loads(run("history", folder, "--player", "Left", "--json").out)["player"] == [
        "Left"
    ]
    done = run("history", folder, "--player", "hero")
    assert done.status == 2 and "no player is called 'hero': try 'Hero'" in done.err


def test_the_audit(run, folder):
    done = run("history", folder, "--check")
    assert (done.status, done.out) == (0, "2 hands; none departs from the rules.\n")
    (folder / "b.txt").write_text(scripted(["fold", "fold"]).replace("Left col", "Hero col"))
    (folder / "c.txt").write_text(scripted([])[:300])
    done = run("history", folder, "--check")
    assert done.status == 1 and "b.txt, line 1: hand 1: Hero is paid 0.10" in done.out
    assert "c.txt, line 1: hand 1: it is cut off" in done.err and "1 passage left out" in done.out
    assert json.loads(run("history", folder, "--check", "--json").out)["line"] == 1


def test_names_stay_text(run, folder, tmp_path):
    (folder / "a.txt").write_text(scripted([], names=NAMES))
    done = run("history", folder, "--out", tmp_path / "rows.csv")
    assert "[bold]x\\x1b[31m" in done.out and "\x1b" not in done.out
    with open(tmp_path / "rows.csv", newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [row["player"] for row in rows] == ["'" + NAMES[0], NAMES[1], "'" + NAMES[2]]
    assert [float(row["net"]) for row in rows] == pc.ledger(folder)["net"].tolist()
    assert rows[0]["time"] == "2024-02-28 00:01:00"


def test_converting_names_what_it_leaves_out(run, folder, tmp_path):
    (folder / "b.txt").write_text(random_hand(7, variant="omaha_5")[0])
    done = run("history", folder, "--out", tmp_path / "all.phhs")
    assert done.status == 0 and "b.txt, line 1: hand 7: PHH cannot express" in done.err
    assert pc.ledger(tmp_path / "all.phhs") == pc.ledger(folder / "a.txt")


def test_earlier_rows_in_the_folder_are_not_read(run, folder):
    for _ in range(2):
        done = run("history", folder, "--out", folder / "rows.csv")
        assert (done.status, done.err) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hands", "--out", "old.txt"], ".csv or .phhs"),
        (["hands", "--out", "old.csv", "--player", "Nobody"], "no player"),
        (["hands", "--out", "old.phhs", "--player", "Nobody"], "no player"),
        (["hands", "missing", "--out", "old.csv"], "missing: No such file"),
        (["old.txt", "--out", "old.csv"], "there are no hands"),
        (["hands", "old.phhs", "--out", "old.phhs"], "is being read"),
        ([".", "--out", "old.phhs"], "is being read"),
    ],
)
def test_a_refusal_leaves_the_file_as_it_was(run, folder, monkeypatch, arguments, cause):
    monkeypatch.chdir(folder.parent)
    olds = [folder.parent / f"old.{kind}" for kind in ("csv", "phhs", "txt")]
    for old in olds:
        old.write_text("old")
    done = run("history", *arguments)
    assert done.status == 2 and cause in done.err
    assert sorted(folder.parent.iterdir()) == [folder, *olds]
    assert {old.read_text() for old in olds} == {"old"}
