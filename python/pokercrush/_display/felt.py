"""Pictures of the card table: showdowns, and both poker games in progress."""

import math
from collections.abc import Sequence
from html import escape

from .._core.odds import Equity
from .._core.poker import FiveCardDraw, Hand, Holdem, Showdown
from .._show.poker import prize
from .._text import harmless, shortened
from .._words import Words
from . import cards
from .cards import LARGE, MEDIUM
from .markup import GOLD, badge, bar, div, picture, row, stack, text

# In pixels: the width inside the table, a seat's least width, and what a seat adds to its cards.
_ROOM, _SEAT, _AROUND = 820, 124, 22
_GAP = 8


def green_table(title: str, *parts: str) -> str:
    """The green table. It looks the same in every theme."""
    style = (
        "align-items:center;padding:12px 22px 16px;"
        "color:#fff;text-align:center;border:6px solid #46301f;border-radius:30px;"
        "background:radial-gradient(ellipse at 50% 30%,#1b7d52,#0d4a31);"
        "box-shadow:inset 0 0 18px rgba(0,0,0,.45)"
    )
    lettering = "font-size:11px;letter-spacing:1.5px;text-transform:uppercase;opacity:.85"
    return stack([div(lettering, title), *parts], 12, style)


def _title(game: Holdem | FiveCardDraw | Showdown, say: Words, *words: str) -> str:
    """The line at the top of the table."""
    return escape(" · ".join(filter(None, [*words, say.rules(game.rules)])))


def _seat(name: str, shown: str, *below: str, label: str = "") -> str:
    """A player's place. One with a `label` stands out."""
    style = (
        f"align-items:center;min-width:{_SEAT}px;box-sizing:border-box;padding:7px 9px;"
        "border-radius:12px;background:rgba(0,0,0,.26);"
        f"border:2px solid {GOLD if label else 'transparent'}"
    )
    who = div("font-weight:600;max-width:230px;overflow-wrap:break-word", text(name))
    top = row([who, badge(label) if label else ""], 6, "justify-content:center;align-items:center")
    return stack([top, shown, *below], 5, style)


def _caption(words: str, width: int = _SEAT) -> str:
    return div(f"font-size:12px;max-width:{width}px", words)


def captions(hand: Hand, say: Words, width: int) -> list[str]:
    """The name of a hand's combination, and under hi-lo rules that of its low."""
    names = escape(hand.extract()._name(say.lang)), cards.low_caption(hand, say)
    return [_caption(name, width) for name in names if name]


def _seats(seats: Sequence[str], held: int, width: int) -> str:
    """Rows that are about equally long, of seats that each hold `held` cards of that `width`."""
    widest = max(_SEAT, cards.spread_width(held, width) + _AROUND)
    rows = math.ceil(len(seats) / ((_ROOM + _GAP) // (widest + _GAP)))
    length = math.ceil(len(seats) / rows)
    lines = (seats[start : start + length] for start in range(0, len(seats), length))
    style = f"justify-content:center;max-width:{_ROOM}px"
    return stack((row(line, _GAP, style) for line in lines), _GAP)


def verdict(result: Showdown, say: Words) -> str:
    """Who wins, and why."""
    reason = result._reason(say.lang)
    for name in sorted(result.names, key=len, reverse=True):
        reason = reason.replace(harmless(name), shortened(name))
    # It takes the width that the seats give the table, and widens only a small one.
    words = div("font-size:14px;font-weight:600;width:0;min-width:100%", text(reason, 1500))
    return div("align-self:stretch", div("width:440px;max-width:100%"), words)


def _showdown_table(result: Showdown, say: Words, game: str = "", notes: Sequence[str] = ()) -> str:
    """The board, every hand, the winners and the reason; under each hand, its entry of `notes`."""
    names = say.names(result.names)
    held = [hand.hole if result.board else hand.cards for hand in result.hands]

    def seat(number: int, hand: Hand) -> str:
        own = held[number]
        shown = cards.marked(own, [hand], say, MEDIUM)
        below = captions(hand, say, max(_SEAT, len(own) * MEDIUM))
        if notes:
            below.append(div("font-size:11px;opacity:.8", notes[number]))
        won = prize(result, number, say)
        return _seat(names[number], shown, *below, label=won and f"★ {won}")

    winners = [result.hands[number] for number in result.high_winners]
    lows = [result.hands[number].low for number in result.low_winners]
    board = cards.marked(result.board, winners, say, LARGE, lows) if result.board else ""
    seats = _seats([seat(*it) for it in enumerate(result.hands)], len(held[0]), MEDIUM)
    return green_table(
        _title(result, say, game, say("showdown")), board, seats, verdict(result, say)
    )


def holdem_table(
    game: Holdem, say: Words, equity: Equity | None = None, before: Equity | None = None
) -> str:
    """A game as it stands, perhaps with each player's `equity` and its change from `before`."""
    board = game.board
    if game.is_over:
        return _showdown_table(game.showdown(), say, say("game-holdem"))

    def odds(seat: int) -> list[str]:
        if equity is None:
            return []
        share = equity.equity[seat]
        figure = ("" if equity.exact else "≈") + escape(say.percent(share))
        words = f'<b style="font-size:16px">{figure}</b>'
        change = 100 * (share - before.equity[seat]) if before else 0
        if abs(change) >= 0.05:
            words += f" {'▲' if change > 0 else '▼'}{say.number(abs(change), 1)}"
        return [bar((share, GOLD), width=94, height=6), _caption(words)]

    dealt = [cards.face_up(card, say, LARGE) for card in board]
    shown = cards.spread(dealt + [cards.face_down(say, LARGE)] * (5 - len(board)), LARGE, 10)
    seats = [
        _seat(name, cards.plain(hand, say, MEDIUM), *odds(seat))
        for seat, (name, hand) in enumerate(zip(say.names(game.names), game.hands, strict=True))
    ]
    title = _title(game, say, say("game-holdem"), say(f"on-{game._street}"))
    return green_table(title, shown, _seats(seats, len(game.hands[0]), MEDIUM))


def draw_table(game: FiveCardDraw, say: Words, seat: int | None, own_hand: str = "") -> str:
    """A game as `seat` sees it, or as nobody does. `own_hand` replaces that seat's cards."""
    turn, names = game.turn, say.names(game.names)
    drew = [say("drew", count=len(thrown)) for thrown in game.discards]
    if turn is None:
        return _showdown_table(game.showdown(), say, say("game-draw"), drew)
    backs = cards.spread([cards.face_down(say, cards.SMALL)] * 5, cards.SMALL)
    labels = {turn: say("to-draw")}
    others = [
        _seat(
            name,
            backs,
            _caption(drew[other] if other < turn else say("waiting")),
            label=labels.get(other, ""),
        )
        for other, name in enumerate(names)
        if other != seat
    ]
    parts = [_seats(others, 5, cards.SMALL)]
    if seat is not None:
        hand = game.hands[seat]
        shown = own_hand or cards.marked(hand.cards, [hand], say, LARGE)
        below = captions(hand, say, 340)
        parts.append(_seat(names[seat], shown, *below, label=labels.get(seat, "")))
    return green_table(_title(game, say, say("game-draw")), *parts)


def showdown_picture(result: Showdown, say: Words) -> str:
    """A showdown."""
    return picture(_showdown_table(result, say))


def holdem_picture(game: Holdem, say: Words) -> str:
    """A game of Hold'em, with the board to come face down."""
    return picture(holdem_table(game, say))


def draw_picture(game: FiveCardDraw, say: Words) -> str:
    """A game of draw, as the seat to draw sees it."""
    return picture(draw_table(game, say, game.turn))
