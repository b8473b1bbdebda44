"""What holds for every hand, in every variant and limit."""

import copy
import json
import pickle
import random

import pytest
from table.playing import LIMITS, VARIANTS, random_action, random_terms

import pokercrush as pc

pytestmark = [
    pytest.mark.parametrize("variant", VARIANTS),
    pytest.mark.parametrize("limit", LIMITS),
]


def tables(variant, limit, count):
    rng = random.Random(f"{variant} {limit} {count}")
    for _ in range(count):
        terms = random_terms(rng, variant, limit)
        yield rng, terms, pc.Table(**terms)


def test_chips_and_cards_are_conserved_and_every_hand_ends(variant, limit):
    for rng, terms, table in tables(variant, limit, 150):
        for _ in range(2000):
            assert sum(table.stacks) + table.pot == sum(terms["stacks"])
            assert min(table.stacks) >= 0
            pc.Cards([*table.hands, table.board])  # refuses a card that is there twice
            if table.is_over:
                break
            assert table.turn in table.live
            assert sum(pot.amount for pot in table.pots) + sum(table.bets) == table.pot
            table.act(random_action(rng, table))
        assert (table.is_over, table.turn, sum(table.payoffs)) == (True, None, 0)
        assert (table.showdown is None) == (len(table.live) == 1)
        for pot in table.pots:
            assert sum(pot.paid) == pot.amount > 0
            assert (
                {seat for seat, won in enumerate(pot.paid) if won} <= {*pot.seats} <= {*table.live}
            )
        if isinstance(terms["antes"], int):
            for stack, gain in zip(terms["stacks"], table.payoffs, strict=True):
                assert gain <= sum(min(stack, other) for other in terms["stacks"]) - stack


def candidates(table):
    """Actions at the edges of what is allowed, each with whether the options offer it."""
    options, seat = table.options, table.turn or 0
    is_betting = not table.is_over and options.max_discard is None
    stack, bet, hand = table.stacks[seat], table.bets[seat], table.hands[seat]
    least, most = options.min_raise or 0, options.max_raise or -1
    yield "fold", options.can_fold
    yield "check", is_betting and options.call == 0
    yield "call", is_betting
    yield "all-in", is_betting and (options.call == stack or most == stack + bet)
    for total in {least - 1, least, most, most + 1, stack + bet, max(table.bets) + 1}:
        if total > 0:
            yield f"raise {total}", least <= total <= most
    for count in (0, 1, len(hand)):
        yield f"discard {hand[:count]}", not is_betting and not table.is_over
    yield f"discard {table.hands[seat - 1][0]}", False


def test_exactly_the_options_are_accepted_and_a_refusal_changes_nothing(variant, limit):
    for rng, _, table in tables(variant, limit, 8):
        while True:
            before, refused = table.to_dict(), table.copy()
            for action, is_offered in candidates(table):
                if is_offered:
                    table.copy().act(action)
                else:
                    with pytest.raises(pc.IllegalMoveError, match=r"you may|holds"):
                        refused.act(action)
            assert refused.to_dict() == before
            assert refused.view(0) == table.view(0)
            if table.is_over:
                break
            table.act(random_action(rng, table))


def test_undo_copies_and_pickles_go_on_alike(variant, limit):
    for rng, _, table in tables(variant, limit, 6):
        twins, states = [], []
        while not table.is_over:
            states.append(table.to_dict())
            action = random_action(rng, table)
            if rng.random() < 0.3:
                undone = table.copy()
                undone.act(random_action(rng, undone))
                undone.undo()
                twins += [undone, table.copy(), copy.deepcopy(table)]
                twins.append(pickle.loads(pickle.dumps(table)))
                twins.append(pc.Table.from_dict(json.loads(json.dumps(states[-1]))))
            for each in (table, *twins):
                each.act(action)
        assert all(twin.to_dict() == table.to_dict() for twin in twins)
        for state in reversed(states):
            table.undo()
            assert table.to_dict() == state
        with pytest.raises(pc.IllegalMoveError, match="no action to take back"):
            table.undo()


def test_a_sample_and_a_pickle_agree_with_their_view(variant, limit):
    for rng, _, table in tables(variant, limit, 6):
        while not table.is_over:
            view = table.view(rng.randrange(len(table.stacks)))
            assert view.sample(rng.randrange(99)).view(view.seat) == view
            assert pickle.loads(pickle.dumps(view)) == view
            table.act(random_action(rng, table))
        assert pickle.loads(pickle.dumps(table.view(0))) == table.view(0)


def test_hand_after_hand_keeps_the_chips_and_the_names(variant, limit):
    for rng, terms, table in tables(variant, limit, 5):
        start = dict(zip(table.names, terms["stacks"], strict=True))
        for number in range(1, 15):
            while not table.is_over:
                table.act(random_action(rng, table))
            now = dict(zip(table.names, table.stacks, strict=True))
            assert table._totals == {name: now.get(name, 0) - start[name] for name in start}
            assert table._hands_played == number
            order = [*table.names[table.button + 1 :], *table.names[: table.button + 1]]
            left = [name for name in order if now[name]]
            if len(left) == 1:
                with pytest.raises(pc.IllegalMoveError, match=f"{left[0]} has all the chips"):
                    table.next_hand()
                break
            table = pc.Table.from_dict(table.next_hand().to_dict())
            assert table.names == tuple(name for name in now if now[name])
            assert table.names[table.button] == left[0]
