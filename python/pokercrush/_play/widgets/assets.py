"""The scripts and style sheets of this folder. A widget loads one text of each kind."""

import re
from importlib.resources import files

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)


def _read(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def _modules(name: str) -> dict[str, str]:
    source = _read(name)
    found: dict[str, str] = {}
    for imported in _IMPORT.findall(source):
        found |= _modules(imported)
    return found | {name: _IMPORT.sub("", source)}


def script(name: str) -> str:
    """A module after all that it imports. They share one scope, so their names must differ."""
    return "\n".join(_modules(name).values())


def styles(*names: str) -> str:
    """The shared style sheet, and then these."""
    return "\n".join(map(_read, ("shared.css", *names)))
