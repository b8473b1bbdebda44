"""Bad set-ups, refused actions, limits, and the small values."""

import copy
import json
import pickle

import numpy as np
import pytest
from table.playing import called_down, played

import pokercrush as pc
from pokercrush._core import LANGUAGES, _say


@pytest.mark.parametrize(
    ("terms", "error", "told"),
    [
        ({"players": 24}, pc.PokerCrushError, "2 to 23 players, not 24"),
        ({"players": 1}, pc.PokerCrushError, "2 to 23 players, not 1"),
        ({"players": 10**30}, pc.PokerCrushError, "2 to 23 players"),
        ({"variant": "stud", "players": 9}, pc.PokerCrushError, "2 to 8 players"),
        ({"variant": "omaha_6", "players": 8}, pc.PokerCrushError, "2 to 7 players"),
        ({"variant": "draw", "rules": "french_32"}, pc.PokerCrushError, "2 to 5 players"),
        ({"players": ["Ann", "Ann"]}, pc.PokerCrushError, "two players are called"),
        ({"variant": "bridge"}, pc.ParseError, "use one of holdem, short_deck"),
        ({"variant": 6}, TypeError, "a name such as 'holdem'"),
        ({"limit": "spread"}, pc.ParseError, "no, pot, fixed"),
        ({"rules": "omaha"}, pc.PokerCrushError, "only the variant draw"),
        ({"variant": "draw", "rules": "badugi"}, pc.PokerCrushError, "four cards"),
        ({"stacks": 0}, pc.PokerCrushError, "at least 1, not 0"),
        ({"stacks": 1.5}, pc.PokerCrushError, "whole numbers, not 1.5"),
        ({"stacks": float("nan")}, pc.PokerCrushError, "whole numbers"),
        ({"stacks": "200"}, TypeError, "whole number"),
        ({"stacks": True}, TypeError, "whole number"),
        ({"stacks": [9, 9]}, pc.PokerCrushError, "6 stacks, not 2"),
        ({"stacks": 10**15 + 1}, pc.LimitError, r"10\*\*15"),
        ({"blinds": (1, 10**40)}, pc.LimitError, r"10\*\*15"),
        ({"blinds": (-1, 2)}, pc.PokerCrushError, "at least 0, not -1"),
        ({"blinds": (0.5, 1)}, pc.PokerCrushError, "whole numbers, not 0.5"),
        ({"blinds": 2}, TypeError, r"such as \(1, 2\)"),
        ({"blinds": (0, 0)}, pc.PokerCrushError, "a blind or an ante"),
        ({"blinds": (1, 2, 4), "players": 2}, pc.PokerCrushError, "at most 2 blinds"),
        ({"antes": -1}, pc.PokerCrushError, "at least 0"),
        ({"bets": (4, 2)}, pc.PokerCrushError, "the small bet, then the big"),
        ({"bets": (4,)}, pc.PokerCrushError, "two amounts"),
        ({"variant": "razz", "bring_in": 3}, pc.PokerCrushError, "small bet of 2"),
        ({"cap": 0}, pc.PokerCrushError, "at least 1"),
        ({"button": 6}, pc.PokerCrushError, "0 to 5"),
        ({"deck": "As Ah"}, pc.PokerCrushError, "need 12 cards"),
        ({"variant": "short_deck", "deck": pc.Deck()}, pc.PokerCrushError, "not in the deck"),
    ],
)
def test_a_bad_set_up_says_what_is_allowed(terms, error, told):
    with pytest.raises(error, match=told):
        pc.Table(**terms)


def test_amounts_may_come_from_numpy_or_be_whole_floats():
    table = pc.Table("Hold'em", np.int8(2), stacks=np.array([50, 60]), antes=1.0, limit="Pot-Limit")
    table.raise_to(6.0)
    assert (table.stacks, table.limit) == ((47, 53), "pot")


@pytest.mark.parametrize(
    ("terms", "actions", "told"),
    [
        ({}, ["check"], "a check is not free: you may fold, call 2 or raise to between 4 and 200"),
        ({}, ["raise 3"], "a total of 3 is too little"),
        ({"variant": "omaha"}, ["all-in"], "200 is too much: .* between 4 and 7"),
        ({}, ["discard"], "not a draw"),
        ({}, ["fold", "fold", "call"], "the hand is over"),
        ({"limit": "fixed", "cap": 1}, ["raise 4"], "cap of 1: you may fold or call 2"),
        ({"variant": "stud"}, ["fold"], "cannot fold: you may bring in for 1 or bet 2"),
        ({"variant": "draw"}, ["call"] * 4, "you may stand pat or discard up to 5 cards"),
        ({"variant": "draw"}, ["call"] * 3 + ["discard 2"], "names its cards"),
        ({"stacks": [9, 9, 2]}, ["raise 4"], "too short"),
        ({"stacks": [99, 9, 9]}, ["all-in", "raise 20"], "no opponent could answer"),
        ({"stacks": [99, 7, 99]}, ["raise 6", "call", "all-in", "all-in"], "does not reopen"),
        ({"deck": "As Ah Ks Kh Qs Qh 2c"}, ["call"] * 3, "has only 1 left"),
    ],
)
def test_a_refusal_says_why_in_every_language(terms, actions, told):
    table = played(pc.Table(players=3, **terms), *actions[:-1])
    before = table.to_dict()
    with pytest.raises(pc.IllegalMoveError, match=told) as caught:
        table.act(actions[-1])
    assert table.to_dict() == before
    assert len({_say(lang, caught.value._message) for lang in LANGUAGES}) == len(LANGUAGES)


def test_other_refused_calls():
    table = pc.Table()
    for total in (6.5, -1, 10**30):
        with pytest.raises(pc.IllegalMoveError):
            table.raise_to(total)
    with pytest.raises(pc.IllegalMoveError, match="not over"):
        table.next_hand()
    with pytest.raises(pc.IllegalMoveError, match="not over"):
        _ = table.payoffs
    with pytest.raises(pc.PokerCrushError, match="use 0 to 5"):
        table.view(-1)
    with pytest.raises(TypeError, match="expected an Action"):
        table.act(None)
    for text in ("", "raise", "raise 6.5", "call 2", "bet -2", "shove", "discard 2x"):
        with pytest.raises(pc.ParseError):
            pc.Action(text)


def test_a_hand_is_limited_to_10_000_actions_and_the_largest_stacks_add_up():
    table = pc.Table("holdem", 2, stacks=10**15)
    for _ in range(10_000):
        table.raise_to(table.options.min_raise)
    with pytest.raises(pc.LimitError, match="10,000 actions"):
        table.call()
    table = called_down(played(pc.Table("holdem", 23, stacks=10**15, seed=1), "all-in"))
    assert sum(table.stacks) == table.pots[0].amount == 23 * 10**15


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("fold", ("fold", None, None)),
        ("all-in", ("all-in", None, None)),
        ("bet 6", ("bet", 6, None)),
        ("raise 18", ("raise", 18, None)),
        ("discard 2c 3d", ("discard", None, pc.Cards("2c 3d"))),
        ("discard", ("discard", None, pc.Cards(""))),
        ("discard 2", ("discard", 2, None)),
    ],
)
def test_an_action_reads_back(text, parts):
    action = pc.Action(f" {text.upper()} ")
    assert (str(action), (action.kind, action.amount, action.cards)) == (text, parts)
    assert eval(repr(action), vars(pc)) == action == pc.Action(parts[0], parts[1] or parts[2])


def test_the_log_says_what_each_action_came_to():
    table = played(pc.Table("holdem", 3), "call", "fold", "call", "raise 4", "all-in")
    told = [(it.seat, it.street.value, str(it)) for it in table.actions]
    assert told == [
        *[(2, "preflop", "call"), (0, "preflop", "fold"), (1, "preflop", "check")],
        *[(1, "flop", "bet 4"), (2, "flop", "raise 198")],
    ]
    assert table.actions[3] == pc.Action("raise", 4) != pc.Action("raise", 5)
    assert pc.Street.PREFLOP < table.street < pc.Street.TURN < pc.Street.RIVER


def test_values_pickle_hash_and_fit_json():
    table = played(pc.Table("holdem", 3, seed=1), "raise 6", "call", "call")
    values = [table.options, table.pots[0], table.actions[0], table.view(0)]
    for value in [*values, table.expected_payoffs()]:
        for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
            assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))
            assert json.loads(json.dumps(twin.to_dict())) == value.to_dict()
    assert pickle.loads(pickle.dumps(table.street)) is pc.Street.FLOP


def damaged(data):
    """`data` with each of its values in turn replaced by others."""
    for key, value in data.items():
        others = [None, -1, 7, 10**15 + 1, "As", [], [2**62] * 3]
        if isinstance(value, dict):
            others += damaged(value)
        elif isinstance(value, list) and value:
            others += [value[1:], value[::-1], value * 2]
            others += [[it] for it in damaged(value[0])] if isinstance(value[0], dict) else []
        yield from ({**data, key: other} for other in others)


@pytest.mark.parametrize("variant", ["holdem", "stud", "triple_draw"])
def test_damaged_data_is_refused_or_reads_as_it_stands(variant):
    table = called_down(called_down(pc.Table(variant, 3, seed=1)).next_hand())
    table.undo()
    for value, read in ((table, pc.Table.from_dict), (table.view(1), pc.View._from_state)):
        refused = 0
        for data in damaged(value.to_dict()):
            try:
                assert read(data).to_dict() == data
            except pc.PokerCrushError:
                refused += 1
        assert refused > 100
