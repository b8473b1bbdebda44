"""Descriptions of deals and showdowns."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._core.cards import Cards
from .._core.poker import Showdown
from .._words import Words
from .parts import Badge, Block, Cell, Description, Faces, Given, Line, Table, Toned, UserText

if TYPE_CHECKING:
    from .._files.deals import Deal


def deal(dealt: "Deal", say: Words) -> Description:
    """The cards of one line of a file."""
    hands = [(say("player", number=number), it) for number, it in enumerate(dealt.hands, 1)]
    given = Given([*hands, (say("board"), dealt.board)])
    return Description(say("deal-title", line=str(dealt.line)), [given], is_answer=True)


def prize(result: Showdown, seat: int, say: Words) -> str:
    """What `seat` wins, in a word or two, or nothing."""
    if seat not in result.winners:
        return ""
    is_alone = len(result.winners) == 1
    if not result.low_winners:
        return say("wins" if is_alone else "shares")
    if seat in result.high_winners and seat in result.low_winners:
        return say("scoops" if is_alone else "wins-high-and-low")
    return say("wins-high" if seat in result.high_winners else "wins-low")


def verdicts(
    result: Showdown,
    say: Words,
    names: Sequence[Cell],
    notes: Sequence[Cell] = (),
    is_brief: bool = False,
) -> list[Block]:
    """Each player's cards, combination and note, then who wins and why.

    `is_brief` leaves a combination's ranks out.
    """
    rows: list[list[Cell]] = []
    for seat, hand in enumerate(result.hands):
        combination = hand.extract()
        used, low = hand.best if result.board else combination.cards, hand.low
        if low is not None:
            used = Cards({*used, *low.cards})
        held = Faces(hand.hole if result.board else hand.cards, used)
        note = Toned(notes[seat], "quiet") if notes else ""
        name = names[seat]
        made = say.category(hand.category) if is_brief else combination._name(say.lang)
        if low is not None:
            made = say("high-and-low", high=made, low=low.extract()._name(say.lang))
        if seat in result.winners:
            verdict = Badge(prize(result, seat, say))
            rows.append([Toned(name, "good"), held, Toned(made, "good"), note, verdict])
        else:
            rows.append([name, held, made, note, ""])
    reason = UserText(result._reason(say.lang), 1500)
    return [Table(None, rows, "lllll"), Line(""), Line(Toned(reason, "strong"))]


def showdown(result: Showdown, say: Words) -> Description:
    """The board, the hands and the verdict."""
    names = [UserText(name) for name in say.names(result.names)]
    blocks = [Given([(say("board"), result.board)]), *verdicts(result, say, names)]
    return Description(say("showdown"), blocks, [say.rules(result.rules)])
