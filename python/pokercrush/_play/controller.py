"""What a player can do in a game. The terminal and the widgets know a game only through this."""

import operator
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from .._errors import IllegalMoveError, PokerCrushError
from .._show.parts import Block, Cell
from .._words import ENGLISH, Words

GameT = TypeVar("GameT")

#: The name of an action, and what it is given.
Step = tuple[str, Any]


class Action(NamedTuple):
    """Something to do. In a terminal it is one of `keys`, of which "" is Enter."""

    name: str
    label: str
    keys: Sequence[str] = ()
    #: One that is not open keeps its place among the buttons, and says why when it is tried.
    is_open: bool = True
    is_main: bool = False


class Answer(NamedTuple):
    """What an action has to say, and what it made happen, for a drawing to animate."""

    message: Cell = ""
    blocks: Sequence[Block] = ()
    event: Any = None


def refusal(key: str, /, **arguments: object) -> IllegalMoveError:
    """An error that can be said in any language, as the core's refusals can."""
    error = IllegalMoveError(ENGLISH(key, **arguments))
    error._message = key, arguments
    return error


class Controller(Generic[GameT]):
    """Drives the user's own game, which may also be changed from outside between two calls.

    A game's controller lists its `actions`, has a method `_on_<name>(value)` for each, and gives
    a `view` for its drawings. A refused action raises a `PokerCrushError`, and changes nothing.
    """

    #: Whether several people may share the keyboard, each with cards of their own.
    has_hidden_cards: ClassVar[bool] = False
    #: Whether each automatic step is worth a look, or only the end.
    shows_automatic_steps: ClassVar[bool] = True

    def __init__(self, game: GameT, say: Words, seat: int | Sequence[int] = 0) -> None:
        self.game, self.say = game, say
        self.seats = self._checked(seat)
        self._forget()
        self._begin()
        self._known = self.state()

    def actions(self) -> list[Action]:
        """What is offered now. A terminal game ends when nothing is open."""
        raise NotImplementedError

    def view(self) -> Any:
        """What the drawings show."""
        raise NotImplementedError

    def do(self, name: str, value: Any = None) -> Answer:
        """Carry out an action."""
        self.catch_up()
        handler = getattr(self, f"_on_{name}", None)
        if handler is None:
            raise refusal("not-offered")
        try:
            answer: Answer = handler(value)
        finally:
            self._known = self.state()
        return answer

    @property
    def is_finished(self) -> bool:
        """Whether nothing is left to play."""
        return bool(getattr(self.game, "is_over", False))

    def state(self) -> object:
        """A value that changes whenever the game does."""
        return self.game.__reduce__()

    def catch_up(self) -> None:
        """Drop whatever belonged to the game as it was, if something else has changed it."""
        if (state := self.state()) != self._known:
            self._known = state
            self._forget()

    def automatic(self) -> Step | None:
        """What the computer would do in the person's place, or None once the game is over."""
        raise NotImplementedError

    def unattended(self) -> Step | None:
        """What happens when the input has ended. None leaves the game as it is."""
        return None

    def prompt(self) -> str:
        """What a terminal asks."""
        return "> "

    def read(self, typed: str) -> Step:
        """What a line asks for, when it is no action's key."""
        raise refusal("not-in-the-menu", typed=typed[:30])

    def farewell(self, is_interrupted: bool) -> list[Block]:
        """The last words of a terminal game."""
        return []

    def _forget(self) -> None:
        """Clear the hints, choices and the like that are no part of the game."""

    def _begin(self) -> None:
        """Play whatever comes before a person's first turn."""

    def _action(self, name: str, is_open: bool = True, is_main: bool = False) -> Action:
        """An action whose label and keys are the messages `action-<name>` and `keys-<name>`."""
        keys = self.say(f"keys-{name}").split()
        return Action(name, self.say(f"action-{name}"), keys, is_open, is_main)

    def _checked(self, seat: Any) -> tuple[int, ...]:
        count, kind = len(getattr(self.game, "names", [None])), type(self.game).__name__
        is_several = isinstance(seat, list | tuple | range)
        seats = seat[: count + 1] if is_several else [seat]
        if any(isinstance(it, bool) or not hasattr(it, "__index__") for it in seats):
            raise TypeError(f"seat is a number from 0, or a list of them, not {seat!r:.60}")
        seats = [operator.index(it) for it in seats]
        for number in seats:
            if not 0 <= number < count:
                raise PokerCrushError(f"this {kind} has seats 0 to {count - 1}, not {number}")
        if not seats or len(set(seats)) < len(seats):
            raise PokerCrushError(f"seat needs one seat or more, each once, not {seats}")
        if len(seats) > 1 and not self.has_hidden_cards:
            raise PokerCrushError(f"{kind} hides no cards, so it takes one seat, not a list")
        return tuple(sorted(seats))
