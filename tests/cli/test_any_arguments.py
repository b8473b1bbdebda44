"""Whatever is typed, the command ends with a result, or with one line that says why not."""

import json
import re

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

import pokercrush as pc

# Each of these works, and is quick. The test then spoils it.
LINES = [
    "demo",
    "hand AsKsQsJsTs",
    "hand As Kd --board Qs 7s 2d",
    "holdem --players 3 --no-equity",
    "draw --auto",
    "crush --size 3 --moves 1",
    "crush --grid grid --moves 1 --auto",
    "showdown deals",
    "equity AsKs QQ --board Qs7s2d",
    "outs AsKs Qs7s2d",
    "advise AsKsQs7s7d",
    "spot Ks9h4d2c7h AA,65s QQ --pot 10 --stack 10 --path check",
    "icm --stacks 3,2,1 --payouts 7,3",
    "push-fold 2 --ante 0.1",
    "solve grid --moves 2",
    "simulate crush --games 3",
    "simulate draw --games 3 --out rows",
    "simulate holdem --games 3",
]
OPTIONS = """against auto board candies dead games grid json lang max-discard method mode moves
    opponents out players rules samples seed size strategy threads time-limit width"""
VALUES = """0 1 2 3 9 -1 0.5 nan inf 1e99 99999999999999999999 3x4 - -- = , . grid deals missing
    omaha french_32 fr arcade exact sample keep keep,stand search North,South As Kd 2c 6h AhKh
    Ac7c2cTh 9h8h7h of spades random 0% QQ+,!KK"""

# No word names a file outside the test's folder, and no process can be given a NUL.
WORD = (
    st.sampled_from(VALUES.split())
    | st.sampled_from(["", " ", "\udcff", "\x1b[2J", "a\nb", "٣", "9" * 5000, "As" * 40_000])
    | st.text(st.characters(exclude_characters="/\\\0", exclude_categories=["Cs"]), max_size=3)
)
FLAG = st.sampled_from([f"--{name}" for name in OPTIONS.split()])
EXTRA = st.tuples(FLAG, WORD) | st.tuples(FLAG | WORD)

shares_its_fixtures = settings(suppress_health_check=list(HealthCheck), max_examples=40)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("line", LINES)
@shares_its_fixtures
@given(edits=st.lists(st.tuples(st.integers(1, 9), st.booleans(), EXTRA), min_size=1, max_size=2))
def test_any_arguments_give_a_result_or_one_line(run, folder, line, edits):
    (folder / "grid").write_text("213\n324\n243\n")
    (folder / "deals").write_text("AsKd | AhQc board: Ad7s7c2h3d\n")
    arguments = line.split()
    for place, replaces, words in edits:
        arguments[place : place + replaces] = words
    result = run(*arguments)
    assert result.status in (0, 2)
    if result.status:
        assert re.fullmatch(r"pokercrush: [^\x00-\x1f\x7f-\x9f]{1,700}\n", result.err)
    elif "--json" in arguments:
        assert all(isinstance(json.loads(line), dict | list) for line in result.lines)


@shares_its_fixtures
@given(seed=st.integers(0, 2**32), count=st.integers(2, 11), at=st.integers(0, 11))
@example(seed=0, count=5, at=2)
def test_unquoted_cards_are_read_in_the_one_way_they_can_be(run, seed, count, at):
    cards = [str(card) for card in pc.Deck(seed=seed).deal(count)]
    holding, board = cards[:at], cards[at:]
    result = run("equity", "random", *holding, "--board", *board, "--samples", 1, "--json")
    assert (result.status == 0) == (len(holding) == 2 and len(board) in (3, 4, 5))
    if result.status == 0:
        plain = json.loads(result.out)
        assert (plain["players"][1], plain["board"]) == (" ".join(holding), " ".join(board))
