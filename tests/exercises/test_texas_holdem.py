"""The Texas Hold'em exercise, step by step. Each test gives the exercise's names beside ours."""

import pokercrush as pc


def test_step_1_a_deck_of_52_from_enums():
    """The Deck has a card for each rank in each suit."""
    cards = [pc.Card(rank, suit) for rank in pc.Rank for suit in pc.Suit]

    assert len(set(cards)) == 52
    assert list(pc.Deck(shuffled=False)) == cards


def test_step_2_shuffle_and_deal_two_cards_each():
    """The exercise's Hand is two hole cards. Ours are `Cards`, since a `Hand` has five or more."""
    deck = pc.Deck(shuffled=False, seed=1)
    deck.shuffle()

    hands = tuple(deck.deal(2) for _ in range(3))

    assert len(deck) == 52 - 3 * 2
    assert not any(card in deck for hand in hands for card in hand)

    # `Holdem` does the same as it starts.
    assert pc.Holdem(players=3, seed=1).hands == hands


def test_step_3_five_community_cards():
    """They are the next five of the deck: no card is burnt."""
    deck = pc.Deck(seed=1)
    deck.deal(3 * 2)
    game = pc.Holdem(players=3, seed=1)

    game.deal_community()

    assert game.board == deck.deal(5)


def test_step_4_the_best_five_of_seven_count():
    hand = pc.Hand("Kh 9h", board="Ah 9s 4h 9d 2h")

    assert hand.category is pc.Category.FLUSH
    assert hand.best == pc.Cards("Ah Kh 9h 4h 2h")


def winners(game):
    """Rank each player's seven cards. Whoever equals the best hand wins."""
    hands = [pc.Hand(hole_cards, game.board) for hole_cards in game.hands]
    return tuple(seat for seat, hand in enumerate(hands) if hand == max(hands))


def test_step_4_find_the_winner():
    for hole_cards, expected in [
        ("AsKd 7h2c", (1,)),  # a full house beats two pair
        ("AsKd AhQc", (0,)),  # the same two pair, so the kicker decides
        ("As8d Ah4c", (0, 1)),  # the kicker is the board's jack for both: a draw
    ]:
        game = pc.Holdem(players=2, deck=f"{hole_cards}  Ad 7s 7c 2h Jd")
        game.deal_community()

        assert winners(game) == expected

        # `showdown` is this search, ready made.
        assert game.showdown().winners == expected


def test_step_5_show_the_result(capsys):
    """Each player's cards and combination, the board, and the winner, with what decided it."""
    game = pc.Holdem(["Button", "Big blind"], deck="AsKd AhQc  Ad 7s 7c 2h Jd")

    print(game.showdown())

    assert capsys.readouterr().out.splitlines() == [
        "Board: Ad 7s 7c 2h Jd",
        "Button: As Kd (two pair, aces and sevens)",
        "Big blind: Ah Qc (two pair, aces and sevens)",
        "Button wins with two pair (aces and sevens): the king kicker beats the queen.",
    ]


def test_step_5_show_a_draw():
    game = pc.Holdem(["Button", "Big blind"], deck="AsKd 2h2c  5c 6d 7h 8s 9c")

    result = game.showdown()

    assert result.shares == (0.5, 0.5)
    assert result.reason == "Button and Big blind tie and share the pot with a nine-high straight."
