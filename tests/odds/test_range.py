import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokercrush as pc
from pokercrush import Range


def classes(items):
    return {cards.holding for cards in Range(items)}


@pytest.mark.parametrize(
    ("text", "expected", "count"),
    [
        ("22", "22", 6),
        ("AKs", "AKs", 4),
        ("kao", "AKo", 12),
        ("AK", "AKs AKo", 16),
        ("AsKd", "AKo", 1),
        ("As Kd", "AKo", 1),
        ("A♠ K♦", "AKo", 1),
        ("ace of spades, king of diamonds", "AKo", 1),
        ("AsKd QhQd", "AKo QQ", 2),
        ("QQ+", "QQ KK AA", 18),
        ("A9s+", "A9s ATs AJs AQs AKs", 20),
        ("KT+", "KTs KJs KQs KTo KJo KQo", 48),
        ("22-44", "22 33 44", 18),
        ("44-22", "22 33 44", 18),
        ("A2s-A4s", "A2s A3s A4s", 12),
        ("T9s-76s", "T9s 98s 87s 76s", 16),
        ("J9o-T8o", "J9o T8o", 24),
        ("Axs", " ".join(f"A{rank}s" for rank in "23456789TJQK"), 48),
        ("A10s", "ATs", 4),
        ("qq+  aks,\nAQO", "QQ KK AA AKs AQo", 34),
        ("JJ+, !KK", "JJ QQ AA", 18),
        ("JJ+, KK:0", "JJ QQ AA", 18),
        ("JJ+, !KK, KK", "JJ QQ KK AA", 24),
        ("AKs+", "AKs", 4),
        ("QJs+, KQs, AKs", "QJs KQs AKs", 12),
        ("1%", "AA KK QQ", 18),
        ("", "", 0),
    ],
)
def test_what_range_text_means(text, expected, count):
    assert (classes(text), len(Range(text))) == (set(expected.split()), count)


def test_wide_items():
    assert len(Range("random")) == len(Range("100%")) == 1326
    assert len(Range("Kx")) == 4 * 48
    assert "AKo" in Range("Kx")
    assert "KK" not in Range("Kx")


def test_a_lone_pair_uses_no_card_twice(known_faults):
    for case in known_faults("range"):
        assert len({frozenset(cards) for cards in Range(case["text"])}) == case["combos"]


def test_a_share_takes_whole_classes_by_their_published_equity(reference_rows):
    rows = sorted(reference_rows("preflop-vs-random.csv"), key=lambda row: -float(row["equity"]))
    covered = 0
    for place, row in enumerate(rows, 1):
        assert classes(f"{(covered + 1) / 13.26:.4f}%") == {row["hand"] for row in rows[:place]}
        covered += len(Range(row["hand"]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AA, AKz", "AKz"),
        ("AAs", "AAs"),
        ("A", "'A'"),
        ("22-A5s", "22-A5s"),
        ("A2s-A5o", "A2s-A5o"),
        ("AKs:1.5", "from 0 to 1"),
        ("AKs:nan", "from 0 to 1"),
        ("AKs:0,5", "'5'"),
        ("101%", "101%"),
        ("!AA", "start with the exclusion"),
        ("76s+", "'76s'.*'AKs-76s'"),
        ("As Kd Qh", "3 cards"),
    ],
)
def test_nothing_is_dropped_or_guessed(text, cause):
    with pytest.raises(pc.ParseError, match=cause):
        Range(text)


def test_items_come_from_text_iterables_and_mappings():
    expected = Range("AA, AKs:0.5, 7h2c")
    assert Range(["AA", "AKs:0.5", pc.Cards("2c7h")]) == expected
    assert Range({"AA": 1, "AKs": 0.5, pc.Cards("7h2c"): 1, "KK": 0}) == expected
    assert Range(expected.items()) == Range(dict(expected.items())) == expected
    assert all(high > low for high, low in expected)
    with pytest.raises(pc.DuplicateCardError):
        Range("AsAs")
    with pytest.raises(pc.PokerCrushError, match="from 0 to 1"):
        Range({"AA": 2})


def test_membership_weights_and_blockers():
    ours = Range("QQ+, AKs:0.5, !AsAh")
    assert ("KK" in ours, "AA" in ours, "AdAc" in ours, "AKs" in ours) == (True, False, True, True)
    assert [ours.weight(cards) for cards in ("KsAs", "KhKd", "AsAh")] == [0.5, 1, 0]
    assert len(ours.without("Ks Qs")) == 3 + 3 + 5 + 3


ITEMS = ["random", "22+", "TT", "A2s+", "KTo+", "Kx", "T9s-54s", "AsKd", "7h7c", "AK", "20%"]
WEIGHTS = st.sampled_from([0, 1, 1, 0.5, 1 / 3, 1e-9])
ranges = st.dictionaries(st.sampled_from(ITEMS), WEIGHTS, max_size=6).map(Range)


@given(ranges, ranges)
def test_the_operators_work_weight_by_weight(first, second):
    a, b = dict(first.items()), dict(second.items())
    assert dict((first | second).items()) == {c: max(a.get(c, 0), b.get(c, 0)) for c in a | b}
    assert dict((first & second).items()) == {c: min(a[c], b[c]) for c in a if c in b}
    assert dict((first - second).items()) == {c: a[c] for c in a if c not in b}


@given(ranges)
def test_text_and_repr_read_back_equal(ours):
    assert Range(str(ours)) == eval(repr(ours)) == ours
    assert hash(Range(str(ours))) == hash(ours)


def test_the_notation_is_short():
    assert str(Range("AA KK QQ AKs AKo AQs 55 44 33")) == "QQ+,33-55,AQs+,AKo"
    assert str(Range("random") - "72o") == "random,!72o"
