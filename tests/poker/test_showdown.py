"""`showdown`: the winners, the reason, and what is refused."""

import json

import numpy as np
import pytest

import pokercrush as pc
from poker import plain, samples

BOARD = "Ad 7s 7c 2h 3d"


@pytest.mark.parametrize("rules", plain.RULES)
def test_the_winners_are_those_of_the_plain_ranking(rules):
    hole = 4 if rules == "omaha" else 2
    shared_pots = 0
    for cards in samples.deals(rules, 300, 3 * hole + 5):
        board, hands = cards[:5], [cards[5 + seat * hole :][:hole] for seat in range(3)]
        winners = plain.winners(hands, board, rules)

        result = pc.showdown(hands, board, rules=rules)

        assert result.winners == winners
        assert result.shares == tuple((seat in winners) / len(winners) for seat in range(3))
        assert [name in result.reason for name in result.names] == [s in winners for s in range(3)]
        assert result.reason.index(".") == len(result.reason) - 1
        # A heart decides nothing but French straights.
        if "heart" in result.reason:
            assert rules.startswith("french")
            assert result.hands[winners[0]].best[0].suit is pc.Suit.HEARTS
        shared_pots += len(winners) > 1
    assert shared_pots > 10


def test_the_result_of_a_sequence():
    result = pc.showdown(["AhQc", "AsKd"], BOARD)
    assert (result.winners, result.shares) == ((1,), (0.0, 1.0))
    assert (result.names, result.winner_names) == (("Player 1", "Player 2"), ("Player 2",))
    assert (result.board, result.rules) == (pc.Cards(BOARD), pc.Rules.STANDARD)
    assert [str(hand.best) for hand in result.hands] == ["Ah Ad 7s 7c Qc", "As Ad 7s 7c Kd"]


def test_the_result_of_a_mapping_as_json():
    result = pc.showdown({"North": "AhKc", "East": "4s4h", "South": "AsKd"}, BOARD)
    assert json.loads(json.dumps(result.to_dict())) == {
        "winners": [0, 2],
        "winner_names": ["North", "South"],
        "names": ["North", "East", "South"],
        "hands": ["Ah Kc", "4s 4h", "As Kd"],
        "board": BOARD,
        "categories": ["two_pair"] * 3,
        "shares": [0.5, 0.0, 0.5],
        "reason": "North and South tie and share the pot with two pair (aces and sevens), "
        "which beats two pair (sevens and fours).",
        "rules": "standard",
    }
    assert all(hasattr(result, key) for key in result.to_dict())


@pytest.mark.parametrize(
    ("hands", "board", "rules", "english", "french"),
    [
        (
            "AsKd AhQc",
            BOARD,
            "standard",
            "Player 1 wins with two pair (aces and sevens): the king kicker beats the queen.",
            "Joueur 1 gagne avec deux paires (as et 7) : en kicker, le roi bat la dame.",
        ),
        (
            "AsKd AhQc",
            BOARD,
            "french",
            "Player 1 and Player 2 tie and share the pot with two pair (aces and sevens).",
            "Joueur 1 et Joueur 2 sont à égalité et partagent avec deux paires (as et 7).",
        ),
        (
            "Ts2d Th9c Td8c",
            "Ad Ac Kh 4s 3d",
            "standard",
            "Player 2 wins with a pair of aces: the nine kicker beats the eight.",
            "Joueur 2 gagne avec une paire d'as : en kicker, le 9 bat le 8.",
        ),
        (
            "KsQd 5s4s 7hKd",
            BOARD,
            "standard",
            "Player 2 wins with a five-high straight, which beats three sevens.",
            "Joueur 2 gagne avec une quinte au 5 contre un brelan de 7.",
        ),
        (
            "Kd4d Qd5d",
            "Ad 9d 2d 7s 7c",
            "standard",
            "Player 1 wins with an ace-high flush: the king in it beats the queen.",
            "Joueur 1 gagne avec un flush à l'as : ensuite le roi bat la dame.",
        ),
        (
            "8s2c 8h2d",
            "7s 6d 5c 4h Kd",
            "french",
            "Player 2 wins with an eight-high straight: "
            "a heart on top wins between equal straights.",
            "Joueur 2 gagne avec une quinte au 8 : à quintes égales, le coeur en tête l'emporte.",
        ),
        (
            "AsKsQsJsTs 6d6h6cQdQh",
            None,
            "standard",
            "Player 1 wins with a royal flush, which beats a full house (sixes full of queens).",
            "Joueur 1 gagne avec une quinte flush à l'as contre un full aux 6 par les dames.",
        ),
        (
            "KsJd9c4h2s",
            None,
            "standard",
            "Player 1 wins with king high.",
            "Joueur 1 gagne avec une hauteur roi.",
        ),
        (
            "2s3s 4s5s 6s7s",
            "Kd Kh Kc Ks Ah",
            "standard",
            "Player 1, Player 2 and Player 3 tie and share the pot with four kings.",
            "Joueur 1, Joueur 2 et Joueur 3 sont à égalité et partagent avec un poker de rois.",
        ),
    ],
)
def test_the_reason_says_what_decided(hands, board, rules, english, french):
    result = pc.showdown(hands.split(), board, rules=rules)
    assert result.reason == english
    assert format(result, "fr").splitlines()[-1] == french


def test_the_text_shows_the_board_each_player_and_the_reason():
    result = pc.showdown({"North": "2sAs", "South": "KhQc"}, "Ad 7s 9c")
    assert str(result).splitlines() == [
        "Board: Ad 7s 9c",
        "North: 2s As (pair of aces)",
        "South: Kh Qc (high card, ace)",
        "North wins with a pair of aces, which beats ace high.",
    ]
    assert format(result, "fr").splitlines() == [
        "Tableau (as de carreau,7 de pique,9 de trefle)",
        "North : Main    (as de pique,2 de pique)",
        "Paire (as de pique,as de carreau)",
        "South : Main    (roi de coeur,dame de trefle)",
        "as de carreau",
        "North gagne avec une paire d'as contre une hauteur as.",
    ]


def test_hands_may_be_any_ordered_iterable():
    holes = [pc.Cards("AhQc"), pc.Cards("AsKd")]
    expected = pc.showdown(holes, BOARD)
    for hands in (tuple(holes), iter(holes), np.asarray(holes), dict(enumerate(holes)).values()):
        assert pc.showdown(hands, BOARD) == expected


def test_a_hand_brings_its_rules_and_its_board():
    hand = pc.Hand("AsKd", BOARD, rules="french")
    expected = pc.showdown(["AhQc", "AsKd"], BOARD, rules="french")
    assert pc.showdown(["AhQc", hand]) == pc.showdown(["AhQc", hand], BOARD) == expected
    assert pc.showdown(expected.hands) == expected

    with pytest.raises(pc.PokerCrushError, match=r"french rules .* standard rules"):
        pc.showdown(["AhQc", hand], rules="standard")
    with pytest.raises(pc.PokerCrushError, match=r"standard rules .* french rules"):
        pc.showdown([hand, pc.Hand("AhQc", BOARD)])
    with pytest.raises(pc.PokerCrushError, match="different boards"):
        pc.showdown([hand, pc.Hand("AhQc", "9s 8s 4c", rules="french")])


@pytest.mark.parametrize(
    ("hands", "board", "error", "message"),
    [
        (["AsKd", "AsQc"], BOARD, pc.DuplicateCardError, "As .* Player 1 .* Player 2"),
        ({"North": "AdKd"}, BOARD, pc.DuplicateCardError, "Ad .* board .* North"),
        (["AsKd", "QcQc"], BOARD, pc.DuplicateCardError, "Player 2: Qc"),
        (["AsKd", "AhQx"], BOARD, pc.ParseError, "Player 2: .*'Qx'"),
        (["AsKd", "AhQc"], "Ad 7s 7x", pc.ParseError, "board: .*'7x'"),
        (["AsKd", "AhQc"], None, pc.PokerCrushError, "give the board"),
        (["AsKd", "Ah"], BOARD, pc.PokerCrushError, "Player 1 has 2, Player 2 1"),
        (["AsKdQdJd"], BOARD, pc.PokerCrushError, "not 9"),
        ([], BOARD, pc.PokerCrushError, "at least one player"),
        (["AsKd", None], BOARD, TypeError, "Player 2: "),
        ({1: "AsKd", 2: "AhQc"}, BOARD, TypeError, "name is text"),
        ({"AsKd", "AhQc"}, BOARD, TypeError, "in seat order, not set"),
        ("AsKd AhQc", BOARD, TypeError, "a list like .* not str"),
        (pc.Cards("AsKd"), BOARD, TypeError, "a list like .* not Cards"),
        (pc.Hand("AsKdQdJdTd"), BOARD, TypeError, "a list like .* not Hand"),
    ],
)
def test_what_is_no_deal_is_refused(hands, board, error, message):
    with pytest.raises(error, match=message):
        pc.showdown(hands, board)
