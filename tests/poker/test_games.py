"""`Holdem` and `FiveCardDraw`."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import pokercrush as pc
from poker import plain

both_games = pytest.mark.parametrize("make", [pc.Holdem, pc.FiveCardDraw])

MOST_PLAYERS = [
    (pc.Holdem, "standard", 23),
    (pc.Holdem, "french", 23),
    (pc.Holdem, "french_32", 13),
    (pc.Holdem, "short_deck", 15),
    (pc.Holdem, "omaha", 11),
    (pc.FiveCardDraw, "standard", 7),
    (pc.FiveCardDraw, "french", 7),
    (pc.FiveCardDraw, "french_32", 5),
    (pc.FiveCardDraw, "short_deck", 6),
]


def texts(cards):
    return [str(card) for card in cards]


def held(game):
    return [sorted(texts(hand)) for hand in game.hands]


def shuffled(rules, seed):
    return texts(pc.Deck(len(plain.deck(rules)), seed=seed))


@pytest.mark.parametrize(("make", "rules", "most"), MOST_PLAYERS)
def test_a_table_seats_from_two_to_as_many_as_the_rules_allow(make, rules, most):
    for players in (2, most):
        game = make(players, rules=rules)
        assert (len(game.hands), game.rules) == (players, pc.Rules[rules.upper()])
    for players in (0, 1, most + 1, 10**12):
        with pytest.raises(pc.PokerCrushError, match=f"2 to {most} players.* not {players}"):
            make(players, rules=rules)


def test_the_defaults():
    assert pc.Holdem().names == ("Player 1", "Player 2")
    assert len(pc.FiveCardDraw().hands) == 4
    assert pc.Holdem().rules is pc.FiveCardDraw().rules is pc.Rules.STANDARD


@both_games
def test_names_change_no_deal(make):
    game = make(["North", "South", "East"], seed=1)
    assert game.names == ("North", "South", "East")
    assert held(game) == held(make(3, seed=1)) != held(make(3, seed=2))


@both_games
@pytest.mark.parametrize(
    ("players", "error", "message"),
    [
        (-1, pc.PokerCrushError, "-1 players"),
        (["North"], pc.PokerCrushError, "not 1"),
        (["North", "North"], pc.PokerCrushError, "two players are called 'North'"),
        (["North", "\ud800"], pc.PokerCrushError, "surrogate"),
        (["North", 2], TypeError, "name is text"),
        ("North", TypeError, "count or a list of names"),
        (2.5, TypeError, "count or a list of names"),
        (True, TypeError, "count or a list of names"),
        ({"North", "South"}, TypeError, "in seat order"),
        ({"North": "AsKd", "South": "2s2d"}, TypeError, "count or a list of names, not dict"),
    ],
)
def test_bad_players_are_refused(make, players, error, message):
    with pytest.raises(error, match=message):
        make(players)


@both_games
def test_a_fresh_seed_recreates_the_deal(make):
    game = make()
    assert held(make(seed=game.seed)) == held(game)


@both_games
def test_a_deck_is_copied_and_dealt_as_it_lies(make):
    deck = pc.Deck(seed=5)
    game = make(deck=deck)
    assert (len(deck), game.seed, held(game)) == (52, 5, held(make(seed=5)))
    assert held(make(deck=deck, seed=6)) == held(make(deck=list(deck))) == held(game)
    deck.shuffle()
    assert held(game) == held(make(seed=5))


@both_games
def test_a_deck_must_serve_the_game(make):
    with pytest.raises(pc.PokerCrushError, match="the deck has 8"):
        make(2, deck=plain.deck()[:8])
    with pytest.raises(pc.PokerCrushError, match="not in the deck of the short_deck rules"):
        make(2, deck=pc.Deck(), rules="short_deck")


@pytest.mark.parametrize(("rules", "most"), [row[1:] for row in MOST_PLAYERS[:5]])
def test_holdem_deals_each_seat_in_turn_then_the_board_and_burns_nothing(rules, most):
    hole = 4 if rules == "omaha" else 2
    for players in range(2, most + 1):
        deck = iter(shuffled(rules, seed=players))
        hands = [[next(deck) for _ in range(hole)] for _ in range(players)]
        board = [next(deck) for _ in range(5)]
        game = pc.Holdem(players, seed=players, rules=rules)
        assert (game.hands, game.board) == (tuple(map(pc.Cards, hands)), pc.Cards())

        result = game.showdown()

        assert texts(game.board) == texts(result.board) == board
        assert result.winners == plain.winners(hands, board, rules)
        assert game.showdown() == result


def test_holdem_street_by_street():
    game = pc.Holdem(deck="AsKd AhQc  Ad 7s 7c 2h 3d")
    assert [str(game.deal_street()) for _ in range(3)] == ["Ad 7s 7c", "2h", "3d"]
    with pytest.raises(pc.IllegalMoveError, match="river"):
        game.deal_street()
    assert str(game.board) == "Ad 7s 7c 2h 3d"


@pytest.mark.parametrize(("streets", "left"), [(0, 5), (1, 2), (2, 1), (3, 0)])
def test_deal_community_deals_all_that_are_left(streets, left):
    game = pc.Holdem(seed=1)
    for _ in range(streets):
        game.deal_street()
    board = pc.Holdem(seed=1).showdown().board
    assert (game.deal_community(), game.board) == (board[5 - left :], board)


@pytest.mark.parametrize(("rules", "most"), [row[1:] for row in MOST_PLAYERS[:5]])
def test_holdem_equity_treats_all_unseen_cards_alike(rules, most):
    for players in (2, most):
        game = pc.Holdem(players, seed=3, rules=rules)
        game.deal_street()
        game.deal_street()
        hands, board = [texts(hand) for hand in game.hands], texts(game.board)
        rivers = set(plain.deck(rules)).difference(board, *hands)
        pots = [plain.winners(hands, [*board, river], rules) for river in rivers]
        expected = [sum((s in pot) / len(pot) for pot in pots) / len(pots) for s in range(players)]

        assert game.equity().equity == pytest.approx(expected)
        assert len(game.board) == 4
        assert game.showdown().shares == pytest.approx(game.equity().equity)


def test_holdem_equity_does_not_look_into_a_stacked_deck():
    game = pc.Holdem(deck="AsKd AhQc  Qd Qs 7c 2h 3d")
    assert game.equity().equity == pc.equity(["AsKd", "AhQc"]).equity


def test_holdem_shows_no_card_to_come():
    game = pc.Holdem(["North", "South"], deck="AsKd AhQc  Ad 7s 7c 2h 3d", seed=1)
    assert str(game) == "Board: not dealt\nNorth: As Kd\nSouth: Ah Qc"
    game.deal_street()
    assert str(game).startswith("Board: Ad 7s 7c\n")
    assert repr(game) == "<Holdem of 2 players, standard rules, board 'Ad 7s 7c'>"


def test_draw_is_not_played_under_the_omaha_rules():
    with pytest.raises(pc.PokerCrushError, match="omaha"):
        pc.FiveCardDraw(rules="omaha")


@pytest.mark.parametrize(("rules", "most"), [row[1:] for row in MOST_PLAYERS[5:]])
def test_draw_follows_the_rules_and_reshuffles_the_earlier_discards(rules, most):
    chance, reshuffles = random.Random(1), 0
    for seed in range(200):
        players = chance.choice([2, most, most])
        deck = shuffled(rules, seed)
        hands, stock = [deck[5 * seat :][:5] for seat in range(players)], deck[5 * players :]
        muck, new_stock, discards = set(), set(), []
        game = pc.FiveCardDraw(players, seed=seed, rules=rules)
        for seat, hand in enumerate(hands):
            assert (game.turn, game.is_over) == (seat, False)
            thrown = chance.sample(hand, chance.choice([0, 1, 2, 3, 3, 3, 3]))

            drawn = texts(game.discard(thrown))

            assert len(drawn) == len(thrown)
            for card in drawn:
                if stock:
                    assert card == stock.pop(0)
                    continue
                if not new_stock:
                    new_stock, muck, reshuffles = muck, set(), reshuffles + 1
                new_stock.remove(card)
            muck.update(thrown)
            discards.append(pc.Cards(thrown))
            hands[seat] = [card for card in hand if card not in thrown] + drawn
            assert held(game) == [sorted(hand) for hand in hands]
        assert (game.turn, game.is_over, game.discards) == (None, True, tuple(discards))
        assert game.showdown().winners == plain.winners(hands, rules=rules)
    assert reshuffles > 10


def test_the_new_stock_is_shuffled_by_the_seed_whatever_order_the_discards_were_named_in():
    def drawn(seed, thrown):
        game = pc.FiveCardDraw(2, seed=seed, deck="2s 3s 4s 5s 7d  2h 3h 4h 5h 7c  As Ah Ad")
        game.discard(thrown)
        return str(game.discard("2h 3h 4h"))

    orders = [drawn(seed, "2s 3s 4s") for seed in range(60)]
    assert len(set(orders)) == 6
    assert orders == [drawn(seed, "4s 2s 3s") for seed in range(60)]


def test_standing_pat():
    game = pc.FiveCardDraw(3, seed=1)
    before = held(game)
    assert game.discards == (pc.Cards(),) * 3
    assert [game.discard(), game.discard(""), game.discard([])] == [pc.Cards()] * 3
    assert (held(game), game.is_over) == (before, True)
    assert all(isinstance(hand, pc.Hand) for hand in game.hands)


@pytest.mark.parametrize(
    ("cards", "error", "message"),
    [
        ("2s 3s 4s 5s", pc.IllegalMoveError, "at most 3 cards, not 4"),
        ("2s 2h", pc.IllegalMoveError, "North .* cannot discard 2h"),
        ("2s 3s 4s", pc.IllegalMoveError, "only 2 left"),
        ("2s 2s", pc.DuplicateCardError, "2s"),
        ("2s 3x", pc.ParseError, "3x"),
        ([0, 1], TypeError, "bare integer"),
    ],
)
def test_a_refused_discard_changes_nothing(cards, error, message):
    game = pc.FiveCardDraw(["North", "South"], deck="2s 3s 4s 5s 7d  2h 3h 4h 5h 7c  As Ah")
    before = pickle.dumps(game)
    with pytest.raises(error, match=message):
        game.discard(cards)
    assert pickle.dumps(game) == before
    assert (game.turn, str(game.discard("2s 3s"))) == (0, "As Ah")


def test_each_seat_draws_once_and_the_showdown_comes_last():
    game = pc.FiveCardDraw(["North", "South"], seed=1)
    game.discard()
    with pytest.raises(pc.IllegalMoveError, match="South has yet to draw"):
        game.showdown()
    game.discard()
    with pytest.raises(pc.IllegalMoveError, match="everyone has drawn"):
        game.discard()
    assert game.showdown() == pc.showdown(dict(zip(game.names, game.hands, strict=True)))


def test_draw_shows_only_the_hand_whose_turn_it_is():
    game = pc.FiveCardDraw(["North", "South"], deck="2s 3s 4s 5s 7d  2h 3h 4h 5h 7c  As")
    assert str(game) == "North: 7d 5s 4s 3s 2s (to draw)\nSouth: waiting"
    game.discard("7d")
    assert str(game) == "North: drew 1\nSouth: 7c 5h 4h 3h 2h (to draw)"
    game.discard()
    assert str(game) == "North: As 5s 4s 3s 2s (drew 1)\nSouth: 7c 5h 4h 3h 2h (drew 0)"


def test_threads_that_share_a_deck_never_get_the_same_card():
    deck = pc.Deck(seed=1)

    def take(_):
        deck.shuffle()
        with suppress(pc.IllegalMoveError):
            return texts(deck.deal())
        return []

    with ThreadPoolExecutor(4) as pool:
        dealt = [card for cards in pool.map(take, range(60)) for card in cards]
    assert sorted(dealt) == sorted(plain.deck())
