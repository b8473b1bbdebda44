"""Print what each player's stack is worth in prizes."""

import re
from argparse import Namespace

from ..._core.tournament import icm
from ..._errors import ParseError
from ..streams import write_result


def _entries(text: str, option: str) -> list[str]:
    """What lies between commas or slashes. A comma that may belong to a number is refused."""
    if re.search(r"\d,0\d", text) or (re.search(r"\d,\d", text) and re.search(r"/|,\s", text)):
        raise ParseError(
            f"{option}: write amounts without commas in them, like 1500,12.5, not {text!r}"
        )
    return [entry.strip() for entry in re.split("[,/]", text)]


def _amount(text: str, option: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise ParseError(f"{option}: expected numbers like 50,30,20, not {text!r}") from None


def _stacks(text: str) -> list[float] | dict[str, float]:
    """5000,3000, or by name: Ann=5000,Bo=3000."""
    entries = _entries(text, "--stacks")
    if "=" not in text:
        return [_amount(entry, "--stacks") for entry in entries]
    stacks: dict[str, float] = {}
    for entry in entries:
        name, _, chips = map(str.strip, entry.rpartition("="))
        if not name or name in stacks:
            raise ParseError(f"--stacks: {entry!r} needs a name of its own, as in Ann=5000,Bo=3000")
        stacks[name] = _amount(chips, "--stacks")
    return stacks


def run(options: Namespace) -> None:
    payouts = [_amount(entry, "--payouts") for entry in _entries(options.payouts, "--payouts")]
    write_result(icm(_stacks(options.stacks), payouts), options)
