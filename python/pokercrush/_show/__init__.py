"""How the package's objects show themselves.

A result has one function that describes it, listed here. The renderers `as_text`, `as_rich` and
`as_html` do the rest. Only cards, the felt, grids and charts have drawings of their own.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from .._games import GAMES
from .._words import ENGLISH, Words
from .parts import Description

# Each loads on first use, so that drawing a card imports neither numpy nor the simulations.
_DESCRIPTIONS = {
    "Action": "_show.table:action",
    "Breakdown": "_show.boards:breakdown",
    "Deal": "_show.poker:deal",
    "Difficulty": "_show.levels:difficulty",
    "DrawAdvice": "_show.draws:advice",
    "DrawOption": "_show.draws:option",
    "Equilibrium": "_show.equilibrium:equilibrium",
    "Equity": "_show.equity:equity",
    "EquityByCard": "_show.equity:by_card",
    "EquityByHolding": "_show.equity:by_holding",
    "EquityByStreet": "_show.equity:by_street",
    "ExpectedPayoffs": "_show.table:expected_payoffs",
    "Frequencies": "_show.draws:frequencies",
    "History": "_show.history:history",
    "Ledger": "_show.ledger:ledger",
    "LedgerSummary": "_show.ledger:summary",
    "Move": "_show.crush:move",
    "Node": "_show.equilibrium:node",
    "OmahaRange": "_show.boards:omaha_range",
    "Options": "_show.table:options",
    "Outs": "_show.draws:outs",
    "Pot": "_show.table:pot",
    "Prizes": "_show.tournament:prizes",
    "PushFold": "_show.tournament:push_fold",
    "Report": "_show.classroom:report",
    "Results": "_show.simulation:results",
    "Run": "_show.crush:run",
    "Showdown": "_show.poker:showdown",
    "Solution": "_show.crush:solution",
    "Spot": "_show.equilibrium:spot",
    "Strategy": "_show.equilibrium:strategy",
    "Summary": "_show.simulation:summary",
    "Turn": "_show.crush:turn",
    "_Wave": "_show.crush:wave",
}
_OWN_PICTURES = {
    "Card": "_display.cards:card_picture",
    "Cards": "_display.cards:cards_picture",
    "Combination": "_display.cards:combination_picture",
    "Deck": "_display.cards:deck_picture",
    "Grid": "_display.crush:grid_picture",
    "Hand": "_display.cards:hand_picture",
    "History": "_display.history:history_picture",
    "Level": "_display.crush:level_picture",
    "LevelGrid": "_display.crush:grid_picture",
    "Range": "_display.matrix:range_picture",
    "Showdown": "_display.felt:showdown_picture",
    "View": "_display.table:view_picture",
    **{entry.kind.__name__: entry.picture for entry in GAMES.values()},
}


def loaded(place: str) -> Any:
    """What lies at `module:name` in the package."""
    module, _, name = place.partition(":")
    return getattr(import_module(f"pokercrush.{module}"), name)


def _listed(places: Mapping[str, str], shown: object) -> Callable[[Any, Words], Any] | None:
    for kind in type(shown).__mro__:
        if kind.__module__.partition(".")[0] == "pokercrush" and kind.__name__ in places:
            function: Callable[[Any, Words], Any] = loaded(places[kind.__name__])
            return function
    return None


def describe(result: object, say: Words = ENGLISH) -> Description:
    """The description of `result`."""
    if (function := _listed(_DESCRIPTIONS, result)) is None:
        raise TypeError(f"there is no picture of a {type(result).__name__}")
    description: Description = function(result, say)
    return description


def to_text(result: object, say: Words = ENGLISH) -> str:
    """`result` as plain text."""
    from .as_text import AsText

    return AsText(say).text(describe(result, say))


def to_html(shown: object, say: Words = ENGLISH) -> str:
    """The picture of `shown`."""
    if (draw := _listed(_OWN_PICTURES, shown)) is not None:
        return str(draw(shown, say))
    from .as_html import AsHtml

    return AsHtml(say).picture(describe(shown, say))
