"""Every public entry returns, or raises a documented error. A panic is neither."""

import copy
import enum
import faulthandler
import inspect
import io
import operator
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from release.samples import samples
from release.values import OBJECTS, anything, spoiled, text

import pokercrush as pc

SAMPLES = samples()
EQUITY = {"players": ["AsKs", "QQ+,AK:0.5"], "board": "Qs 7s 2d 3c", "samples": 20}

# Good arguments for each entry. A test spoils one, or gives any value to one that is not here.
CALLS = {
    "Card": {"card": "As"},
    "Card.from_index": {"index": 5},
    "Cards": {"cards": ["As", "Kd"]},
    "Deck": {"size": 36, "without": "As"},
    "Deck.from_cards": {"cards": "As Kd"},
    "Hand": {"cards": "As Kd", "board": ["Qs", "7s", "2d"]},
    "HighCard": {"card": "As"},
    "Pair": {"a": "As", "b": "Ah"},
    "ThreeOfAKind": {"pair": "As Ah", "card": "Ad"},
    "FourOfAKind": {"three": "As Ah Ad", "card": "Ac"},
    "TwoPair": {"high": "As Ah", "low": "7s 7h"},
    "FullHouse": {"three": "As Ah Ad", "pair": "7s 7h"},
    "Straight": {"cards": "As 2d 3c 4h 5s"},
    "Flush": {"cards": "As Ks 9s 7s 2s"},
    "StraightFlush": {"cards": "9h 8h 7h 6h 5h"},
    "evaluate": {"cards": "AsKd", "board": "Qs7s2d"},
    "evaluate_many": {"hands": ["AsKd", "2c2h"], "board": "Qs7s2d"},
    "category_of": {"strength": 1},
    "deal_many": {"n": 3},
    "showdown": {"hands": {"North": "AsKd", "South": "2c2h"}, "board": "Qs7s2d"},
    "Holdem": {"players": ["North", "South"]},
    "FiveCardDraw": {"players": 3},
    "Range": {"items": {"QQ+, !KK, T9s-65s, 15%": 0.5, "AsKd": 1}},
    "equity": EQUITY,
    "equity_by_street": EQUITY,
    "equity_by_holding": EQUITY,
    "outs": {"hand": "AsKs", "board": "Qs 7s 2d", "against": ["QhQd"]},
    "frequencies": {"known": "As Ks"},
    "advise_draw": {"hand": "As Ah 7c 4h 2s", "max_discard": 1, "payout": {"pair": 1}},
    "Grid": {"rows": [[1, 2, 3], [2, 1, 1]]},
    "Grid.random": {"size": (3, 4)},
    "Move": {"row": 1, "col": 1, "direction": "E"},
    "Move.from_action": {"n": 1, "shape": (3, 4)},
    "Crush": {"size": 4},
    "solve": {"game_or_grid": "1121/2212", "moves": 2, "time_limit": 0.01},
    "simulate": {"game": "draw", "strategy": ["keep", "stand"], "games": 2},
    "strategy": {"game": "draw", "name": "keep"},
}
OPERATORS = ["eq", "lt", "add", "radd", "sub", "or", "and", "contains", "getitem", "format"]
REFUSALS = (pc.PokerCrushError, TypeError)


@pytest.fixture(autouse=True)
def no_hang():
    faulthandler.dump_traceback_later(120, exit=True, file=2)
    yield
    faulthandler.cancel_dump_traceback_later()


def test_the_table_has_every_entry_that_takes_arguments():
    made_for_us = {"Combination", "FiveCards", "Equity", "Outs", "Showdown", "Solution", "Turn"}
    below = {"read_deals", "read_grid", "play", "simd", "Results", "Run"}
    errors = {name for name in pc.__all__ if name.endswith("Error")}
    enums = {"Rank", "Suit", "Category", "Rules", "Direction"}
    assert set(pc.__all__) - set(CALLS) == made_for_us | below | errors | enums


@pytest.mark.parametrize("name", CALLS)
@settings(max_examples=150)
@given(st.data())
def test_functions_and_constructors(name, data):
    entry, arguments = operator.attrgetter(name)(pc), dict(CALLS[name])
    known = list(inspect.signature(entry).parameters)
    for parameter in data.draw(st.lists(st.sampled_from(known), min_size=1, max_size=2)):
        arguments[parameter] = spoiled(arguments.get(parameter), data)
    with suppress(*REFUSALS, MemoryError):
        str(entry(**arguments))


@pytest.mark.parametrize("name", CALLS)
def test_every_parameter_takes_every_odd_object(name):
    entry = operator.attrgetter(name)(pc)
    for parameter in inspect.signature(entry).parameters:
        for odd in OBJECTS:
            with suppress(*REFUSALS, MemoryError):
                str(entry(**{**CALLS[name], parameter: odd}))


def methods_of(sample):
    own = {
        name
        for kind in type(sample).__mro__
        if "pokercrush" in kind.__module__
        for name in vars(kind)
    }
    public = [name for name in sorted(own) if not name.startswith("_")]
    methods = [getattr(sample, name) for name in public if callable(getattr(type(sample), name))]
    return [method for method in methods if inspect.signature(method).parameters]


NATIVE = {
    name: sample
    for name, sample in SAMPLES.items()
    if not isinstance(sample, dict | list | tuple | enum.Enum) and not callable(sample)
}


@pytest.mark.parametrize("sample", NATIVE.values(), ids=NATIVE)
@settings(max_examples=60)
@given(anything, anything)
def test_methods_and_operators_and_a_refused_call_changes_nothing(sample, first, second):
    sample = copy.copy(sample)
    operators = [getattr(sample, f"__{name}__", None) for name in OPERATORS]
    calls = [partial(it, first) for it in operators if it]
    for method in methods_of(sample):
        calls += [partial(method, first), partial(method, first, second)]
    for call in calls:
        before = sample.__reduce_ex__(4)
        try:
            call()
        except (*REFUSALS, IndexError):
            assert sample.__reduce_ex__(4) == before


@settings(max_examples=1000)
@given(text)
def test_what_a_parser_reads_it_writes_back(typed):
    for parser in (pc.Card, pc.Cards, pc.Range, pc.Grid):
        try:
            read = parser(typed)
        except pc.PokerCrushError:
            continue
        assert parser(str(read)) == read


@given(anything)
def test_readers_and_play_refuse_what_is_no_source_or_game(value):
    source = io.StringIO(value) if isinstance(value, str) else value
    for entry in (pc.read_grid, lambda it: list(pc.read_deals(it)), pc.play):
        with suppress(*REFUSALS, OSError):
            entry(source)
