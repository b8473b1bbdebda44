"""`push_fold`, against a plain best response over all 1,326 holdings."""

import pickle
import random
from fractions import Fraction

import numpy as np
import pytest
from tournament.showdowns import BOARDS, DEALABLE, HOLDINGS, TABLE, margins, table

import pokercrush as pc

EVERYTHING = pc.Range("random")


def weights(holdings):
    by_cards = dict(holdings.items())
    return np.array([by_cards.get(cards, 0.0) for cards in HOLDINGS])


def share(holdings):
    return weights(holdings).mean()


def outcomes(result):
    """The small blind's gain by holding if it folds and if it pushes, then by the big blind's
    holding if that folds and if it calls. Each is weighted by its chance.
    """
    stack, chance = result.stack, DEALABLE / DEALABLE.sum()
    small, big = min(stack, result.ante + 0.5), min(stack, result.ante + 1)
    equity = (1 + margins() / BOARDS) / 2
    stolen, shown = chance * big, chance * (2 * stack * equity - stack)
    push, call = weights(result.push), weights(result.call)
    first = -small * chance.sum(axis=1), stolen @ (1 - call) + shown @ call
    unplayed = (1 - push) @ chance * -small
    return np.array(first), np.array([unplayed + push @ stolen, unplayed + push @ shown])


@pytest.mark.once
def test_the_stored_table_is_what_equity_counts():
    assert TABLE.read_bytes() == table()


@pytest.mark.once
@pytest.mark.parametrize("ante", [0, 0.125, 3])
@pytest.mark.parametrize("stack", [0.3, 0.75, 1, 1.1, 2, 3.5, 7.5, 10, 20, 100, 600, 1e6])
def test_no_best_response_gains_and_only_ties_are_mixed(stack, ante):
    result = pc.push_fold(stack, ante=ante)
    first, second = outcomes(result)
    push, call = weights(result.push), weights(result.call)
    ev = first[0] @ (1 - push) + first[1] @ push
    gains = first.max(axis=0).sum() - ev, ev - second.min(axis=0).sum()
    assert result.ev == pytest.approx(ev, abs=1e-9)
    assert result.exploitability == pytest.approx(sum(gains) / 2, abs=1e-9)
    assert max(gains) < 2e-6
    for (folding, playing), chances in ((first, push), (second, call)):
        is_mixed = (chances > 0) & (chances < 1)
        assert np.all(len(HOLDINGS) * abs(playing - folding)[is_mixed] < 0.01)


def test_ten_big_blinds_give_the_known_ranges():
    result = pc.push_fold(10)
    assert share(result.push) == pytest.approx(0.58, abs=0.005)
    assert share(result.call) == pytest.approx(0.37, abs=0.005)
    assert "22+,Ax,Kx,54s" in result.push and "22+,Ax,K5o,Q9o" in result.call
    assert result.push.weight("72o") == result.call.weight("54s") == 0


def test_any_stack_and_ante_is_solved_with_few_mixed_classes():
    rng = random.Random(1)
    for _ in range(40):
        stack = 10 ** rng.uniform(-0.5, rng.choice([1.5, 6]))
        result = pc.push_fold(stack, ante=rng.choice([0, 0.1, stack * rng.random() ** 4]))
        assert 0 <= result.exploitability < 1e-6, repr(result)
        for holdings in (result.push, result.call):
            assert len({cards.holding for cards, weight in holdings.items() if weight < 1}) < 12


@pytest.mark.parametrize(("stack", "ante"), [(5e-324, 0), (0.2, 0), (0.5, 0), (2.5, 2), (3, 1e308)])
def test_players_whom_the_blinds_put_all_in_play_everything(stack, ante):
    result = pc.push_fold(stack, ante=ante)
    assert (result.push, result.call, result.ev) == (EVERYTHING, EVERYTHING, 0)


@pytest.mark.parametrize(("stack", "ante"), [(0.6, 0), (1, 0), (1.25, 0.25), (11, 10)])
def test_a_big_blind_who_is_all_in_never_folds(stack, ante):
    assert pc.push_fold(stack, ante=ante).call == EVERYTHING


def test_the_deepest_stacks_play_only_aces():
    result = pc.push_fold(1e6)
    assert result.push == result.call == pc.Range("AA")
    # Aces win the big blind, unless they meet the other two, which is an even game.
    assert result.ev == pytest.approx(6 / 1326 * 1224 / 1225 - 0.5 * 1320 / 1326)


def test_an_ante_widens_both_ranges():
    plain, with_ante = pc.push_fold(10), pc.push_fold(10, ante=0.125)
    assert share(with_ante.push) > share(plain.push) and share(with_ante.call) > share(plain.call)


def test_it_is_a_value():
    result = pc.push_fold(7.5, ante=0.125)
    same = [eval(repr(result), vars(pc)), pickle.loads(pickle.dumps(result))]
    assert {result, *same, pc.push_fold(np.float32(7.5), ante=Fraction(1, 8))} == {result}
    assert result != pc.push_fold(7.5)
    assert len({pc.push_fold(3), pc.push_fold(3, ante=-0.0)}) == 1
    plain = result.to_dict()
    assert (pc.Range(plain.pop("push")), pc.Range(plain.pop("call"))) == (result.push, result.call)
    assert plain == {key: getattr(result, key) for key in ("ev", "exploitability", "stack", "ante")}


def test_the_text_charts_name_just_the_classes_that_are_played():
    result = pc.push_fold(10)
    lines = str(result).splitlines()
    for holdings, chart in ((result.push, lines[1:14]), (result.call, lines[17:30])):
        cells = [line.split() for line in chart]
        assert {len(row) for row in cells} == {13}
        assert (cells[0][1], cells[1][0]) == ("AKs", "AKo")
        played = {cards.holding + "*" * (weight < 1) for cards, weight in holdings.items()}
        assert {cell for row in cells for cell in row} == {*played, "."}
    assert result._repr_html_().count("<table") == 2


@pytest.mark.parametrize("bad", [-1, float("nan"), float("inf"), 10**400])
def test_an_amount_that_makes_no_sense_is_refused(bad):
    with pytest.raises(pc.PokerCrushError, match="the stack must be a finite number"):
        pc.push_fold(bad)
    with pytest.raises(pc.PokerCrushError, match="the ante must be a finite number"):
        pc.push_fold(10, ante=bad)


def test_the_stack_has_bounds():
    with pytest.raises(pc.PokerCrushError, match="above 0"):
        pc.push_fold(0)
    with pytest.raises(pc.LimitError, match="limited to 1000000 big blinds"):
        pc.push_fold(1e6 + 1)


@pytest.mark.parametrize("bad", ["10", None, True, np.True_, np.complex64(1), [10], pc.Rank.TEN])
def test_what_is_no_number_is_refused(bad):
    with pytest.raises(TypeError, match="expected a number"):
        pc.push_fold(bad)
    with pytest.raises(TypeError, match="expected a number"):
        pc.push_fold(10, ante=bad)
