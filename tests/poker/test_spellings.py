"""Every way to write cards, and what is refused."""

import itertools
import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokercrush as pc
from poker import plain

ENGLISH_RANKS = [rank.name.lower() for rank in pc.Rank]
ENGLISH_SUITS = ["spades", "clubs", "diamonds", "hearts"]
FRENCH_RANKS = [*"23456789", "10", "valet", "dame", "roi", "as"]
FRENCH_SUITS = ["pique", "trefle", "carreau", "coeur"]


def spellings(text):
    rank, suit = plain.RANKS.index(text[0]), plain.SUITS.index(text[1])
    english = f"{ENGLISH_RANKS[rank]} of {ENGLISH_SUITS[suit]}"
    french = f"{FRENCH_RANKS[rank]} de {FRENCH_SUITS[suit]}"
    suit_marks = [text[1], "♠♣♦♥"[suit], "♠♣♦♥"[suit] + "\ufe0f", "♤♧♢♡"[suit]]
    written = [
        *(rank + mark for rank in (text[0], text[0].replace("T", "10")) for mark in suit_marks),
        unicodedata.lookup(f"playing card {english}"),
        english,
        french,
        french.replace("trefle", "trèfle").replace("coeur", "cœur").replace("10", "dix"),
        unicodedata.normalize("NFD", french.replace("trefle", "trèfle")),
    ]
    return [case(spelling) for spelling in written for case in (str, str.lower, str.upper)]


def test_every_card_in_every_spelling():
    for index, text in enumerate(plain.deck()):
        for spelling in spellings(text):
            assert pc.Card(spelling).index == index, spelling


@given(
    texts=st.lists(st.sampled_from(plain.deck()), unique=True, max_size=8),
    separator=st.sampled_from([" ", ",", ", ", ";", " ; ", "\t", "\r\n", "\xa0", "\u202f"]),
    brackets=st.sampled_from(["{}", "[{}]", "({})", "  {}\n", "\ufeff{}"]),
    data=st.data(),
)
def test_spellings_mix_in_one_text(texts, separator, brackets, data):
    written = [data.draw(st.sampled_from(spellings(text))) for text in texts]
    assert str(pc.Cards(brackets.format(separator.join(written)))) == " ".join(texts)


@pytest.mark.parametrize(
    "text",
    [
        "AsKd",
        "As Kd",
        "as,kd",
        "AS; KD",
        "[As, Kd]",
        "['As', 'Kd']",
        "A♠ K♦",
        "A♠\ufe0fK♦\ufe0f",
        "A♤ K♢",
        "🂡🃎",
        "ace of spades, king of diamonds",
        "ace of spades king of diamonds",
        "as de pique, roi de carreau",
        "(as de pique,roi de carreau)",
        "as roi de carreau",
        "A of spade, K de carreaux",
    ],
)
def test_these_all_read_alike(text):
    assert str(pc.Cards(text)) == "As Kd"
    assert pc.Hand(text, "Qs 7s 2d").cards == pc.Cards("As Kd Qs 7s 2d")


def test_ten_is_read_among_packed_cards():
    assert pc.Cards("10h9h10sTd") == pc.Cards("Th 9h Ts Td")


def test_as_is_the_ace_of_spades_unless_it_starts_a_name():
    assert str(pc.Cards("as de coeur, as")) == "Ah As"
    assert str(pc.Cards("as as de trefle")) == "As Ac"


def test_suit_letters_are_always_english():
    assert pc.Card("Ac").suit is pc.Suit.CLUBS
    for french_letters in ("Ap", "At", "Rc", "Vs", "Dd"):
        with pytest.raises(pc.ParseError):
            pc.Card(french_letters)


@pytest.mark.parametrize(
    ("text", "piece"),
    [
        ("As Kx", "'Kx'"),
        ("AsKx", "'Kx'"),
        ("AsK", "'K'"),
        ("A s", "'A'"),
        ("sA2", "'sA2'"),
        ("1s", "'1s'"),
        ("0s", "'0s'"),
        ("11s", "'11s'"),
        ("100s", "'100s'"),
        ("48", "'48'"),
        ("As and Kd", "'and'"),
        ("As-Kd", "'-Kd'"),
        ("As|Kd", "'|Kd'"),
        ("AKs", "'AKs'"),
        ("As??", "'??'"),
        ("joker", "'joker'"),
        ("🃏", "'🃏'"),
        ("🂠", "'🂠'"),
        ("🂬", "'🂬'"),
        ("ace of", "'ace of'"),
        ("of spades", "'of'"),
        ("ace of spoons", "'ace of spoons'"),
        ("ace of spadex", "'ace of spadex'"),
        ("roi de piquex", "'roi de piquex'"),
        ("knight of spades", "'knight of spades'"),
        ("AsKd of hearts", "'AsKd of hearts'"),
        ("As\x00", r"'\0'"),
        ("As \x1b", r"'\u{1b}'"),
        ("As \ud800", "'\ufffd"),
        ("As As Kx", "'Kx'"),
    ],
)
def test_what_cannot_be_read_is_quoted_beside_a_right_spelling(text, piece):
    with pytest.raises(pc.ParseError) as error:
        pc.Cards(text)
    assert piece in str(error.value)
    assert "'As'" in str(error.value)


@given(st.lists(st.sampled_from([*"AKT2901scdhx ,;♠\ufe0f-", "10", "🂡"]), max_size=10))
def test_nothing_is_dropped(pieces):
    text = "".join(pieces)
    try:
        cards = pc.Cards(text)
    except (pc.ParseError, pc.DuplicateCardError):
        return
    bare = text.replace("10", "T").replace("♠", "s").replace("🂡", "As")
    bare = bare.translate(dict.fromkeys(map(ord, " ,;\ufe0f")))
    assert len(bare) == 2 * len(cards)
    for card, place in zip(map(str, cards), range(0, len(bare), 2), strict=True):
        dame = card.replace("Q", "d")
        assert bare[place : place + 2] in (card, card[::-1], dame, dame[::-1])


@pytest.mark.parametrize(
    "make",
    [
        lambda: pc.Cards("AsAh"),
        lambda: ["As", "ace of hearts"],
        lambda: (pc.Card("As"), "Ah"),
        lambda: ["As Ah"],
        lambda: [pc.Cards("As"), pc.HighCard("Ah")],
        lambda: iter(["As", "Ah"]),
        lambda: {"Ah", "As"},
        lambda: pc.Pair("As", "Ah"),
        lambda: pc.Deck.from_cards("AsAh"),
        lambda: np.array(["As", "Ah"]),
        lambda: np.array([pc.Card("As"), pc.Card("Ah")]),
        lambda: np.array([48, 51]),
        lambda: np.array([51, 0, 48], dtype=">u2")[::-2],
    ],
)
def test_wherever_cards_are_taken_so_is_any_form_of_them(make):
    assert str(pc.Cards(make())) == "As Ah"
    assert str(pc.Hand(make(), "2s 3d 7c").extract().cards) == "As Ah"
    assert str(pc.Hand("2s 3d 7c", make()).extract().cards) == "As Ah"
    assert str(pc.ThreeOfAKind(make(), "Ad").cards) == "As Ah Ad"
    assert pc.Hand("As Ah Ks Kh 2d").find_pair(make()).rank is pc.Rank.KING
    assert pc.showdown(["KsKh", make()], "2s 3d 7c").winners == (1,)
    assert len(pc.Deck(without=make())) == 50
    assert make() in pc.Deck()
    game = pc.FiveCardDraw(2, deck="As Ah 2s 3d 7c  Ks Kh 2d 3c 7h  4s 5s")
    assert str(game.discard(make())) == "4s 5s"


def test_a_set_is_read_in_an_order_that_repeats():
    assert str(pc.Cards({"2h", "Kd", "Ah", "Ks", "7c", "2s"})) == "Ah Ks Kd 7c 2s 2h"


@pytest.mark.parametrize("value", [48, [48, 45], (np.int64(48),), np.int64(48), range(5)])
def test_a_bare_integer_is_not_a_card(value):
    with pytest.raises(TypeError, match="from_index"):
        pc.Cards(value)
    with pytest.raises(TypeError, match="from_index"):
        pc.Card(value)


@pytest.mark.parametrize(
    "value", [b"As", bytearray(b"As"), 1.5, True, [None], [["As"]], object(), np.array([48.0])]
)
def test_other_types_are_refused(value):
    with pytest.raises(TypeError, match="cards are text like"):
        pc.Cards(value)


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (np.array([52]), "0 to 51, not 52"),
        (np.array([-1], dtype=np.int8), "0 to 51, not -1"),
        (np.array([256]), "0 to 51, not 256"),
        (np.array([2**64 - 1], dtype=np.uint64), "0 to 51"),
        (np.array([[1, 2]]), "one dimension"),
    ],
)
def test_an_array_holds_one_row_of_indexes(array, message):
    with pytest.raises(pc.PokerCrushError, match=message):
        pc.Cards(array)


@pytest.mark.parametrize(
    "value",
    ["AsAs", "A♠, ace of spades", ["As", pc.Card("As")], ["Kd As", "As"], np.array([48, 48])],
)
def test_a_card_used_twice_is_named(value):
    with pytest.raises(pc.DuplicateCardError, match="As"):
        pc.Cards(value)


def test_card_text_is_limited_to_64_kib():
    longest = "As".ljust(64 * 1024)
    assert pc.Cards(longest) == pc.Cards([longest]) == pc.Cards("As")
    for value in (longest + " ", [longest, " "], [" " * 60_000] * 60_000):
        with pytest.raises(pc.LimitError, match="64 KiB"):
            pc.Cards(value)


def test_an_endless_iterator_is_refused():
    with pytest.raises(pc.LimitError):
        pc.Cards(itertools.repeat(""))


def test_an_error_inside_an_iterable_passes_through():
    def cards():
        yield "As"
        raise KeyError("the caller's own")

    with pytest.raises(KeyError, match="the caller's own"):
        pc.Cards(cards())
