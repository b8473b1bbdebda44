"""Nothing leaks, and a sample is a fair deal."""

import pickle
import random
import re
from collections import Counter

import pytest
from table.playing import DRAW, STUD, VARIANTS, played, random_action

import pokercrush as pc

PLAYERS = [pc.strategy("table", name) for name in ("random", "call", "maniac", "solid")]


def seen_by(table, seat):
    view = table.view(seat)
    thrown = [card for it in table.actions if it.seat == seat for card in it.cards or ()]
    return {*table.hands[seat], *table.board, *thrown, *pc.Cards(view.up_cards)}


def with_other_hidden_cards(table, seat, rng):
    """The same hand from another seed, with every card that `seat` has not seen swapped."""
    state, seen = table.to_dict(), seen_by(table, seat)
    hidden = [card for card in pc.Cards(state["deck"]) if card not in seen]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    twin = pc.Table(**state["terms"], deck=[swap.get(it, it) for it in pc.Cards(state["deck"])])
    for action in table.actions:
        cards = [swap.get(card, card) for card in action.cards or ()]
        twin.act(pc.Action("discard", cards) if cards else action)
    return twin


@pytest.mark.parametrize("variant", VARIANTS)
def test_hidden_cards_change_no_view_and_no_choice(variant):
    rng = random.Random(variant)
    for seed in range(6):
        # Two players never need the discards again, which the twin's seed would shuffle.
        table = pc.Table(variant, 2 if variant in DRAW else 4, seed=10**12 + seed)
        while not table.is_over:
            twin = with_other_hidden_cards(table, table.turn, rng)
            view, other = table.view(table.turn), twin.view(table.turn)
            assert twin.to_dict()["deck"] != table.to_dict()["deck"]
            assert view == other
            for show in (pickle.dumps, pc.View.to_dict, str, repr, hash, *PLAYERS):
                assert show(view) == show(other)
            assert (str(table), repr(table)) == (str(twin), repr(twin))
            assert str(table.seed) not in f"{view.to_dict()} {table} {table!r}"
            shown = {*table.board, *pc.Cards(view.up_cards)}
            assert {*re.findall(r"\b[2-9TJQKA][scdh]\b", str(table))} == {*map(str, shown)}
            table.act(random_action(rng, table))


def test_a_view_counts_the_discards_of_others_and_keeps_its_moment():
    table = played(pc.Table("draw", 2, seed=1), "call", "check")
    first, second = table.hands[0][:2], table.hands[1][:3]
    view = played(table, f"discard {first}", f"discard {second}").view(1)
    table.fold()
    assert [*map(str, view.actions[2:])] == ["discard 2", f"discard {second}"]
    assert (view.actions[2].amount, view.actions[2].cards, view.is_over) == (2, None, False)
    assert not any(hasattr(view, name) for name in ("hands", "seed", "showdown"))


@pytest.mark.parametrize("variant", ["holdem", STUD[0], DRAW[0]])
def test_a_sample_deals_each_unseen_card_equally_often(variant):
    table = played(pc.Table(variant, 3, seed=1), "call", "call", "call")
    if variant in DRAW:
        table.discard(table.hands[0][:3])
        table.discard(table.hands[1][:2])
    view, counts = table.view(0), Counter()
    for seed in range(3000):
        counts.update(view.sample(seed).hands[1][:2])
    assert {*counts} == {*pc.Deck()} - seen_by(table, 0)
    mean = 6000 / len(counts)
    # The 99.9% point for 46 degrees of freedom, which is the most here.
    assert sum((count - mean) ** 2 / mean for count in counts.values()) < 81.4


def test_a_sample_follows_a_seat_that_drew_its_own_discards_again():
    table = pc.Table("triple_draw", 9, seed=2)
    while not table.is_over:
        view = table.view(table.turn)
        assert pickle.loads(pickle.dumps(view.sample(1))).view(view.seat) == view
        table.act("call" if view.options.max_discard is None else f"discard {view.cards}")


def test_noise_is_new_for_each_decision_and_evenly_spread():
    noises = []
    for seed in range(200):
        table = pc.Table(seed=seed)
        while not table.is_over:
            noises.append(table.view(table.turn).noise)
            table.call()
    assert len({*noises}) > 0.98 * len(noises)
    assert max(noises) < 2**53
    counts = Counter(noise % 10 for noise in noises).values()
    assert sum((count - 480) ** 2 / 480 for count in counts) < 27.9
