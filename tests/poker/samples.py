"""Seeded deals for the tests, weighted towards the rare categories."""

import random

from poker import plain


def deals(rules, count, size):
    """`count` lists of `size` distinct card texts, in random order.

    Most come from a few ranks or a few suits, so that straights, flushes and ties are common.
    """
    chance = random.Random(f"{rules} {size}")
    deck = plain.deck(rules)
    ranks = [card[0] for card in deck[::4]]
    dealt = 0
    while dealt < count:
        start = chance.randrange(len(ranks))
        window = (ranks * 2)[start : start + chance.choice([2, 3, 5, 6, 7, 13])]
        suits = chance.sample(plain.SUITS, chance.choice([1, 2, 2, 4, 4]))
        pool = [card for card in deck if card[0] in window and card[1] in suits]
        if len(pool) < size or chance.random() < 0.1:
            pool = deck if chance.random() < 0.3 else []
        if pool:
            dealt += 1
            yield chance.sample(pool, size)


def sizes(rules):
    """Counts of own and board cards that the rules allow."""
    if "omaha" in rules:
        return [(plain.hole_size(rules), board) for board in (3, 4, 5)]
    return [(4, 0)] if rules == "badugi" else [(5, 0), (2, 4), (2, 5), (7, 0)]


def hands(rules, count):
    """About `count` pairs of own cards and board, in each size that the rules allow."""
    for own, board in sizes(rules):
        for cards in deals(rules, count // len(sizes(rules)), own + board):
            yield cards[:own], cards[own:]
