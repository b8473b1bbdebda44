"""Lowball, badugi, hi-lo and the larger forms of Omaha."""

import json
import os
import pickle
import subprocess
import sys
from fractions import Fraction

import pytest

import pokercrush as pc
from poker import plain, samples

HI_LO = [rules for rules in plain.ALL_RULES if rules.endswith("hi_lo")]
LOWBALL = ["ace_to_five", "deuce_to_seven", "badugi"]


def texts(cards):
    return [str(card) for card in cards]


def test_every_showdown_of_the_reference_data(reference_rows):
    rows = reference_rows("variant-showdowns.csv")
    assert {row["rules"] for row in rows} == set(plain.ALL_RULES) - set(plain.RULES)
    for row in rows:
        result = pc.showdown(row["hands"].split(), row["board"], rules=row["rules"])
        shares = [float(Fraction(share)) for share in row["shares"].split()]
        assert list(result.shares) == shares, row
        assert result.winners == tuple(seat for seat, share in enumerate(shares) if share)
        assert set(result.winners) == {*result.high_winners, *result.low_winners}


@pytest.mark.parametrize(
    ("name", "rules"),
    {
        "holdem": "STANDARD",
        "Hold'em": "STANDARD",
        "6+": "SHORT_DECK",
        "PLO": "OMAHA",
        "plo5": "OMAHA_5",
        "plo6": "OMAHA_6",
        "plo8": "OMAHA_HI_LO",
        "razz": "ACE_TO_FIVE",
        "2-7": "DEUCE_TO_SEVEN",
        "Omaha Hi-Lo": "OMAHA_HI_LO",
    }.items(),
)
def test_the_players_names_for_rules(name, rules):
    assert pc.Rules(name) is pc.Holdem(rules=name).rules is pc.Rules[rules]


@pytest.mark.parametrize("rules", sorted(set(plain.ALL_RULES) - set(plain.RULES)))
def test_hands_agree_with_the_plain_ranking(rules):
    ranked = set()
    for own, board in samples.hands(rules, 240):
        hand, key = pc.Hand(own, board, rules=rules), plain.rank_key(own, board, rules)
        ranked.add((key, hand.strength))
        assert hand.category.name.lower() == plain.category(own, board, rules)
        assert set(texts(hand.best)) in map(set, plain.fives(own, board, rules))
        assert plain.five_card_key(texts(hand.best), rules) == key
        combination = hand.extract()
        assert combination.cards + hand.kickers == hand.best
        for again in (eval(repr(combination), vars(pc)), pickle.loads(pickle.dumps(combination))):
            assert (again, str(again)) == (combination, str(combination))
    keys, strengths = zip(*sorted(ranked), strict=True)
    assert len(set(keys)) == len(keys) and list(strengths) == sorted(set(strengths))


@pytest.mark.parametrize("rules", LOWBALL)
def test_combinations_keep_the_order_of_their_hands(rules):
    hands = sorted(pc.Hand(*hand, rules=rules) for hand in samples.hands(rules, 400))
    combinations = [hand.extract() for hand in hands]
    assert combinations == sorted(combinations)
    lows = [hand for hand in hands if not hand.kickers]
    assert len(set(lows)) == len({hand.extract() for hand in lows})


@pytest.mark.parametrize("rules", HI_LO)
def test_lows_agree_with_the_plain_ranking(rules):
    hands = list(samples.hands(rules, 300))
    made = [pc.Hand(own, board, rules=rules) for own, board in hands]
    strengths = pc.evaluate_many(made, low=True).tolist()
    assert 10 < sum(map(bool, strengths)) < len(hands)
    for (own, board), hand, strength in zip(hands, made, strengths, strict=True):
        key, low = plain.low_key(own, board, rules), hand.low
        assert pc.evaluate(own, board, rules=rules, low=True) == strength
        assert pc.evaluate(hand.hole, hand.board, low=True, rules=hand.rules) == strength
        assert pc.evaluate(hand.hole, hand.board, rules=hand.rules, low=False) == hand.strength
        if key is None:
            assert (low, strength, hand.to_dict()["low"]) == (None, 0, None)
            continue
        assert (low.rules, low.strength) == (pc.Rules.ACE_TO_FIVE, strength)
        assert plain.five_card_key(texts(low.cards), "ace_to_five") == key
        assert set(texts(low.cards)) in map(set, plain.fives(own, board, rules))
        assert pickle.loads(pickle.dumps(low)) == low == eval(repr(low), vars(pc))


IN_BULK = """
import json, sys
import pokercrush as pc

def ranked(rules, own, board, low):
    rows = pc.deal_many(131, own + board, seed=1)
    boards = rows[:, own:] if board else None
    return pc.evaluate_many(rows[:, :own], boards, rules=rules, low=low).tolist()

print(json.dumps([ranked(*case) for case in json.load(sys.stdin)]))
"""


@pytest.mark.parametrize("path", ["portable", "avx2", "avx512"])
def test_every_vector_path_gives_the_strengths_of_single_hands(path):
    cases = [
        (rules, own, board, low)
        for rules in plain.ALL_RULES[len(plain.RULES) - 1 :]
        for own, board in samples.sizes(rules)
        for low in [False, True][: 1 + (rules in HI_LO)]
    ]
    command, environment = [sys.executable, "-c", IN_BULK], os.environ | {"POKERCRUSH_SIMD": path}
    output = subprocess.check_output(command, input=json.dumps(cases), env=environment, text=True)
    for (rules, own, board, low), strengths in zip(cases, json.loads(output), strict=True):
        rows = pc.deal_many(131, own + board, seed=1)
        assert strengths == [pc.evaluate(r[:own], r[own:], rules=rules, low=low) for r in rows]


@pytest.mark.parametrize(
    ("rules", "cards", "best", "words"),
    [
        ("razz", "As 2s 3s 4s 5s Kd Kh", "5s 4s 3s 2s As", "five-four low"),
        ("razz", "Ah As 2d 2c 3h 3s 9d", "Ah As 9d 3h 2d", "pair of aces"),
        ("razz", "Ah As 2d 2c 9h", "2d 2c Ah As 9h", "two pair, twos and aces"),
        ("2-7", "7s 5d 4c 3h 2s", "7s 5d 4c 3h 2s", "seven-five low"),
        ("2-7", "As 5d 4c 3h 2s", "As 5d 4c 3h 2s", "ace-five low"),
        ("2-7", "6s 5d 4c 3h 2s", "6s 5d 4c 3h 2s", "straight, six high"),
        ("2-7", "6s 5d 4c 3h 2s Kd", "Kd 5d 4c 3h 2s", "king-five low"),
        ("badugi", "As 2d 3c 4h", "4h 3c 2d As", "four-three badugi"),
        ("badugi", "As 2s 3c 7h", "7h 3c As", "three-card seven-three"),
        ("badugi", "As Ad 5s 9d", "5s Ad", "two-card five-ace"),
        ("badugi", "As 2s 3s Ks", "As", "one-card ace"),
    ],
)
def test_a_low_reads_as_players_say_it(rules, cards, best, words):
    hand = pc.Hand(cards, rules=rules)
    assert (str(hand.best), str(hand.extract())) == (best, words)


@pytest.mark.parametrize(
    ("rules", "hands", "board", "reason"),
    [
        (
            "2-7",
            "7s5d4c3h2s 8d6c4h3s2d",
            "",
            "Player 1 wins with a seven-five low, which beats an eight-six low.",
        ),
        (
            "razz",
            "7s5d4c3h2s 7d5c4h3sAd",
            "",
            "Player 2 wins with a seven-five low: the ace in it beats the two.",
        ),
        (
            "razz",
            "AsAd9c3h2s AhAc8h7s6d",
            "",
            "Player 2 wins with a pair of aces: the eight kicker beats the nine.",
        ),
        (
            "badugi",
            "As2s3c7h 8s6d4c2h",
            "",
            "Player 2 wins with an eight-six badugi, which beats a three-card seven-three.",
        ),
        (
            "hi_lo",
            "KsKd As2d Ah2c",
            "Kh 7s 5c 3d Jh",
            "Player 1 wins the high half with three kings, which beats ace high; "
            "Player 2 and Player 3 share the low half with a seven-five low.",
        ),
        (
            "plo8",
            "As2d3c4h KsKdQcQh",
            "Kh 7s 5c Td Jh",
            "Player 2 wins the whole pot with three kings, which beats ace high; nobody has a low.",
        ),
    ],
)
def test_reasons(rules, hands, board, reason):
    result = pc.showdown(hands.split(), board, rules=rules)
    assert result.reason == reason
    assert len({reason, result._reason("fr"), result._reason("id")}) == 3


def test_a_low_half_shows_in_text_and_in_pictures():
    result = pc.showdown(["KsKd", "As2d", "QhQc"], "Kh 7s 5c 3d Jh", rules="hi_lo")
    assert (result.high_winners, result.low_winners) == ((0,), (1,))
    assert result.to_dict()["low_winners"] == [1]
    assert "As 2d (high card, ace; seven-five low)" in str(result)
    picture = result._repr_html_()
    assert "★ high" in picture and "★ low" in picture and "two of diamonds, in the low" in picture
    assert "seven-five low" in result.hands[1]._repr_html_()
    assert "no low" in result.hands[0]._repr_html_()


def test_without_a_split_the_high_winners_are_the_winners():
    result = pc.showdown(["As2d", "KsKd"], "Kh 7s 5c 3d Jh")
    assert (result.high_winners, result.low_winners, result.hands[0].low) == ((1,), (), None)


@pytest.mark.parametrize(
    ("rules", "cards", "thrown"),
    [
        ("razz", "9s 7d 4c 3h As", ""),
        ("razz", "Ks 7d 4c 3h As", "Ks"),
        ("razz", "4s 4d 9c 3h As", "4d 9c"),
        ("razz", "Ks Kd Qc Jh Ts", "Kd Ks Qc"),
        ("2-7", "Ts 7d 4c 3h 2s", ""),
        ("2-7", "As 7d 4c 3h 2s", "As"),
        ("2-7", "7s 6d 5c 4h 3s", "7s"),
        ("2-7", "8s 6s 5s 3s 2s", "8s"),
        ("hi_lo", "8s 6d 5c 3h As", ""),
        ("hi_lo", "6s 6d 5c 3h As", "6d"),
        ("hi_lo", "Ks Qd 5c 3h As", "Ks Qd"),
        ("hi_lo", "Ks Kd 5c 3h As", "As 5c 3h"),
        ("hi_lo", "5s 5d 3c 3h As", "As"),
    ],
)
def test_keep_draws_to_a_low(rules, cards, thrown):
    assert set(pc.strategy("draw", "keep")(pc.Hand(cards, rules=rules))) == set(pc.Cards(thrown))


@pytest.mark.parametrize("rules", ["razz", "2-7", "hi_lo"])
def test_keep_beats_standing_pat(rules):
    keep, gained = pc.strategy("draw", "keep"), 0
    for seed in range(400):
        game = pc.FiveCardDraw(2, seed=seed, rules=rules)
        game.discard(keep(game.hands[0]))
        game.discard()
        gained += game.showdown().shares[0]
    assert gained > 0.56 * 400


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: pc.Holdem(rules="badugi"), "four cards, with no board"),
        (lambda: pc.FiveCardDraw(rules="badugi"), "four cards"),
        (lambda: pc.FiveCardDraw(rules="plo8"), "two hole cards and three of a board"),
        (lambda: pc.Holdem(8, rules="plo6"), "2 to 7 players"),
        (lambda: pc.Hand("As 2d 3c 4h 5s", rules="badugi"), "four cards, not 5"),
        (lambda: pc.Hand("As 2d", "3c 4h", rules="badugi"), "no board"),
        (lambda: pc.Hand("As 2d 3c 4h", "5s 6s 7s", rules="plo5"), "five cards and a board"),
        (lambda: pc.evaluate("As 2d 3c 4h 5s", low=True), "only hi-lo"),
        (lambda: pc.evaluate_many([], rules="razz", low=True), "only hi-lo"),
        (lambda: pc.evaluate_many(pc.deal_many(1), low=True), "only hi-lo"),
        (lambda: pc.Straight("6s 5d 4c 3h 2s", rules="razz"), "do not count"),
        (lambda: pc.Straight("5d 4c 3h 2s As", rules="2-7"), "in sequence"),
        (lambda: pc.HighCard("6s 5d 4c 3h 2s", rules="2-7"), "no other combination"),
        (lambda: pc.HighCard("6s 5s", rules="badugi"), "no rank or suit twice"),
        (lambda: pc.equity(["As2d3c4h", "random"], rules="badugi"), "no board"),
        (lambda: pc.outs("As 2d", "3c 4h Ks", rules="razz"), "lowest hand wins"),
        (lambda: pc.category_of(1093, rules="badugi"), "from 1 to 1092"),
    ],
)
def test_a_refusal_says_why(call, why):
    with pytest.raises(pc.PokerCrushError, match=why):
        call()
