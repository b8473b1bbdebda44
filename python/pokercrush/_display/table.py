"""The betting table: seats around the felt, with their cards and chips."""

import math
from collections.abc import Callable, Sequence
from html import escape

from .._core.cards import Card
from .._core.table import Table, View
from .._show.as_html import AsHtml
from .._show.sight import Seat, Sight, sight_of, signed
from .._words import Words
from . import cards
from .cards import LARGE, MEDIUM, SMALL
from .felt import captions, green_table, verdict
from .markup import GOLD, badge, div, picture, row, spoken, stack

# In pixels: the width inside the table, a seat's least width, and what a seat adds to its cards.
_ROOM, _SEAT, _AROUND = 700, 128, 22
_GAP, _BOARD_CARD, _OTHERS_CARD = 8, 58, 34
_CENTRED = "justify-content:center;align-items:center"
_DEED_COLOURS = {"fold": "#4a5560", "bet": "#b8430f", "raise": "#b8430f", "discard": "#6846b5"}
_CALL_COLOUR = "#1f5fb8"

#: Draws one of the viewer's cards in place of its plain face.
OwnCard = Callable[[Card], str]


def _chips(words: str, size: int = 13) -> str:
    """An amount, beside a chip."""
    chip = div(
        f"width:{size + 3}px;height:{size + 3}px;box-sizing:border-box;border-radius:50%;"
        "background:#d11f34;border:3px dashed #fff;box-shadow:0 1px 2px rgba(0,0,0,.6)"
    )
    return row([chip, div(f"font-size:{size}px;font-weight:700", escape(words))], 5, _CENTRED)


def _dealer_button(say: Words) -> str:
    style = (
        "position:absolute;top:-8px;right:-8px;width:20px;height:20px;line-height:20px;"
        "border-radius:50%;background:#fff;color:#1b1f27;font-size:11px;font-weight:700;"
        "box-shadow:0 1px 3px rgba(0,0,0,.6)"
    )
    return f'<div title="{escape(say("felt-button"))}" style="{style}">D</div>'


class _Felt:
    """Draws one sight. Each part keeps its size from action to action, so that nothing jumps."""

    def __init__(self, sight: Sight, say: Words, own_card: OwnCard | None) -> None:
        self.sight, self.say, self.own_card = sight, say, own_card
        self.html = AsHtml(say)
        self.card = {2: MEDIUM, 4: _OTHERS_CARD, 5: 30}.get(sight.hand_size, SMALL)
        self.width = max(_SEAT, cards.spread_width(sight.hand_size, self.card) + _AROUND)
        self.own_size = LARGE if sight.hand_size < 7 else _BOARD_CARD
        self.own_width = cards.spread_width(sight.hand_size, self.own_size) + _AROUND + 12

    def table(self) -> str:
        """The viewer sits at the bottom, and the play goes round clockwise."""
        sight, count = self.sight, len(self.sight.seats)
        bottom = sight.viewer or 0
        others = [self._place((bottom + step) % count) for step in range(1, count)]
        across = (_ROOM + _GAP) // (self.width + _GAP)
        near = [self._place(bottom, is_near=True)]
        if len(others) > 6 and 2 * (self.width + _GAP) + self.own_width <= _ROOM:
            first, last = (self._place((bottom + step) % count, is_near=True) for step in (1, -1))
            near, others = [first, *near, last], others[1:-1]
        side = 0 if len(others) < 3 else max(1, math.ceil((len(others) - across) / 2))
        left, top = others[:side][::-1], others[side : len(others) - side]
        right = others[len(others) - side :]
        middle = [stack(left, 4), self._centre(), stack(right, 4)]
        around = stack(
            [
                row(top, _GAP, "justify-content:space-evenly"),
                row(middle, _GAP, "justify-content:space-around;align-items:center"),
                row(near, _GAP, "justify-content:space-evenly"),
            ],
            4,
            f"align-self:stretch;padding-bottom:{8 if sight.showdown else 0}px",
        )
        least = div(f"width:{_ROOM if count > 2 else 580}px;max-width:100%")
        ending = verdict(sight.showdown, self.say) if sight.showdown else ""
        title = escape(" · ".join([sight.game, *sight.terms]))
        return green_table(title, stack([least, around, ending], 0, "max-width:100%"))

    def _centre(self) -> str:
        sight, say = self.sight, self.say
        if (result := sight.showdown) is not None and sight.board:
            winners = [result.hands[number] for number in result.high_winners]
            lows = [result.hands[number].low for number in result.low_winners]
            board = cards.marked(sight.board, winners, say, _BOARD_CARD, lows)
        else:
            empty = div(
                f"width:{_BOARD_CARD}px;height:{_BOARD_CARD * 7 // 5}px;box-sizing:border-box;"
                "border:2px solid rgba(255,255,255,.16);border-radius:6px"
            )
            dealt = [cards.face_up(card, say, _BOARD_CARD) for card in sight.board]
            places = dealt + [empty] * (sight.board_size - len(dealt))
            board = cards.spread(places, _BOARD_CARD, 9) if places else ""
        again = [cards.plain(more, say, MEDIUM) for more in sight.more_boards]
        stage = div("font-size:11px;letter-spacing:1.5px;text-transform:uppercase", sight.stage)
        total = _chips(say("felt-pot", chips=say.amount(sight.pot)), 17) if sight.pot else ""
        style = "background:rgba(0,0,0,.26);border-radius:10px;padding:1px 10px;font-weight:600"
        pots = row((div(style, self.html.cell(pot)) for pot in sight.pots), 4, _CENTRED)
        room = cards.spread_width(5, _BOARD_CARD) if sight.board_size > 1 else 230
        chips = stack([total, pots], 4, "min-height:30px;justify-content:center")
        style = f"align-items:center;width:{room}px;padding:4px 0"
        return stack([stage, board, *again, chips], 6, style)

    def _place(self, number: int, is_near: bool = False) -> str:
        """A seat, and its bet on the side of the pot."""
        seat = self.sight.seats[number]
        bet = ""
        if seat.bet:
            bet = _chips(self.say.amount(seat.bet)) + spoken(escape(self.say("column-table-bet")))
        parts = [self._plate(number, seat), div("position:relative;height:18px", bet)]
        return stack(parts[::-1] if is_near else parts, 3, "align-items:center")

    def _plate(self, number: int, seat: Seat) -> str:
        sight, say = self.sight, self.say
        is_own = number == sight.viewer
        card, width = (self.own_size, self.own_width) if is_own else (self.card, self.width)
        is_lit = number == sight.turn or seat.won > 0
        style = (
            f"position:relative;align-items:center;min-width:{width}px;box-sizing:border-box;"
            f"padding:5px 8px 6px;border-radius:12px;border:2px solid "
            f"{GOLD if is_lit else 'transparent'};"
            f"background:rgba(0,0,0,{0.3 if seat.is_live else 0.12})"
        )
        name = div(
            f"font-weight:600;max-width:{width - 20}px;overflow-wrap:break-word",
            self.html.cell(seat.name),
        )
        chips = div(f"font-weight:700;color:{GOLD}", escape(say.amount(seat.stack)))
        fading = "" if seat.is_live else ";opacity:.6"
        top = row([name, chips], 0, f"{_CENTRED};column-gap:8px;max-width:{width - 20}px{fading}")
        height = card * 7 // 5 + card // 8 + 2
        held = div(
            f"display:flex;align-items:flex-end;min-height:{height}px{fading}",
            self._cards(seat, card, is_own),
        )
        made = captions(seat.hand, say, width - 20) if seat.hand else []
        notes = row([*self._notes(number, seat)], 4, f"{_CENTRED};min-height:18px")
        if is_own:
            made = [stack(made, 0, "min-height:17px")]
        button = _dealer_button(say) if number == sight.button else ""
        return stack([top, held, *made, notes, button], 3, style)

    def _cards(self, seat: Seat, width: int, is_own: bool) -> str:
        say = self.say
        if self.sight.showdown and seat.hand:
            return cards.marked(seat.cards, [seat.hand], say, width)
        if is_own and self.own_card:
            return cards.spread(map(self.own_card, seat.cards), width)
        down = [cards.face_up(card, say, width) for card in seat.cards if card not in seat.up]
        down += [cards.face_down(say, width)] * seat.hidden
        # As on a real table, the cards that all can see lie nearer the middle.
        risen = f"position:relative;top:-{width // 8}px;box-shadow:0 1px 3px rgba(0,0,0,.4)"
        up = [cards.face_up(card, say, width, "felt-face-up", risen) for card in seat.up]
        return cards.spread(down + up, width)

    def _notes(self, number: int, seat: Seat) -> Sequence[str]:
        sight, say, deed = self.sight, self.say, seat.last
        notes = []
        if seat.drew and (seat.gain is not None or (deed and deed.kind != "discard")):
            notes.append(div("font-size:11px;opacity:.85", escape(seat.drew)))
        if seat.gain is not None:
            gain = escape(signed(seat.gain, say))
            if seat.won:
                return [*notes, badge(f"★ {gain}")]
            why = say("felt-broke") if not seat.stack else "" if seat.is_live else say("deed-fold")
            return [*notes, div("font-size:11px", escape(why), f" <b>{gain}</b>" * bool(seat.gain))]
        if number == sight.turn:
            return [*notes, badge(escape(say("felt-to-act")))]
        if deed is None:
            return [div("font-size:11px", escape(say("do-all-in")))] if not seat.stack else []
        is_fresh = deed.street == sight.street or deed is sight.latest
        colour = _DEED_COLOURS.get(deed.kind, _CALL_COLOUR) if is_fresh else "transparent"
        style = f"background:{colour};font-size:11px;padding:1px 8px;border-radius:9px;"
        style += "font-weight:700" if is_fresh else "opacity:.8"
        mark = " data-latest" if deed is sight.latest else ""
        return [*notes, f'<div{mark} style="{style}">{escape(deed.words)}</div>']


def betting_felt(sight: Sight, say: Words, own_card: OwnCard | None = None) -> str:
    """The table of a sight."""
    return _Felt(sight, say, own_card).table()


def table_picture(table: Table, say: Words) -> str:
    """A table as an onlooker sees it: in the end, with the showdown and each pot."""
    return picture(betting_felt(sight_of(table, say), say))


def view_picture(view: View, say: Words) -> str:
    """A table from one seat."""
    return picture(betting_felt(sight_of(view, say), say))
