"""A spot's game worked out slowly, pair of holdings by pair, with no sweep and no merging of suits.

It takes nothing from the solver but the chances of the actions.
"""

from fractions import Fraction
from functools import cache
from math import floor

import numpy as np

import pokercrush as pc

STREETS = {3: "flop", 4: "turn", 5: "river"}


def choices(spot, street, earlier, bets, player):
    """Each action's text and the player's total after it. `earlier` is from past streets."""
    own, other = bets[player], bets[1 - player]
    behind, pot = spot.stack - earlier, spot.pot + 2 * earlier + 2 * other
    totals = set()
    for size in (spot.raises if other > own else spot.bets)[street]:
        more = behind if size == "all-in" else floor(Fraction(str(size)) * pot + Fraction(1, 2))
        totals.add(min(other + max(more, other - own, 1), behind))
    verb = "raise" if other > own else "bet"
    passive = [("fold", own), ("call", other)] if other > own else [("check", own)]
    return passive + [(f"{verb} {total}", total) for total in sorted(totals) if total > other]


def count_nodes(spot, size, earlier=0, bets=(0, 0), player=0):
    if size > 5 or earlier == spot.stack:
        return 0
    nodes = 1
    for action, total in choices(spot, STREETS[size], earlier, bets, player):
        if action == "call" or (action == "check" and player == 1):
            nodes += count_nodes(spot, size + 1, earlier + total)
        elif action != "fold":
            after = (total, bets[1]) if player == 0 else (bets[0], total)
            nodes += count_nodes(spot, size, earlier, after, 1 - player)
    return nodes


class Plain:
    def __init__(self, equilibrium):
        self.spot = spot = equilibrium.spot
        self.node = cache(equilibrium.node)
        self.deck = set(pc.Deck(36 if spot.rules == pc.Rules.SHORT_DECK else 52))
        sides = [
            [(cards, weight) for cards, weight in side.items() if {*cards} <= self.deck]
            for side in spot.ranges
        ]
        self.holdings = [[cards for cards, _ in side] for side in sides]
        self.weights = [np.array([weight for _, weight in side]) for side in sides]
        first, second = self.holdings
        self.apart = np.array([[not {*a} & {*b} for b in second] for a in first], float)
        self.open, self.shares = cache(self.open), cache(self.shares)
        #: By path: both players' reach, and the values of the one to act.
        self.seen = {}

    def open(self, board):
        """Whether each pair of holdings can be dealt with `board`."""
        first, second = ([not {*it} & {*board} for it in side] for side in self.holdings)
        return self.apart * np.outer(first, second)

    def shares(self, board):
        """The first player's expected share of the pot in each pair, or 0 where there is none."""
        if len(board) < 5:
            return self.dealt(board, lambda card: self.shares((*board, card)))

        def strength(cards):
            return 0 if {*cards} & {*board} else pc.evaluate(cards, board, rules=self.spot.rules)

        first, second = ([*map(strength, side)] for side in self.holdings)
        return (np.sign(np.subtract.outer(first, second)) + 1) / 2 * self.open(board)

    def dealt(self, board, after):
        cards = sorted(self.deck - {*board})
        return sum(map(after, cards)) / (len(cards) - 4)

    def against(self, matrix, seat, reach):
        return (matrix.T if seat else matrix) @ reach[1 - seat]

    def won(self, board, seat):
        return self.open(board) - self.shares(board) if seat else self.shares(board)

    def chances(self, path, player, actions):
        table = self.node(*path).strategy
        assert list(table)[4:] == actions
        row = {cards: nth for nth, cards in enumerate(table["cards"])}
        rows = [row.get(str(cards), -1) for cards in self.holdings[player]]
        return [np.append(table[action], 0)[rows] for action in actions]

    def values(self, seat, free, path, board, reach, earlier=0, bets=(0, 0), player=0):
        """The chips that each holding of `seat` ends with, times the opposing weight it meets."""
        pot, options = self.spot.pot, choices(self.spot, STREETS[len(board)], earlier, bets, player)
        actions, rows = [action for action, _ in options], []
        chances = self.chances(path, player, actions)
        for (action, total), chance in zip(options, chances, strict=True):
            after, put_in = [*path, action], earlier + total
            onward = [it * chance if nth == player else it for nth, it in enumerate(reach)]
            if action == "fold":
                chips = -put_in if player == seat else pot + put_in
                rows.append(chips * self.against(self.open(board), seat, onward))
            elif action != "call" and (action != "check" or player == 0):
                new = (total, bets[1]) if player == 0 else (bets[0], total)
                rows.append(self.values(seat, free, after, board, onward, earlier, new, 1 - player))
            elif len(board) == 5 or put_in == self.spot.stack:
                chips = (pot + 2 * put_in) * self.won(board, seat) - put_in * self.open(board)
                rows.append(self.against(chips, seat, onward))
            else:
                rows.append(self.next_street(seat, free, after, board, onward, put_in))
        if player != seat:
            return sum(rows)
        followed = sum(chance * row for chance, row in zip(chances, rows, strict=True))
        if free is None:
            self.seen[tuple(path)] = board, reach, followed, earlier + bets[seat], chances
            return followed
        return free(tuple(path), dict(zip(actions, rows, strict=True)), chances)

    def next_street(self, seat, free, path, board, reach, put_in):
        def after(card):
            return self.values(seat, free, [*path, str(card)], (*board, card), reach, put_in)

        return self.dealt(board, after)

    def ev(self, seat, free=None):
        """What `seat` expects. `free` gives its values at a decision, in place of its strategy."""
        board = tuple(self.spot.board)
        values = self.values(seat, free, [], board, self.weights)
        return self.weights[seat] @ values / (self.weights[0] @ self.open(board) @ self.weights[1])

    def exploitability(self, locked=None):
        """`locked` maps paths to the actions whose chances a response may not change."""

        def best(path, rows, chances):
            named = (locked or {}).get(path, ())
            chances = dict(zip(rows, chances, strict=True))
            fixed = sum(chances[action] * rows[action] for action in named)
            others = [row for action, row in rows.items() if action not in named]
            left = 1 - sum(chances[action] for action in named)
            return fixed + (left * np.max(others, axis=0) if others else 0)

        return (self.ev(0, best) + self.ev(1, best) - self.spot.pot) / 2 / self.spot.pot
