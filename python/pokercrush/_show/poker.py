"""Descriptions of deals and showdowns."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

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
    verdict = Badge(say("wins" if len(result.winners) == 1 else "shares"))
    rows: list[list[Cell]] = []
    for seat, hand in enumerate(result.hands):
        combination = hand.extract()
        held = Faces(hand.hole, hand.best) if result.board else Faces(hand.cards, combination.cards)
        note = Toned(notes[seat], "quiet") if notes else ""
        name = names[seat]
        made = say.category(hand.category) if is_brief else combination._name(say.lang)
        if seat in result.winners:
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
