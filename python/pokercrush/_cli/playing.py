"""What the commands that play a game share."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import Any, TypeVar

from .._core.cards import Cards
from .._enums import Rules
from .._errors import PokerCrushError
from .._games import entry_of
from .._play.controller import Controller
from .._play.terminal.screen import Screen
from .._show import loaded
from .._show.parts import Line, UserText
from .parser import given
from .saved_game import read_game, write_game
from .streams import write_json

GameT = TypeVar("GameT")

#: For each flag: its value in a saved game, and whether what the user gave agrees with it.
Agreement = dict[str, tuple[object, bool]]


def new_or_saved(
    kind: type[GameT],
    flags: dict[str, Any],
    options: Namespace,
    compare: Callable[[GameT, dict[str, Any]], Agreement],
) -> GameT:
    """The game in the file of --save if there is one, and otherwise `kind(**flags)`."""
    game: GameT | None = None if options.save is None else read_game(options.save, kind)
    if game is None:
        return kind(**flags)
    for name, (saved, agrees) in compare(game, flags).items():
        if name in flags and not agrees:
            flag = "the variant" if name == "variant" else f"--{name.replace('_', '-')}"
            held = f"another {name}" if saved is None else f"{flag} {saved}"
            raise PokerCrushError(
                f"{options.save} holds a game with {held}: leave out {flag} to resume it, "
                "or save to another file"
            )
    return game


def count_humans(options: Namespace, players: int) -> int:
    """How many of the first seats people play."""
    humans: int | None = getattr(options, "humans", None)
    if humans is not None and not 1 <= humans <= players:
        raise PokerCrushError(f"--humans is from 1 to the {players} players, not {humans}")
    return humans or 1


def play(game: Any, options: Namespace, **settings: object) -> None:
    """Play `game` in the terminal, with these `settings` on its controller."""
    humans = count_humans(options, len(getattr(game, "names", [None])))
    controller = loaded(entry_of(game).controller)(game, options.say, range(humans))
    vars(controller).update(settings)
    drive(controller, options)


def drive(
    controller: Controller[Any], options: Namespace, report: Callable[[], None] = lambda: None
) -> None:
    """Run a controller as the flags say. At first and after each step, save and `report`."""
    save = _saver(controller, options.save)

    def after_step() -> None:
        save()
        report()

    # A saved game that has ended shows its result, and asks nothing.
    is_auto = options.auto or (options.save is not None and controller.is_finished)
    after_step()
    if options.json and is_auto:
        while (step := controller.automatic()) is not None:
            controller.do(*step)
            after_step()
    else:
        # With --json, standard output is kept for the result.
        screen = Screen(options.say, sys.stderr if options.json else None)
        loaded(entry_of(controller.game).terminal)(controller, screen).run(is_auto, after_step)
        if options.save is not None and not controller.is_finished:
            saved = options.say.around("saved-in", file=UserText(options.save, len(options.save)))
            screen.show(screen.render.blocks([Line(saved)]))


def play_cards(kind: Any, options: Namespace, **settings: object) -> None:
    """Play a deal of Hold'em or of five-card draw, whose JSON is its showdown."""
    game = new_or_saved(kind, given(options, "players seed rules deck"), options, _compare_deal)
    play(game, options, **settings)
    if options.json and game.is_over:
        write_json(game.showdown().to_dict())


def _compare_deal(game: Any, flags: dict[str, Any]) -> Agreement:
    state, players = game.to_dict(), flags.get("players")
    seated = state["players"]
    return {
        "players": (
            seated if isinstance(seated, int) else ",".join(seated),
            players in (len(game.names), list(game.names)),
        ),
        "seed": (game.seed, flags.get("seed") == game.seed),
        "rules": (state["rules"], Rules(flags.get("rules", game.rules)) == game.rules),
        "deck": (None, Cards(flags.get("deck", "")) == Cards(state["deck"])),
    }


def _saver(controller: Controller[Any], path: str | None) -> Callable[[], None]:
    """A function that writes the controller's game to `path`, unless the file holds it as it is."""
    if path is None:
        return lambda: None
    saved = read_game(path, type(controller.game))
    written = saved and saved.to_dict()

    def save() -> None:
        nonlocal written
        if (state := controller.game.to_dict()) != written:
            write_game(path, state)
            written = state

    return save
