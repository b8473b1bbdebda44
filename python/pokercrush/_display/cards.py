"""Pictures of cards, decks, hands and combinations."""

from collections.abc import Container, Iterable
from html import escape

from .._core.cards import Card, Cards, Deck, _splits_the_pot
from .._core.poker import Combination, Hand
from .._enums import Rank
from .._words import Words, sentence
from . import card_art
from .markup import GOLD, div, heading, image, note, picture, row, stack

# The widths of cards. Below LARGE, a face has no room for its pips.
LARGE, MEDIUM, SMALL = 66, 44, 26
_RISE = 8
_LOW = "#4db8ff"


def _card_image(address: str, alt: str, width: int, style: str) -> str:
    height = width * card_art.HEIGHT // card_art.WIDTH
    return image(address, alt, width, height, f"border-radius:{width // 10}px;{style}")


def _shadow(width: int) -> str:
    return f"box-shadow:{'0 1px 3px' if width >= MEDIUM else '0 0 0 1px'} rgba(0,0,0,.28)"


def face_up(card: Card, say: Words, width: int, role: str = "", style: str = "") -> str:
    """One card. Screen readers read the message `role` after its name."""
    alt = f"{card._name(say.lang)}, {say(role)}" if role else card._name(say.lang)
    return _card_image(card_art.face(card, width < LARGE), alt, width, style or _shadow(width))


def face_down(say: Words, width: int) -> str:
    """The back of a card."""
    return _card_image(card_art.BACK, say("face-down-card"), width, _shadow(width))


def _gap(width: int) -> int:
    return width // 9 + 2


def spread_width(count: int, width: int) -> int:
    """The room that `count` cards of that `width` take side by side."""
    return count * width + (count - 1) * _gap(width)


def spread(images: Iterable[str], width: int, rise: int = 0) -> str:
    """Cards of that `width` side by side, with room above them to `rise`."""
    images = list(images)
    wrap = "wrap" if len(images) > 6 or width >= LARGE else "nowrap"
    return div(f"display:flex;flex-wrap:{wrap};gap:{_gap(width)}px;padding-top:{rise}px", *images)


def plain(cards: Iterable[Card], say: Words, width: int = SMALL) -> str:
    """Cards face up, side by side."""
    return spread((face_up(card, say, width) for card in cards), width)


def faded(cards: Iterable[Card], count: Container[Card], say: Words) -> str:
    """Small cards, of which all but those that `count` fade."""
    dim = f"{_shadow(SMALL)};opacity:.7"
    faces = (face_up(card, say, SMALL, style="" if card in count else dim) for card in cards)
    return spread(faces, SMALL)


def marked(
    cards: Iterable[Card],
    hands: Iterable[Hand],
    say: Words,
    width: int,
    lows: Iterable[Hand | None] | None = None,
) -> str:
    """Cards by their part in `hands`: a combination rises, a kicker stays, and the rest fade.

    A bar stands under the cards of `lows`, which are by default those of `hands`.
    """
    hands = list(hands)
    combined = {card for hand in hands for card in hand.extract()}
    kickers = {card for hand in hands for card in hand.kickers}
    lows = [hand.low for hand in hands] if lows is None else lows
    in_a_low = {card for low in lows for card in low or ()}
    rise = _RISE * width // LARGE
    risen = f"position:relative;top:-{rise}px;box-shadow:0 0 0 2px {GOLD},0 3px 6px rgba(0,0,0,.35)"

    def drawn(card: Card) -> str:
        if card in in_a_low:
            role = "in-both-hands" if card in combined or card in kickers else "in-the-low"
            face = face_up(card, say, width, role, risen if card in combined else "")
            return stack([face, div(f"height:4px;border-radius:2px;background:{_LOW}")], 3)
        if card in combined:
            return face_up(card, say, width, "in-the-combination", risen)
        if card in kickers:
            return face_up(card, say, width, "kicker")
        return face_up(card, say, width, "not-used", f"{_shadow(width)};opacity:.6")

    return spread(map(drawn, cards), width, rise + 2)


def low_caption(hand: Hand, say: Words) -> str:
    """Under hi-lo rules, the name of a hand's low after the bar that marks its cards."""
    if (low := hand.low) is None:
        return escape(say("no-low")) if _splits_the_pot(hand.rules) else ""
    return f'<span style="color:{_LOW}">▬</span> {escape(low.extract()._name(say.lang))}'


def card_picture(card: Card, say: Words) -> str:
    """One card."""
    return picture(face_up(card, say, LARGE))


def cards_picture(cards: Cards, say: Words) -> str:
    """Cards in their order. Many are smaller, in rows as long as a suit."""
    if len(cards) <= len(Rank):
        return picture(plain(cards, say, LARGE) if cards else say("no-cards"))
    widest = f"max-width:{spread_width(len(Rank), MEDIUM)}px"
    return picture(div(widest, plain(cards, say, MEDIUM)))


def deck_picture(deck: Deck, say: Words) -> str:
    """A pile, face down, as thick as the cards that are left."""
    left = len(deck)
    layers = range(1, 1 + (left + 7) // 8)
    edges = ",".join(f"{n}px {n}px 0 {'#9aa1ab' if n % 2 else '#f4f5f7'}" for n in layers)
    pile = _card_image(card_art.BACK, say("face-down-deck"), LARGE, f"box-shadow:{edges}")
    words = stack([heading(say("deck-title")), note(say("cards", count=left))], 0)
    return picture(row([pile if left else "", words], 20, "align-items:center;padding-bottom:6px"))


def hand_picture(hand: Hand, say: Words) -> str:
    """A hand, with the cards that count standing out."""
    if hand.board:
        groups = {say("hole-cards"): hand.hole, say("board"): hand.board}
        shown = [stack([marked(c, [hand], say, LARGE), note(it)], 3) for it, c in groups.items()]
    else:
        shown = [marked(hand.cards, [hand], say, LARGE)]
    ranks = ", ".join(format(card.rank, say.lang) for card in hand.kickers)
    kickers = say("kickers", count=len(hand.kickers), ranks=ranks) if ranks else ""
    details = " · ".join(filter(None, [kickers, say.rules(hand.rules)]))
    title = sentence(hand.extract()._name(say.lang))
    low = low_caption(hand, say)
    return picture(heading(escape(title), escape(details)), row(shown, 22), low and div("", low))


def combination_picture(combination: Combination, say: Words) -> str:
    """A combination's name and cards."""
    title = heading(escape(sentence(combination._name(say.lang))), say.rules(combination.rules))
    return picture(title, plain(combination.cards, say, LARGE))
