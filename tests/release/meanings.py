"""What an argument means, worked out in plain Python, apart from the readers in the binding.

Each function gives the plainest value with the same meaning, or raises `UnfitError` where there is
none. Text is left to the parsers, which have tests of their own.
"""

from collections.abc import Iterable, Mapping
from itertools import islice

import numpy as np
import pandas as pd

import pokercrush as pc

_CARD_HOLDERS = pc.Card | pc.Cards | pc.Hand | pc.Combination


class UnfitError(Exception):
    """The value must be refused."""


def require(condition):
    if not condition:
        raise UnfitError


def listed(value):
    """The items of a collection that gives all it holds when it is iterated over."""
    require(isinstance(value, Iterable))
    require(not isinstance(value, str | bytes | Mapping | pd.DataFrame))
    require(getattr(value, "ndim", 1) > 0 and not np.ma.is_masked(value))
    items = list(islice(value, 200))
    require(len(items) < 200)
    return items


def is_indexes(value):
    return isinstance(value, np.ndarray) and value.dtype.kind in "iu"


def whole(value):
    require(not isinstance(value, bool | pc.Rank | pc.Suit | pc.Category))
    require(isinstance(value, int | np.integer) or (is_indexes(value) and value.ndim == 0))
    require(not np.ma.is_masked(value))
    return int(value)


def seed(value):
    if isinstance(value, float):
        require(value.is_integer() and value < 2**53)
    is_number = isinstance(value, float | pc.Rank | pc.Category)
    return int(value) if is_number else whole(value)


def amount(value):
    is_array = isinstance(value, np.ndarray) and value.ndim == 0 and value.dtype.kind == "f"
    if is_array or isinstance(value, float | np.floating):
        require(not np.ma.is_masked(value))
        return float(value)
    return whole(value)


def flag(value):
    require(isinstance(value, bool | np.bool_))
    return bool(value)


def word(value):
    require(isinstance(value, str))
    return str(value)


def rules(value):
    return value.value if isinstance(value, pc.Rules) else word(value)


def cards(value):
    if isinstance(value, str | pc.Hand | pc.Combination):  # the last two bring rules
        return value
    if isinstance(value, pc.Card):
        return str(value)
    if is_indexes(value):
        require(value.ndim == 1)
        indexes = [whole(index) for index in listed(value)]
        require(all(0 <= index < 52 for index in indexes))
        return ["23456789TJQKA"[index // 4] + "scdh"[index % 4] for index in indexes]
    if isinstance(value, Mapping):
        require(all(it is None or np.all(it == 1) for it in value.values()))
        value = list(value)
    require(not (isinstance(value, pc.Range) and len(value) > 1))
    items = listed(value)
    require(all(isinstance(item, str | _CARD_HOLDERS) for item in items))
    return [cards(item) if not isinstance(item, pc.Cards) else str(item) for item in items]


def seats(value, held=cards):
    if isinstance(value, Mapping | pd.Series):
        return {word(name): held(it) for name, it in value.items()}
    require(not isinstance(value, _CARD_HOLDERS | pc.Deck | pc.Range))
    return [held(it) for it in listed(value)]


def stacks(value):
    return seats(value, amount)


def payouts(value):
    require(not isinstance(value, _CARD_HOLDERS | pc.Deck | pc.Range))
    return [amount(it) for it in listed(value)]


def table(value):
    if isinstance(value, Iterable) and getattr(value, "ndim", 1):
        require(not isinstance(value, _CARD_HOLDERS | pc.Deck | pc.Range))
        return [word(name) for name in listed(value)]
    return whole(value)


def hands(value):
    require(not isinstance(value, pc.Hand))
    rows = value.to_numpy() if isinstance(value, pd.DataFrame) else value
    # With no rows, an array's type and width are still checked.
    return [cards(row) for row in listed(rows)] or value


def boards(value):
    return value if getattr(value, "ndim", 1) == 2 else cards(value)


def strengths(value):
    return value if getattr(value, "ndim", 0) or isinstance(value, np.ndarray) else whole(value)


def pair(value):
    numbers = tuple(whole(number) for number in listed(value))
    require(len(numbers) == 2)
    return numbers


def size(value):
    return (
        pair(value) if isinstance(value, Iterable) and getattr(value, "ndim", 1) else whole(value)
    )


def grid(value):
    def cell(it):
        return it if isinstance(it, str | float) else whole(it)

    if isinstance(value, str):
        return value
    if isinstance(value, pd.DataFrame | np.ndarray):
        require(value.ndim == 2 and max(value.shape) < 200 and not np.ma.is_masked(value))
        value = np.asarray(value).tolist()
    return [row if isinstance(row, str) else [*map(cell, listed(row))] for row in listed(value)]


def direction(value):
    return word(value) if isinstance(value, str) else pair(value)


def as_given(value):
    """For parameters with a grammar of their own. No table is any of them."""
    require(not isinstance(value, pd.DataFrame))
    return value


_KINDS = {
    cards: "a b board card cards dead deck hand high known low marked pair three without",
    whole: "candies col how_many index max_discard moves n opponents row samples seat start "
    "stop threads width Deck:size deal_many:size frequencies:size games puzzle:size "
    "deal_hand:size score button cap Spot:pot Spot:stack max_iterations player",
    seed: "seed",
    amount: "push_fold:stack push_fold:ante",
    stacks: "icm:stacks",
    payouts: "icm:payouts",
    flag: "allow_runs progress shuffled evaluate:low evaluate_many:low",
    rules: "rules",
    word: "method mode name game Move:direction",
    seats: "showdown:hands",
    table: "Holdem:players FiveCardDraw:players Table:players",
    hands: "evaluate_many:hands",
    boards: "evaluate_many:board",
    strengths: "strength",
    size: "size shape",
    pair: "pos",
    direction: "direction",
    grid: "rows grid game_or_grid",
}
_MEANINGS = {name: kind for kind, names in _KINDS.items() for name in names.split()}


def plain_form(entry, parameter, value):
    """The plainest value that `entry` must take for `parameter` just as it takes `value`."""
    if value is None or parameter == "operand":
        return value
    kind = _MEANINGS.get(f"{entry}:{parameter}", _MEANINGS.get(parameter, as_given))
    return kind(value)
