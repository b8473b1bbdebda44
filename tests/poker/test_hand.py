"""`Hand`, against the plain ranking and the sentences of the rules."""

import operator
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, pairwise

import pytest

import pokercrush as pc
from poker import plain, samples

every_rule_set = pytest.mark.parametrize("rules", plain.RULES)

COMBINATION_SIZES = {
    "high_card": 1,
    "pair": 2,
    "three_of_a_kind": 3,
    "two_pair": 4,
    "four_of_a_kind": 4,
}


def texts(cards):
    return [str(card) for card in cards]


def descending(cards):
    return sorted(cards, key=lambda card: -plain.RANKS.index(card[0]))


@cache
def strengths(rules):
    """The number of each class of five cards, by its plain key."""
    ranks = sorted({card[0] for card in plain.deck(rules)})
    keys = set()
    for five in combinations_with_replacement(ranks, 5):
        suitings = (
            ["scdhs"] if len(set(five)) < 5 else ["sssss", "hhhhh", "ssssc", "hhhhc", "chhhh"]
        )
        for suits in suitings:
            cards = [rank + suit for rank, suit in zip(five, suits, strict=True)]
            if len(set(cards)) == 5:
                keys.add(plain.five_card_key(cards, rules))
    return {key: strength for strength, key in enumerate(sorted(keys), 1)}


def plain_best(own, board, rules):
    """The earliest five that rank highest, the most significant first."""
    cards = descending(own + board)
    top = plain.rank_key(own, board, rules)
    fives = [f for f in plain.fives(own, board, rules) if plain.five_card_key(f, rules) == top]
    five = [cards[place] for place in min(sorted(map(cards.index, f)) for f in fives)]
    copies = Counter(card[0] for card in five)
    five.sort(key=lambda card: -copies[card[0]])
    ace_is_low = "straight" in plain.categories(rules)[top[0]] and five[0][0] + five[1][0] != "AK"
    return five[1:] + five[:1] if ace_is_low and five[0][0] == "A" else five


def test_the_plain_ranking_has_the_stated_numbers_of_strengths():
    assert [len(strengths(rules)) for rules in plain.RULES] == [7462, 329, 130, 1404, 7462]


@every_rule_set
def test_strength_best_kickers_and_extract_agree_with_the_plain_ranking(rules):
    seen = set()
    for own, board in samples.hands(rules, 2400):
        hand = pc.Hand(own, board, rules=rules)
        key, best = plain.rank_key(own, board, rules), plain_best(own, board, rules)
        name = plain.categories(rules)[key[0]]
        size = COMBINATION_SIZES.get(name, 5)
        combination = hand.extract()

        assert hand.strength == strengths(rules)[key], hand
        assert texts(hand.cards) == texts(hand) == descending(own + board)
        assert texts(hand.best) == best
        assert texts(hand.kickers) == ([] if rules.startswith("french") else best[size:])
        assert texts(combination.cards) == best[:size]
        assert hand.category is combination.category is pc.Category[name.upper()]
        assert type(combination).__name__ == name.title().replace("_", "")
        assert hand.rules is combination.rules is pc.Rules[rules.upper()]
        seen.add(name)
    assert len(seen) == 9


@every_rule_set
def test_the_searches_agree_with_the_plain_ranking(rules):
    for own, board in samples.hands(rules, 600):
        hand = pc.Hand(own, board, rules=rules)
        cards = descending(plain_best(own, board, rules) if rules == "omaha" else own + board)
        keys = [plain.five_card_key(five, rules) for five in plain.fives(cards)]
        held = {plain.categories(rules)[key[0]] for key in keys}
        assert hand.is_flush() == bool(held & {"flush", "straight_flush"}), hand
        assert hand.is_straight() == bool(held & {"straight", "straight_flush"}), hand

        for marked in ([], own[:1], cards[:2]):
            free = [card for card in cards if card not in marked]
            groups = [[card for card in free if card[0] == first[0]] for first in free]
            for size, find in ((2, hand.find_pair), (3, hand.find_three_of_a_kind)):
                expected = next((group[:size] for group in groups if len(group) >= size), [])
                assert texts(find(marked) or []) == expected, hand


@every_rule_set
def test_hands_compare_as_at_the_table(rules):
    ranked = sorted((plain.rank_key(*hand, rules), hand) for hand in samples.hands(rules, 400))
    made = [(key, pc.Hand(*hand, rules=rules)) for key, hand in ranked]
    for (key, hand), (next_key, next_hand) in pairwise(made):
        for compare in (
            operator.lt,
            operator.le,
            operator.eq,
            operator.ne,
            operator.ge,
            operator.gt,
        ):
            assert compare(hand, next_hand) == compare(key, next_key)
    assert len({hand for _, hand in made}) == len({key for key, _ in made})


@pytest.mark.parametrize(
    ("rules", "first", "sign", "second"),
    [
        ("standard", "As 5d 4c 3h 2s", "<", "6s 5d 4c 3h 2s"),
        ("standard", "Qs Kd Ac 2h 3s", "<", "2s 2d 3c 4h 5s"),
        ("standard", "As Ad Kc 4h 3s", ">", "Ah Ac Kd 4s 2s"),
        ("standard", "9h 8d 7c 6h 5s", "=", "9s 8d 7c 6h 5s"),
        ("standard", "As Ad Kc Qh Js 9d 8d", "=", "Ah Ac Kd Qs Jd 3c 2c"),
        ("french", "As Ad Kc Qh Js", "=", "Ah Ac 4d 3s 2s"),
        ("french", "As Kd Qc Jh 9s", "=", "Ah 6c 4d 3s 2s"),
        ("french", "Ah Kh Qh Jh 9h", "=", "As 6s 4s 3s 2s"),
        ("french", "As Ad 3c 3h 2s", ">", "Ah Ac 2d 2c Ks"),
        ("french", "As Ad Ac 3h 3s", ">", "As Ad Ac 2h 2s"),
        ("french", "9h 8d 7c 6s 5s", ">", "9s 8h 7h 6h 5h"),
        ("french", "9h 8d 7c 6s 5s", "<", "Ts 9d 8c 7s 6s"),
        ("french", "9d 8d 7c 6s 5s", "=", "9s 8h 7h 6h 5h"),
        ("french", "5h 4d 3c 2s As", ">", "5s 4d 3c 2s Ah"),
        ("french", "Ah Kh Qh Jh Th", ">", "As Ks Qs Js Ts"),
        ("french_32", "As 7d 8c 9h Ts", "=", "Ah Kd Qc Jh 9s"),
        ("short_deck", "Js 9s 8s 7s 6s", ">", "As Ad Ac Kh Ks"),
        ("short_deck", "As 6d 7c 8h 9s", ">", "As Ad Ac Kh Qs"),
        ("short_deck", "As 6d 7c 8h 9s", "<", "Ts 6d 7c 8h 9s"),
    ],
)
def test_each_sentence_of_the_rule_sets(rules, first, sign, second):
    compare = {"<": operator.lt, "=": operator.eq, ">": operator.gt}[sign]
    assert compare(pc.Hand(first, rules=rules), pc.Hand(second, rules=rules))
    assert compare(*(plain.rank_key(hand.split(), rules=rules) for hand in (first, second)))


def test_the_later_card_serves_only_where_it_serves_better():
    assert str(pc.Hand("9s 9h 8d 7c 6s 5s").best) == "9s 8d 7c 6s 5s"
    assert str(pc.Hand("9s 9h 8d 7c 6s 5s", rules="french").best) == "9h 8d 7c 6s 5s"


def test_omaha_plays_exactly_two_hole_cards():
    one_spade = pc.Hand("As Kd Qc 2h", "9s 7s 5s 3s Jd", rules="omaha")
    four_aces = pc.Hand("As Ad Ac Ah", "9s 7d 2c", rules="omaha")
    assert (one_spade.category, one_spade.is_flush()) == (pc.Category.HIGH_CARD, False)
    assert (str(four_aces.best), four_aces.find_three_of_a_kind()) == ("As Ad 9s 7d 2c", None)


def test_the_sort_is_stable_with_the_hole_cards_first():
    assert str(pc.Hand("2d Kh", "Ks 2s Ac Kc").cards) == "Ac Kh Ks Kc 2d 2s"


def test_a_hand_may_hold_a_straight_and_a_flush_that_are_not_one():
    hand = pc.Hand("9s 8s 7s 6s 5d 2s")
    assert (hand.is_flush(), hand.is_straight(), hand.category) == (True, True, pc.Category.FLUSH)


def test_a_search_leaves_no_mark():
    hand = pc.Hand("As Ah Ac Js Jh")
    assert hand.find_pair(marked="As Ah Js") is None
    assert str(hand.find_pair().cards) == "As Ah"


def test_equal_hands_tie_and_their_cards_tell_them_apart():
    spades, hearts = pc.Hand("As Ks Qs Js Ts"), pc.Hand("Ah Kh Qh Jh Th")
    assert (spades == hearts, hash(spades) == hash(hearts)) == (True, True)
    assert spades.cards != hearts.cards


def test_there_is_no_order_across_rule_sets_or_types():
    hand = pc.Hand("As Ks Qs Js Ts")
    omaha = pc.Hand("As Ks 2d 3d", "Qs Js Ts", rules="omaha")
    for other in (omaha, hand.extract(), hand.cards, hand.strength, None):
        assert (hand == other, hand != other) == (False, True)
        with pytest.raises(TypeError):
            _ = hand < other


def test_category_keeps_the_standard_order_under_every_rule_set():
    flush = pc.Hand("Js 9s 8s 7s 6s", rules="short_deck")
    full_house = pc.Hand("As Ad Ac Kh Ks", rules="short_deck")
    assert flush > full_house
    assert flush.category < full_house.category


@pytest.mark.parametrize("rules", [pc.Rules.SHORT_DECK, "short_deck", "SHORT_DECK", "Short deck"])
def test_rules_are_a_member_or_a_name_in_any_case(rules):
    assert pc.Hand("As Ks Qs Js Ts", rules=rules).rules is pc.Rules.SHORT_DECK


def test_a_hand_as_an_argument_brings_its_rules_and_its_board():
    flop = pc.Hand("As Kd", "Qs 7s 8d", rules="short_deck")
    assert repr(pc.Hand(flop)) == repr(pc.Hand(flop, rules="short_deck")) == repr(flop)
    turn = "Hand('As Kd', 'Qs 7s 8d 9h', rules='short_deck')"
    assert repr(pc.Hand(flop, "9h")) == repr(pc.Hand(flop, "Qs 7s 8d 9h")) == turn
    assert pc.Hand("9h", board=flop).rules is pc.Rules.SHORT_DECK
    assert pc.Hand(flop.cards).rules is pc.Rules.STANDARD
    with pytest.raises(pc.PokerCrushError, match=r"short_deck rules .* standard rules"):
        pc.Hand(flop, rules="standard")


@pytest.mark.parametrize(
    ("cards", "board", "rules", "error", "message"),
    [
        ("As Kd", None, None, pc.PokerCrushError, r"board=.*Cards\("),
        ("", None, None, pc.PokerCrushError, "five to seven cards, not 0"),
        ("As Kd", "Qs Js", None, pc.PokerCrushError, "five to seven cards, not 4"),
        ("As Kd 2c", "Qs Js 9s 8s 7s", None, pc.PokerCrushError, "five to seven cards, not 8"),
        ("As Kd", "Qs Js As", None, pc.DuplicateCardError, "As"),
        ("As Kd", "Qs Js 9x", None, pc.ParseError, "9x"),
        ("As Kd Qs Js 5s", None, "short_deck", pc.PokerCrushError, "5s is not in the deck"),
        ("As Kd", "Qs Js 6s", "french_32", pc.PokerCrushError, "6s is not in the deck"),
        ("As Kd Qs Js 9s", None, "omaha", pc.PokerCrushError, "four cards and a board"),
        ("As Kd", "Qs Js 9s", "omaha", pc.PokerCrushError, "four cards and a board"),
        ("As Kd Qs Js", "9s 8s", "omaha", pc.PokerCrushError, "three to five"),
        ("As Kd Qs Js", "9s 8s 7s 6s 5s 4s", "omaha", pc.PokerCrushError, "three to five"),
        ("As Kd Qs Js 9s", None, "stud", pc.PokerCrushError, "'stud'.*short_deck"),
        ("As Kd Qs Js 9s", None, 0, TypeError, "Rules"),
        (None, None, None, TypeError, "NoneType"),
    ],
)
def test_what_is_no_hand_is_refused(cards, board, rules, error, message):
    with pytest.raises(error, match=message):
        pc.Hand(cards, board, rules=rules)
