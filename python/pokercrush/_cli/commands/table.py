"""Play poker with betting, hand after hand."""

import os
from argparse import Namespace
from typing import Any

from ..._core.cards import Cards
from ..._core.table import Table
from ..._errors import PokerCrushError
from ..._play.table import TableController
from ..parser import given
from ..playing import Agreement, count_humans, drive, new_or_saved
from ..streams import write_json

_TERMS = "variant players stacks blinds antes limit bets bring_in cap button rules"


def run(options: Namespace) -> None:
    hands = 1 if options.hands is None and options.auto else options.hands
    if hands is not None and hands < 1:
        raise PokerCrushError(f"--hands is at least 1, not {hands}")
    is_resumed = options.save is not None and os.path.exists(options.save)
    table = new_or_saved(Table, given(options, f"{_TERMS} seed deck"), options, _compare)
    before = table._hands_played if is_resumed else 0
    controller = TableController(
        table,
        options.say,
        first_seats=range(count_humans(options, len(table._totals))),
        last_hand=None if hands is None else before + hands,
        **given(options, "opponents"),
    )
    # A saved table at which one player has all the chips shows its last hand.
    written = before - (is_resumed and controller.is_finished)

    def write_finished_hand() -> None:
        nonlocal written
        if options.json and controller.game.is_over and controller.game._hands_played > written:
            write_json(controller.game.to_dict())
            written = controller.game._hands_played

    drive(controller, options, write_finished_hand)


def _compare(table: Table, flags: dict[str, Any]) -> Agreement:
    """Play moves the stacks, the button and the seed on, so only a first hand can differ."""
    state = table.to_dict()
    terms, series = state["terms"], state["series"]
    saved = {**terms, "players": (series or terms)["players"]}
    if series:
        moved = {"stacks", "button", "seed", "deck"}
        if len(table.names) < len(table._totals):
            moved |= {"blinds", "antes"}
            saved |= {"stacks": max(table.stacks), "button": None}
        flags = {name: value for name, value in flags.items() if name not in moved}

    def agrees(name: str) -> bool:
        try:
            asked, held = Table(**{**saved, name: flags[name]}), Table(**saved)
        except PokerCrushError:
            return False
        if name == "players":
            return flags[name] in (len(held.names), list(held.names))
        return bool(asked.to_dict()["terms"] == held.to_dict()["terms"])

    def shown(value: object) -> object:
        return ",".join(map(str, value)) if isinstance(value, list) else value

    found: Agreement = {
        name: (shown(saved[name]), agrees(name)) for name in _TERMS.split() if name in flags
    }
    if "seed" in flags:
        found["seed"] = table.seed, flags["seed"] == table.seed
    if "deck" in flags:
        found["deck"] = None, Cards(flags["deck"]) == Cards(state["deck"])
    return found
