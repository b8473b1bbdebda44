"""The package's words, in one language. They come from the core's catalogues."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ._core import _language, _number, _say
from ._enums import Category, Rules

if TYPE_CHECKING:
    from decimal import Decimal

    from ._show.parts import Cell

# No catalogue holds this character, so it can stand for a part that is not text.
_SLOT = "\ue000"


class Words:
    """Called with a message's key and its arguments, it gives the message."""

    def __init__(self, lang: str) -> None:
        self.lang = _language(lang)

    @classmethod
    def chosen(cls, lang: str | None) -> "Words":
        """Those of `lang`, or else of the variable POKERCRUSH_LANG, or else English."""
        return cls(os.environ.get("POKERCRUSH_LANG") or "en" if lang is None else lang)

    def __call__(self, key: str, /, **arguments: object) -> str:
        return _say(self.lang, (key, arguments))

    def around(self, key: str, /, **parts: "Cell") -> tuple["Cell", ...]:
        """A message in pieces, with `parts` such as cards left as they are in their places."""
        said = self(key, **{name: f"{_SLOT}{name}{_SLOT}" for name in parts})
        pieces = enumerate(said.split(_SLOT))
        return tuple(parts[piece] if place % 2 else piece for place, piece in pieces)

    def refusal(self, error: Exception) -> str:
        """Why a game refused. An error that carries no message's key is in English."""
        message = getattr(error, "_message", None)
        return str(error) if message is None else _say(self.lang, message)

    def number(self, value: float, digits: int = 0) -> str:
        """A number, with its digits grouped."""
        whole = isinstance(value, int) and not digits
        return _number(self.lang, str(value) if whole else f"{value:.{digits}f}")

    def amount(self, chips: "int | Decimal") -> str:
        """Chips, or money with all its decimals. An amount that is not known is infinite."""
        if isinstance(chips, int):
            return self.number(chips)
        return _number(self.lang, f"{chips:f}") if chips.is_finite() else "?"

    def percent(self, fraction: float, digits: int = 1) -> str:
        """A percentage that is 0 or 100 only when the fraction is."""
        step, shown, bound = 10.0**-digits, 100 * fraction, ""
        if 0 < shown < step / 2:
            shown, bound = step, "<"
        elif 1e-9 < 100 - shown <= step / 2:
            shown, bound = 100 - step, ">"
        return bound + self("percent", number=self.number(shown, digits))

    def category(self, category: Category) -> str:
        """The name of a category."""
        return format(category, self.lang)

    def rules(self, rules: Rules) -> str:
        """The name of a rule set, unless it is the standard one."""
        return "" if rules is Rules.STANDARD else self("rules", name=rules.value)

    def seed(self, seed: int | None) -> str:
        """The seed that repeats something, if one does."""
        return "" if seed is None else self("seed", seed=str(seed))

    def names(self, names: Sequence[str]) -> list[str]:
        """The names by seat. Those that nobody chose are in this language."""
        return [
            self("player", number=number) if name == ENGLISH("player", number=number) else name
            for number, name in enumerate(names, 1)
        ]


ENGLISH = Words("en")


def sentence(words: object) -> str:
    """The package's own words, with a capital letter."""
    return str(words)[:1].upper() + str(words)[1:]
