"""The games. Each has one entry, whose parts load when they are first needed."""

from typing import Any, NamedTuple

from ._core.crush import Crush
from ._core.equilibrium import Equilibrium
from ._core.history import History
from ._core.poker import FiveCardDraw, Holdem
from ._core.table import Table
from ._errors import PokerCrushError


class Entry(NamedTuple):
    """A game's class and options, and where its other parts lie, as `module:name`."""

    name: str
    kind: type[Any]
    options: tuple[str, ...]
    picture: str
    controller: str
    terminal: str
    widget: str
    simulation: str


class Browsed(NamedTuple):
    """A result that `play` walks through. It is no game, so it cannot be simulated or saved."""

    kind: type[Any]
    controller: str
    terminal: str
    widget: str


BROWSED = (
    Browsed(
        Equilibrium,
        controller="_play.tree:TreeController",
        terminal="_play.terminal.tree:TreeTerminal",
        widget="_play.widgets.tree:TreeWidget",
    ),
    Browsed(
        History,
        controller="_play.replay:ReplayController",
        terminal="_play.terminal.replay:ReplayTerminal",
        widget="_play.widgets.replay:ReplayWidget",
    ),
)

GAMES = {
    entry.name: entry
    for entry in (
        Entry(
            "crush",
            Crush,
            options=("size", "candies", "moves", "mode", "grid", "level"),
            picture="_display.crush:game_picture",
            controller="_play.crush:CrushController",
            terminal="_play.terminal.crush:CrushTerminal",
            widget="_play.widgets.crush:CrushWidget",
            simulation="_simulate.games:CRUSH",
        ),
        Entry(
            "draw",
            FiveCardDraw,
            options=("players", "rules"),
            picture="_display.felt:draw_picture",
            controller="_play.draw:DrawController",
            terminal="_play.terminal.poker:DrawTerminal",
            widget="_play.widgets.poker:DrawWidget",
            simulation="_simulate.games:DRAW",
        ),
        Entry(
            "holdem",
            Holdem,
            options=("players", "rules"),
            picture="_display.felt:holdem_picture",
            controller="_play.holdem:HoldemController",
            terminal="_play.terminal.poker:HoldemTerminal",
            widget="_play.widgets.poker:HoldemWidget",
            simulation="_simulate.games:HOLDEM",
        ),
        Entry(
            "table",
            Table,
            options=(
                *("variant", "players", "stacks", "blinds", "antes", "limit", "bets", "bring_in"),
                *("cap", "button", "rules", "duplicate"),
            ),
            picture="_display.table:table_picture",
            controller="_play.table:TableController",
            terminal="_play.terminal.table:TableTerminal",
            widget="_play.widgets.table:TableWidget",
            simulation="_simulate.table:TABLE",
        ),
    )
}


def _either(choices: list[str]) -> str:
    return f"{', '.join(choices[:-1])} or {choices[-1]}"


def entry_named(name: object) -> Entry:
    """The entry of this name, which may be written in any case."""
    if not isinstance(name, str):
        raise TypeError(f"game is {_either([*map(repr, GAMES)])}, not {type(name).__name__}")
    if (entry := GAMES.get(name.strip().lower().replace("'", ""))) is None:
        raise PokerCrushError(f"there is no game called {name[:40]!r}: use {_either([*GAMES])}")
    return entry


def entry_of(game: object) -> Entry | Browsed:
    """The entry of a game to play, or of a result to browse."""
    entries: list[Entry | Browsed] = [*GAMES.values(), *BROWSED]
    for entry in entries:
        if isinstance(game, entry.kind):
            return entry
    calls = _either([f"{entry.kind.__name__}()" for entry in GAMES.values()])
    given = f"the class {game.__name__}" if isinstance(game, type) else type(game).__name__
    results = "a solved Equilibrium or one History"
    raise TypeError(f"play takes a game, such as {calls}, or {results}, not {given}")
