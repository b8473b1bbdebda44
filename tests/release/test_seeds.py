"""Golden values: a seed gives these deals in every release. For grids, see tests/crush."""

import pokercrush as pc


def texts(hands):
    return [str(cards) for cards in hands]


def test_decks():
    assert str(pc.Cards(pc.Deck(seed=0))) == (
        "6s 7s 6h 2h 8h 3c Kc 3d 2c 5s 7h 5c 2s 4c 4h 9c Jd 7c 5h Ts 9s 8c 4d 9d Js Th "
        "6d Qh Ac 7d 6c Jh 9h 4s Tc 5d Ks 2d Kh Qc Kd 8s 3h 3s Jc Qs 8d Qd As Ad Ah Td"
    )
    assert str(pc.Deck(32, seed=2**64 - 1).deal(12)) == "9d As 7c 7s Qd Th 7d Jh Qh 8d Jc Ks"
    deck = pc.Deck(36, seed=1, without="As")
    deck.deal(25)
    deck.shuffle()
    assert str(pc.Cards(deck)) == "6s Tc Js Kh 7s 8s Kd 8h 6d 9d"


def test_holdem():
    game = pc.Holdem(3, seed=1)
    assert texts([*game.hands, game.deal_community()]) == [
        *("Qd Jh", "3h 2c", "5s Ts"),
        "Ah 9d 3s 5d As",
    ]
    game = pc.Holdem(2, seed=2, rules="omaha")
    assert texts([*game.hands, game.deal_community()]) == [
        *("Jh 9s Td 6c", "8h Qc 7c Qs"),
        "9c Kd 9h 2s Jd",
    ]


def test_draw_through_a_reshuffle_of_the_discards():
    game = pc.FiveCardDraw(5, seed=3, rules="french_32")
    drawn = [game.discard(game.hands[seat].cards[2:]) for seat in range(5)]
    assert texts(drawn) == ["Ac Ah Qs", "Jd Kc Js", "7h 7s 9c", "Qc 9d 7c", "8s 8h 9h"]


def test_deal_many():
    assert pc.deal_many(2, seed=1)[1].tolist() == [5, 43, 2, 36, 12, 33, 15]
    assert pc.deal_many(100_000, 5, seed=1, rules="short_deck")[-1].tolist() == [28, 31, 37, 21, 41]
    assert pc.deal_many(1, 40, seed=1, without="As")[0, -5:].tolist() == [44, 1, 39, 23, 30]


def test_the_seeds_of_simulated_games():
    seeds = [2385488252117546, 312901797682159, 2611496832071335]
    assert pc.simulate("holdem", games=3, seed=1)["seed"][::2].tolist() == seeds
    assert pc.simulate("crush", games=3, seed=1)["seed"].tolist() == seeds
