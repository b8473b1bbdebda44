"""Given any value, a public entry answers as it does for that value's plain form, or refuses it.

`release.meanings` tells the plain form, and which values have none.
"""

import copy
import enum
import faulthandler
import inspect
import io
import operator
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from release.meanings import UnfitError, plain_form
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
    "Range": {"items": {"QQ+, T9s-65s, 15%": 0.5, "AsKd": 1}},
    "equity": EQUITY,
    "equity_by_street": EQUITY,
    "equity_by_holding": EQUITY,
    "equity_by_card": EQUITY,
    "breakdown": {"range": "22+, AKs:0.5", "board": "Qs 7s 2d"},
    "OmahaRange": {"text": "AA**, KQJTds:0.5, !AsKs**"},
    "outs": {"hand": "AsKs", "board": "Qs 7s 2d", "against": ["QhQd"]},
    "frequencies": {"known": "As Ks"},
    "advise_draw": {"hand": "As Ah 7c 4h 2s", "max_discard": 1, "payout": {"pair": 1}},
    "Grid": {"rows": [[1, 2, 3], [2, 1, 1]]},
    "Grid.random": {"size": (3, 4)},
    "Move": {"row": 1, "col": 1, "direction": "E"},
    "Move.from_action": {"n": 1, "shape": (3, 4)},
    "Crush": {"size": 4},
    "Level": {"layout": "? ? ? / ? ? ? / ? ? ?", "score": 20, "collect": {1: 3}},
    "puzzle": {"moves": 1, "size": 4},
    "difficulty": {"level": pc.Level("~1 1 2 1", moves=1), "games": 2},
    "Table": {"players": 3, "stacks": [20, 30, 40], "blinds": (1, 2)},
    "Action": {"kind": "raise", "amount_or_cards": 6},
    "Spot": {"board": "Ks 9h 4d 2c 7s", "ranges": ["AA,65s", "KQs"], "pot": 10, "stack": 20},
    "icm": {"stacks": {"North": 30, "South": 12.5}, "payouts": [70, 30]},
    "push_fold": {"stack": 0.75},
    "deal_hand": {"category": "pair"},
    "solve": {"game_or_grid": "1121/2212", "moves": 2, "time_limit": 0.01},
    "simulate": {"game": "draw", "strategy": ["keep", "stand"], "games": 2},
    "strategy": {"game": "draw", "name": "keep"},
}
OPERATORS = ["eq", "lt", "add", "radd", "sub", "or", "and", "contains", "getitem", "format"]
REFUSALS = (pc.PokerCrushError, TypeError)
REFUSED = "refused"
REPEATABLE = {"solve": {"width": 2}}


@pytest.fixture(autouse=True)
def no_hang():
    faulthandler.dump_traceback_later(120, exit=True, file=2)
    yield
    faulthandler.cancel_dump_traceback_later()


def test_the_table_has_every_entry_that_takes_arguments():
    made_for_us = {"Combination", "FiveCards", "Equity", "Outs", "Showdown", "Solution", "Turn"}
    made_for_us |= {"Equilibrium", "History", "LevelGrid", "Node", "Report", "View"}
    below = {"read_deals", "read_grid", "play", "simd", "Results", "Run"}
    # These have no argument, or take files and programs, which their own tests spoil.
    below |= {"levels", "read_level", "check", "read_histories", "ledger"}
    errors = {name for name in pc.__all__ if name.endswith("Error")}
    enums = {"Rank", "Suit", "Category", "Rules", "Direction", "Street"}
    assert set(pc.__all__) - set(CALLS) == made_for_us | below | errors | enums


def described(answer):
    """All that an answer holds, in a form that compares. `==` alone would take a tie as equal."""
    if hasattr(answer, "tolist"):
        return answer.tolist()
    if isinstance(answer, dict):
        return {key: described(value) for key, value in answer.items()}
    return repr(answer), type(answer).__module__.startswith("pokercrush") and answer.__reduce_ex__(
        4
    )


def outcome(call, *arguments, errors=REFUSALS, **keywords):
    """The answer, or REFUSED after an error whose message is one printable line."""
    try:
        return described(call(*arguments, **keywords))
    except errors as error:
        message = str(error)
    assert re.fullmatch(r"[^\x00-\x1f\x7f]{10,600}", message)
    return REFUSED


def check(name, parameter, value):
    entry = operator.attrgetter(name)(pc)
    good = {**REPEATABLE.get(name, {}), **CALLS[name]}
    if "seed" in inspect.signature(entry).parameters:
        good["seed"] = 1
    if value is None and parameter == "seed":
        return
    # numpy refuses to allocate a result for a billion rows, unless memory is overcommitted.
    errors = (*REFUSALS, MemoryError) if name in ("evaluate_many", "category_of") else REFUSALS
    found = outcome(entry, **{**good, parameter: value}, errors=errors)
    try:
        plain = plain_form(name, parameter, value)
    except UnfitError:
        assert found == REFUSED, (parameter, value)
    else:
        assert found == outcome(entry, **{**good, parameter: plain}, errors=errors), (
            parameter,
            value,
        )


@pytest.mark.parametrize("name", CALLS)
def test_the_good_arguments_are_taken(name):
    assert outcome(operator.attrgetter(name)(pc), **CALLS[name]) != REFUSED


@pytest.mark.parametrize("name", CALLS)
@settings(max_examples=150)
@given(st.data())
def test_functions_and_constructors(name, data):
    known = list(inspect.signature(operator.attrgetter(name)(pc)).parameters)
    parameter = data.draw(st.sampled_from(known))
    check(name, parameter, spoiled(CALLS[name].get(parameter), data))


@pytest.mark.parametrize("name", CALLS)
def test_every_parameter_reads_or_refuses_every_odd_object(name):
    for parameter in inspect.signature(operator.attrgetter(name)(pc)).parameters:
        for odd in OBJECTS:
            check(name, parameter, odd)


def methods_of(sample):
    own = {
        name
        for kind in type(sample).__mro__
        if "pokercrush" in kind.__module__
        for name in vars(kind)
    }
    public = [name for name in sorted(own) if not name.startswith("_")]
    methods = [name for name in public if callable(getattr(type(sample), name))]
    # Those that make a new object are in CALLS.
    bound = [name for name in methods if getattr(getattr(sample, name), "__self__", 0) is sample]
    return {name: list(inspect.signature(getattr(sample, name)).parameters) for name in bound}


NATIVE = {
    name: sample
    for name, sample in SAMPLES.items()
    if not isinstance(sample, dict | list | tuple | enum.Enum) and not callable(sample)
}


@pytest.mark.parametrize("sample", NATIVE.values(), ids=NATIVE)
@settings(max_examples=60)
@given(anything, anything)
def test_methods_and_operators_and_a_refused_call_changes_nothing(sample, first, second):
    operators = [f"__{name}__" for name in OPERATORS if hasattr(sample, f"__{name}__")]
    calls = [(name, {"operand": first}) for name in operators]
    for name, parameters in methods_of(sample).items():
        for count in range(1, min(len(parameters), 2) + 1):
            calls.append((name, dict(zip(parameters[:count], (first, second), strict=False))))
    errors, before = (*REFUSALS, IndexError), sample.__reduce_ex__(4)
    for name, arguments in calls:
        if arguments.get("seed", 0) is None:  # a fresh seed, so no two calls agree
            continue
        ours, twin = copy.copy(sample), copy.copy(sample)
        found = outcome(getattr(ours, name), *arguments.values(), errors=errors)
        try:
            entry = f"{type(sample).__name__}.{name}"
            plain = [plain_form(entry, *argument) for argument in arguments.items()]
        except UnfitError:
            assert found == REFUSED, name
        else:
            assert found == outcome(getattr(twin, name), *plain, errors=errors), name
        assert ours.__reduce_ex__(4) == (before if found == REFUSED else twin.__reduce_ex__(4))


@settings(max_examples=1000)
@given(text)
def test_what_a_parser_reads_it_writes_back(typed):
    for parser in (pc.Card, pc.Cards, pc.Range, pc.Grid):
        try:
            read = parser(typed)
        except pc.PokerCrushError:
            continue
        assert parser(str(read)) == read


@pytest.mark.parametrize("value", [None, 1.5, True, len, pc.Card("As"), pc.Move(0, 0, "E"), {}])
def test_readers_and_play_refuse_what_is_no_source_or_game(value):
    for entry in (pc.read_grid, lambda it: list(pc.read_deals(it)), pc.read_histories, pc.play):
        with pytest.raises(TypeError, match=type(value).__name__):
            entry(value)


@given(text)
def test_the_readers_find_only_what_a_text_holds(typed):
    grid = outcome(lambda: pc.read_grid(io.StringIO(typed)).to_list())
    if grid != REFUSED:
        written = iter(typed)
        assert all(digit in written for digit in re.findall("[1-9]", grid[0]))
    deals = outcome(lambda: list(pc.read_deals(io.StringIO(f"AsKs | QdQc | 2c 3d 7h\n{typed}"))))
    if deals != REFUSED:
        first = next(iter(pc.read_deals(io.StringIO("AsKs | QdQc | 2c 3d 7h"))))
        assert deals[0].startswith(f"[{first!r}")
