"""`OmahaRange` and equity against it, beside patterns matched to one holding at a time."""

import json
import math
import pickle
import random
import re
import statistics
from collections import Counter
from itertools import combinations

import pytest
from notebook.gallery import Read
from pytest import approx

import pokercrush as pc
from odds import brute_force
from poker import plain
from pokercrush._cli import main

pytestmark = pytest.mark.once

DECK = list(plain.deck("standard"))
SIZES = {"omaha": 4, "omaha_5": 5, "omaha_6": 6, "omaha_hi_lo": 4, "omaha_5_hi_lo": 5}


def matcher(pattern):
    body, ending = re.fullmatch(r"(.*?)(ds|ss|r|)", pattern).groups()
    parts = re.findall(r"[2-9TJQKA][shdc]?", body)
    named, ranks = {it for it in parts if len(it) == 2}, Counter(it[0] for it in parts)

    def fits(cards):
        held = "".join(cards)
        if not named.issubset(cards) or any(held.count(it) < n for it, n in ranks.items()):
            return False
        suited = sum(held.count(suit) >= 2 for suit in "shdc")
        return ending in ("", ["r", "ss", "ds", "ds"][suited])

    return fits


def listed(text, cards, size):
    """The weight of each holding of these cards that is in the range."""
    weights, holdings = {}, list(combinations(cards, size))
    for item in text.split(", "):
        pattern, _, weight = item.lstrip("!").partition(":")
        weight = 0 if item[0] == "!" else float(weight or 1)
        weights |= dict.fromkeys(filter(matcher(pattern), holdings), weight)
    return {holding: weight for holding, weight in weights.items() if weight}


def all_but(cards):
    return [card for card in DECK if card not in cards.split()]


@pytest.mark.parametrize(
    ("text", "rules", "count"),
    [
        ("AA**", "omaha", 6961),
        ("aaxx", "plo8", 6961),
        ("KQJT", "omaha", 4**4),
        ("KQJTr", "omaha", math.factorial(4)),
        ("AAKKds", "omaha", math.comb(4, 2)),
        ("AsKs**", "omaha", math.comb(50, 2)),
        ("A♠K♠**", "omaha", math.comb(50, 2)),
        ("****ds", "omaha", 6 * math.comb(13, 2) ** 2),
        ("****r", "omaha", 13**4),
        ("As Ks Qd Jd", "omaha", 1),
        ("AsKsQdJd 2c3c4c5c", "omaha", 2),
        ("random, !A***", "omaha", math.comb(48, 4)),
        ("", "omaha", 0),
        (
            "*****ss",
            "plo5",
            4 * sum(math.comb(13, n) * math.comb(3, 5 - n) * 13 ** (5 - n) for n in (2, 3, 4, 5)),
        ),
        ("AA****", "plo6", sum(math.comb(4, n) * math.comb(48, 6 - n) for n in (2, 3, 4))),
        ("******", "plo6", math.comb(52, 6)),
    ],
)
def test_sizes_follow_from_counting(text, rules, count):
    holdings = pc.OmahaRange(text, rules=rules)
    assert len(holdings) == holdings.combos == count
    assert eval(repr(holdings), vars(pc)) == holdings == pickle.loads(pickle.dumps(holdings))


def test_a_whole_range_has_the_size_of_its_list():
    text = "AA**, KQ**ds:0.5, !AsK**, T9h8*ss:0.25"
    weights, holdings = listed(text, DECK, 4), pc.OmahaRange(text)
    assert (len(holdings), holdings.combos) == (len(weights), approx(sum(weights.values())))


@pytest.mark.parametrize("rules", ["omaha", "omaha_5", "omaha_6"])
def test_random_patterns_weigh_each_holding_as_a_plain_match_does(rules):
    rng, size = random.Random(1), SIZES[rules]
    for _ in range(15):
        cards = rng.sample([card for card in DECK if card[0] in "AKT52"], 10)
        items = []
        for nth in range(rng.randint(1, 5)):
            held = rng.sample(cards, size)
            parts = [rng.choice([it, it[0], it[0], "*", "x"]) for it in held[:-1]]
            suited = sum(count >= 2 for count in Counter(it[1] for it in held).values())
            pattern = "".join(parts) + "*" + rng.choice(["", ["r", "ss", "ds", "ds"][suited]])
            items.append(
                rng.choice(["{}", "{}:0.5", "{}:0.25", "!{}" if nth else "{}"]).format(pattern)
            )
        text = ", ".join(items)
        weights, holdings = listed(text, cards, size), pc.OmahaRange(text, rules=rules)
        assert pc.OmahaRange(str(holdings), rules=rules) == holdings
        for held in combinations(cards, size):
            assert holdings.weight(held) == weights.get(held, 0), (text, held)
            assert (held in holdings) == (held in weights)


def test_ranges_are_equal_by_their_holdings():
    aces, again = pc.OmahaRange("AA**"), pc.OmahaRange("AAxxds, *A*Ass, AA**r")
    assert aces == again and hash(aces) == hash(again)
    assert aces not in (pc.OmahaRange("AA**:0.5"), pc.OmahaRange("AA**", rules="plo8"))
    assert "AAKKds" in aces and "As Ah Ad 2c" in aces and "AK**" not in aces


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        ("AA", "omaha", "'AA'.*four ranks"),
        ("AA**", "plo5", "five ranks"),
        ("AA**, KK*?", "omaha", r"'KK\*\?'"),
        ("AsAs**", "omaha", "As"),
        ("AAAAds", "omaha", "no holding fits"),
        ("AA***r", "plo5", "no holding fits"),
        ("!AA**", "omaha", "random"),
        ("AA**:2", "omaha", "weight"),
        ("AA**", "holdem", "needs Omaha rules"),
        ("AA**," * 20_000, "omaha", "64 KiB"),
    ],
    ids=lambda it: it[:20],
)
def test_bad_text_is_refused_with_its_cause(text, rules, cause):
    with pytest.raises(pc.PokerCrushError, match=cause):
        pc.OmahaRange(text, rules=rules)


LIVE = "As Ah Ad Ac Ks Kh Kd Qs Qh Js Jd 3s 2h 2d"


@pytest.mark.parametrize(
    ("players", "board", "live", "rules"),
    [
        (["AA**ds, KKQ*:0.5", "AKQJ, !AsK**"], "Ts 7h 4d 5c", LIVE, "omaha"),
        (["AsAh2h3s", "AK**ss, A2**:0.25"], "Ts 7h 4d", LIVE, "omaha_hi_lo"),
        (["AAKK", "AQJ*", "K2**:0.5, QQ**"], "Ts 7h 4d 5c 9s", LIVE, "omaha"),
        (["AAKK*ds", "AQJ2*, QQJJ*:0.1"], "Ts 7h 4d 5c 8s", LIVE, "omaha_5_hi_lo"),
        (["AAKQJ*", "KK22**ds"], "Ts 7h 4d 5c 8s", LIVE, "omaha_6"),
        # Here all suits but spades are alike, and then none, for the sake of one pattern.
        (["AAK*", "AQQ*"], "Ts 7s 4s 5s", "As Ah Ad Ac Kh Kd Kc Qh Qd Qc Js", "omaha"),
        (["AAK*", "AQQ*, !AhQd**"], "Ts 7s 4s 5s", "As Ah Ad Ac Kh Kd Kc Qh Qd Qc Js", "omaha"),
    ],
)
def test_exact_equity_agrees_with_a_plain_count(players, board, live, rules):
    dead = all_but(f"{board} {live}")
    ranges = [listed(text, live.split(), SIZES[rules]) for text in players]
    expected = brute_force.equity(ranges, board.split(), dead, rules)
    result = pc.equity(players, board, dead=dead, rules=rules)
    assert result.exact and result.deals == expected.deals
    for name in ("equity", "win", "tie"):
        assert getattr(result, name) == approx(getattr(expected, name))


SPARSE = all_but(f"{LIVE} Ts 7h 4d 5c 9s")
CROWDED = all_but(f"{LIVE} Ts 7h 4d 5c 9s Kc Qd Qc Jh 8c 6h")


@pytest.mark.parametrize(
    ("players", "board", "dead", "rules"),
    [
        (["KsKhQsJh", "AA**"], "Qd 7s 2h", "", "omaha"),
        (["KsKhQsJh", "****ds:0.2, A***"], "Qd 7s 2h 3c 9d", "", "omaha"),
        (["As2sKhQd5c", "*****ss:0.3, A3***"], "Qs 7s 4h 8c 9d", "", "omaha_5_hi_lo"),
        (["KsKhQsJh9c8c", "A*****:0.3, QQ****ds"], "Qd 7s 2h 3c 9d", "5s5h5d5c6s6h6d6c", "omaha_6"),
        (["AAK*", "AKQ*ds, KKQ*:0.2"], "Qd 7s 2h 3c", "", "omaha"),
        (["AK22, AK32", "QQJ3:0.3, KKQJ", "AJ86"], "Ts 7h 4d 5c 9s", CROWDED, "omaha"),
        # These collide so often that they draw in turn.
        (["AK**", "AK**ds, QQJ*:0.1", "AQ**"], "Ts 7h 4d 5c 9s", SPARSE, "omaha"),
        (["AAKK, AAQ2:0.1", "AKQJ", "AK**"], "Ts 7h 4d 5c", SPARSE, "omaha_hi_lo"),
    ],
)
def test_samples_are_unbiased_and_know_their_error(players, board, dead, rules):
    question = {"players": players, "board": board, "dead": dead, "rules": rules}
    exact = pc.equity(**question, method="exact")
    samples = [pc.equity(**question, samples=5000, seed=seed) for seed in range(30)]
    for seat, equity in enumerate(exact.equity):
        found = [sample.equity[seat] for sample in samples]
        error = statistics.mean(sample.error[seat] for sample in samples)
        assert statistics.mean(found) == approx(equity, abs=4 * error / math.sqrt(30))
        assert statistics.stdev(found) == approx(error, rel=0.45)


@pytest.mark.parametrize("players", [["AA**"] * 2, ["AK**"] * 4, ["****ds"] * 10])
def test_like_players_get_like_shares_on_any_threads(players):
    one, two = (pc.equity(players, rules="plo", samples=20_000, seed=1, threads=n) for n in (1, 2))
    assert one == two
    assert one.equity == approx([1 / len(players)] * len(players), abs=4.5 * max(one.error))


@pytest.mark.parametrize("method", ["auto", "sample"])
@pytest.mark.parametrize(
    "players",
    [
        ["AA**"] * 3,
        ["A***"] * 5,
        ["As***", "AsK**"],
        ["AsAhAd2c", "AA**"],
        ["AAAKr", "AQJ*, !AQJ*"],
    ],
)
def test_players_who_cannot_be_dealt_are_refused(players, method):
    with pytest.raises(pc.PokerCrushError, match=r"cannot (all )?be dealt"):
        pc.equity(players, rules="omaha", method=method)


def test_a_range_brings_its_rules_and_suits_those_of_its_size():
    aces, board = pc.OmahaRange("AA**ds"), "Qd 7s 2h 3c 8d"
    result = pc.equity(["KsKhQsJh", aces], board)
    assert result == pc.equity(["KsKhQsJh", "AAxxds"], board, rules="omaha")
    assert result.players[1] == aces and eval(repr(result), vars(pc)) == result
    assert pc.equity(["KsKhQsJh", aces], board, rules="plo8").rules is pc.Rules.OMAHA_HI_LO
    for rules, cause in (("plo5", "four cards a holding"), ("holdem", "needs Omaha rules")):
        with pytest.raises(pc.PokerCrushError, match=cause):
            pc.equity(["random", aces], rules=rules)


def test_the_picture_lists_the_patterns():
    text = Read(pc.OmahaRange("AAxx, KQJTds:0.5")).text
    assert "AA**|6,961|100%" in text and "KQJTds|36|50%" in text and "6,997 holdings" in text


def test_the_command(capsys):
    players, board = ["KsKhQsJh", "AA**,QQxxds:0.5"], "Qd7s2h3c"
    assert main(["equity", *players, "--board", board, "--rules", "plo", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == pc.equity(players, board, rules="plo").to_dict()
