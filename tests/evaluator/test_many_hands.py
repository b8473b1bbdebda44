import itertools
import sys

import numpy as np
import pandas as pd
import pytest

import pokercrush as pc
from poker import plain

ROWS = pc.deal_many(1001, seed=1)
EXPECTED = [pc.Hand(row).strength for row in ROWS]


def unaligned(rows):
    buffer = bytearray(1) + rows.astype(np.int32).tobytes()
    return np.frombuffer(buffer, np.int32, offset=1).reshape(rows.shape)


LAYOUTS = {
    **{name: lambda rows, name=name: rows.astype(name) for name in "bBhHiIqQ"},
    "big-endian": lambda rows: rows.astype(">i4"),
    "fortran": np.asfortranarray,
    "fortran int64": lambda rows: np.asfortranarray(rows.astype(np.int64)),
    "every other row": lambda rows: np.repeat(rows, 2, axis=0)[::2],
    "columns of a wider table": lambda rows: np.hstack([rows, rows])[:, :7],
    "backwards": lambda rows: rows[::-1, ::-1].copy()[::-1, ::-1],
    "unaligned": unaligned,
    "read-only": lambda rows: np.frombuffer(rows.tobytes(), np.uint8).reshape(rows.shape),
    "data frame": pd.DataFrame,
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_any_integer_type_and_layout(layout):
    strengths = pc.evaluate_many(layout(ROWS))
    assert strengths.dtype == np.uint16
    assert strengths.tolist() == EXPECTED


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_the_first_bad_row_is_named(layout):
    rows = ROWS.copy()
    rows[700, 6], rows[900, 0] = rows[700, 0], 52
    with pytest.raises(pc.DuplicateCardError, match="row 700"):
        pc.evaluate_many(layout(rows))
    rows[700] = ROWS[700]
    with pytest.raises(pc.PokerCrushError, match=r"row 900.*52"):
        pc.evaluate_many(layout(rows))


@pytest.mark.parametrize("offset", [256, -256, 2**32, -(2**62)])
def test_a_wide_index_is_not_narrowed_to_a_card(offset):
    rows = ROWS.astype(np.int64)
    rows[5, 3] += offset
    with pytest.raises(pc.PokerCrushError, match=f"row 5.*{rows[5, 3]}"):
        pc.evaluate_many(rows)


def test_a_sequence_of_hands():
    hands = [pc.Cards(row) for row in ROWS]
    texts = [str(hand) for hand in hands]
    for given in (hands, texts, np.array(texts), pd.Series(texts), [pc.Hand(h) for h in hands]):
        assert pc.evaluate_many(given).tolist() == EXPECTED
    with pytest.raises(pc.ParseError, match=r"row 2.*Xx"):
        pc.evaluate_many([*texts[:2], "Xx"])


@pytest.mark.parametrize("rules", plain.BOARD_RULES)
@pytest.mark.parametrize("board_size", [3, 4, 5])
def test_one_board_for_all_or_one_for_each(rules, board_size):
    own = plain.hole_size(rules)
    rows = pc.deal_many(75, own + board_size, seed=2, rules=rules)
    expected = [pc.Hand(row[:own], row[own:], rules=rules).strength for row in rows]
    assert pc.evaluate_many(rows[:, :own], rows[:, own:], rules=rules).tolist() == expected

    board = pc.Cards(rows[0, own:])
    holes = pc.deal_many(75, own, seed=3, without=board, rules=rules)
    expected = [pc.Hand(hole, board, rules=rules).strength for hole in holes]
    for hands in (holes, [pc.Cards(hole) for hole in holes]):
        assert pc.evaluate_many(hands, board, rules=rules).tolist() == expected
    holes[40, 1] = board[0].index
    with pytest.raises(pc.DuplicateCardError, match="row 40"):
        pc.evaluate_many(holes, board, rules=rules)


def test_every_count_of_rows_around_a_vector():
    for count in range(70):
        assert pc.evaluate_many(ROWS[:count]).tolist() == EXPECTED[:count]


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ((ROWS[0],), pc.PokerCrushError),
        ((ROWS[:, :4],), pc.PokerCrushError),
        ((ROWS[:0, :4],), pc.PokerCrushError),
        ((pc.deal_many(3, 8),), pc.PokerCrushError),
        ((ROWS[:, :2], ROWS[1:, 2:]), pc.PokerCrushError),
        ((np.ma.masked_equal(ROWS, 5),), pc.PokerCrushError),
        ((ROWS.astype(float),), TypeError),
        ((ROWS.tolist(),), TypeError),
        (("AsKsQsJsTs",), TypeError),
    ],
)
def test_wrong_shapes_and_types(arguments, error):
    with pytest.raises(error):
        pc.evaluate_many(*arguments)


def test_threads_change_nothing_and_name_the_first_bad_row():
    rows = pc.deal_many(500_000, seed=4)
    assert np.array_equal(pc.evaluate_many(rows, threads=1), pc.evaluate_many(rows, threads=3))
    rows[[130_000, 131_100, 499_999], 0] = 60
    with pytest.raises(pc.PokerCrushError, match="row 130000"):
        pc.evaluate_many(rows, threads=3)


def test_all_five_card_hands_give_the_published_counts():
    fives = itertools.chain.from_iterable(itertools.combinations(range(52), 5))
    strengths = pc.evaluate_many(np.fromiter(fives, np.uint8).reshape(-1, 5))
    assert np.unique(strengths).tolist() == list(range(1, 7463))
    categories = pc.category_of(strengths)
    assert categories.dtype == np.uint8
    published = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]
    assert np.bincount(categories).tolist() == published


def test_every_vector_path_can_be_chosen_and_agrees(fresh_python, vector_paths):
    code = """
        import pokercrush as pc
        print(pc.simd(), pc.evaluate_many(pc.deal_many(1001, seed=1)).tolist())
    """
    for path in vector_paths:
        assert fresh_python(code, POKERCRUSH_SIMD=path).stdout == f"{path} {EXPECTED}\n"
    # The highest path of either kind of processor limits nothing.
    for name in ("AVX512", "neon"):
        assert fresh_python(code, POKERCRUSH_SIMD=name).stdout.split()[0] == vector_paths[-1]


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's count of peak memory")
@pytest.mark.parametrize("dtype", ["u1", "i2", ">i2"])
def test_it_needs_little_memory_beyond_its_result(fresh_python, dtype):
    code = f"""
        import resource
        import numpy as np
        import pokercrush as pc
        rows = np.tile(pc.deal_many(1000, seed=1).astype("{dtype}"), (10_000, 1))
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        strengths = pc.evaluate_many(rows)
        print((resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) * 1024)
    """
    assert int(fresh_python(code).stdout) < 20e6 + 8e6


def test_deal_many_deals_each_card_to_each_place_alike():
    rows = pc.deal_many(100_000, 7, seed=5, without="As 2c")
    assert (rows.dtype, rows.shape) == (np.uint8, (100_000, 7))
    assert (np.diff(np.sort(rows).astype(int)) > 0).all()
    for place in rows.T:
        counts = np.bincount(place, minlength=52)
        assert counts[48] == counts[1] == 0
        # 49 degrees of freedom exceed 110 about once in a million.
        assert ((np.delete(counts, [1, 48]) - 2000) ** 2 / 2000).sum() < 110


def test_deal_many_repeats_and_keeps_to_its_deck():
    assert np.array_equal(pc.deal_many(70_000, seed=6)[:100], pc.deal_many(100, seed=6))
    assert not np.array_equal(pc.deal_many(100), pc.deal_many(100))
    assert sorted(pc.deal_many(1, 32, rules="french_32")[0]) == list(range(20, 52))
    with pytest.raises(pc.PokerCrushError, match="33"):
        pc.deal_many(1, 33, rules="french_32")


@pytest.mark.parametrize(
    ("rules", "size", "count"), [("razz", 5, 6175), ("2-7", 5, 7462), ("badugi", 4, 1092)]
)
def test_all_hands_give_every_strength(rules, size, count):
    indexes = itertools.chain.from_iterable(itertools.combinations(range(52), size))
    strengths = pc.evaluate_many(np.fromiter(indexes, np.uint8).reshape(-1, size), rules=rules)
    assert np.unique(strengths).tolist() == list(range(1, count + 1))
