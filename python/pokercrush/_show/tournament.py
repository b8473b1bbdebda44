"""Descriptions of a tournament's prizes, and of the game of push or fold."""

from typing import TYPE_CHECKING

from .._core.odds import Range
from .._core.tournament import PushFold
from .._display.markup import row, stack
from .._display.matrix import _ALL_HOLDINGS, class_names, range_picture
from .._words import Words, sentence
from .as_html import AsHtml
from .parts import (
    Bar,
    Block,
    Cell,
    Description,
    Drawing,
    Figures,
    Line,
    Share,
    Table,
    Toned,
    UserText,
)

if TYPE_CHECKING:
    from .._prizes import Prizes

_MOST_DECIMALS = 6
_LARGEST_IN_FULL = 1e15


def _amount(value: float, say: Words, digits: int | None = None) -> str:
    """A number with so many decimals, or else with as many as it has."""
    if value >= _LARGEST_IN_FULL or (digits is None and 0 < value < 10**-_MOST_DECIMALS):
        return f"{value:.4g}"
    if digits is None:
        digits = len(f"{value:.{_MOST_DECIMALS}f}".rstrip("0").partition(".")[2])
    return say.number(abs(value), digits)


def prizes(result: "Prizes", say: Words) -> Description:
    """Each player's share of the chips, beside their share of the prizes."""
    at_stake = result.payouts[: len(result)]
    chips, pool = sum(result.stacks), sum(at_stake)
    # Cents, or more for a pool that is given in fractions of 1.
    digits = 4 if 0 < pool < 10 else 2
    rows: list[list[Cell]] = [
        [
            Toned(UserText(name), "strong"),
            _amount(held, say),
            Share(held / chips),
            Toned(_amount(prize, say, digits), "strong"),
            Share(share),
            Bar(share),
        ]
        for name, held, prize in zip(say.names(result.names), result.stacks, result, strict=True)
        for share in [min(prize / pool, 1) if pool else 0]
    ]
    columns = ("column-player", "column-table-stack", "icm-of-chips", "icm-prize", "icm-of-prizes")
    listed = " / ".join(_amount(payout, say) for payout in at_stake)
    blocks: list[Block] = [
        Table([*map(say, columns), ""], rows, "lrrrrl"),
        Line(say("icm-payouts", payouts=listed)),
    ]
    if paid := len(result.payouts) - len(at_stake):
        blocks.append(Line(Toned(say("icm-already-paid", count=paid), "quiet")))
    return Description(say("icm-title"), blocks, [say("icm-method")])


def _share(holdings: Range) -> Share:
    return Share(holdings.combos / _ALL_HOLDINGS, 1)


def _chart_in_text(holdings: Range) -> Table:
    """The classes that are played by name, and the others as dots."""
    weights = {cards.holding: weight for cards, weight in holdings.items()}

    def cell(name: str) -> Cell:
        if name not in weights:
            return Toned(".", "quiet")
        return Toned(name, "good") if weights[name] == 1 else Toned(f"{name}*", "warning")

    rows = [[cell(name) for name in names] for names in class_names()]
    return Table(None, rows, "l" * 13)


def push_fold(result: PushFold, say: Words) -> Description:
    """A chart for each player: side by side in a picture, and one under the other in text."""
    sides = [(result.push, say("push-fold-push")), (result.call, say("push-fold-call"))]

    def drawn() -> str:
        charts = (
            stack(
                [*AsHtml(say).blocks([Figures([(_share(it), label)])]), range_picture(it, say)], 4
            )
            for it, label in sides
        )
        return row(charts, 16, "align-items:flex-start")

    in_text: list[Block] = []
    for holdings, label in sides:
        told = say.around("labelled", label=sentence(label), value=_share(holdings))
        notation = str(holdings).replace(",", ", ")
        in_text += [Line(Toned(told, "strong")), _chart_in_text(holdings), Line(notation), Line("")]
    if any(weight < 1 for holdings, _ in sides for _, weight in holdings.items()):
        in_text.append(Line(Toned(say("push-fold-mixed"), "quiet")))
    ev = ("+" if result.ev > 0 else "") + say.number(result.ev, 4)
    details = [
        say("push-fold-stack", stack=_amount(result.stack, say)),
        say("push-fold-ante", ante=_amount(result.ante, say)) if result.ante else "",
        say("push-fold-exploitability", gain=say.number(result.exploitability, 6)),
    ]
    blocks: list[Block] = [Drawing(drawn, in_text), Line(say("push-fold-ev", ev=ev))]
    return Description(say("push-fold-title"), blocks, details)
