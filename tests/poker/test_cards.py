"""The enums, `Card`, `Cards` and `Deck`."""

import random
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokercrush as pc
from poker import plain


def texts(cards):
    return [str(card) for card in cards]


def test_the_enums_are_numbered_as_in_the_rules():
    assert all(issubclass(kind, IntEnum) for kind in (pc.Rank, pc.Suit, pc.Category))
    assert (pc.Rank.TWO, pc.Rank.TEN, pc.Rank.JACK, pc.Rank.ACE) == (0, 8, 9, 12)
    assert [rank.pips for rank in pc.Rank] == list(range(2, 15))
    assert [pc.Suit(n).name for n in range(4)] == ["SPADES", "CLUBS", "DIAMONDS", "HEARTS"]
    assert tuple(pc.Category(n).name.lower() for n in range(9)) == plain.categories()
    assert tuple(rules.name.lower() for rules in pc.Rules) == plain.ALL_RULES


def test_enums_print_as_english_words():
    members = (pc.Rank.ACE, pc.Suit.HEARTS, pc.Category.TWO_PAIR, pc.Rules.SHORT_DECK)
    words = ["ace", "hearts", "two pair", "short deck"]
    assert [str(member) for member in members] == [f"{member}" for member in members] == words
    assert f"{pc.Rank.ACE:>5}|{pc.Rank.ACE:03d}" == "  ace|012"


def test_a_card_has_an_index_a_rank_and_a_suit():
    for index, text in enumerate(plain.deck()):
        card = pc.Card.from_index(index)
        assert (str(card), card.index) == (text, index)
        assert card.rank is pc.Rank(index // 4)
        assert card.suit is pc.Suit(index % 4)
        assert card == pc.Card(text) == pc.Card(card.rank, card.suit) == pc.Card(*text)
        assert card == pc.Card(card) == pc.Card.from_index(np.uint8(index))
        assert card.name == f"{card.rank} of {card.suit}"
    assert pc.Card("As").name == "ace of spades"


def test_a_rank_and_a_suit_may_be_words():
    assert pc.Card("10", "♥") == pc.Card("ten", "Hearts") == pc.Card("dix\xa0", "cœur")
    with pytest.raises(pc.ParseError, match="'x' as a suit"):
        pc.Card("A", "x")
    with pytest.raises(pc.ParseError, match="'1' as a rank"):
        pc.Card("1", "h")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ((10, "h"), r"Rank\(10\) is the queen.*Card\('10h'\)"),
        ((12, 0), r"Rank\(12\) is the ace.*Card\('Qs'\) for the queen.*Rank.ACE, Suit.SPADES"),
        ((14, 3), r"Card\('Ah'\) for the ace"),
        ((pc.Rank.TEN, 3), "bare number is not taken as a suit"),
        ((pc.Suit.SPADES, pc.Rank.ACE), "a rank is like .* not Suit"),
        ((pc.Rank.ACE,), "needs a suit"),
        ((None,), "not NoneType"),
    ],
)
def test_a_card_of_the_wrong_types_gets_a_hint(arguments, hint):
    with pytest.raises(TypeError, match=hint):
        pc.Card(*arguments)


@pytest.mark.parametrize("value", ["", "AsKd", [], pc.Cards("AsKd")])
def test_a_card_is_one_card(value):
    with pytest.raises(pc.PokerCrushError, match="one card"):
        pc.Card(value)


@pytest.mark.parametrize("index", [-1, 52, 256, 10**30, -(10**30)])
def test_an_index_is_from_0_to_51(index):
    with pytest.raises(pc.PokerCrushError, match="0 to 51"):
        pc.Card.from_index(index)


def test_cards_sort_by_index_and_play_by_rank():
    assert texts(sorted(pc.Deck(seed=1))) == plain.deck()
    for a in pc.Deck():
        for b in pc.Deck():
            assert a.is_lower_than(b) == (a.index // 4 < b.index // 4)
            assert (a == b, a <= b) == (a.index == b.index, a.index <= b.index)
    assert pc.Card("As") != "As"
    assert pc.Card("As") != 48


def test_cards_keep_the_order_given():
    cards = pc.Cards("2s As Kd")
    assert (str(cards), len(cards)) == ("2s As Kd", 3)
    assert texts(reversed(cards)) == ["Kd", "As", "2s"]
    assert cards != pc.Cards("As Kd 2s")
    assert not pc.Cards()


ENDS = st.none() | st.integers(-9, 9) | st.sampled_from([10**30, -(10**30)])


@given(start=ENDS, stop=ENDS, step=ENDS.filter(lambda step: step != 0))
def test_cards_slice_like_a_list(start, stop, step):
    written = ["2s", "As", "Kd", "7h", "7c", "Td"]
    assert pc.Cards(written)[start:stop:step] == pc.Cards(written[start:stop:step])


def test_cards_are_a_sequence():
    cards = pc.Cards("2s As Kd")
    assert isinstance(cards, Sequence)
    assert texts([cards[0], cards[-1], cards[np.int8(1)]]) == ["2s", "Kd", "As"]
    assert (cards.index("Kd"), cards.index("As", -2, -1)) == (2, 1)
    assert (cards.count("Kd"), cards.count("Kh")) == (1, 0)
    assert set(random.sample(cards, 3)) == set(cards)
    for outside in (3, -4, 10**30):
        with pytest.raises(IndexError):
            cards[outside]
    for search in (("Kh",), ("As", 2), ("As", 0, 1)):
        with pytest.raises(ValueError, match=search[0]):
            cards.index(*search)
    match cards:
        case [first, *others]:
            assert (str(first), len(others)) == ("2s", 2)
        case _:
            pytest.fail("no sequence pattern matched")


def test_cards_join():
    cards = pc.Cards("As Kd")
    assert cards + pc.Cards("2s") == cards + "2s" == cards + pc.Card("2s") == pc.Cards("As Kd 2s")
    assert "2s" + cards == pc.Card("2s") + cards == pc.Cards("2s As Kd")
    with pytest.raises(pc.DuplicateCardError):
        cards + "Kd"
    with pytest.raises(pc.ParseError):
        cards + "Kx"
    with pytest.raises(TypeError):
        cards + 1


def test_adding_cards_to_a_list_extends_the_list():
    seen = same_list = []
    seen += pc.Cards("As Kd")
    seen += pc.Cards("As")
    assert seen is same_list
    assert texts(seen) == ["As", "Kd", "As"]


def test_in_asks_for_all_the_cards_named():
    cards = pc.Cards("As Kd 2s")
    assert pc.Card("As") in cards
    assert "2s As" in cards
    assert "Ah" not in cards
    assert "As Ah" not in cards


def test_numpy_sees_indexes():
    cards = pc.Cards("As 2s Kd")
    assert np.asarray(cards).tolist() == [48, 0, 46]
    assert np.asarray(cards, dtype=np.int64).dtype == np.int64
    assert np.asarray([cards, cards[::-1]]).tolist() == [[48, 0, 46], [46, 0, 48]]
    assert pc.Cards(np.asarray(cards)) == cards


def test_the_holding_of_two_cards():
    holdings = [pc.Cards(two).holding for two in ("AsKd", "KdAs", "9hTh", "QsQd")]
    assert holdings == ["AKo", "AKo", "T9s", "QQ"]
    with pytest.raises(pc.PokerCrushError, match="two cards, not 3"):
        _ = pc.Cards("As Kd 2s").holding


@pytest.mark.parametrize(
    ("size", "rules"), [(52, "standard"), (36, "short_deck"), (32, "french_32")]
)
def test_a_deck_holds_its_cards_once(size, rules):
    assert texts(pc.Deck(size, shuffled=False)) == plain.deck(rules)
    deck = pc.Deck(size, seed=1)
    assert len(deck) == size
    assert texts(deck) != texts(sorted(deck)) == plain.deck(rules)


def test_a_deck_deals_from_the_top():
    deck = pc.Deck.from_cards("2s As Kd 7h")
    assert [deck.deal(), deck.deal(0), deck.deal(2)] == [pc.Cards(t) for t in ("2s", "", "As Kd")]
    assert (len(deck), "7h" in deck, "As" in deck) == (1, True, False)


@pytest.mark.parametrize(
    ("n", "error"),
    [(53, pc.IllegalMoveError), (10**30, pc.IllegalMoveError), (-1, ValueError), (1.5, TypeError)],
)
def test_a_refused_deal_changes_nothing(n, error):
    deck = pc.Deck(seed=1)
    with pytest.raises(error):
        deck.deal(n)
    assert list(deck) == list(pc.Deck(seed=1))


def test_a_deck_leaves_cards_out():
    assert texts(pc.Deck(without="2s Ah", shuffled=False)) == plain.deck()[1:-1]
    with pytest.raises(pc.PokerCrushError, match="2s is not in the deck of 32"):
        pc.Deck(32, without="2s")


@pytest.mark.parametrize("size", [0, 40, 54, -52])
def test_a_deck_has_one_of_three_sizes(size):
    with pytest.raises(pc.PokerCrushError, match="52, 36 or 32"):
        pc.Deck(size)


def test_shuffling_keeps_the_cards_that_are_left_and_repeats_from_the_seed():
    def orders(deck):
        deck.deal(10)
        seen = [tuple(deck)]
        for _ in range(3):
            deck.shuffle()
            seen.append(tuple(deck))
        return seen

    deck = pc.Deck()
    seen = orders(deck)
    assert len(set(seen)) == 4
    assert len({frozenset(order) for order in seen}) == 1
    assert orders(pc.Deck(seed=deck.seed)) == seen


def test_every_card_is_as_likely_in_every_place():
    decks = 6400
    counts = Counter(pair for seed in range(decks) for pair in enumerate(pc.Deck(32, seed=seed)))
    expected = decks / 32
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    # Its mean is 32 * 31, and its standard deviation 45.
    assert len(counts) == 32 * 32
    assert abs(chi_squared - 992) < 4 * 45


@pytest.mark.parametrize("make", [pc.Deck, pc.Holdem, pc.FiveCardDraw])
def test_seeds(make):
    fresh = {make().seed for _ in range(20)}
    assert len(fresh) == 20
    assert max(fresh) < 2**53
    assert [make(seed=seed).seed for seed in (7.0, np.int64(7), np.float64(7))] == [7, 7, 7]
    assert [make(seed=seed).seed for seed in (0, 2**64 - 1)] == [0, 2**64 - 1]
    for seed in (-1, 2**64, 1.5, 2.0**53, float("nan")):
        with pytest.raises(pc.PokerCrushError, match="seed"):
            make(seed=seed)
    with pytest.raises(TypeError, match="seed"):
        make(seed="7")
