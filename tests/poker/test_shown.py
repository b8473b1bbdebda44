"""What games and results show: names that no terminal obeys, and only seeds that replay."""

import json
import pickle

import pytest

import pokercrush as pc
from pokercrush._text import harmless

NAME = "Zoé\\" + "".join(map(chr, [*range(0xA1), *range(0x2020, 0x2070)]))


def test_control_characters_in_a_name_are_spelled_out():
    result = pc.showdown({NAME: "AsAd", "Bob": "KsKd"}, "2c 7d 9h Js 3c")
    holdem, draw = pc.Holdem([NAME, "Bob"], seed=1), pc.FiveCardDraw([NAME, "Bob"], seed=1)
    for text in str(result), f"{result:fr}", f"{result:>9}", result.reason, str(holdem), str(draw):
        assert harmless(NAME) in text
        assert "\x1b" not in text
    assert result.names == holdem.names == draw.names == (NAME, "Bob")
    assert result.winner_names == (NAME,)
    assert result.to_dict()["winner_names"] == [NAME]


@pytest.mark.parametrize(
    "call",
    [
        lambda: pc.showdown({NAME: "AsAd", "Bob": "AsKd"}, "2c 7d 9h"),
        lambda: pc.showdown({NAME: "xx"}),
        lambda: pc.equity({"Bob": "AsKd", NAME: "AsAd"}),
        lambda: pc.FiveCardDraw([NAME, "Bob"]).showdown(),
    ],
)
def test_errors_spell_them_out_too(call):
    with pytest.raises(pc.PokerCrushError) as caught:
        call()
    assert harmless(NAME) in str(caught.value)


def with_its_pickle(thing):
    return thing, pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("game", [pc.Holdem, pc.FiveCardDraw])
def test_a_poker_game_shows_only_a_seed_that_replays_it(game):
    for dealt in game(seed=7), game(deck=pc.Deck(seed=7)), game(seed=7, rules="short_deck"):
        for same in with_its_pickle(dealt):
            assert "seed=7" in repr(same)
            again = game(seed=same._replay_seed, rules=same.rules)
            assert list(map(str, again.hands)) == list(map(str, same.hands))
    for deck in pc.Deck(seed=8), pc.Deck(shuffled=False), pc.Deck(36, seed=7):
        for same in with_its_pickle(game(deck=deck, seed=7)):
            assert "seed" not in repr(same)
            assert (same.seed, same._replay_seed) == (7, None)


def test_a_deck_shows_only_a_seed_that_replays_it():
    deck = pc.Deck(32, seed=7)
    deck.deal(2)
    assert [repr(same) for same in with_its_pickle(deck)] == ["<Deck of 30, seed=7>"] * 2
    deck.shuffle()
    stacked, in_order = pc.Deck.from_cards("As Kd", seed=7), pc.Deck(seed=7, shuffled=False)
    for other in deck, stacked, in_order, pc.Deck(seed=7, without="As"):
        assert (repr(other), other.seed) == (f"<Deck of {len(other)}>", 7)


@pytest.mark.parametrize("mode", ["classic", "arcade"])
def test_a_given_grid_has_no_seed_that_replays_it(mode):
    for seed in range(40):  # some of these small arcade grids have to be shuffled at the start
        game = pc.Crush(3, 4, seed=seed, mode=mode)
        game.play(game.legal_moves()[0])
        assert [same._replay_seed for same in with_its_pickle(game)] == [seed] * 2
    game = pc.Crush(grid=pc.Crush(seed=1, mode=mode).grid, seed=7, mode=mode)
    assert [same._replay_seed for same in with_its_pickle(game)] == [None] * 2
    assert pc.Crush(grid=[[1, 1, 2, 1]])._replay_seed is None


def test_a_hand_keeps_its_hole_cards_and_board_as_given():
    hand = pc.Hand("Kd As", "7s Ad 2c 9h")
    assert (str(hand.hole), str(hand.board)) == ("Kd As", "7s Ad 2c 9h")
    assert json.loads(json.dumps(hand.to_dict())) == {
        "hole": "Kd As",
        "board": "7s Ad 2c 9h",
        "cards": "As Ad Kd 9h 7s 2c",
        "best": "As Ad Kd 9h 7s",
        "kickers": "Kd 9h 7s",
        "category": "pair",
        "strength": pc.evaluate("As Ad Kd 9h 7s"),
        "rules": "standard",
    }
    assert not pc.Hand("As Ad Kd 9h 7s").board


def test_a_copy_of_a_poker_game_goes_its_own_way():
    holdem, draw = pc.Holdem(seed=1), pc.FiveCardDraw(2, seed=1)
    other = holdem.copy()
    assert [(other.deal_street(), other.is_over)[1] for _ in range(3)] == [False, False, True]
    assert not holdem.is_over
    assert holdem.deal_community() == other.board
    other, thrown = draw.copy(), draw.hands[0].cards[:2]
    drawn = other.discard(thrown)
    other.discard()
    assert (other.is_over, draw.is_over) == (True, False)
    assert draw.discard(thrown) == drawn
