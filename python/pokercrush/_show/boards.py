"""Descriptions of a range's breakdown on a board, and of an Omaha range."""

from typing import TYPE_CHECKING

from .._core.odds import OmahaRange
from .._enums import Category
from .._words import Words
from .parts import Bar, Block, Cell, Description, Given, Line, Share, Table, Toned, UserText

if TYPE_CHECKING:
    from .._results import Breakdown

_DRAWS = ("flush_draw", "backdoor_flush_draw", "open_ended", "gutshot")
_RANGE_ON_A_LINE = 200
_MOST_PATTERNS = 20


def _kind_name(kind: str, say: Words) -> str:
    category = Category.__members__.get(kind.upper())
    return say(f"holding-kind-{kind}") if category is None else say.category(category)


def _combos(combos: float, say: Words, are_whole: bool) -> str:
    return say.number(float(combos), 0 if are_whole else 2)


def breakdown(result: "Breakdown", say: Words) -> Description:
    """The made kinds that the range has, from the strongest, and then its draws."""
    kinds = zip(map(str, result["kind"]), result["combos"], result["share"], strict=True)
    held = [row for row in kinds if row[1] > 0]
    are_whole = all(combos == round(combos) for _, combos, _ in held)
    largest = max((share for *_, share in held), default=0) or 1

    def rows(are_draws: bool) -> list[list[Cell]]:
        return [
            [
                _kind_name(kind, say),
                _combos(combos, say, are_whole),
                Share(share, 1),
                Bar(share / largest),
            ]
            for kind, combos, share in held
            if (kind in _DRAWS) == are_draws
        ]

    lines = rows(are_draws=False)
    if draws := rows(are_draws=True):
        lines += [[Toned(say("breakdown-draws"), "strong"), "", "", ""], *draws]
    header = [say("breakdown-made"), say("breakdown-combos"), say("share"), ""]
    notation = UserText(result._question[0], _RANGE_ON_A_LINE)
    blocks: list[Block] = [
        Line(say.around("labelled", label=say("range-title"), value=notation)),
        Given([(say("board"), result.board), (say("dead"), result.dead)]),
        Table(header, lines, "lrrl"),
    ]
    left = sum(combos for kind, combos, _ in held if kind not in _DRAWS)
    size = say("breakdown-unblocked", combos=_combos(left, say, are_whole))
    return Description(say("breakdown-title"), blocks, [size, say.rules(result.rules)])


def omaha_range(holdings: OmahaRange, say: Words) -> Description:
    """Its first patterns, each with its weight and the number of holdings that it fits."""
    items, rules = holdings._items(), holdings.rules
    rows: list[list[Cell]] = [
        [
            Toned(UserText(pattern), "strong"),
            say.number(len(OmahaRange(pattern, rules=rules))),
            Share(weight, 0),
            Bar(weight),
        ]
        for pattern, weight in items[:_MOST_PATTERNS]
    ]
    header = [*(say(f"omaha-range-{name}") for name in ("pattern", "matches", "weight")), ""]
    blocks: list[Block] = [Table(header, rows, "lrrl")] if rows else []
    if len(items) > len(rows):
        blocks.append(Line(say("omaha-range-more", count=len(items) - len(rows))))
    if len({weight for _, weight in items}) > 1:
        blocks.append(Line(Toned(say("omaha-range-order"), "quiet")))
    share = say.percent(holdings.combos / len(OmahaRange("random", rules=rules)))
    size = [say("holdings", count=len(holdings)), say("of-all-by-weight", share=share)]
    return Description(say("omaha-range-title"), blocks, [*size, say.rules(rules)])
