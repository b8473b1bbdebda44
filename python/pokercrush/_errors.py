"""The exceptions. Each is a ValueError; a wrong type is a plain TypeError."""


class PokerCrushError(ValueError):
    """A call was refused, and changed nothing."""

    __module__ = "pokercrush"


class ParseError(PokerCrushError):
    """Text or a file could not be read."""

    __module__ = "pokercrush"


class DuplicateCardError(PokerCrushError):
    """One card was used twice."""

    __module__ = "pokercrush"


class IllegalMoveError(PokerCrushError):
    """The game does not allow this move now."""

    __module__ = "pokercrush"

    #: The key and the arguments of a game's refusal, by which it is said in another language.
    _message: "tuple[str, dict[str, object]] | None" = None


class LimitError(PokerCrushError):
    """The request is past a documented limit."""

    __module__ = "pokercrush"
