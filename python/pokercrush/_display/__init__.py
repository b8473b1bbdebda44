"""Static HTML pictures of the package's objects, for notebooks."""

from importlib import import_module

# The module and the function that draw each class. They load on first use, so that drawing a
# card imports neither numpy nor the simulations.
_PICTURES = {
    "Card": ("cards", "card_picture"),
    "Cards": ("cards", "cards_picture"),
    "Combination": ("cards", "combination_picture"),
    "Crush": ("crush", "game_picture"),
    "Deck": ("cards", "deck_picture"),
    "DrawAdvice": ("odds", "advice_picture"),
    "Equity": ("odds", "equity_picture"),
    "EquityByHolding": ("matrix", "by_holding_picture"),
    "EquityByStreet": ("odds", "by_street_picture"),
    "FiveCardDraw": ("felt", "draw_picture"),
    "Frequencies": ("odds", "frequencies_picture"),
    "Grid": ("crush", "grid_picture"),
    "Hand": ("cards", "hand_picture"),
    "Holdem": ("felt", "holdem_picture"),
    "Outs": ("odds", "outs_picture"),
    "Range": ("matrix", "range_picture"),
    "Results": ("runs", "results_picture"),
    "Showdown": ("felt", "showdown_picture"),
    "Solution": ("crush", "solution_picture"),
    "Summary": ("runs", "summary_picture"),
    "Turn": ("crush", "turn_picture"),
}


def to_html(obj: object) -> str:
    """The picture of `obj`."""
    for kind in type(obj).__mro__:
        if kind.__module__.partition(".")[0] == "pokercrush" and kind.__name__ in _PICTURES:
            module, function = _PICTURES[kind.__name__]
            return str(getattr(import_module(f".{module}", __name__), function)(obj))
    raise TypeError(f"there is no picture of a {type(obj).__name__}")
