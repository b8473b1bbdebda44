"""The `simulate` command."""

import csv
import sys
from argparse import Namespace
from contextlib import ExitStack, closing
from typing import Any

from ..._columns import length
from ..._errors import PokerCrushError
from ..._games import GAMES
from ..._simulate.plan import Plan
from ..._simulate.results import Results
from ..._simulate.run import blocks
from ..._simulate.summary import Tally
from ..levels import level_from
from ..parser import given
from ..streams import grid_from, write, write_json
from ..whole_file import replacing

_ROWS_AT_ONCE = 8192


def run(options: Namespace) -> None:
    """Play the games block by block, write their rows if asked, and print the summary."""
    if options.out == "-" and options.json:
        raise PokerCrushError("--json and '--out -' cannot share standard output")
    keywords = {**_game_options(options), **given(options, "seed threads")}
    plan, tally = Plan(options.game, _strategy(options), options.games, **keywords), Tally()
    with ExitStack() as stack:
        rows = stack.enter_context(closing(blocks(plan)))
        writer = None
        if options.out is not None:
            file = sys.stdout if options.out == "-" else stack.enter_context(replacing(options.out))
            writer = csv.writer(file, lineterminator="\n")
        for number, block in enumerate(rows):
            tally.add(block)
            if writer is not None:
                _write_rows(writer, block, with_header=number == 0)
    if options.json:
        write_json(tally.summary().to_dict())
    elif options.out != "-":
        write(str(tally.summary()))


def _game_options(options: Namespace) -> dict[str, Any]:
    chosen = given(options, " ".join(name for game in GAMES.values() for name in game.options))
    known = GAMES[options.game].options
    for name in chosen:
        if name not in known:
            refusal = f"{options.game} has no --{name}: it takes --{', --'.join(known)}"
            raise PokerCrushError(refusal.replace("_", "-"))
    if "grid" in chosen:
        chosen["grid"] = grid_from(chosen["grid"])
    if "level" in chosen:
        chosen["level"] = level_from(chosen["level"])
    return chosen


def _strategy(options: Namespace) -> str | list[str] | None:
    """A name, or in poker perhaps one for each seat."""
    text: str | None = options.strategy
    if text is not None and "," in text and "players" in GAMES[options.game].options:
        return [name.strip() for name in text.split(",")]
    return text


def _write_rows(writer: Any, block: Results, with_header: bool) -> None:
    if with_header:
        writer.writerow(block)
    for start in range(0, length(block), _ROWS_AT_ONCE):
        columns = (column[start : start + _ROWS_AT_ONCE].tolist() for column in block.values())
        writer.writerows(zip(*columns, strict=True))
