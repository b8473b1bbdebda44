"""`check()` finds planted faults, and only those."""

import random
import re

import pytest
from histories.rooms import one, random_hand
from table.playing import LIMITS, VARIANTS, random_action, random_terms

import pokercrush as pc

DEAL = ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 7c2d"]
CHECKS = ["p1 cc", "p2 cc"]
DOWN = ["d db 2c5d9h", *CHECKS, "d db Jc", *CHECKS, "d db 3s", *CHECKS, "p1 sm AsAh", "p2 sm KsKh"]
CALLED = [*DEAL, "p3 f", *CHECKS, *DOWN]


def phh(actions, variant="NT", stacks=(100, 100, 100), more=""):
    return one(
        f"variant = '{variant}'\nantes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 0]\nmin_bet = 2\n"
        f"small_bet = 2\nbig_bet = 4\nstarting_stacks = {list(stacks)}\nactions = {actions}\n{more}"
    )


@pytest.mark.parametrize(
    ("terms", "fault"),
    [
        ({"actions": [*DEAL, "p3 cbr 3"]}, "Player 3 raises to 3, but the least is 4"),
        ({"actions": [*DEAL, "p3 cbr 10", "p1 cbr 17"]}, "raises to 17, but the least is 18"),
        ({"actions": [*DEAL, "p3 cbr 6"], "variant": "FT"}, "raises to 6, but the most is 4"),
        ({"actions": [*DEAL, "p3 cbr 101"]}, "puts in 101 with only 100"),
        ({"actions": [*DEAL, "p1 cc"]}, "Player 1 acts out of turn, before Player 3"),
        ({"actions": [*DEAL, "p3 f", "p1 cc", "p3 cc"]}, "Player 3 acts after folding"),
        ({"actions": [*DEAL, "p3 f", "p1 cc", "d db 2c5d9h"]}, "Player 2 has a turn that"),
        (
            {
                "actions": [*DEAL, "p3 cbr 10", "p1 cbr 12", "p2 cc", "p3 cbr 40"],
                "stacks": (12, 100, 100),
            },
            "does not reopen",
        ),
        ({"actions": [it.replace("Jc", "As") for it in CALLED]}, "The card As is dealt twice"),
        ({"actions": [*DEAL[:2], "d dh p3 Ks2d"]}, "The card Ks is dealt twice"),
        ({"actions": [*CALLED[:-1], "p2 sm QsQh"]}, "shows Qs Qh, but holds Ks Kh"),
        (
            {"actions": CALLED, "more": "finishing_stacks = [98, 102, 100]"},
            "Player 2 is paid 4 from the pot, but does not have the winning hand",
        ),
        ({"actions": CALLED, "more": "winnings = [0, 0, 4]"}, "Player 3 is paid 4 .* has folded"),
    ],
)
def test_a_planted_fault_is_the_one_that_is_found(terms, fault):
    (found,) = phh(**terms).check()
    assert re.search(fault, found) and found.endswith(".")


def test_the_hand_without_faults_has_none():
    assert phh(CALLED).check() == []


def test_a_pot_limit_raise_too_large():
    deal = ["d dh p1 ????????", "d dh p2 ????????", "d dh p3 ????????"]
    assert phh([*deal, "p3 cbr 7"], "PO").check() == []
    assert "the most is 7" in phh([*deal, "p3 cbr 8"], "PO").check()[0]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_pot_that_is_paid_to_a_loser_is_found(variant):
    tried = 0
    for seed in range(60):
        text, table = random_hand(seed, variant=variant, limit="fixed")
        winners = re.findall(r"^(\w+) collected", text, re.M)
        losers = [name for name in table.names if name not in winners]
        if losers and max(table.payoffs) > 0:
            winner = table.names[table.payoffs.index(max(table.payoffs))]
            faults = one(text.replace(f"{winner} collected", f"{losers[0]} collected")).check()
            assert any(it.startswith(f"{losers[0]} is paid") for it in faults), text
            tried += 1
    assert tried > 30


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_table_keeps_the_rules(variant, limit):
    rng = random.Random(variant + limit)
    for _ in range(80):
        terms = random_terms(rng, variant, limit)
        table = pc.Table(**terms)
        while not table.is_over:
            table.act(random_action(rng, table))
        history, count = table.history(), len(table.names)
        order = [(table.button + 1 + place) % count for place in range(count)]
        assert history.check() == [], (terms, table.actions)
        assert history.net == tuple(table.payoffs[seat] for seat in order)
        assert history.hands == tuple(table.hands[seat] for seat in order)
        assert history.actions == table.actions
        assert [order[it.seat] for it in history.actions] == [it.seat for it in table.actions]


def test_a_hand_in_play_has_no_history():
    with pytest.raises(pc.IllegalMoveError, match="not over"):
        pc.Table().history()
