"""Random tables, random legal actions, and the hands of the PHH files."""

import random

import pokercrush as pc

BOARD = ["holdem", "short_deck", "omaha", "omaha_5", "omaha_6", "omaha_hi_lo", "omaha_5_hi_lo"]
STUD = ["stud", "stud_hi_lo", "razz"]
DRAW = ["draw", "single_draw", "triple_draw", "badugi"]
VARIANTS = BOARD + STUD + DRAW
LIMITS = ["no", "pot", "fixed"]


def random_terms(rng: random.Random, variant: str, limit: str) -> dict:
    """Arguments of a table, with stacks that are often shorter than the forced bets."""
    players = rng.randint(2, 7 if variant in BOARD else 8)
    blinds = rng.choice([(1, 2), (5, 10), (2, 2), (2, 4, 8), (0, 6), (3,), (2, 4, 0, 8)])[:players]
    return {
        "variant": variant,
        "players": players,
        "limit": limit,
        "stacks": [rng.randint(1, rng.choice([6, 40, 300])) for _ in range(players)],
        "blinds": blinds,
        "antes": rng.choice([0, 0, 1, 3, (0, 5)]),
        "bets": rng.choice([None, (5, 10), (4, 8)]),
        "bring_in": rng.choice([1, 2]),
        "cap": rng.choice([1, 3, 4, None]),
        "button": rng.randrange(players),
        "seed": rng.randrange(2**53),
    }


def random_action(rng: random.Random, table: pc.Table) -> pc.Action:
    """One that the options offer. It mostly calls, so that hands reach their later streets."""
    options, luck = table.options, rng.random()
    if options.max_discard is not None:
        count = rng.choice([options.max_discard, rng.randint(0, options.max_discard)])
        return pc.Action("discard", rng.sample(table.hands[table.turn], count))
    if luck < 0.1 and options.can_fold:
        return pc.Action("fold")
    if luck > 0.7 and options.min_raise is not None:
        least, most = options.min_raise, options.max_raise
        return pc.Action("raise", rng.choice([least, least, rng.randint(least, most), most]))
    return pc.Action("call")


def played(table: pc.Table, *actions: str) -> pc.Table:
    for action in actions:
        table.act(action)
    return table


def called_down(table: pc.Table) -> pc.Table:
    while not table.is_over:
        table.act("call" if table.options.max_discard is None else "discard")
    return table


def whole_deck(top: str) -> pc.Cards:
    return pc.Cards(top) + pc.Cards(list(pc.Deck(without=top, shuffled=False)))
