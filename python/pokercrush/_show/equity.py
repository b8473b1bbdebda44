"""Descriptions of equity: by player, by street, by holding and by card."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from .._core.cards import Card, Cards
from .._core.odds import Equity, OmahaRange, Range
from .._display import charts, matrix, next_cards
from .._display.markup import row, text
from .._enums import Category
from .._text import shortened
from .._words import Words
from .as_html import AsHtml
from .parts import (
    Bar,
    Block,
    Cell,
    Description,
    Drawing,
    Extra,
    Given,
    Legend,
    Line,
    Share,
    Table,
    Toned,
    UserText,
)

if TYPE_CHECKING:
    from .._results import EquityByCard, EquityByHolding, EquityByStreet

_STREETS = ("preflop", "flop", "turn", "river")
# A range's notation has this many characters in a table, and on a line of its own.
_IN_A_CELL, _ON_A_LINE = 24, 600


def _seats(result: Equity, say: Words) -> Iterator[tuple[Cell, Cell]]:
    """Each player's name, and what they hold."""
    for name, player in zip(say.names(result.names), result.players, strict=True):
        holds: Cell = player if isinstance(player, Cards) else UserText(player, _IN_A_CELL)
        if isinstance(player, Range | OmahaRange):
            holds = holds, Extra(say("holdings", count=len(player)), is_below=True)
        yield Toned(UserText(name), "strong"), holds


def _long_ranges(result: Equity, say: Words) -> Iterator[Line]:
    """The ranges that a table cuts short."""
    for name, player in zip(say.names(result.names), result.players, strict=True):
        if isinstance(player, Range | OmahaRange) and len(notation := str(player)) > _IN_A_CELL:
            parts = {"label": UserText(name), "value": UserText(notation, _ON_A_LINE)}
            yield Line(Toned(say.around("labelled", **parts), "quiet"))


def _given(result: Equity, say: Words) -> Given:
    return Given([(say("board"), result.board), (say("dead"), result.dead)])


def _method(result: Equity, say: Words) -> str:
    deals = say("deals", count=result.deals)
    if result.exact:
        return say("exact-over", deals=deals)
    return say("sampled-from", deals=deals, seed=str(result.seed))


def _error_digits(errors: Sequence[float]) -> int:
    """As many digits as it takes to tell a small error from none."""
    return 2 if max(errors, default=1) >= 0.0005 else 3


def equity(result: Equity, say: Words) -> Description:
    """A row for each player, with the chance to win and then to tie as a bar."""
    header: list[Cell] = [say(name) for name in ("column-player", "holds", "equity", "win", "tie")]
    rows: list[list[Cell]] = [
        [*seat, Toned(Share(share), "strong"), Share(win), Share(tie), Bar(win, tie)]
        for seat, share, win, tie in zip(
            _seats(result, say), result.equity, result.win, result.tie, strict=True
        )
    ]
    if not result.exact:
        header.append(say("error"))
        for cells, error in zip(rows, result.error, strict=True):
            cells.insert(-1, ("± ", Share(error, _error_digits(result.error))))
    header.append(Legend(say("win"), say("tie")))
    table = Table(header, rows, "ll" + "r" * (len(header) - 3) + "l")
    blocks: list[Block] = [_given(result, say), table, *_long_ranges(result, say)]
    return Description(say("equity-title"), blocks, [_method(result, say), say.rules(result.rules)])


def _street_name(street: str, say: Words) -> Cell:
    return say(f"street-{street}") if street in _STREETS else UserText(street)


def street_chart(streets: Mapping[str, Equity], say: Words) -> str:
    """A line for each player's equity, over all four streets or as far as they go."""
    names = say.names(next(iter(streets.values())).names)
    shares = [[equity.equity[seat] for equity in streets.values()] for seat in range(len(names))]
    told = "; ".join(
        f"{shortened(name)}: {', '.join(say.percent(share, 0) for share in line)}"
        for name, line in zip(names, shares, strict=True)
    )
    lines = [(text(name), line) for name, line in zip(names, shares, strict=True)]
    reached = _STREETS if tuple(streets) == _STREETS[: len(streets)] else streets
    ticks = [AsHtml(say).cell(_street_name(street, say)) for street in reached]
    return charts.line_chart(ticks, lines, f"{say('by-street-title')}. {told}")


def street_table(streets: Mapping[str, Equity], say: Words, digits: int = 2) -> Table:
    """Each player's equity on each street, and a bar for the last."""
    last = list(streets.values())[-1]
    rows = [
        [
            *cells,
            *(("" if it.exact else "≈", Share(it.equity[seat], digits)) for it in streets.values()),
            Bar(last.equity[seat]),
        ]
        for seat, cells in enumerate(_seats(last, say))
    ]
    header = [say("column-player"), say("holds"), *(_street_name(it, say) for it in streets), ""]
    return Table(header, rows, "ll" + "r" * len(streets) + "l")


def street_methods(streets: Mapping[str, Equity], say: Words) -> list[str]:
    """How each street that is not exact was sampled."""
    return [
        say(
            "street-sampled",
            street=say(f"street-{street}") if street in _STREETS else shortened(street),
            method=_method(result, say),
            error=say.percent(max(result.error), _error_digits(result.error)),
        )
        for street, result in streets.items()
        if not result.exact
    ]


def by_street(streets: "EquityByStreet", say: Words) -> Description:
    """The board that moved the odds, their chart, and their numbers."""
    if not streets:
        return Description(say("by-street-title"))
    last = list(streets.values())[-1]
    dealt = zip(_STREETS[1:], (last.board[:3], last.board[3:4], last.board[4:]), strict=True)
    groups = [(say(f"street-{street}"), cards) for street, cards in dealt]
    blocks: list[Block] = [
        Drawing(
            lambda: "".join(AsHtml(say).blocks([Given([*groups, (say("dead"), last.dead)])])),
            [_given(last, say)],
        ),
        Drawing(lambda: street_chart(streets, say)),
        street_table(streets, say),
        *_long_ranges(last, say),
    ]
    methods = street_methods(streets, say) or [say("exact")]
    return Description(say("by-street-title"), blocks, [*methods, say.rules(last.rules)])


def _question_of_seat(whole: Equity, seat: int, say: Words) -> list[Block]:
    """The board, the seat that was asked about, and those against it."""
    roles = [say("by-holding-seat" if it == seat else "against") for it in range(len(whole.names))]
    seats = [[role, *cells] for role, cells in zip(roles, _seats(whole, say), strict=True)]
    seats.insert(0, seats.pop(seat))
    return [_given(whole, say), Table(None, seats, "lll"), *_long_ranges(whole, say)]


def _by_category(result: "EquityByHolding", say: Words) -> Table:
    """What the seat holds now, from the strongest category of its rules."""
    grouped = matrix.grouped(result, "category")
    order = reversed(result.rules._categories if result.rules else list(Category))
    rows: list[list[Cell]] = [
        [say.category(category), Share(often, 1), Share(won, 1), Bar(won)]
        for category in order
        if category.name.lower() in grouped
        for often, won in [grouped[category.name.lower()]]
    ]
    return Table([say("holds-now"), say("frequency"), say("equity"), ""], rows, "lrrl")


def _holdings(result: "EquityByHolding", say: Words) -> Table:
    columns: dict[str, list[Cell]] = {
        name: [UserText(it) for it in result[name]]
        for name in ("cards", "holding", "category")
        if name in result
    }
    align = "l" * len(columns)
    columns["frequency"] = [Share(it, 3) for it in result["frequency"]]
    columns["equity"] = [Share(it) for it in result["equity"]]
    if not result.exact and "error" in result:
        columns["error"] = [("± ", Share(it)) for it in result["error"]]
    return Table(
        list(columns), list(zip(*columns.values(), strict=True)), align.ljust(len(columns), "r")
    )


def by_holding(result: "EquityByHolding", say: Words) -> Description:
    """In text a row for each holding; in a picture, the mean of each class and category."""

    def drawn() -> str:
        beside = AsHtml(say).blocks([_by_category(result, say)] if "category" in result else [])
        return row([matrix.equity_matrix(result, say), *beside], 16, "align-items:flex-start")

    holdings = Drawing(drawn, [_holdings(result, say)])
    overall = say.percent(float(sum(result["frequency"] * result["equity"])))
    details = [say("overall", equity=overall, holdings=say("holdings", count=len(result["cards"])))]
    whole, seat = result._whole, result.seat
    if whole is None or seat is None:
        method = say("exact") if result.exact else say("sampled-with", seed=str(result.seed))
        return Description(say("by-holding-title"), [holdings], [*details, method])
    details.append(_method(whole, say))
    if not whole.exact and "error" in result:
        worst = say.percent(float(max(result["error"], default=0)), 2)
        details.append(say("holding-error", error=worst))
    blocks = [*_question_of_seat(whole, seat, say), holdings]
    return Description(say("by-holding-title"), blocks, [*details, say.rules(whole.rules)])


def by_card(result: "EquityByCard", say: Words) -> Description:
    """The deck, a row for each suit, with the seat's equity after each card that can come."""
    whole, now = result._whole, result._whole.equity[result.seat]
    after = dict(zip(map(Card, result["card"]), map(float, result["equity"]), strict=True))
    suits = next_cards.ROWS
    rows: list[list[Cell]] = [
        [str(cards[0])[1], *(Share(after[it], 0) if it in after else "-" for it in cards)]
        for cards in suits
    ]
    table = Table(["", *(str(card)[0] for card in suits[0])], rows, "l" + "r" * len(suits[0]))
    deck = Drawing(lambda: next_cards.equity_grid(after, now, say), [table])
    details = [say("by-card-now", equity=say.percent(now)), _method(whole, say)]
    if "error" in result:
        worst = say.percent(float(max(result["error"], default=0)), 2)
        details.append(say("by-card-error", error=worst))
    blocks = [*_question_of_seat(whole, result.seat, say), deck]
    return Description(say("by-card-title"), blocks, [*details, say.rules(whole.rules)])
