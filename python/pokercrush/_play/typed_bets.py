"""Reading what a person types at the betting table."""

import re
from fractions import Fraction

from .._core.cards import Cards
from .._core.table import Action, Table
from .._errors import PokerCrushError
from .._words import ENGLISH, Words
from .controller import refusal

_NUMBER = r"\d{1,18}(?:[.,]\d{1,2})?"


def _words(key: str, say: Words) -> str:
    """A pattern for the words of a message, in the player's language or in English."""
    words = {*say(key).split(), *ENGLISH(key).split()}
    return "(?:" + "|".join(map(re.escape, sorted(words, key=len, reverse=True))) + ")"


def _fraction(text: str | None) -> Fraction:
    return Fraction((text or "1").replace(",", "."))


def _total(size: str, table: Table, say: Words) -> int | None:
    """The round's total that `size` stands for, such as `12`, `3bb`, `2.5x` or `3/4 pot`."""
    options, pot = table.options, _words("typed-pot", say)
    mark = rf"[\s_{re.escape(say('thousands-mark'))}]"
    if re.fullmatch(rf"\d{{1,18}}|\d{{1,3}}(?:{mark}\d{{3}}){{1,5}}", size):
        return int(re.sub(r"\D", "", size))
    if match := re.fullmatch(rf"({_NUMBER}) ?(bb|x)", size):
        unit = table.big_blind if match[2] == "bb" else max(*table.bets, table.big_blind)
        return int(_fraction(match[1]) * unit + Fraction(1, 2))
    # Where no raise is open, any total will do to hear the reason from the table.
    least = options.min_raise or max(table.bets) + table.big_blind
    if size in ("", "min", "max"):
        return (options.max_raise or least) if size == "max" else least
    if re.fullmatch(rf"{_words('typed-half', say)}(?:[ -]?{pot})?", size):
        share = Fraction(1, 2)
    elif match := re.fullmatch(rf"({_NUMBER}) ?%(?: ?{pot})?", size):
        share = _fraction(match[1]) / 100
    elif match := re.fullmatch(rf"(\d/[1-9])(?: ?{pot})?|({_NUMBER})? ?{pot}", size):
        share = _fraction(match[1] or match[2])
    else:
        return None
    return table._pot_raise(float(share)) or least


def read_bet(typed: str, table: Table, say: Words) -> Action:
    """The action that a line asks for in a round of betting. The table judges it."""
    line = " ".join(typed.split())
    for kind in ("fold", "check", "call", "all-in"):
        if re.fullmatch(_words(f"typed-{kind}", say), line.replace(" ", "-")):
            return Action(kind)
    if re.fullmatch(rf"{_words('typed-call', say)} ?{table.options.call}", line):
        return Action("call")
    verb = rf"{_words('typed-raise', say)}(?![^\W\d]) ?(?:{_words('typed-to', say)} )?"
    if line and (total := _total(re.sub(f"^{verb}", "", line), table, say)):
        return Action("raise", total)
    allowed = say(table._allowed[0], **table._allowed[1])
    raise refusal("felt-unreadable" if line else "felt-choose", typed=typed[:30], allowed=allowed)


def read_discard(typed: str, held: Cards, say: Words) -> Action:
    """The cards that a line names, or gives by their places in the hand."""
    line = re.sub(rf"^{_words('typed-discard', say)}\s+", "", typed)
    try:
        if re.fullmatch(rf"[1-{len(held)}\s,;]+", line):
            thrown = Cards(held[int(place) - 1] for place in re.findall(r"\d", line))
        else:
            thrown = Cards(line)
    except PokerCrushError:
        thrown = Cards()
    if not 0 < len(thrown) <= len(held):
        example = str(held[2:4])
        raise refusal("felt-unreadable-discard", typed=typed[:30], most=len(held), cards=example)
    return Action("discard", thrown)
