"""Hands in the text of a room, and reading them."""

import io
import random

from histories.clerk import Clerk
from table.playing import random_action

import pokercrush as pc


def read(text, **options):
    return list(pc.read_histories(io.StringIO(text), **{"errors": "raise", **options}))


def one(text):
    (history,) = read(text)
    return history


def random_hand(seed, room="stars", variant="holdem", limit="no", names=None):
    """The text of a hand with uneven stacks and random play, and its table."""
    rng = random.Random(seed)
    names = names or ["Hero", *(f"Seat{it}" for it in range(2, rng.randint(3, 7)))]
    stacks = [rng.randint(2, rng.choice([30, 200, 300_000])) for _ in names]
    clerk = Clerk(room, variant, limit, names, stacks, seed, ante=rng.choice([0, 0, 2]))
    return clerk.play(lambda table: random_action(rng, table)), clerk.table


def scripted(actions, stacks=(200, 200, 200), names=("Hero", "Left", "Right"), seed=1, **more):
    """The text of a hand of PokerStars with these actions, and after them only calls."""
    clerk, steps = Clerk("stars", "holdem", "no", list(names), list(stacks), seed), iter(actions)
    return clerk.play(lambda _: next(steps, "call"), **more)
