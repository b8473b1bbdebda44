"""`deal_hand` is uniform, and deals just the categories that exist."""

from collections import Counter

import pytest

import pokercrush as pc


def test_hands_with_two_straight_flushes_are_no_likelier():
    # Of the 1,844 straight flushes in six cards, 36 hold two.
    hands = [pc.deal_hand("straight_flush", 6, seed=seed).cards for seed in range(40_000)]
    counts, mean = Counter(map(frozenset, hands)), 40_000 / 1844
    assert len(counts) == 1844
    assert sum((count - mean) ** 2 / mean for count in counts.values()) < 1843 + 4 * 61


@pytest.mark.parametrize("rules", pc.Rules)
def test_every_rule_set(rules):
    is_badugi = rules is pc.Rules.BADUGI
    size = 4 if is_badugi else len(pc.Holdem(rules=rules).hands[0]) + 3
    for category in [pc.Category.HIGH_CARD] if is_badugi else pc.Category:
        if rules is pc.Rules.ACE_TO_FIVE and category.name.endswith(("STRAIGHT", "FLUSH")):
            continue
        hand = pc.deal_hand(category, size, seed=1, rules=rules)
        assert (hand.category, len(hand), hand.rules) == (category, size, rules)


def test_the_rarest_hands_are_found_and_impossible_ones_refused():
    assert len({card.rank for card in pc.deal_hand("full_house", 7, seed=1, rules="razz")}) == 2
    assert len({card.suit for card in pc.deal_hand("flush", 7, seed=1, rules="2-7")}) == 1
    with pytest.raises(pc.PokerCrushError, match="no hand of 5 cards"):
        pc.deal_hand("flush", rules="razz")
    with pytest.raises(pc.PokerCrushError, match="board of three to five"):
        pc.deal_hand("pair", rules="omaha")
