"""Values of every kind, for arguments and for damaged pickles."""

import numpy as np
from hypothesis import strategies as st

ATOMS = st.one_of(
    st.integers(-2, 12),
    st.sampled_from([None, True, 64, 65, 10_001, 2**31, 2**63 - 1, 2**64, -(10**30), b"1"]),
    st.floats(),
    st.text(max_size=4),
    st.text("0123./, \n", max_size=16),
    st.sampled_from(["classic", "arcade", "E", "up", "\ud800", "1121/3453/4534"]),
    st.sampled_from(
        [np.uint64(3), np.ones((3, 3)), np.array(3), np.array([["1"]]), np.ones((0, 2))]
    ),
)
ANYTHING = st.recursive(
    ATOMS, lambda inner: st.lists(inner, max_size=4) | st.tuples(inner, inner), max_leaves=8
)
