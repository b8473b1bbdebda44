"""Random hands, played in step on pokerkit.

Its rules differ in these ways, which the test steps around:

1. Its class for fixed-limit Omaha hi-lo plays pot limit, so the test sets the limit.
2. A short big blind or bring-in lowers its price of a call. Here stacks cover the forced bets.
3. It gives all of a pot's odd chips to one winner, so stacks may differ by a few chips.
4. Its cap does not count the big blind, and does count every short all-in.
5. In fixed limit it adds a whole bet to a short all-in, and reopens the betting only for a whole
   bet. We follow the rule of half a bet.
6. If a round's first bet or raise is a short all-in, it lets those who had acted raise.
7. Its least raise over a straddle adds the big blind, where ours adds the straddle.
8. It may give a turn to the last player with chips, who has nothing to call.
9. It refuses a fold when a check is free, burns cards, and deals one card at a time.
10. If only a seat outside a side pot has a low, it shares half of that pot among all who are in it.
"""

import random

import pytest
from table.playing import DRAW, STUD

import pokercrush as pc

pytestmark = pytest.mark.once

GAMES = {
    ("holdem", "no"): "NoLimitTexasHoldem",
    ("holdem", "fixed"): "FixedLimitTexasHoldem",
    ("short_deck", "no"): "NoLimitShortDeckHoldem",
    ("omaha", "pot"): "PotLimitOmahaHoldem",
    ("omaha_hi_lo", "fixed"): "FixedLimitOmahaHoldemHighLowSplitEightOrBetter",
    ("stud", "fixed"): "FixedLimitSevenCardStud",
    ("stud_hi_lo", "fixed"): "FixedLimitSevenCardStudHighLowSplitEightOrBetter",
    ("razz", "fixed"): "FixedLimitRazz",
    ("single_draw", "no"): "NoLimitDeuceToSevenLowballSingleDraw",
    ("triple_draw", "fixed"): "FixedLimitDeuceToSevenLowballTripleDraw",
    ("badugi", "fixed"): "FixedLimitBadugi",
}
SMALL, BIG, HANDS = 100, 200, 100
OPENING = (pc.Street.PREFLOP, pc.Street.PREDRAW)


def their_state(pokerkit, variant, limit, stacks, ante):
    by_hand = ("CARD_BURNING", "HOLE_DEALING", "BOARD_DEALING")
    automatic = tuple(it for it in pokerkit.Automation if it.name not in by_hand)
    forced = 30 if variant in STUD else (50, SMALL)
    bets = (SMALL, BIG) if limit == "fixed" else (SMALL,)
    game = getattr(pokerkit, GAMES[variant, limit])
    if limit == "fixed":  # 1
        game = type("Fixed", (game,), {"betting_structure": pokerkit.BettingStructure.FIXED_LIMIT})
    return game.create_state(automatic, True, ante, forced, *bets, stacks, len(stacks))


def deal(state, deck):
    """Do the dealer's work, in our order."""
    while True:
        if state.can_burn_card("??"):
            state.burn_card("??")
        elif state.can_deal_hole():
            seat, owed = next(it for it in enumerate(state.hole_dealing_statuses) if it[1])
            state.deal_hole("".join(map(str, deck.deal(len(owed)))), seat)
        elif state.can_deal_board():
            state.deal_board("".join(map(str, deck.deal(state.board_dealing_count))))
        else:
            return


def shared_raises(table, state):
    """The totals that both allow, after checking that they differ only as listed."""
    options = table.options
    ours = options.min_raise, options.max_raise
    theirs = (
        state.min_completion_betting_or_raising_to_amount,
        state.max_completion_betting_or_raising_to_amount,
    )
    this_round = [line for line in table._log if line[1] == table.street]
    raises = [line for line in this_round if line[2] in ("bet", "raise")]
    is_short = any(is_all_in for *_, is_all_in in raises)
    if table.limit == "fixed" and (is_short or len(raises) >= 3):
        return ours if ours == theirs else (None, None)  # 4 and 5
    if ours[0] is None and theirs[0] is not None:
        assert all(is_all_in for *_, is_all_in in raises)
        assert raises[0][3] < SMALL * (2 if table.street in OPENING else 1)  # 6
        return ours
    assert ours == theirs
    return ours


def play_in_step(rng, table, state):
    deck = pc.Deck.from_cards(table.to_dict()["deck"])
    while True:
        deal(state, deck)
        if state.actor_index is not None and sum(table.stacks[it] > 0 for it in table.live) < 2:
            while state.checking_or_calling_amount == 0:
                state.check_or_call()  # 8
                deal(state, deck)
        if table.is_over:
            return
        options, luck = table.options, rng.random()
        if options.max_discard is not None:
            assert state.stand_patter_or_discarder_index == table.turn
            thrown = rng.sample(table.hands[table.turn], rng.randint(0, 2))
            table.discard(thrown)
            state.stand_pat_or_discard("".join(map(str, thrown)))
            continue
        assert state.actor_index == table.turn
        assert state.total_pot_amount == table.pot
        assert tuple(state.stacks) == table.stacks
        least, most = shared_raises(table, state)
        if luck > 0.65 and least is not None:
            total = rng.choice([least, least, rng.randint(least, most), most])
            table.raise_to(total)
            state.complete_bet_or_raise_to(total)
        elif not options.can_fold:
            assert state.post_bring_in().amount == options.call
            table.call()
        elif luck < 0.15 and options.call:
            table.fold()
            state.fold()
        else:
            assert state.check_or_call().amount == options.call
            table.call()


def lacks_the_low(table):
    """Whether some seat has a low, and some pot has none."""
    hands = dict(zip(table.live, table.showdown.hands, strict=True)) if table.showdown else {}
    lows = {seat for seat, hand in hands.items() if hand.low is not None}
    return bool(lows) and any(lows.isdisjoint(pot.seats) for pot in table.pots)


@pytest.mark.parametrize(("variant", "limit"), GAMES)
def test_random_hands_agree(variant, limit):
    pokerkit = pytest.importorskip("pokerkit")
    rng, side_pots = random.Random(variant + limit), 0
    for seed in range(HANDS):
        players, ante = rng.randint(2, 4 if variant in DRAW else 6), rng.choice([0, 10])
        stacks = [rng.randint(120, rng.choice([600, 3000])) for _ in range(players)]
        terms = {"stacks": stacks, "blinds": (50, SMALL), "antes": ante, "bring_in": 30}
        table = pc.Table(variant, players, limit=limit, seed=seed, **terms)
        state = their_state(pokerkit, variant, limit, stacks, ante)
        play_in_step(rng, table, state)
        assert not state.status
        if lacks_the_low(table):
            continue  # 10
        is_split = any(sum(map(bool, pot.paid)) > 1 for pot in table.pots)
        assert table.stacks == pytest.approx(state.stacks, abs=players * is_split, rel=0)  # 3
        side_pots += len(table.pots) > 1
    assert side_pots >= 5
