"""Cards as other libraries print them, and French court letters."""

import json

import pytest

import pokercrush as pc
from poker import plain

RANK_NAMES = ["deuce", "trey", *(rank.name for rank in list(pc.Rank)[2:])]


def printed(text):
    rank, letter = text
    place = plain.SUITS.index(letter)
    symbol, suit = "♠♣♦♥"[place], pc.Suit(place).name
    name, pips = RANK_NAMES[plain.RANKS.index(rank)], rank.replace("T", "10")
    value = pips if pips.isdigit() else name.title()
    court = rank.translate(str.maketrans("KQJ", "RDV"))
    return [
        f"[{rank}{symbol}]",  # treys
        f"[{rank}\x1b[31m{symbol}\x1b[0m]",
        f" [ {rank} {symbol.replace('♥', '❤')} ] ",  # deuces
        f" [ {rank} \x1b[1;31m{symbol}\x1b[0m ] ",
        f"{name.upper()} OF {suit} ({text})",  # PokerKit
        f'Card("{text}")',  # eval7, phevaluator
        f"Card('{rank}{symbol}')",  # poker
        f"{letter.upper()}{rank}",  # PyPokerEngine, RLCard
        f"{value} of {suit.title()}",  # pydealer
        f"Card(value='{value}', suit='{suit.title()}')",
        f"Card(rank='{pips}', suit='{suit.lower()}')",
        f"{letter}{pips}".lower(),
        f"{symbol}\ufe0f{pips}",
        f"{court}{symbol}",
        f"{symbol}{court}",
        f"{court} {symbol}",
        f"{court} de {['pique', 'trèfle', 'carreau', 'cœur'][place]}",
        f"{{{text}}}",
    ]


def test_every_card_as_each_library_prints_it():
    deck = plain.deck()
    forms = [printed(text) for text in deck]
    for text, spellings in zip(deck, forms, strict=True):
        assert [str(pc.Card(spelling)) for spelling in spellings] == [text] * len(spellings)
    for column in zip(*forms, strict=True):
        for whole in " ".join(column), f"[{', '.join(column)}]", list(column):
            assert str(pc.Cards(whole)) == " ".join(deck)


def test_the_reported_notations(reference_data):
    faults = json.loads((reference_data / "notation-faults.json").read_text(encoding="utf-8"))
    cases = [case for case in faults if case["kind"] == "cards"]
    assert cases
    assert [str(pc.Cards(case["text"])) for case in cases] == [case["cards"] for case in cases]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("SAH10D2", "As Th 2d"),
        ("R♠D♥V♦A♣", "Ks Qh Jd Ac"),
        ("Combo('A♠K♠')", "As Ks"),
        ("AS SK", "As Ks"),
        ("As ♥K", "As Kh"),
        ("ace of spades (Kd)", "As Kd"),
    ],
)
def test_packed_and_mixed(text, cards):
    assert str(pc.Cards(text)) == cards
    assert pc.evaluate(text, "3c 4c 8d") == pc.evaluate(cards, "3c 4c 8d")


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("Rc", "Kh", "Kc"),
        ("As DC", "Qh", "Qc"),
        ("Dt", "Qc", "Td"),
        ("Dk", "Qd", "Kd"),
        ("As ♥", "Ah", "As"),
    ],
)
def test_what_could_be_two_cards_is_refused_with_both(text, first, second):
    with pytest.raises(pc.ParseError, match=f"write '{first}' or '{second}'"):
        pc.Cards(text)


@pytest.mark.parametrize(
    "text", ["♠AK", "A ♠K", "♠", "9 ♠ ♥", "SAKd", "Card", "Card(48)", "R de c", "SA\x1b[2J", "SR"]
)
def test_nothing_is_guessed(text):
    with pytest.raises(pc.ParseError, match="cannot read"):
        pc.Cards(text)


@pytest.mark.parametrize("text", ["SA As", "ace of spades, As", "Card('As'), Card('As')"])
def test_a_card_in_two_spellings_is_used_twice(text):
    with pytest.raises(pc.DuplicateCardError):
        pc.Cards(text)


def test_another_librarys_card_gets_a_hint():
    prints = type("Card", (), {"__module__": "other", "__str__": lambda _: "SA"})()
    silent = type("PlayingCard", (), {})()
    for card, hint in [
        (prints, r"other\.Card.*pass str\(card\)"),
        (silent, "PlayingCard.*pass its text"),
        (268442665, r"treys.*int_to_str"),
    ]:
        for call in pc.Card, pc.Cards, lambda card: pc.evaluate([card] * 5):
            with pytest.raises(TypeError, match=hint):
                call(card)
