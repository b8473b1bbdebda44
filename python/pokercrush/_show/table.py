"""Descriptions of the betting table's small results."""

from .._core.cards import Cards
from .._core.table import Action, ExpectedPayoffs, Options, Pot
from .._words import Words, sentence
from .parts import Block, Cell, Description, Given, Line, Table


def action_words(done: Action, say: Words) -> str:
    """What an action asks for, without its cards."""
    if done.kind == "discard":
        return say("do-discard", count=done.amount or len(done.cards or ()))
    return say(f"do-{done.kind}", chips=say.number(done.amount or 0))


def action(done: Action, say: Words) -> Description:
    """An action, and for one of the log, who took it and when."""
    details = []
    if done.seat is not None and done.street is not None:
        details = [say("felt-seat", seat=done.seat), say(f"street-{done.street.value}")]
    thrown = Given([(say("felt-thrown"), done.cards or Cards())])
    return Description(sentence(action_words(done, say)), [thrown], details, is_answer=True)


def options(offered: Options, say: Words) -> Description:
    """Each thing that the seat to act may do."""
    least, most, lines = offered.min_raise, offered.max_raise, []
    if offered.max_discard is not None:
        lines.append(say("option-discard", count=offered.max_discard))
    elif offered.can_fold or offered.call:
        key = (
            "do-bring-in" if not offered.can_fold else "do-call-for" if offered.call else "do-check"
        )
        lines += [say("do-fold")] if offered.can_fold else []
        lines.append(say(key, chips=say.number(offered.call)))
    if least is not None and most is not None:
        key = "option-raise" if least == most else "option-raise-between"
        lines.append(say(key, least=say.number(least), most=say.number(most)))
    blocks = [Line(sentence(line)) for line in lines or [say("option-none")]]
    return Description(say("options-title"), blocks)


def pot(chips: Pot, say: Words) -> Description:
    """A pot, the seats that play for it, and what it has paid them."""
    title = say("felt-pot", chips=say.number(chips.amount))
    blocks: list[Block]
    if any(chips.paid):
        rows = [[str(seat), say.number(chips.paid[seat])] for seat in chips.seats]
        blocks = [Table([say("column-table-seat"), say("column-table-paid")], rows, "rr")]
    else:
        blocks = [Line(say("pot-between", seats=", ".join(map(str, chips.seats))))]
    return Description(title, blocks, is_answer=True)


def expected_payoffs(expected: ExpectedPayoffs, say: Words) -> Description:
    """Each seat's expected gain, with its error if it was sampled."""
    rows: list[list[Cell]] = [
        [
            str(seat),
            ("+" if gain > 0 else "") + say.number(gain, 2),
            "" if expected.exact else f"± {say.number(error, 2)}",
        ]
        for seat, (gain, error) in enumerate(zip(expected.payoffs, expected.error, strict=True))
    ]
    header = [say("column-table-seat"), say("column-table-expected"), ""]
    details = [say("expected-if"), say("expected-exact" if expected.exact else "expected-sampled")]
    return Description(say("expected-title"), [Table(header, rows, "rrl")], details)
