"""The rules of betting, case by case."""

from itertools import combinations

import pytest
from table.playing import called_down, played, whole_deck

import pokercrush as pc

ROYAL = "As Ks Qs Js Ts"


def offer(table):
    return table.turn, table.options.call, table.options.min_raise, table.options.max_raise


FIXED = {"limit": "fixed"}
STUD = {"variant": "stud", "bring_in": 3, "deck": whole_deck("As Ah 2s Ks Kh 8c Qs Qh 9d")}


@pytest.mark.parametrize(
    ("terms", "actions", "expected"),
    [
        ({"blinds": (5, 10, 20), "players": 4}, "", (3, 20, 40, 1000)),
        ({"blinds": (5, 10, 20)}, "call, call, check", (0, 0, 10, 980)),
        ({"blinds": (5, 10, 0, 20), "players": 4}, "", (0, 15, 40, 1000)),
        ({"blinds": (10, 10)}, "", (2, 10, 20, 1000)),
        ({"blinds": (0, 0, 10), "antes": 5}, "", (0, 10, 20, 995)),
        ({"blinds": (), "antes": 5, "bets": (4, 8)}, "", (0, 0, 4, 995)),
        ({"button": 0}, "", (0, 10, 20, 1000)),
        ({"players": 2, "antes": (0, 10)}, "call", (0, 0, 20, 990)),
        ({"limit": "pot", "antes": 2}, "", (2, 10, 20, 41)),
        # Two short all-ins that add up to a full raise reopen the betting, but not for a caller.
        ({"stacks": [150, 190, 999, 999], "players": 4},
         "raise 100, call, all-in, all-in", (2, 90, 280, 999)),
        ({"stacks": [190, 999, 999, 150], "players": 4},
         "raise 100, all-in, all-in, call", (2, 90, 280, 999)),
        ({"stacks": [999, 190, 999, 150], "players": 4},
         "raise 100, all-in, call, all-in, call", (0, 40, None, None)),
        ({"stacks": [999, 13, 999]}, "call, call, check, check, all-in", (2, 3, 13, 989)),
        ({"stacks": [999, 13, 999]}, "call, call, check, check, all-in, call", (0, 3, None, None)),
        ({"stacks": [999, 999, 25]}, "call, raise 22, call", (2, 12, 25, 25)),
        ({"stacks": [999, 50, 80]}, "all-in", (0, 75, None, None)),
        ({**FIXED, "stacks": [999, 999, 14]}, "all-in", (0, 9, 20, 20)),
        ({**FIXED, "stacks": [999, 999, 15]}, "all-in", (0, 10, 25, 25)),
        ({**FIXED, "stacks": [24, 999, 999]}, "raise 20, all-in, call", (2, 4, None, None)),
        ({**FIXED, "stacks": [25, 999, 999]}, "raise 20, all-in, call", (2, 5, 35, 35)),
        ({**FIXED, "cap": None}, "raise 20, raise 30, raise 40", (2, 20, 50, 50)),
        (FIXED, "call, call, check", (0, 0, 10, 10)),
        (FIXED, "call, call, check, check, check, check", (0, 0, 20, 20)),
        ({**FIXED, "variant": "draw"}, "fold, call, check, discard, discard", (0, 0, 20, 20)),
        (STUD, "", (0, 3, 10, 10)),
        (STUD, "call, bet 10, call", (0, 7, 20, 20)),
        ({**STUD, "bring_in": 8}, "call, bet 10, call", (0, 2, 20, 20)),
        (STUD, "bet 10, raise 20, raise 30, raise 40", (1, 20, None, None)),
        ({**STUD, "limit": "no"}, "call", (1, 3, 10, 1000)),
        ({**STUD, "limit": "no"}, "call, bet 12", (2, 12, 24, 1000)),
        ({**STUD, "stacks": [2, 99, 99]}, "call", (1, 3, 10, 10)),
        ({**STUD, "stacks": [1, 99, 99], "antes": 1}, "", (1, 3, 10, 10)),
    ],
)  # fmt: skip
def test_who_acts_and_for_how_much(terms, actions, expected):
    table = pc.Table(**{"players": 3, "stacks": 1000, "blinds": (5, 10), **terms})
    assert offer(played(table, *filter(None, actions.split(", ")))) == expected


@pytest.mark.parametrize(
    ("variant", "third", "fourth", "bringer", "opener"),
    [
        ("stud", "2h 2d As", "Kh Kd 3s", 1, 2),
        ("stud", "3h 3d As", "3c Kd Ks", 1, 0),
        ("stud", "9s 9h 5c", "8d 8h 6c", 2, 0),
        ("stud_hi_lo", "As 3d 4c", "2s Kd 4h", 1, 2),
        ("razz", "Kh Ks As", "2h 2s Ah", 1, 0),
        ("razz", "As 2d 5c", "6s 6d 7c", 2, 0),
    ],
)
def test_the_cards_that_show_choose_who_opens(variant, third, fourth, bringer, opener):
    down = ["Ts Th", "Js Jh", "Qs Qh"]
    dealt = [f"{hole} {up}" for hole, up in zip(down, third.split(), strict=True)]
    table = pc.Table(variant, 3, deck=whole_deck(" ".join([*dealt, fourth])))
    assert (table.turn, table.options.can_fold) == (bringer, False)
    played(table, "call", "call", "call")
    assert (table.street, table.turn) == (pc.Street.FOURTH, opener)


def test_a_seed_deals_its_deck_from_the_seat_after_the_button():
    deck, table = pc.Deck(seed=7), called_down(pc.Table("omaha", 3, button=0, seed=7))
    assert [table.hands[seat] for seat in (1, 2, 0)] == [deck.deal(4) for _ in range(3)]
    assert table.board == deck.deal(5)
    assert pc.Table("short_deck", 2, seed=7).hands[0] == pc.Deck(36, seed=7).deal(2)


def test_eight_at_stud_share_the_last_card():
    table = called_down(pc.Table("stud", 8, seed=1))
    assert {len(hand) for hand in table.hands} == {6}
    assert list(table.board) == list(pc.Deck(seed=1))[48:49]


def test_nobody_draws_back_what_they_just_threw():
    table, drawn = pc.Table("triple_draw", 9, seed=1), 0
    while not table.is_over:
        seat = table.turn
        if table.options.max_discard is None:
            table.call()
        else:
            table.discard(thrown := table.hands[seat])
            drawn += len(set(table.hands[seat]) - set(thrown))
    assert drawn == 3 * 9 * 5


def test_french_rules_draw_three_and_players_who_are_all_in_still_draw():
    table = played(pc.Table("draw", 2, rules="french"), "all-in", "call")
    assert (table.street, table.turn, table.options.max_discard) == (pc.Street.FIRST_DRAW, 0, 3)
    with pytest.raises(pc.IllegalMoveError, match="up to 3 cards"):
        table.discard(table.hands[0][:4])
    assert played(table, "discard", "discard").is_over


@pytest.mark.parametrize(
    ("terms", "payoffs"),
    [
        ({"antes": 5, "stacks": [2, 99, 99]}, (4, 5, -9)),
        ({"antes": (0, 6), "stacks": [1, 99, 99]}, (8, -4, -4)),
        ({"antes": (6,), "stacks": [3, 99, 99]}, (0, 4, -4)),
    ],
)
def test_what_a_short_stack_wins_of_the_antes(terms, payoffs):
    deck = "As Ah Ks Kh Qs Qh 2c 7d 8c 3d 4s"
    assert called_down(pc.Table("holdem", 3, blinds=(2, 4), deck=deck, **terms)).payoffs == payoffs


def test_odd_chips_go_to_the_high_half_and_one_each_after_the_button():
    table = pc.Table("holdem", 4, antes=(2,), button=1, deck=f"2c 3d 2d 3c 2h 4c 4d 5c {ROYAL}")
    assert called_down(table).pots[0].paid == (2, 2, 3, 3)
    deck = "Ks Kh Qc Qd Ah 2h 9c 9d Kd 7d 8c 3d Jh"
    table = called_down(pc.Table("omaha_hi_lo", 2, antes=(1,), deck=deck))
    assert [pot.to_dict() for pot in table.pots] == [{"amount": 5, "seats": [0, 1], "paid": [3, 2]}]


@pytest.mark.parametrize(
    ("blinds", "broke", "expected"),
    [
        ((1, 2, 4, 8), 1, [1, 2, 4]),
        ((1, 2, 4), 2, [1, 2]),
        ((0, 0, 0, 3), 1, [0, 0, 3]),
        ((0, 0, 0, 3), 2, [3, 0]),
        ((1, 2, 0, 4), 1, [1, 2, 4]),
    ],
)
def test_the_blinds_once_players_have_left(blinds, broke, expected):
    deck = "2c 3d 2d 3c As Ah Ks Kh 7d 8c Qh Js 9s"
    stacks = [1] * broke + [99] * (4 - broke)
    table = called_down(pc.Table("holdem", 4, stacks=stacks, blinds=blinds, deck=deck))
    after = table.next_hand()
    assert (after.names, after.to_dict()["terms"]["blinds"]) == (table.names[broke:], expected)


def mean_payoffs(table, endings):
    """By playing the hand out on each of the `endings` of its deck."""
    state, sums = table.to_dict(), []
    dealt = pc.Cards(state["deck"])[: sum(map(len, table.hands)) + len(table.board)]
    for ending in endings(list(pc.Deck(without=dealt, shuffled=False))):
        again = played(pc.Table(**state["terms"], deck=[*dealt, *ending]), *state["actions"])
        sums.append(called_down(again).payoffs)
    return [sum(column) / len(sums) for column in zip(*sums, strict=True)]


@pytest.mark.parametrize("variant", ["holdem", "omaha_hi_lo"])
def test_expected_payoffs_are_the_mean_of_every_ending(variant):
    # Multiples of 24 leave no odd chip.
    terms = {"stacks": [240, 480, 960, 960], "blinds": (24, 48), "limit": "no", "seed": 3}
    table = played(pc.Table(variant, 4, **terms), "call", "call", "call", "check")
    played(table, "check", "check", "all-in", "fold")
    expected = table.expected_payoffs()
    assert (expected.exact, expected.error) == (True, (0, 0, 0, 0))
    assert expected.payoffs == pytest.approx(mean_payoffs(table, lambda it: combinations(it, 2)))


def test_expected_payoffs_in_stud_and_in_a_draw():
    table = pc.Table("stud_hi_lo", 2, bets=(8, 16), bring_in=4, seed=5)
    sampled = table.expected_payoffs()
    assert not sampled.exact
    assert 0 < sampled.error[0] < 0.01
    while table.street != pc.Street.SIXTH:
        table.call()
    means = mean_payoffs(table, lambda left: [(a, b) for a in left for b in left if a != b])
    assert table.expected_payoffs().payoffs == pytest.approx(means)
    table = pc.Table("badugi", 3, seed=1)
    assert table.expected_payoffs().payoffs == called_down(table).payoffs
