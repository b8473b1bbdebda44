import csv
import json
import sys
import tracemalloc

import pytest

import pokercrush as pc
from pokercrush._cli import main

DEALS = "hands,board\nAsKd AhQc,Ad7s7c2h3d\n\nAsKd 3h2c 4s4d,5c6d7h8s9c\n2c2d AhAc,Ad7s7c2h3d\n"


def test_each_deal_then_the_tally(run):
    lines = run("showdown", "-", typed=DEALS).lines
    assert lines[0] == f"Line 2: {pc.showdown(['AsKd', 'AhQc'], 'Ad7s7c2h3d').reason}"
    assert lines[1].startswith("Line 4: Player 1, Player 2 and Player 3 tie")
    assert [line.split() for line in lines[4:]] == [
        ["3", "deals", "wins", "ties", "losses"],
        ["Player", "1", "1", "1", "1"],
        ["Player", "2", "1", "1", "1"],
        ["Player", "3", "0", "1", "0"],
    ]
    assert run("showdown", "-", "--lang", "fr", typed=DEALS).out.startswith("Ligne 2 : Joueur 1")


def test_players_keep_the_numbers_that_the_file_gives_them(run):
    typed = "Player 0,Player 1,board\nAsKd,AhQc,Ad7s7c2h3d\n"
    lines = run("showdown", "-", typed=typed).lines
    assert lines[0].startswith("Line 2: Player 0 wins")
    assert [" ".join(line.split()) for line in lines[-2:]] == ["Player 0 1 0 0", "Player 1 0 0 1"]
    assert "Joueur 0 gagne" in run("showdown", "-", "--lang", "fr", typed=typed).out
    verdict = json.loads(run("showdown", "-", "--json", typed=typed).out)
    assert verdict["winners"] == [0] and verdict["reason"].startswith("Player 0 wins")


def test_control_characters_in_a_file_never_reach_the_terminal(run):
    result = run("showdown", "-", typed="hands,board,\x1b[2Jhero\nAsKd AhQc,Ad7s7c,4h4d\n")
    assert result.status == 2 and "hero" in result.err and "\x1b" not in result.err + result.out


@pytest.mark.parametrize("rules", [rules for rules in pc.Rules if rules is not pc.Rules.BADUGI])
def test_json_agrees_with_the_library(run, rules):
    results = [pc.Holdem(2 + seed % 5, seed=seed, rules=rules).showdown() for seed in range(1500)]
    plain = [result.to_dict() for result in results]
    typed = "".join(f"{' | '.join(deal['hands'])} board: {deal['board']}\n" for deal in plain)
    lines = run("showdown", "-", "--json", "--rules", rules.name, typed=typed).lines
    keys = "winners", "high_winners", "low_winners", "categories", "reason"
    assert list(map(json.loads, lines)) == [
        {"line": line, **{key: deal[key] for key in keys if key in deal}}
        for line, deal in enumerate(plain, 1)
    ]


@pytest.mark.parametrize(
    "rules", [rules for rules in pc.Rules if not rules.name.endswith(("BADUGI", "HI_LO"))]
)
def test_a_reason_names_the_ranks_of_the_best_five(run, rules):
    results = [pc.Holdem(seed=seed, rules=rules).showdown() for seed in range(1000)]
    plain = [result.to_dict() for result in results]
    typed = "".join(f"{' | '.join(deal['hands'])} board: {deal['board']}\n" for deal in plain)
    lines = run("showdown", "-", "--rules", rules.name, typed=typed).lines
    tie_breaks = 0
    for result, line in zip(results, lines, strict=False):
        ours, theirs = (
            [card.rank.name.lower() for card in hand.best]
            for hand in sorted(result.hands, reverse=True)
        )
        assert ours[0] in line.partition(" with ")[2] or "royal" in line
        if "kicker" in line or "in it" in line:
            higher, lower = next((a, b) for a, b in zip(ours, theirs, strict=True) if a != b)
            assert f": the {higher} " in line and line.endswith(f"beats the {lower}.")
            tie_breaks += 1
    assert tie_breaks or rules.name.startswith("FRENCH")


@pytest.mark.parametrize(
    ("name", "rules"), [("pluribus", "standard"), ("omaha", "omaha"), ("short-deck", "short_deck")]
)
def test_the_recorded_winners_of_real_files(run, reference_data, name, rules):
    path = reference_data / f"{name}-showdowns.csv"
    with path.open() as file:
        recorded = [list(map(int, row["winners"].split())) for row in csv.DictReader(file)]
    lines = run("showdown", path, "--json", "--rules", rules).lines
    assert [json.loads(line)["winners"] for line in lines] == recorded


@pytest.mark.parametrize("separator", [" | ", " vs ", " "])
def test_the_exercism_cases(run, reference_data, separator):
    cases = json.loads((reference_data / "exercism-poker.json").read_text())
    for case in cases:
        result = run("showdown", "-", "--json", typed="hands\n" + separator.join(case["hands"]))
        if case.get("shared_cards"):
            assert result.status == 2 and "line 2: " in result.err and "twice" in result.err
        else:
            winners = json.loads(result.out)["winners"]
            assert [case["hands"][seat] for seat in winners] == case["winners"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("AsKd AsQc,Ad7s7c2h3d", "As is used twice"),
        ("AsKd AhQx,Ad7s7c2h3d", "'Qx'"),
        ("AsKd AhQc,", "a column 'board'"),
        (",Ad7s7c2h3d", "no hands"),
        ("AsKdQdJd AhQcJcTc,Ad7s7c2h3d", "--rules omaha"),
    ],
)
def test_a_bad_deal_stops_the_run_after_those_above_it(run, tmp_path, row, cause):
    path = tmp_path / "deals.csv"
    path.write_text(f"{DEALS}{row}\n,\nTotal,\n")
    result = run("showdown", path, "--json")
    assert [json.loads(line)["line"] for line in result.lines] == [2, 4, 5]
    assert result.status == 2 and f"{path}, line 6: " in result.err and cause in result.err


def test_no_deal_after_a_bad_one_is_judged(run):
    good = "AsKd | AhQc board: Ad7s7c2h3d\n"
    result = run("showdown", "-", typed=f"{good * 300}AsKd | AsQc\n{good * 1000}")
    assert len(result.lines) == 300 and "line 301" in result.err


def test_standard_input_is_decoded_like_a_file(run):
    plain = run("showdown", "-", typed=DEALS)
    assert run("showdown", "-", typed=DEALS.encode("utf-16")).out == plain.out != ""


def test_a_verdict_comes_before_the_input_ends(start):
    process = start("showdown", "-")
    process.stdin.write(b"AsKd | AhQc board: Ad7s7c2h3d\n")
    process.stdin.flush()
    assert process.stdout.readline().startswith(b"Line 1: Player 1 wins")


def test_ten_times_the_deals_take_the_same_memory(tmp_path, monkeypatch):
    def peak(deals):
        (tmp_path / "deals").write_text("hands,board\n" + "AsKd AhQc,Ad7s7c2h3d\n" * deals)
        tracemalloc.start()
        try:
            assert main(["showdown", str(tmp_path / "deals")]) == 0
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    with (tmp_path / "out").open("w") as out:
        monkeypatch.setattr(sys, "stdout", out)
        peak(1)
        assert peak(300_000) < 1.3 * peak(30_000)
