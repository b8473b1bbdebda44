"""The advice of `solid`. Its wins and its legality are tested in the core."""

import pytest

import pokercrush as pc
from pokercrush._core import LANGUAGES
from pokercrush._core.table import _VARIANTS, _advice, _table_action


def stacked(variant, top):
    """A table for two, whose deck starts with `top`. Seat 1 has the button, and is dealt last."""
    top = list(pc.Cards(top))
    rest = [card for card in map(pc.Card.from_index, range(52)) if card not in top]
    return pc.Table(variant, 2, deck=top + rest, seed=1)


def advice(table, lang="en"):
    return _advice(table.view(table.turn), lang)


@pytest.mark.parametrize("variant", _VARIANTS)
def test_the_advice_is_what_solid_does_whatever_the_hidden_cards(variant):
    for seed in range(3):
        table = pc.Table(variant, 3, seed=seed)
        while not table.is_over:
            view = table.view(table.turn)
            action, reason = advice(table)
            assert action == _table_action("solid", view)
            assert advice(view.sample(seed)) == (action, reason)
            said = {advice(table, lang)[1] for lang in LANGUAGES}
            assert len(said) == len(LANGUAGES)
            assert all(it.endswith(".") and "%" in it and ". " not in it for it in said)
            table.act(action)


@pytest.mark.parametrize(("hand", "kind"), [("As Ad", "call"), ("7s 2d", "fold")])
def test_an_all_in_is_answered_by_equity_and_price(hand, kind):
    table = stacked("holdem", f"{hand} Kh Qh")
    table.all_in()
    action, reason = advice(table)
    # 198 chips, for a pot of 400.
    assert action.kind == kind and "50%" in reason


def test_a_draw_names_the_cards_that_it_keeps():
    table = stacked("triple_draw", "2s 3d 7h Kc Ks")
    table.call()
    table.check()
    action, reason = advice(table)
    assert action == pc.Action("discard Kc Ks")
    assert reason.startswith(f"Keeping {pc.Cards('2s 3d 7h')} and drawing 2 cards")


def test_there_is_no_advice_out_of_turn():
    table = pc.Table("holdem", 3, seed=1)
    with pytest.raises(pc.IllegalMoveError, match="it is the turn of seat 2"):
        _advice(table.view(0), "en")
