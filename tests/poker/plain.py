"""The rule sets, written the slow and obvious way, with nothing from pokercrush.

Cards are texts such as "As" and "Td"; rules are lower-case names such as "short_deck".
"""

from collections import Counter
from fractions import Fraction
from itertools import combinations

RANKS = "23456789TJQKA"
SUITS = "scdh"
RULES = ("standard", "french", "french_32", "short_deck", "omaha")
ALL_RULES = (
    *RULES,
    *("omaha_5", "omaha_6", "ace_to_five", "deuce_to_seven", "badugi"),
    *("hi_lo", "omaha_hi_lo", "omaha_5_hi_lo"),
)
BOARD_RULES = tuple(rules for rules in ALL_RULES if rules != "badugi")

_CATEGORIES = (
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
)
_SHORT_DECK_CATEGORIES = (*_CATEGORIES[:5], "full_house", "flush", *_CATEGORIES[7:])
_LOWEST_RANK = {"short_deck": "6", "french_32": "7"}
_LOW_STRAIGHT = {"short_deck": "9876A", "french_32": None, "deuce_to_seven": None}
_LOWBALL = ("ace_to_five", "deuce_to_seven", "badugi")
_ACE_LOW = "A23456789TJQK"
_CATEGORY_OF_SHAPE = {
    (1, 1, 1, 1, 1): "high_card",
    (2, 1, 1, 1): "pair",
    (2, 2, 1): "two_pair",
    (3, 1, 1): "three_of_a_kind",
    (3, 2): "full_house",
    (4, 1): "four_of_a_kind",
}


def deck(rules="standard"):
    """The cards of the rule set's deck, in the order of their indexes."""
    lowest = RANKS.index(_LOWEST_RANK.get(rules, "2"))
    return [rank + suit for rank in RANKS[lowest:] for suit in SUITS]


def hole_size(rules):
    """How many hole cards a player gets beside a board."""
    return 2 if "omaha" not in rules else 5 if "5" in rules else 6 if "6" in rules else 4


def categories(rules="standard"):
    """The names of the categories, from the weakest."""
    assert rules in ALL_RULES, rules
    if rules in _LOWBALL:
        return _CATEGORIES[::-1]
    return _SHORT_DECK_CATEGORIES if rules == "short_deck" else _CATEGORIES


def fives(cards, board=(), rules="standard"):
    """Every choice of five cards that the rules allow, or of up to four in badugi."""
    if rules == "badugi":
        parts = (part for size in (1, 2, 3, 4) for part in combinations(cards, size))
        return [part for part in parts if len(set("".join(part))) == 2 * len(part)]
    if "omaha" in rules:
        return [two + three for two in combinations(cards, 2) for three in combinations(board, 3)]
    return list(combinations([*cards, *board], 5))


def five_card_key(five, rules="standard"):
    """What five cards are worth: the category's place, then whatever breaks ties."""
    order = _ACE_LOW if rules in ("ace_to_five", "badugi") else RANKS
    counts = Counter(order.index(card[0]) for card in five)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if rules == "badugi":
        return (categories(rules).index("high_card"), len(five), *(-rank for rank in ranks))
    name = _CATEGORY_OF_SHAPE[tuple(counts[rank] for rank in ranks)]
    top = _top_of_straight(ranks, rules)
    one_suit = len({card[1] for card in five}) == 1

    if rules == "ace_to_five":
        pass
    elif top is not None:
        name = "straight_flush" if one_suit else "straight"
        ranks = [top]
    elif one_suit:
        name = "flush"
    place = categories(rules).index(name)

    if rules in _LOWBALL:
        return (place, *(-rank for rank in ranks))
    if not rules.startswith("french"):
        return (place, *ranks)
    if top is not None:
        return (place, top, RANKS[top] + "h" in five)
    return (place, *ranks[: 2 if name in ("two_pair", "full_house") else 1])


def _top_of_straight(ranks, rules):
    if len(ranks) < 5:
        return None
    if ranks[0] - ranks[4] == 4:
        return ranks[0]
    low = _LOW_STRAIGHT.get(rules, "5432A")
    if low and {RANKS[rank] for rank in ranks} == set(low):
        return RANKS.index(low[0])
    return None


def rank_key(cards, board=(), rules="standard"):
    """A tuple that compares as hands do. Its first item is the category's place."""
    return max(five_card_key(five, rules) for five in fives(cards, board, rules))


def category(cards, board=(), rules="standard"):
    """The name of the hand's category, such as "two_pair"."""
    return categories(rules)[rank_key(cards, board, rules)[0]]


def winners(hands, board=(), rules="standard"):
    """The seats that hold the best hand."""
    keys = [rank_key(hand, board, rules) for hand in hands]
    return tuple(seat for seat, key in enumerate(keys) if key == max(keys))


def low_key(cards, board, rules):
    """Under hi-lo rules, a tuple that compares as lows do, or None without a low."""
    if not rules.endswith("hi_lo"):
        return None
    lows = (five for five in fives(cards, board, rules) if _is_low(five))
    return max((five_card_key(five, "ace_to_five") for five in lows), default=None)


def _is_low(five):
    return len({card[0] for card in five} & set(_ACE_LOW[:8])) == 5


def shares(keys, lows):
    """Each seat's part of the pot, from its `rank_key` and its `low_key`."""
    halves = [keys, [low or () for low in lows] if any(lows) else keys]
    return tuple(
        sum(Fraction(half[seat] == max(half), 2 * half.count(max(half))) for half in halves)
        for seat in range(len(keys))
    )
