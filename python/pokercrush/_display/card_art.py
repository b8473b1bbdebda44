"""The faces and the back of the cards. Suits are paths, so no font can turn them into emoji."""

from functools import cache

from .._core.cards import Card
from .._enums import Rank, Suit
from .markup import svg_address

WIDTH, HEIGHT = 100, 140

_SUITS = {
    Suit.SPADES: "M0-10.5C-3-5.5-9.5-2.5-9.5 2.5A4.5 4.5 0 0 0-1 4.5Q-1.3 8.5-4 10H4Q1.3 8.5 1 4.5"
    "A4.5 4.5 0 0 0 9.5 2.5C9.5-2.5 3-5.5 0-10.5",
    Suit.CLUBS: "M-2.8-2A4.7 4.7 0 1 1 2.8-2A4.7 4.7 0 1 1 1 4Q1.3 8.5 4 10H-4Q-1.3 8.5-1 4"
    "A4.7 4.7 0 1 1-2.8-2",
    Suit.DIAMONDS: "M0-10.5Q3.5-4.5 8.5 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.5 0Q-3.5-4.5 0-10.5",
    Suit.HEARTS: "M0 10C-3 5-9.6 1-9.6-4.4A4.9 4.9 0 0 1 0-5.4"
    "A4.9 4.9 0 0 1 9.6-4.4C9.6 1 3 5 0 10",
}

# The pips that come again upside down, and those that do not, as (x, y) from the centre.
_CORNERS = [(-13, -42), (13, -42)]
_SIDES = [(-13, 0), (13, 0)]
_EIGHT = [*_CORNERS, (-13, -14), (13, -14)]
_PIPS = {
    Rank.TWO: ([(0, -42)], []),
    Rank.THREE: ([(0, -42)], [(0, 0)]),
    Rank.FOUR: (_CORNERS, []),
    Rank.FIVE: (_CORNERS, [(0, 0)]),
    Rank.SIX: (_CORNERS, _SIDES),
    Rank.SEVEN: (_CORNERS, [*_SIDES, (0, -21)]),
    Rank.EIGHT: ([*_CORNERS, (0, -21)], _SIDES),
    Rank.NINE: (_EIGHT, [(0, 0)]),
    Rank.TEN: ([*_EIGHT, (0, -28)], []),
}
_HEADWEAR = {
    Rank.JACK: "M-14-27q-3-13 11-13q8 0 12 4q0-9 9-11q1 9-5 14l1 6z",
    Rank.QUEEN: "M-12-27l-5-14 8 6 1-10 5 9 3-12 3 12 5-9 1 10 8-6-5 14z",
    Rank.KING: "M-13-27l-4-16 10 7 5-7v-2h-3v-3h3v-3h4v3h3v3h-3v2l5 7 10-7-4 16z",
}


def _pip(x: float, y: float, scale: float = 0.8) -> str:
    return f'<use href="#s" transform="translate({x} {y})scale({scale})"/>'


def _index(rank: Rank, x: int, y: int, size: int) -> str:
    label = str(rank.pips) if rank <= Rank.TEN else rank.name[0]
    squeeze = f' textLength="{size * 0.9:g}" lengthAdjust="spacingAndGlyphs"' if label[1:] else ""
    return f'<text x="{x}" y="{y}" font-size="{size}" font-weight="700"{squeeze}>{label}</text>'


def _full_face(rank: Rank) -> str:
    half, whole, frame = _index(rank, -36, -44, 25) + _pip(-36, -33, 0.68), "", ""
    if rank in _PIPS:
        twice, once = _PIPS[rank]
        half += "".join(_pip(x, y) for x, y in twice)
        whole = "".join(_pip(x, y) for x, y in once)
    elif rank in _HEADWEAR:
        frame = '<rect x="-22" y="-56" width="44" height="112" rx="4" fill="#fdf1cf"/>'
        half += f'<path d="{_HEADWEAR[rank]}" fill="#dfa016"/><path d="M-13-25h26v4h-26z"/>'
        whole = _pip(0, 0, 1.5)
    else:
        whole = _pip(0, 0, 2.4)
    return f'{frame}<g id="h">{half}</g><use href="#h" transform="rotate(180)"/>{whole}'


def _on_paper(drawing: str) -> str:
    paper = '<rect x="1" y="1" width="98" height="138" rx="10" fill="#fff" stroke="#b4bac2"/>'
    return svg_address(WIDTH, HEIGHT, paper + drawing)


@cache
def face(card: Card, bold: bool) -> str:
    """The address of a card's face. A `bold` one has one large rank and suit, for small sizes."""
    ink = "#d11f34" if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else "#1b1f27"
    drawing = _index(card.rank, -14, -10, 64) + _pip(12, 31, 2.9) if bold else _full_face(card.rank)
    return _on_paper(
        f'<defs><path id="s" d="{_SUITS[card.suit]}"/></defs>'
        f'<g fill="{ink}" transform="translate(50 70)">{drawing}</g>'
    )


BACK = _on_paper(
    '<pattern id="p" x="2" y="4" width="12" height="12" patternUnits="userSpaceOnUse">'
    '<path d="M0 0h12v12H0z" fill="#27459c"/><path d="M6 1l5 5-5 5-5-5z" fill="#4668c9"/></pattern>'
    '<rect x="7" y="7" width="86" height="126" rx="6" fill="url(#p)"/>'
    '<path d="M50 48l17 22-17 22-17-22z" fill="#27459c" stroke="#fff" stroke-width="3"/>'
)
