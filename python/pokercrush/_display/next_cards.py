"""The deck as a grid of suits and ranks, shaded by what each card does to a player's equity."""

from collections.abc import Mapping

from .._core.cards import Card
from .._enums import Rank, Suit
from .._words import Words
from .markup import ROW, TABLE, TINT, div, row, spoken, stack, swatch
from .matrix import _heat

_SUITS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}
_TEXT_STYLE = "\ufe0e"
# A smaller change in equity never gets the full colour, even if no card does more.
_SMALL_CHANGE = 0.1
_BOX = (
    "position:relative;width:38px;min-width:38px;height:38px;padding:0;border:none;"
    "border-radius:4px;text-align:center;vertical-align:middle;line-height:1.2"
)

ROWS = [[Card(rank, suit) for rank in reversed(Rank)] for suit in _SUITS]


def equity_grid(after: Mapping[Card, float], now: float, say: Words) -> str:
    """Each card with the equity `after` it. One that cannot come is faded."""
    widest = max([_SMALL_CHANGE, *(abs(equity - now) for equity in after.values())])

    def shade(change: float) -> str:
        return _heat(0.5 + 0.4 * change / widest)

    def cell(card: Card) -> str:
        name = div("font-size:11px", f"{str(card)[0]}{_SUITS[card.suit]}{_TEXT_STYLE}")
        if card not in after:
            unseen = spoken(say("by-card-cannot-come"))
            return f'<td style="{_BOX};background:{TINT};opacity:.45">{name}{unseen}</td>'
        equity = div("font-size:12px;font-weight:700", say.percent(after[card], 0))
        style = f"{_BOX};background:{shade(after[card] - now)};color:#14181f"
        return f'<td style="{style}">{name}{equity}</td>'

    body = "".join(f"{ROW}{''.join(map(cell, cards))}</tr>" for cards in ROWS)
    grid = f'<table style="{TABLE};border-collapse:separate;border-spacing:2px"><tbody>{body}'
    keys = {"worse": shade(-widest), "same": shade(0), "better": shade(widest), "cannot-come": TINT}
    legend = [swatch(fill, say(f"by-card-{key}")) for key, fill in keys.items()]
    return stack([f"{grid}</tbody></table>", row(legend, 14)], 8)
