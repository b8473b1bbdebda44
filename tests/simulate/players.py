"""Strategies at the top level of a module, where a process pool's workers can find them."""

import sys

import pokercrush as pc


def last_legal(game):
    return game.legal_moves()[-1]


def lowest_card(hand):
    return hand.cards[-1]


class Picky(Exception):
    """It pickles, but cannot be unpickled: its arguments do not fit its constructor."""

    def __init__(self, hand, reason):
        super().__init__(f"{reason}: {hand}")


def fails_on_a_flush(hand):
    if hand.category == pc.Category.FLUSH:
        raise KeyError("no plan for a flush")


def fails_unpicklably(hand):
    raise Picky(hand, "not this one")


def exits(hand):
    sys.exit(3)


def throws_everything(hand):
    return hand.cards
