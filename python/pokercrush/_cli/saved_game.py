"""The file that `--save` names."""

import json
import os
from typing import Any

from .._errors import LimitError, ParseError, PokerCrushError
from .._files.lines import TextFile
from .whole_file import replacing

# Ten times the longest game, even after an editor has indented it.
_MOST_CHARACTERS = 16 * 1024 * 1024


def read_game(path: str, kind: Any) -> Any:
    """The game of the class `kind` that is saved at `path`, or None if there is no such file."""
    if path in ("", "-") or (os.path.exists(path) and not os.path.isfile(path)):
        raise PokerCrushError(f"--save needs an ordinary file, which '{path}' is not")
    try:
        file = TextFile(path)
    except FileNotFoundError:
        return None
    with file.named_in_errors():
        text = ""
        for piece in file.pieces:
            text += piece
            if len(text) > _MOST_CHARACTERS:
                raise LimitError("a saved game is limited to 16 MiB")
        return kind.from_dict(_parsed(text))


def write_game(path: str, state: dict[str, Any]) -> None:
    """Put a game's `to_dict()` at `path`, whole or not at all."""
    with replacing(path) as file:
        file.write(json.dumps(state) + "\n")


def _parsed(text: str) -> dict[str, Any]:
    if not text.strip():
        raise ParseError("this file is empty: remove it to start a new game")
    try:
        state = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ParseError(f"this is not a saved game, or it is damaged: {error}") from None
    if not isinstance(state, dict):
        raise ParseError("this is JSON, but not a saved game")
    return state
