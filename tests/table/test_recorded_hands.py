"""Outside data: known faults of betting engines, and hands that were really played."""

import json
import re
import tomllib

import pytest
from table.playing import played, whole_deck

import pokercrush as pc

PHH_GAMES = {
    "NT": ("holdem", "no"),
    "FT": ("holdem", "fixed"),
    "NS": ("short_deck", "no"),
    "PO": ("omaha", "pot"),
    "FO/8": ("omaha_hi_lo", "fixed"),
    "F7S": ("stud", "fixed"),
    "F7S/8": ("stud_hi_lo", "fixed"),
    "FR": ("razz", "fixed"),
    "N2L1D": ("single_draw", "no"),
    "F2L3D": ("triple_draw", "fixed"),
    "FB": ("badugi", "fixed"),
}


@pytest.mark.parametrize("complete", [str, whole_deck])
def test_the_known_faults_of_betting_engines(reference_data, complete):
    cases = json.loads((reference_data / "betting-faults.json").read_text())
    assert len(cases) >= 15
    for case in cases:
        deck = complete(case["deck"]) if "deck" in case else None
        table = played(pc.Table(**case["table"], deck=deck), *case["actions"])
        found = {"turn": table.turn, **table.options.to_dict()}
        if table.is_over:
            found["payoffs"] = list(table.payoffs)
        assert {key: found[key] for key in case["expect"]} == case["expect"], case["fault"]


def deck_of(lines):
    """The cards in the order dealt, with unused ones in place of those that nobody saw."""
    dealt = re.findall("..", "".join(line[-1] for line in lines if line[0] == "d"))
    unused = list(pc.Deck(without=[card for card in dealt if card != "??"], shuffled=False))
    # The highest come first, so that none of them brings in.
    return [unused.pop() if card == "??" else card for card in dealt]


def replayed(hand):
    lines = [line.split() for line in hand["actions"]]
    variant, limit = PHH_GAMES[hand["variant"]]
    table = pc.Table(
        variant,
        len(hand["starting_stacks"]),
        limit=limit,
        stacks=hand["starting_stacks"],
        blinds=hand.get("blinds_or_straddles", ()),
        antes=hand["antes"],
        bets=(hand["small_bet"], hand["big_bet"]) if limit == "fixed" else None,
        bring_in=hand.get("bring_in", 1),
        deck=deck_of(lines),
    )
    words = {"f": "fold", "cc": "call", "pb": "call", "cbr": "raise", "sd": "discard"}
    for player, word, *more in lines:
        if word in words:
            assert table.turn == int(player[1:]) - 1
            table.act(" ".join([words[word], *more]))
    return table


@pytest.mark.parametrize(("name", "count"), [("pluribus", 1000), ("wsop", 41)])
def test_recorded_hands_replay_to_their_stacks(reference_data, name, count):
    hands = tomllib.loads((reference_data / "histories" / "phh" / f"{name}.phhs").read_text())
    assert len(hands) == count
    for number, hand in hands.items():
        table = replayed(hand)
        assert table.is_over, number
        # Pluribus's records halve an odd chip.
        assert table.stacks == pytest.approx(hand["finishing_stacks"], abs=0.5, rel=0), number
