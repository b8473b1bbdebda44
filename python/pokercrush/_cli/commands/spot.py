"""Solve a spot, and print its equilibrium with one of its decisions."""

import re
from argparse import Namespace

from ..._core.equilibrium import Spot
from ..._errors import ParseError
from ..._play.terminal.screen import Screen
from ..._show.equilibrium import equilibrium
from ..parser import given
from ..streams import write_json


def _sizes(option: str, text: str) -> list[float | str]:
    """`0.5,1,all-in`, `50%,100%` or `none`."""
    if text.strip().lower() == "none":
        return []

    def size(piece: str) -> float | str:
        if re.fullmatch(r"all[- ]?in", piece):
            return "all-in"
        if not (number := re.fullmatch(r"([0-9]+\.?[0-9]*|\.[0-9]+) *(%?)", piece)):
            raise ParseError(
                f"--{option} takes shares of the pot like 0.5,1,all-in, or none, not {piece!r}"
            )
        return float(number[1]) / (100 if number[2] else 1)

    return [size(piece.strip()) for piece in text.lower().split(",")]


def run(options: Namespace) -> None:
    terms = given(options, "pot stack rules")
    for name, text in given(options, "bets raises").items():
        terms[name] = _sizes(name, text)
    spot = Spot(options.board, options.ranges, **terms)
    path = [step.strip() for step in options.path.split(",")] if options.path else []
    if path:
        # A mistyped path is refused before the long wait.
        spot.solve(max_iterations=1, progress=False, **given(options, "threads")).node(*path)
    solved = spot.solve(**given(options, "target max_iterations threads"))
    if options.json:
        write_json(solved.to_dict())
        if options.path is not None:
            write_json(solved.node(*path).to_dict())
    else:
        screen = Screen(options.say)
        screen.show(screen.render.description(equilibrium(solved, options.say, solved.node(*path))))
