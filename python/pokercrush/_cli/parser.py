"""The command's arguments, and its help."""

import re
from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Sequence
from typing import Any, NoReturn

from .._core import LANGUAGES, VERSION
from .._enums import Rules
from .._errors import ParseError
from .._words import ENGLISH, Words, sentence
from .commands import COMMANDS, TASKS
from .loose_cards import with_cards_joined


def _size(text: str) -> int | tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,9})(?:\s*[x×,]\s*(\d{1,9}))?", text.strip().lower())):
        raise ArgumentTypeError(f"write a size like 8 or 6x9, not {text!r}")
    return (int(match[1]), int(match[2])) if match[2] else int(match[1])


def _whole(text: str) -> int:
    if power := re.fullmatch(r"(\d{1,40})e(\d\d?)", text.strip().lower()):
        return int(power[1] + "0" * int(power[2]))
    if not re.fullmatch(r"[+-]?\d{1,40}(?:[,_]\d{3}){0,9}", text.strip()):
        raise ArgumentTypeError(f"expected a whole number, not {text!r}")
    return int(text.replace(",", ""))


def _players(text: str) -> int | list[str]:
    names = [name.strip() for name in text.split(",")]
    if len(names) > 1 and all(names):
        return names
    try:
        return _whole(text)
    except ArgumentTypeError:
        raise ArgumentTypeError(f"write a count, or names like North,South, not {text!r}") from None


def _amounts(text: str) -> list[int]:
    """Chips by seat: 1,2 or 1/2. A comma always parts two amounts here."""
    if re.search(r",0\d", text):
        raise ArgumentTypeError(
            f"write amounts without commas in them, like 500/1000, not {text!r}"
        )
    return [_whole(part) for part in re.split(r"\s*[,/\s]\s*", text.strip())]


def _one_or_each(text: str) -> int | list[int]:
    amounts = _amounts(text)
    return amounts[0] if len(amounts) == 1 else amounts


class _MoreCards(Action):
    """An option that adds to its cards when it is repeated, so that none is dropped."""

    def __call__(self, parser: object, options: Namespace, cards: Any, flag: object = None) -> None:
        setattr(options, self.dest, f"{getattr(options, self.dest) or ''} {cards}".strip())


_RULES = ", ".join(rules.value for rules in Rules)
_NUMBER: dict[str, Any] = {"type": _whole, "metavar": "N"}

# An option that is not given stays None, and the library's own default applies.
_OPTIONS: dict[str, dict[str, Any]] = {
    "against": {"action": "append", "metavar": "HAND", "help": "a known hand; repeat it for more"},
    "auto": {"action": "store_true", "help": "play without input"},
    "board": {"action": _MoreCards, "metavar": "CARDS", "help": "the community cards"},
    "build": {"metavar": "COMMAND", "help": "a line of the shell that builds, in each folder"},
    "cases": {**_NUMBER, "help": "how many cases in each step (default 200)"},
    "candies": {**_NUMBER, "help": "the numbers go from 1 to N (default 5)"},
    "dead": {"action": _MoreCards, "metavar": "CARDS", "help": "cards that are out of the deck"},
    "deck": {"action": _MoreCards, "metavar": "CARDS", "help": "the whole deck, top card first"},
    "games": {**_NUMBER, "default": 1000, "help": "how many games (default 1000)"},
    "grid": {"metavar": "FILE|TEXT", "help": "start from this file's grid, or one like 213/324"},
    "humans": {**_NUMBER, "help": "people play the first N seats, at one keyboard (default 1)"},
    "json": {"action": "store_true", "help": "print each result as one line of JSON"},
    "lang": {
        "choices": LANGUAGES,
        "type": str.lower,
        "help": "the language (default: that of POKERCRUSH_LANG, or en)",
    },
    "language": {"choices": ["java", "cpp", "python"], "type": str.lower, "required": True},
    "max-discard": {**_NUMBER, "help": "the most cards that may be thrown (default 3)"},
    "method": {"choices": ["auto", "exact", "sample"], "type": str.lower, "help": "how to count"},
    "mode": {
        "choices": ["classic", "arcade"],
        "type": str.lower,
        "help": "arcade refills the grid",
    },
    "moves": {**_NUMBER, "help": "how many moves may be played (default 20)"},
    "no-equity": {"action": "store_true", "help": "leave out each street's equity"},
    "opponents": {**_NUMBER, "help": "how many other players draw (default 1)"},
    "out": {"metavar": "FILE.csv", "help": "write the rows to this file"},
    "players": {
        "type": _players,
        "metavar": "N|NAMES",
        "help": "a count, or names like North,South",
    },
    "rules": {"metavar": "RULES", "help": f"one of {_RULES}"},
    "run": {"metavar": "COMMAND", "required": True, "help": "a line of the shell that runs it"},
    "samples": {**_NUMBER, "help": "sample this many deals"},
    "save": {"metavar": "FILE", "help": "resume from this file, and write each move to it"},
    "seed": {**_NUMBER, "help": "the same seed gives the same result"},
    "size": {"type": _size, "metavar": "N|RxC", "help": "the grid's size (default 8)"},
    "steps": {"metavar": "NAMES", "help": "only these steps, with commas between"},
    "strategy": {
        "metavar": "NAME",
        "help": "crush: random, greedy, search; draw: stand, keep, advised; table: solid, random, "
        "call, maniac; in poker also one for each seat",
    },
    "threads": {**_NUMBER, "help": "how many threads (default: all cores)"},
    "time-limit": {"type": float, "metavar": "SECONDS", "help": "how long to search (default 1)"},
    "timeout": {"type": float, "metavar": "SECONDS", "help": "for each step (default 10)"},
    "width": {**_NUMBER, "help": "search this wide, with no clock, for a result that repeats"},
}
# Those of a betting table.
_OPTIONS |= {
    "stacks": {"type": _one_or_each, "metavar": "N", "help": "chips, or N,N,... (default 200)"},
    "blinds": {"type": _amounts, "metavar": "N,N", "help": "the blinds (default 1,2)"},
    "antes": {"type": _one_or_each, "metavar": "N", "help": "everyone's ante, or N,N,..."},
    "limit": {"metavar": "LIMIT", "help": "no, pot or fixed (default: the variant's usual one)"},
    "bets": {"type": _amounts, "metavar": "N,N", "help": "fixed limit's small and big bet"},
    "bring-in": {**_NUMBER, "help": "stud's forced bet (default 1)"},
    "cap": {**_NUMBER, "help": "fixed limit's most bets in a round (default 4)"},
    "button": {**_NUMBER, "help": "the button's seat, from 0 (default: the last)"},
}


_FIRST_TO_TRY = ("demo", "crush", "hand", "equity")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ParseError(f"{message} (see '{self.prog} --help')")


def _help(examples: Sequence[str]) -> dict[str, Any]:
    epilog = "\n  pokercrush ".join(["examples:", *examples])
    return {"epilog": epilog, "formatter_class": RawDescriptionHelpFormatter, "allow_abbrev": False}


def _overview() -> str:
    lines = ["Five-card draw, Texas Hold'em and Number Crush. Each command has its own --help."]
    for task, names in TASKS.items():
        lines += ["", f"{task}:", *(f"  {it:<12}{COMMANDS[it].does}" for it in names.split())]
    return "\n".join(lines)


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    main = _Parser(
        prog="pokercrush",
        usage="%(prog)s COMMAND [OPTIONS]",
        description=_overview(),
        **_help([f"{name} {COMMANDS[name].examples[0]}".strip() for name in _FIRST_TO_TRY]),
    )
    main.add_argument("--version", action="version", version=f"pokercrush {VERSION}")
    parsers = main.add_subparsers(prog=main.prog, metavar="COMMAND", help=SUPPRESS)
    for name, command in COMMANDS.items():
        examples = _help([f"{name} {example}".strip() for example in command.examples])
        told = f"{sentence(command.does)}."
        parser = parsers.add_parser(name, description=told, **examples)
        parser.set_defaults(command=name.replace("-", "_"))
        for option in command.options.split():
            parser.add_argument(f"--{option}", **_OPTIONS[option])
        for argument, settings in command.arguments.items():
            parser.add_argument(argument, **settings)
    return main, dict(parsers.choices)


def parse(arguments: Sequence[str]) -> Namespace:
    """Read the command line. Options may stand anywhere, also before the command's name."""
    main, commands = _parsers()
    program: Sequence[str] = []
    if "--" in arguments and next((it for it in arguments if it in commands), None) == "check":
        # The words of a student's command are not ours to read.
        end = arguments.index("--")
        arguments, program = arguments[:end], arguments[end + 1 :]
    arguments = with_cards_joined(arguments)
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    name = next((argument for argument in arguments if argument in commands), None)
    if name is None or not (arguments[0] == name or arguments[0].startswith("-")):
        main.parse_args(arguments or ["--help"])
        main.error("name a command")
    if arguments[0] == "--version":
        main.parse_args(arguments[:1])
    arguments.remove(name)
    options = commands[name].parse_intermixed_args(arguments)
    if program:
        options.program = [*options.program, *program]
    options.say = Words.chosen(options.lang) if "lang" in options else ENGLISH
    return options


def given(options: Namespace, names: str) -> dict[str, Any]:
    """Those of the named options that the user gave, as keyword arguments."""
    values = {name: getattr(options, name) for name in names.split()}
    return {name: value for name, value in values.items() if value is not None}
