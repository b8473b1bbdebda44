from collections import Counter
from itertools import combinations
from math import comb

import pytest

import pokercrush as pc
from poker import plain


def test_published_and_computed_counts(reference_rows):
    rules = {"52": "standard", "36": "short_deck", "32": "french_32"}
    expected = {}
    for row in reference_rows("hand-frequencies.csv"):
        counts = expected.setdefault((rules[row["deck"]], int(row["cards"])), {})
        counts[row["category"]] = int(row["count"])
    for (name, size), counts in expected.items():
        assert pc.frequencies(size, rules=name).to_dict() == counts


def test_five_card_counts_follow_from_counting_arguments():
    counts = pc.frequencies()
    assert sum(counts.values()) == comb(52, 5)
    assert counts[pc.Category.FULL_HOUSE] == 13 * comb(4, 3) * 12 * comb(4, 2)
    assert counts[pc.Category.FLUSH] == 4 * (comb(13, 5) - 10)
    assert counts[pc.Category.STRAIGHT] == 10 * (4**5 - 4)


@pytest.mark.parametrize("rules", ["standard", "french", "french_32", "short_deck"])
@pytest.mark.parametrize(
    ("size", "known"), [(5, "As Ks Qs"), (6, "9h 9d 8h 7h"), (5, "AsKsQsJsTs")]
)
def test_known_and_dead_cards(rules, size, known):
    held, dead = [str(card) for card in pc.Cards(known)], ["Th", "Ac"]
    unseen = [card for card in plain.deck(rules) if card not in held + dead]
    hands = ([*held, *more] for more in combinations(unseen, size - len(held)))
    expected = Counter(plain.category(hand, rules=rules) for hand in hands)
    assert Counter(pc.frequencies(size, known=known, dead=dead, rules=rules).to_dict()) == expected


def test_the_order_follows_the_rules():
    order = list(pc.frequencies(rules="short_deck"))
    assert order.index(pc.Category.FLUSH) == order.index(pc.Category.FULL_HOUSE) + 1


@pytest.mark.parametrize(
    "options",
    [
        {"size": 4},
        {"size": 8},
        {"rules": "omaha"},
        {"known": "As", "dead": "As"},
        {"known": "As Ks Qs Js Ts 9s"},
    ],
)
def test_bad_questions(options):
    with pytest.raises(pc.PokerCrushError):
        pc.frequencies(**options)
