"""The five-card draw exercise, step by step. Each test gives the exercise's names beside ours."""

import pytest

import pokercrush as pc


def test_step_1_a_card_has_a_value_and_a_suit():
    """`Carte`: `valeur` runs from 0 (the two) to 12 (the ace), and `couleur` from 0 to 3."""
    card = pc.Card(pc.Rank.QUEEN, pc.Suit.HEARTS)

    assert (card.rank, card.suit) == (10, 3)
    assert card == pc.Card("Qh") == pc.Card("dame de coeur")


def test_step_1_show_a_card():
    shown = [f"{card:fr}" for card in pc.Cards("As Kc Qd Jh Ts")]

    assert shown == [
        "as de pique",
        "roi de trefle",
        "dame de carreau",
        "valet de coeur",
        "10 de pique",
    ]


def test_step_1_compare_cards():
    """`estInferieureA` looks at the value alone."""
    assert pc.Card("Kh").is_lower_than(pc.Card("As"))
    assert not pc.Card("As").is_lower_than(pc.Card("Ah"))
    assert not pc.Card("Ah").is_lower_than(pc.Card("As"))


def test_step_1_mark_cards():
    """`marque`. Our cards never change, so a search is told which cards are marked."""
    hand = pc.Hand("Ks Kh 7d 7c 2s")

    assert hand.find_pair().cards == pc.Cards("Ks Kh")
    assert hand.find_pair(marked="Ks Kh").cards == pc.Cards("7d 7c")
    assert hand.find_pair(marked="Ks Kh 7d") is None


def test_step_2_combinations_of_one_rank():
    """A `Paire` is two cards, a `Brelan` a `Paire` and a card, a `Poker` a `Brelan` and a card."""
    pair = pc.Pair("9s", "9c")
    three = pc.ThreeOfAKind(pair, "9d")
    four = pc.FourOfAKind(three, "9h")

    assert f"{pair:fr}" == "Paire (9 de pique,9 de trefle)"
    assert f"{three:fr}" == "Brelan (9 de pique,9 de trefle,9 de carreau)"
    assert f"{four:fr}" == "Poker (9 de pique,9 de trefle,9 de carreau,9 de coeur)"
    assert four.three_of_a_kind.pair.cards == pair.cards
    with pytest.raises(pc.PokerCrushError, match="one rank"):
        pc.ThreeOfAKind(pair, "8d")


def test_step_2_combinations_of_five_cards():
    """A `Quinte` and a `Flush` are `CinqCartes`, and a `QuinteFlush` is a `Quinte`."""
    straight = pc.Straight("6s 5d 4c 3h 2s")
    flush = pc.Flush("9s 7s 5s 3s 2s")
    straight_flush = pc.StraightFlush("6s 5s 4s 3s 2s")

    assert isinstance(straight, pc.FiveCards)
    assert isinstance(flush, pc.FiveCards)
    assert isinstance(straight_flush, pc.Straight)
    assert f"{straight:fr}" == "Quinte (6 de pique,5 de carreau,4 de trefle,3 de coeur,2 de pique)"
    assert f"{flush:fr}" == "Flush (9 de pique,7 de pique,5 de pique,3 de pique,2 de pique)"
    assert straight < flush < straight_flush


def test_step_2_combinations_of_combinations():
    """`DeuxPaires` is two `Paire`s, the higher first. A `Full` is a `Brelan` and a `Paire`."""
    twos, nines = pc.Pair("2s", "2h"), pc.Pair("9s", "9h")

    two_pair = pc.TwoPair(twos, nines)
    full_house = pc.FullHouse(pc.ThreeOfAKind(twos, "2c"), nines)

    assert f"{two_pair:fr}" == (
        "Deux paires (Paire (9 de pique,9 de coeur),Paire (2 de pique,2 de coeur))"
    )
    assert f"{full_house:fr}" == (
        "Full (Brelan (2 de pique,2 de coeur,2 de trefle),Paire (9 de pique,9 de coeur))"
    )


def test_step_2_compare_combinations():
    """The exercise ranks by the French rules: the top card counts, then a heart on a straight."""

    def combination(cards):
        return pc.Hand(cards, rules=pc.Rules.FRENCH).extract()

    assert combination("Ks Kh 4d 3c 2s") > combination("Qs Qh Ad Kc Js")
    assert combination("Ks Qs Js Ts 8s") == combination("Kd 5d 4d 3d 2d")
    assert combination("Ks Kh 3d 3c 4s") > combination("Kd Kc 2d 2c As")
    assert combination("9h 8s 7s 6d 5c") > combination("9s 8h 7h 6h 5d")


def test_step_3_a_hand_is_sorted():
    """`Main` and `trier`: by descending value, and cards of one value stay in the order given."""
    assert pc.Hand("7d Jh 2s Js As").cards == pc.Cards("As Jh Js 7d 2s")


def extract(hand):
    """`extraire`: search from the strongest combination down, marking the cards that serve."""
    if hand.is_straight() and hand.is_flush():
        return pc.StraightFlush(hand)
    if three := hand.find_three_of_a_kind():
        for card in hand.cards:
            if card.rank == three.rank and card not in three:
                return pc.FourOfAKind(three, card)
        if pair := hand.find_pair(marked=three):
            return pc.FullHouse(three, pair)
    if hand.is_flush():
        return pc.Flush(hand)
    if hand.is_straight():
        return pc.Straight(hand)
    if three:
        return three
    if pair := hand.find_pair():
        second_pair = hand.find_pair(marked=pair)
        return pc.TwoPair(pair, second_pair) if second_pair else pair
    return pc.HighCard(hand.cards[0], rules=hand.rules)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("2s 9d Kc 4h Js", pc.HighCard),
        ("2s 9d Kc 9h Js", pc.Pair),
        ("2s 9d Kc 9h 2d", pc.TwoPair),
        ("2s 9d 9c 9h Js", pc.ThreeOfAKind),
        ("As 2d 3c 4h 5s", pc.Straight),
        ("2s 9s Ks 4s Js", pc.Flush),
        ("Ks 9d 9c 9h Kd", pc.FullHouse),
        ("9s 9d 9c 9h Js", pc.FourOfAKind),
        ("5h 6h 7h 8h 9h", pc.StraightFlush),
    ],
)
def test_step_3_extract_the_strongest_combination(cards, expected):
    hand = pc.Hand(cards, rules=pc.Rules.FRENCH)

    assert type(extract(hand)) is expected

    # `Hand.extract` is this search, ready made.
    assert repr(hand.extract()) == repr(extract(hand))


def test_step_3_the_application(capsys):
    """`Application` prints three hands, each with its combination, as `pokercrush hand` does."""
    for cards in ("As Ah Ac Js Jh", "As Ks Qs Js Ts", "As 5s 4s 3s 2s"):
        hand = pc.Hand(cards)
        print(f"{hand:fr}")
        print(f"{hand.extract():fr}")

    assert capsys.readouterr().out.splitlines() == [
        "Main    (as de pique,as de coeur,as de trefle,valet de pique,valet de coeur)",
        "Full (Brelan (as de pique,as de coeur,as de trefle),"
        "Paire (valet de pique,valet de coeur))",
        "Main    (as de pique,roi de pique,dame de pique,valet de pique,10 de pique)",
        "Quinte flush (as de pique,roi de pique,dame de pique,valet de pique,10 de pique)",
        "Main    (as de pique,5 de pique,4 de pique,3 de pique,2 de pique)",
        "Quinte flush (5 de pique,4 de pique,3 de pique,2 de pique,as de pique)",
    ]


def test_a_whole_deal():
    """Five cards each, one draw of up to three cards, and the strongest hand wins."""
    deck = pc.Deck.from_cards("""
        As Ah 9d 8c 7s
        Kd Qd Jd 8d 7c
        Ts 9s 8h 7h Jc
        Ac Kh Qs  9h
    """)
    game = pc.FiveCardDraw(["North", "East", "South"], rules=pc.Rules.FRENCH_32, deck=deck)

    assert game.discard("9d 8c 7s") == pc.Cards("Ac Kh Qs")  # North makes three aces
    assert game.discard("7c") == pc.Cards("9h")  # East misses the flush
    assert game.discard() == pc.Cards()  # South keeps a straight

    assert game.showdown().winner_names == ("South",)
