import json

import pandas as pd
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
        ("AKs:50", "AKs:50%"),
        ("AKs:150%", "up to 100%"),
        ("10%-120%", "10%-120%"),
        ("AKs 50%", "'AKs:50%'.*'AKs, 50%'"),
        ("QQ+ AKs 50 %", "'AKs:50%'.*'AKs, 50%'"),
        ("AKs:0,75", "'AKs:0.75'.*'AKs:0, 75'"),
        ("AA,AKs:0,25 KK", "'AKs:0.25'.*'AKs:0, 25'"),
        ("AKs:1,5", "from 0 to 1"),
        ("AKs@0.5", "'AKs:0.5'.*'AKs:0.5%'"),
        ("[1]AKs[/1]", "'AKs:1'.*'AKs:1%'"),
        ("AA, 50: KK, QQ", r"'0.5\(KK, QQ\)'.*'KK:0.5, QQ'"),
        ("75:99", "from 0 to 1"),
        ("AA, 50:", "'50'"),
        ("[75]AKs", r"no closing '\[/75\]'"),
        ("[50]AKs[/25]", "no closing"),
        ("AKs[/50]", "cannot read"),
        ("0.5(AKs", "no closing"),
        ("50(AKs)", "from 0 to 1"),
        ("[50]AKs:0.5[/50]", "two weights"),
        ("[50]25: AKs[/50]", "two weights"),
        ("Ac2c-Ad5d", "Ac2c-Ad5d"),
        ("7c6c+", "'7c6c'.*'AcKc-7c6c'"),
        ("{AA, KK", "cannot read"),
        ("101%", "101%"),
        ("!AA", "start with the exclusion"),
        ("76s+", "'76s'.*'AKs-76s'"),
        ("As Kd Qh", "3 cards"),
    ],
)
def test_nothing_is_dropped_or_guessed(text, cause):
    with pytest.raises(pc.ParseError, match=cause):
        Range(text)


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("AKs:50%, AQs: 33.3 %", "AKs:0.5, AQs:0.333"),
        ("AKs:0,5,AQs:0,125 AJs:1,0;ATs:12,5%", "AKs:0.5, AQs:0.125, AJs, ATs:0.125"),
        ("JJ+,KK:0,75", "JJ, QQ, AA, 75s, 75o"),
        ("AKs:0, 75", "75s, 75o"),
        ("AKs:0,75s,AQs:0,22:0.5,AA:1,33", "75s, 22:0.5, AA, 33"),
        ("72o 1%", "72o, QQ+"),
        ("AKs, 1%", "AKs, QQ+"),
        ("2d2c: 1,AhKs: 0.5", "2d2c, AhKs:0.5"),
        ("AA,[25%]AKs,AQs[/25%],KK", "KK+, AQs+:0.25"),
        ("[50.0]AKs[/50.0], [0.5]AQs[/0.5] [12,5]22[/12,5]", "AKs:0.5, AQs:0.005, 22:0.125"),
        ("AA@100,AKs@50,AQs@1", "AA, AKs:0.5, AQs:0.01"),
        ("AA, 0.8(AKs, KK), 40%(AQo+)", "AA, AKs:0.8, KK:0.8, AQo+:0.4"),
        ("100: AA, AKo, 75: AQo-ATo, 22, 50:99", "AA, AKo, ATo-AQo:0.75, 22:0.75, 99:0.5"),
        ("AA, 50%: KK", "AA, KK:0.5"),
        ("75:0.5, 1%:50%", "75s:0.5, 75o:0.5, QQ+:0.5"),
        ("Kx+", "A2+, K2+"),
        ("Kxs+", "A2s+, K2s+"),
        ("20.4%, 22+ Ax+", "22+, A2+"),
        ("0.9%, 22", "KK+, QQ:0, 22"),
        ("Ac2c-Ac4c", "Ac2c, Ac3c, Ac4c"),
        ("9h8d-7h6d", "9h8d, 8h7d, 7h6d"),
        ("KsKh-QhQs", "KsKh, QsQh"),
        ("AhJh+, KsKd+", "AhJh, AhQh, AhKh, KsKd, AsAd"),
        ("{ 77+, AKs }", "77+, AKs"),
        ("['AA', 'KK']", "KK+"),
        ("[AsKd], [QhQd]", "AsKd, QhQd"),
        ("“22—44”", "22, 33, 44"),
        ("Any two", "random"),
        ("XX", "random"),
    ],
)
def test_what_other_tools_write(written, plain):
    assert Range(written) == Range(plain)


@pytest.mark.parametrize("band", ["10%-20%", "10-20%", "20% - 10%"])
def test_a_band_is_what_the_larger_share_adds(band):
    assert Range(band) == Range("20%") - "10%"


def test_notation_that_was_reported_as_misread(reference_data):
    cases = json.loads((reference_data / "notation-faults.json").read_text(encoding="utf-8"))
    cases = [case for case in cases if case["kind"] == "weights"]
    assert cases
    for case in cases:
        if case.get("refuse"):
            with pytest.raises(pc.ParseError, match="two things"):
                Range(case["text"])
        else:
            assert sum(weight for _, weight in Range(case["text"]).items()) == case["combos"], case


def test_a_set_is_read_only_where_order_cannot_matter():
    assert Range({"QQ+", "KK", ("AKs", 0.5), "72o:0"}) == Range("QQ+, AKs:0.5")
    assert Range(frozenset({"QJs+", "KQs", "AKs"})) == Range("AKs-QJs")
    for items in ({"QQ+", "AA:0"}, {"QQ+", "!AA"}, {Range("AK"), ("AKs", 0.5)}):
        with pytest.raises(pc.PokerCrushError, match="no order"):
            Range(items)


def test_a_series_gives_its_items_or_its_weights():
    table = pd.DataFrame({"hand": ["AA", "AKs"], "weight": [1, 0.5]})
    assert Range(table.set_index("hand")["weight"]) == Range("AA, AKs:0.5")
    assert Range(pd.Series({"AA": True, "KK": False})) == Range("AA")
    labelled = table.set_index("hand", drop=False)["hand"], pd.Series({"pair": "AA", "ace": "AKs"})
    for hands in (table["hand"], *labelled):
        assert Range(hands) == Range("AA, AKs")
    with pytest.raises(TypeError, match="the weight of 'AKs'"):
        Range(pd.Series({"AKs": "50%"}))
    with pytest.raises(pc.ParseError, match="AKz"):
        Range(pd.Series({"AKz": 0.5}))


def test_a_table_is_not_read_by_its_column_labels():
    with pytest.raises(TypeError, match=r"one column.*DataFrame"):
        Range(pd.DataFrame({"AA": [0.5], "KK": [0]}))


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
