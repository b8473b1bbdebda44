"""The combination classes: their parts, checks, order and words."""

from itertools import pairwise

import pytest

import pokercrush as pc
from poker import plain, samples

ACES = pc.Pair("As", "Ah")
JACKS = pc.Pair("Js", "Jh")
THREE_ACES = pc.ThreeOfAKind(ACES, "Ac")

# From the lowest, each with its English and its French.
LADDER = [
    (pc.HighCard("Td"), "high card, ten", "10 de carreau"),
    (ACES, "pair of aces", "Paire (as de pique,as de coeur)"),
    (
        pc.TwoPair(JACKS, ACES),
        "two pair, aces and jacks",
        "Deux paires (Paire (as de pique,as de coeur),Paire (valet de pique,valet de coeur))",
    ),
    (THREE_ACES, "three of a kind, aces", "Brelan (as de pique,as de coeur,as de trefle)"),
    (
        pc.Straight("As 2d 3c 4h 5s"),
        "straight, five high",
        "Quinte (5 de pique,4 de coeur,3 de trefle,2 de carreau,as de pique)",
    ),
    (
        pc.Flush("2h Qh 9h Kh 7h"),
        "flush, king high",
        "Flush (roi de coeur,dame de coeur,9 de coeur,7 de coeur,2 de coeur)",
    ),
    (
        pc.FullHouse("6s 6d 6c", ACES),
        "full house, sixes full of aces",
        "Full (Brelan (6 de pique,6 de carreau,6 de trefle),Paire (as de pique,as de coeur))",
    ),
    (
        pc.FourOfAKind(THREE_ACES, "Ad"),
        "four of a kind, aces",
        "Poker (as de pique,as de coeur,as de trefle,as de carreau)",
    ),
    (
        pc.StraightFlush("5c 6c 7c 8c 9c"),
        "straight flush, nine high",
        "Quinte flush (9 de trefle,8 de trefle,7 de trefle,6 de trefle,5 de trefle)",
    ),
]
COMBINATIONS = [combination for combination, _, _ in LADDER]


@pytest.mark.parametrize(("combination", "english", "french"), LADDER)
def test_english_and_french(combination, english, french):
    assert str(combination) == f"{combination}" == english
    assert f"{combination:fr}" == french


def test_categories_ranks_and_order():
    assert [combination.category for combination in COMBINATIONS] == list(pc.Category)
    assert [c.rank.pips for c in COMBINATIONS] == [10, 14, 14, 14, 5, 13, 6, 14, 9]
    assert all(lower < higher for lower, higher in pairwise(COMBINATIONS))


def test_the_classes_show_how_they_are_built():
    assert all(isinstance(combination, pc.Combination) for combination in COMBINATIONS)
    of_five = [type(c) for c in COMBINATIONS if isinstance(c, pc.FiveCards)]
    assert of_five == [pc.Straight, pc.Flush, pc.StraightFlush]
    assert issubclass(pc.StraightFlush, pc.Straight)
    for base in (pc.Combination, pc.FiveCards):
        with pytest.raises(TypeError):
            base("As Ks Qs Js Ts")


def test_the_parts():
    full_house, two_pair = pc.FullHouse(THREE_ACES, JACKS), pc.TwoPair(JACKS, ACES)
    for part, expected in [
        (THREE_ACES.pair, ACES),
        (pc.FourOfAKind(THREE_ACES, "Ad").three_of_a_kind, THREE_ACES),
        (full_house.three_of_a_kind, THREE_ACES),
        (full_house.pair, JACKS),
        (two_pair.high, ACES),
        (two_pair.low, JACKS),
    ]:
        assert (type(part), part.cards) == (type(expected), expected.cards)


def test_a_combination_reads_as_its_cards():
    assert (len(THREE_ACES), list(THREE_ACES)) == (3, list(pc.Cards("As Ah Ac")))
    assert ("Ac" in THREE_ACES, "Ad" in THREE_ACES) == (True, False)


def test_a_straight_flush_is_built_from_a_straight_of_one_suit():
    royal = "As Ks Qs Js Ts"
    assert pc.Flush(royal).category is pc.Category.FLUSH
    assert pc.Straight(royal) < pc.StraightFlush(pc.Straight(royal)) == pc.Hand(royal).extract()


@pytest.mark.parametrize(
    ("kind", "parts", "rules", "message"),
    [
        (pc.HighCard, ["As Kd"], None, "one card, not 2"),
        (pc.HighCard, ["2s"], "french_32", "2s is not in the deck"),
        (pc.Pair, ["As", "Kd"], None, "two cards of one rank, which As Kd is not$"),
        (pc.Pair, ["As Ah", ""], None, "expected one card, not 2"),
        (pc.ThreeOfAKind, [ACES, "Kd"], None, "three cards of one rank"),
        (pc.ThreeOfAKind, ["As", "Ah Ad"], None, "a pair is"),
        (pc.FourOfAKind, [THREE_ACES, "Kd"], None, "four cards of one rank"),
        (pc.FourOfAKind, [ACES, "Ad"], None, "three of a kind is"),
        (pc.TwoPair, [ACES, "Ad Ac"], None, "different ranks"),
        (pc.TwoPair, ["As Kd", "Ah Kh"], None, "a pair is"),
        (pc.FullHouse, [JACKS, THREE_ACES], None, "three of a kind is"),
        (pc.FullHouse, ["As Ah Ks", "Ad Kd"], None, "three of a kind is"),
        (pc.Straight, ["9s 8d 7c 6h"], None, "five cards .* not 4"),
        (pc.Straight, ["Ts 9s 8d 7c 6h 5h"], None, "five cards .* not 6"),
        (pc.Straight, ["Qs Kd Ac 2h 3s"], None, "in sequence"),
        (pc.Straight, ["9s 8d 7c 7h 5s"], None, "in sequence"),
        (pc.Straight, ["As 6d 7c 8h 9s"], None, "in sequence.*standard rules"),
        (pc.Straight, ["As 7d 8c 9h Ts"], "french_32", "in sequence.*french_32 rules"),
        (pc.Flush, ["As Ks Qs Js 9d"], None, "one suit"),
        (pc.StraightFlush, ["As Ks Qs Js Td"], None, "one suit in sequence"),
        (pc.StraightFlush, ["As Ks Qs Js 9s"], None, "one suit in sequence"),
    ],
)
def test_each_checks_its_parts(kind, parts, rules, message):
    with pytest.raises(pc.PokerCrushError, match=message):
        kind(*parts, rules=rules)


@pytest.mark.parametrize(
    ("kind", "parts"),
    [
        (pc.Pair, ["As", "As"]),
        (pc.ThreeOfAKind, [ACES, "Ah"]),
        (pc.TwoPair, [ACES, ACES]),
        (pc.FullHouse, [THREE_ACES, ACES]),
    ],
)
def test_no_card_serves_twice(kind, parts):
    with pytest.raises(pc.DuplicateCardError):
        kind(*parts)


def test_parts_bring_their_rules_unless_rules_are_given():
    kings = pc.Pair("Ks", "Kh", rules="french")
    assert pc.ThreeOfAKind(kings, "Kd").rules is pc.Rules.FRENCH
    assert pc.TwoPair(kings, ACES, rules="french").low.rules is pc.Rules.FRENCH
    assert pc.TwoPair(kings, ACES, rules="french").high.rules is pc.Rules.FRENCH
    with pytest.raises(pc.PokerCrushError, match="french"):
        pc.TwoPair(kings, ACES)


def test_the_lowest_straight_depends_on_the_rules():
    assert str(pc.Straight("As 6d 7c 8h 9s", rules="short_deck").cards) == "9s 8h 7c 6d As"


@pytest.mark.parametrize("rules", plain.RULES)
def test_combinations_compare_as_hands_do_without_kickers(rules):
    ranks_that_count = {
        "high_card": 1,
        "pair": 1,
        "two_pair": 2,
        "three_of_a_kind": 1,
        "four_of_a_kind": 1,
    }
    made = []
    for own, board in samples.hands(rules, 900):
        key = plain.rank_key(own, board, rules)
        key = key[: 1 + ranks_that_count.get(plain.categories(rules)[key[0]], 5)]
        made.append((key, pc.Hand(own, board, rules=rules).extract()))
    made.sort(key=lambda pair: pair[0])
    for (key, this), (next_key, that) in pairwise(made):
        assert (this < that, this == that, this > that) == (key < next_key, key == next_key, False)
    assert len({combination for _, combination in made}) == len({key for key, _ in made})


def test_there_is_no_order_across_rule_sets():
    french = pc.Pair("As", "Ah", rules="french")
    assert french != ACES
    with pytest.raises(TypeError, match="french"):
        _ = french < ACES


def test_they_work_in_match():
    def parts(combination):
        match combination:
            case pc.HighCard(card):
                return f"high {card}"
            case pc.Pair(a, b):
                return f"pair {a} {b}"
            case pc.TwoPair(high, pc.Pair(rank=low)):
                return f"{high.rank} over {low}"
            case pc.ThreeOfAKind(pc.Pair(a, b), card):
                return f"three {a} {b} {card}"
            case pc.FullHouse(three, pair):
                return f"{three.rank} full of {pair.rank}"
            case pc.FourOfAKind(three, card):
                return f"four {three.cards} {card}"
            case pc.StraightFlush(cards):
                return f"straight flush {cards}"
            case pc.Straight(cards, rank=pc.Rank.FIVE):
                return f"wheel {cards}"
            case pc.FiveCards(cards):
                return f"five {cards}"

    assert [parts(combination) for combination in COMBINATIONS] == [
        "high Td",
        "pair As Ah",
        "ace over jack",
        "three As Ah Ac",
        "wheel 5s 4h 3c 2d As",
        "five Kh Qh 9h 7h 2h",
        "six full of ace",
        "four As Ah Ac Ad",
        "straight flush 9c 8c 7c 6c 5c",
    ]
