"""The PettingZoo environment."""

import importlib

import numpy as np
import pytest

import pokercrush as pc

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.fixture
def env():
    pytest.importorskip("pettingzoo")
    return importlib.import_module("pokercrush.zoo").env


def started(env, **options):
    game = env(**options)
    game.reset(seed=1)
    return game


@pytest.mark.parametrize("variant", ["holdem", "omaha_hi_lo", "razz", "triple_draw", "badugi"])
def test_pettingzoo_accepts_it(env, variant):
    from pettingzoo.test import api_test, seed_test

    api_test(env(variant=variant, players=3), num_cycles=100)
    seed_test(lambda: env(variant=variant), num_cycles=50)


def test_the_actions_and_the_rewards(env):
    game = started(env, players=3, blinds=(5, 10), stacks=1000)
    table = pc.Table(players=3, blinds=(5, 10), stacks=1000, seed=1)
    for number, action in enumerate(["raise 23", "raise 79", "all-in", "fold", "call"]):
        assert game.agent_selection == f"player_{table.turn}"
        game.step((number + 2) % 5)
        table.act(action)
    assert game.unwrapped.game.to_dict() == table.to_dict()
    rewards = {}
    for agent in game.agent_iter():
        _, rewards[agent], is_over, *_ = game.last()
        assert is_over
        game.step(None)
    assert rewards == {f"player_{seat}": gain / 10 for seat, gain in enumerate(table.payoffs)}


def test_discards_are_bits_from_the_lowest_card(env):
    game = started(env, variant="draw", players=2, rules="french")
    game.step(1)
    game.step(1)
    mask, cards = game.last()[0]["action_mask"], sorted(game.unwrapped.game.hands[0])
    assert (len(mask), mask[:5].sum(), mask.sum()) == (37, 0, 1 + 5 + 10 + 10)
    game.step(5 + 0b00101)
    assert {*game.unwrapped.game.actions[-1].cards} == {cards[0], cards[2]}


def test_an_illegal_action_is_the_meekest_legal_one(env):
    game = started(env, variant="draw", players=3)
    for number in (9, 1, 9, 0, 3):
        game.step(number)
    assert [*map(str, game.unwrapped.game.actions)] == ["fold", "call", "check", *["discard"] * 2]
    game = started(env, variant="stud")
    game.step(0)
    assert game.unwrapped.game.pot == 1
    with pytest.raises(pc.PokerCrushError, match="from 0 to 4"):
        game.step(5)


def test_an_observation_holds_no_hidden_card(env):
    decks = [f"As Ah {other} 2c 7d 8c 3d 4s" for other in ("Ks Kh", "Qs Jh")]
    first, second = (started(env, players=2, deck=deck).observe for deck in decks)
    assert np.array_equal(first("player_0")["observation"], second("player_0")["observation"])
    assert not np.array_equal(first("player_1")["observation"], second("player_1")["observation"])
    assert not first("player_0")["action_mask"].any()


def test_a_hand_that_the_blinds_decide_is_over_at_once(env):
    game = started(env, players=2, stacks=1, deck="As Ah Ks Kh 2c 7d 8c 3d 4s")
    assert game.last()[1:3] == (0.5, True)


def test_a_missing_extra_gives_the_line_that_installs_it(fresh_python):
    code = """
        import sys
        sys.modules["pettingzoo"] = None
        try:
            import pokercrush.zoo
        except ImportError as error:
            print(error)
    """
    assert 'pip install "pokercrush[zoo]"' in fresh_python(code).stdout
