"""Arbitrary values, for throwing at the public entries."""

from types import MappingProxyType

import numpy as np
import pandas as pd
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import pokercrush as pc

_PIECES = [
    *"AKQJT98765432sshdcoxX+-:!%,;|/.[] \n\0♠♡\ufe0f🂡🂬\u00a0\ud800İß",
    *["As", "Kd", "10", "ace of ", "as de ", "spades", "cœur", "random", "0.5", "1e-320", "AA"],
]
_WORDS = ["omaha", "french_32", "short_deck", "arcade", "exact", "sample", "up", "draw", "fr"]
OBJECTS = [
    pc.Card("As"),
    pc.Cards(),
    pc.Cards("AsKd"),
    pc.Cards(pc.Deck(shuffled=False)),
    pc.Hand("AsKsQsJsTs", rules="french_32"),
    pc.Hand("AsKs7h7d", "QsJsTs", rules="omaha"),
    pc.Pair("As", "Ah"),
    pc.Range(""),
    pc.Range("AA:1e-300, KK"),
    pc.OmahaRange("AA**"),
    pc.Deck.from_cards("AsKd"),
    pc.Move(63, 62, "E"),
    pc.Grid("1"),
    *pc.Rules,
    pc.Rank.ACE,
    pc.Category.FLUSH,
    pc.Card,
    True,
    np.uint8(3),
    np.array([48, 45]),
    np.ma.array(3, mask=True),
    {"4h": False},
    {"4h": True},
    MappingProxyType({0: 1, 1: 2}),
    pd.DataFrame([["4h", "5h"]], columns=["6h", "8h"]),
    pd.DataFrame([[1, 2]]),
    pd.Series({"North": "4h5h", "South": "6h8h"}),
    Ellipsis,
    len,
    range(10**18),
    "\ud800",
    slice(None, None, -1),
    np.ma.masked_all((2, 5), int),
    np.broadcast_to(np.int8(1), (10**9, 10**9)),
]

text = st.lists(st.sampled_from(_PIECES), max_size=14).map("".join) | st.text(max_size=8)
# No count between the small and the absurd: a billion deals is a fair, long request.
_numbers = st.one_of(
    st.integers(-2, 70),
    st.sampled_from([2**63, 2**64 - 1, 2**64, -(2**63) - 1, 10**400, True, np.int8(-1), 1j]),
    st.floats(-2, 2) | st.sampled_from([float("nan"), -float("inf"), 1e-320]),
)
_arrays = arrays.arrays(
    st.sampled_from(["u1", "i8", ">u2", "u8", "f4", "?", "U2", "S2", "M8[s]"]),
    arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=5),
)
_atoms = st.one_of(
    st.none(), text, _numbers, st.sampled_from(_WORDS), st.sampled_from(OBJECTS), _arrays
) | st.binary(max_size=4)
anything = _atoms | st.recursive(
    _atoms,
    lambda inner: st.one_of(
        st.lists(inner, max_size=5),
        st.tuples(inner, inner),
        st.dictionaries(text | st.integers(0, 8), inner, max_size=3),
    ),
    max_leaves=6,
)


def spoiled(value, data):
    """`value` with one of its parts, at any depth, replaced, repeated or taken out."""
    if isinstance(value, dict) and value and data.draw(st.integers(0, 5)):
        key = data.draw(st.sampled_from(list(value)))
        return {**value, key: spoiled(value[key], data)}
    if type(value) in (tuple, list, str) and value and data.draw(st.integers(0, 3)):
        place = data.draw(st.integers(0, len(value) - 1))
        part = value[place : place + 1]
        if copies := data.draw(st.sampled_from([0, 0, 0, 0, 1, 3])):
            part *= copies - 1
        elif isinstance(value, str):
            part = data.draw(st.sampled_from(_PIECES))
        else:
            part = type(value)([spoiled(value[place], data)])
        return value[:place] + part + value[place + 1 :]
    return data.draw(anything)


def with_each_part_replaced(value, odd):
    """`value` with `odd` in place of each of its parts in turn, down to the first few of a list."""
    yield odd
    if isinstance(value, dict):
        for key, part in value.items():
            yield from ({**value, key: it} for it in with_each_part_replaced(part, odd))
    elif type(value) in (tuple, list):
        for place, part in enumerate(value[:6]):
            for it in with_each_part_replaced(part, odd):
                yield type(value)([*value[:place], it, *value[place + 1 :]])
