"""What a player can do in each game. The terminal and the widgets share these.

A controller drives the user's own game and keeps no copy of its state, so the game may also
be changed from outside between two calls. A refused action raises, and changes nothing.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .._core import odds
from .._core.cards import Card, Cards
from .._core.crush import Crush, Move, Solution, Turn, solve
from .._core.poker import FiveCardDraw, Hand, Holdem, Showdown, _keep_discard
from .._errors import IllegalMoveError, PokerCrushError

if TYPE_CHECKING:
    from .._results import DrawAdvice, EquityByStreet

_STREETS = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}
_MOST_PLAYERS_WITH_EQUITY = 10


class CrushController:
    """A game of Number Crush."""

    def __init__(self, game: Crush) -> None:
        self.game = game

    @property
    def can_undo(self) -> bool:
        """Whether a move has been played."""
        return bool(self.game.history)

    @property
    def can_solve(self) -> bool:
        """Whether the solver applies: it cannot know the refills of arcade mode."""
        return self.game.mode == "classic"

    def play(self, move: Move) -> Turn:
        """Play `move`."""
        return self.game.play(move)

    def hint(self) -> Move | None:
        """A good move, or None once the game is over."""
        return self.game.hint()

    def undo(self) -> Move:
        """Take back the last move, and return it."""
        return self.game.undo()

    def solution(self) -> Solution:
        """The best line found from here, for the moves left. It plays nothing."""
        return solve(self.game, progress=False)

    def solution_from_start(self) -> Solution:
        """The best line found for the whole game, to compare with the player's."""
        if not self.can_solve:
            raise PokerCrushError("the solver plays classic mode only")
        return solve(self.game._start, self.game._moves, progress=False)


class DrawController:
    """Five-card draw. A person has the first seat, and the computer plays `keep` in the others."""

    seat = 0

    def __init__(self, game: FiveCardDraw) -> None:
        self.game = game

    @property
    def hand(self) -> Hand:
        """The person's hand."""
        return self.game.hands[self.seat]

    @property
    def can_discard(self) -> bool:
        """Whether the person has yet to draw."""
        return self.game.turn == self.seat

    def advice(self) -> "DrawAdvice":
        """Every discard open to the person, the best first."""
        return odds.advise_draw(self.hand, opponents=len(self.game.names) - 1)

    def discard(self, cards: str | Iterable[str | Card] | None = None) -> Cards:
        """Throw the person's `cards`, let every other seat draw, and return the cards drawn."""
        if not self.can_discard:
            raise IllegalMoveError("you have already drawn")
        drawn = self.game.discard(cards)
        self._draw_for_the_others()
        return drawn

    def showdown(self) -> Showdown:
        """Compare the hands, once the person has drawn. Seats that have yet to draw do so."""
        if self.can_discard:
            raise IllegalMoveError("you have yet to draw")
        self._draw_for_the_others()
        return self.game.showdown()

    def _draw_for_the_others(self) -> None:
        while (turn := self.game.turn) is not None:
            self.game.discard(_keep_discard(self.game.hands[turn]))


class HoldemController:
    """Texas Hold'em, with every hand face up."""

    def __init__(self, game: Holdem) -> None:
        self.game = game

    @property
    def street(self) -> str:
        """How far the board goes: "preflop", "flop", "turn" or "river"."""
        return _STREETS[len(self.game.board)]

    @property
    def next_street(self) -> str | None:
        """The street to deal next, or None after the river."""
        dealt = len(self.game.board)
        return next((name for size, name in _STREETS.items() if size > dealt), None)

    @property
    def has_equity(self) -> bool:
        """Whether the table is small enough for equity."""
        return len(self.game.names) <= _MOST_PLAYERS_WITH_EQUITY

    def deal_street(self) -> Cards:
        """Deal the next street, and return its cards."""
        return self.game.deal_street()

    def equity_by_street(self) -> "EquityByStreet":
        """Each player's equity on every street so far. The same game gives the same figures."""
        game = self.game
        players = dict(zip(game.names, game.hands, strict=True))
        return odds.equity_by_street(
            players, game.board, rules=game.rules, seed=game.seed, progress=False
        )

    def showdown(self) -> Showdown:
        """Deal what is left of the board, and compare the hands."""
        return self.game.showdown()
