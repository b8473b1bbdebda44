"""Five-card draw, Texas Hold'em and Number Crush."""

from ._core import VERSION as __version__
from ._core.cards import *
from ._core.crush import *
from ._core.odds import *
from ._core.poker import *
from ._enums import Category, Direction, Rank, Rules, Suit
from ._errors import DuplicateCardError, IllegalMoveError, LimitError, ParseError, PokerCrushError

# These load on first use, which keeps `import pokercrush` quick.
_LAZY = {
    "Results": "_simulate",
    "play": "_play",
    "read_deals": "_files",
    "read_grid": "_files",
    "simulate": "_simulate",
    "strategy": "_simulate",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'pokercrush' has no attribute {name!r}")
    value = getattr(__import__(f"pokercrush.{_LAZY[name]}", fromlist=[name]), name)
    globals()[name] = value
    return value


def _repr_html_(self: object) -> str:
    from ._display import to_html

    return to_html(self)


def _repr_pretty_(self: object, printer: object, _cycle: bool) -> None:
    # A notebook stores this beside the picture, and long names or ranges make a huge repr.
    whole = repr(self)
    printer.text(whole if len(whole) <= 5000 else whole[:5000] + "…")  # type: ignore[attr-defined]


for _name in (
    "Card Cards Combination Crush Deck Equity FiveCardDraw Grid Hand Holdem Outs Range Showdown "
    "Solution Turn"
).split():
    if _name in globals():
        globals()[_name]._repr_html_ = _repr_html_
        globals()[_name]._repr_pretty_ = _repr_pretty_
