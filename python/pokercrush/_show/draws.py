"""Descriptions of what the cards to come can make: outs, frequencies and draw advice."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._core.cards import Cards
from .._core.odds import Outs
from .._words import Words
from .parts import (
    Badge,
    Bar,
    Block,
    Cell,
    Description,
    Extra,
    Faces,
    Figures,
    Given,
    Share,
    Table,
    Toned,
)

if TYPE_CHECKING:
    from .._results import DrawAdvice, DrawOption, Frequencies

_OPTIONS_DRAWN = 10


def outs(result: Outs, say: Words) -> Description:
    """The cards that help, by the category that they make."""
    groups = [(say("hand"), result.hand), (say("board"), result.board)]
    groups += [*((say("against"), cards) for cards in result.against), (say("dead"), result.dead)]
    blocks: list[Block] = [Given(groups)]
    if result.ahead:
        aim = "outs-ahead"
    elif not result.cards:
        aim = "outs-none-win" if result.against else "outs-none-improve"
    else:
        aim = "outs-win" if result.against else "outs-improve"
        rows: list[list[Cell]] = [
            [Toned(say.category(category), "strong"), str(len(cards)), cards]
            for category, cards in result.by_category.items()
        ]
        chances = [(Share(result.next_card), say("on-the-next-card"))]
        if len(result.board) == 3:
            chances.append((Share(result.by_river), say("by-the-river")))
        header = [say("makes"), say("column-outs"), say("column-cards")]
        blocks += [Table(header, rows, "lrl"), Figures(chances)]
    title = say("outs-title", count=len(result))
    return Description(title, blocks, [say(aim), say.rules(result.rules)], is_answer=True)


def frequencies(counts: "Frequencies", say: Words) -> Description:
    """How often each category comes."""
    total, most = sum(counts.values()), max(counts.values(), default=0)

    def one_in(count: int) -> str:
        return say.number(total / count, 1 if total < 100 * count else 0) if count else say("never")

    rows: list[list[Cell]] = [
        [
            Toned(say.category(category), "strong"),
            say.number(count),
            Share(count / (total or 1), 4),
            one_in(count),
            Bar(count / (most or 1)),
        ]
        for category, count in counts.items()
    ]
    header = [*map(say, ("column-category", "column-hands", "share", "one-in")), ""]
    blocks: list[Block] = [Table(header, rows, "lrrrl")]
    details = [say("hands", count=total)]
    if counts.rules is not None:
        known, dead = counts.known or Cards(), counts.dead or Cards()
        blocks.insert(0, Given([(say("known"), known), (say("dead"), dead)]))
        details = [say("hands-of", hands=details[0], size=counts.size), say.rules(counts.rules)]
    return Description(say("frequencies-title"), blocks, details)


def advice_table(
    options: Sequence["DrawOption"], say: Words, is_pay: bool = False, most: int | None = None
) -> Table:
    """Ways to draw, with what each is worth and most often makes."""
    best, nothing = max((it.value for it in options), default=0), Toned(say("nothing"), "quiet")

    def cells(place: int, option: "DrawOption") -> list[Cell]:
        likeliest = sorted(option.outcomes.items(), key=lambda outcome: -outcome[1])[:3]
        told = (f"{say.category(it)} {say.percent(odds, 0)}" for it, odds in likeliest if odds)
        return [
            Extra(Badge(say("best")) if option.value == best else str(place)),
            Faces(option.discard, ()) if option.discard else nothing,
            option.keep or nothing,
            Toned(say.number(option.value, 4) if is_pay else Share(option.value), "strong"),
            (Bar(max(option.value, 0) / best if best > 0 else 0), Extra(" · ".join(told), True)),
        ]

    header = ["", *map(say, ("discard", "keep", "pay" if is_pay else "value"))]
    rows = [cells(place, option) for place, option in enumerate(options, 1)]
    return Table([*header, Extra(say("likeliest"))], rows, "lllrl", most)


def advice(options: "DrawAdvice", say: Words) -> Description:
    """Every discard, the best first."""
    details = []
    if options.opponents is not None:
        details.append(say("share-against", count=options.opponents))
        details.append(say("advice-sampled" if options._is_sampled else "advice-own-decks"))
    if options.rules is not None:
        details.append(say.rules(options.rules))
    table = advice_table(options, say, options._is_pay, _OPTIONS_DRAWN)
    return Description(say("advice-title"), [table], details)


def option(one: "DrawOption", say: Words) -> Description:
    """One way to draw, and the chance of each category after it."""
    rows: list[list[Cell]] = [
        [say.category(category), Share(chance), Bar(chance)]
        for category, chance in one.outcomes.items()
        if chance
    ]
    blocks: list[Block] = [
        Given([(say("discard"), one.discard), (say("keep"), one.keep)]),
        Table([say("makes"), say("chance"), ""], rows, "lrl"),
    ]
    title = say("option-title", value=say.number(one.value, 4))
    return Description(title, blocks, is_answer=True)
