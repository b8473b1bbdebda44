"""The controller of five-card draw."""

import re
from typing import TYPE_CHECKING, Any, NamedTuple

from .._core.cards import Card, Cards
from .._core.odds import advise_draw
from .._core.poker import FiveCardDraw
from .._errors import PokerCrushError
from .._show.draws import advice_table
from .._show.parts import Block, Cell, Line, UserText
from .controller import Action, Answer, Controller, Step, refusal
from .keyboard import Keyboard

if TYPE_CHECKING:
    from .._results import DrawAdvice

_OPTIONS_SHOWN = 4


class DrawView(NamedTuple):
    """A game, as whoever has the keyboard may see it."""

    game: FiveCardDraw
    #: The seat whose cards show, if any does.
    seat: int | None
    #: Whether that seat is choosing its discards, and those that it has marked.
    is_choosing: bool
    chosen: Cards
    #: The best ways to draw, once they have been asked for.
    advice: list[Block]
    names: list[Cell]
    seating: Cell
    #: What the game waits for, if that is not a discard.
    waiting: Cell


class DrawController(Controller[FiveCardDraw]):
    """People discard in their seats, and the computer plays `keep` in the others."""

    has_hidden_cards = True

    def _forget(self) -> None:
        self._keyboard = Keyboard(self.seats)
        self._clear_choice()

    def _clear_choice(self) -> None:
        self._chosen = Cards()
        self._advice: list[Block] = []

    def _begin(self) -> None:
        while (turn := self.game.turn) is not None and turn not in self.seats:
            self.game.discard(self.game._keep_discard())

    @property
    def _stage(self) -> str | None:
        """The action that the game waits for."""
        turn, holder = self.game.turn, self._keyboard.holder
        if turn is None:
            return None
        if turn == holder:
            return "discard"
        if turn not in self.seats:
            return "resume"
        return "ready" if holder is None else "pass"

    def actions(self) -> list[Action]:
        stage, say = self._stage, self.say
        if stage is None:
            return []
        if stage != "discard":
            return [Action(stage, say(f"action-{stage}"), [""], is_main=True)]
        label = say("action-discard", count=len(self._chosen))
        return [Action("discard", label, [""], is_main=True), self._action("advise")]

    def view(self) -> DrawView:
        game, say, keyboard, stage = self.game, self.say, self._keyboard, self._stage
        waiting: Cell = ""
        if game.turn is not None and stage in ("ready", "pass"):
            waiting = say.around(f"wait-{stage}", name=UserText(say.names(game.names)[game.turn]))
        return DrawView(
            game,
            keyboard.holder,
            stage == "discard",
            self._chosen,
            self._advice,
            keyboard.names(game.names, say),
            keyboard.seating(game.names, say),
            waiting,
        )

    def automatic(self) -> Step | None:
        if self._stage == "discard":
            return "discard", self._advised()[0].discard
        return self.unattended()

    def unattended(self) -> Step | None:
        return None if self._stage is None else (self._stage, Cards())

    def prompt(self) -> str:
        return f"{self.say('ask-discard')}> " if self._stage == "discard" else "> "

    def read(self, typed: str) -> Step:
        """The cards that a line names, or gives by their places in the hand."""
        if self._stage != "discard":
            return super().read(typed)
        held = self._held()
        try:
            if not re.fullmatch(r"[1-5\s,;]+", typed):
                thrown = Cards(typed)
            else:
                thrown = Cards(held[int(place) - 1] for place in re.findall("[1-5]", typed))
        except PokerCrushError:
            thrown = Cards()
        if not thrown:
            raise refusal("unreadable-discard", typed=typed[:30], cards=str(held[3:]))
        return "discard", thrown

    def farewell(self, is_interrupted: bool) -> list[Block]:
        return [] if self.game.is_over else [Line(self.say("left-early"))]

    def _held(self) -> Cards:
        turn = self.game.turn
        if turn is None or self._stage != "discard":
            raise refusal("not-offered")
        return self.game.hands[turn].cards

    def _advised(self) -> "DrawAdvice":
        game = self.game
        opponents, most = len(game.names) - 1, game._max_discard
        return advise_draw(self._held(), opponents=opponents, max_discard=most, rules=game.rules)

    def _on_toggle(self, card: Card | str) -> Answer:
        self._held()
        card = Card(card)
        others = Cards(other for other in self._chosen if other != card)
        chosen = others if card in self._chosen else others + card
        self.game._check_discard(chosen)
        self._chosen = chosen
        return Answer()

    def _on_advise(self, _value: Any, marks_best: bool = False) -> Answer:
        advice, say = self._advised(), self.say
        best, self._advice = advice[0].discard, [advice_table(advice[:_OPTIONS_SHOWN], say)]
        if marks_best:
            self._chosen = best
        message = say.around("best-throw", cards=best) if best else say("best-stand")
        return Answer(message, self._advice)

    def _on_follow(self, value: Any) -> Answer:
        return self._on_advise(value, marks_best=True)

    def _on_discard(self, cards: Cards | None) -> Answer:
        self._held()
        thrown = self._chosen if cards is None else Cards(cards)
        drawn = self.game.discard(thrown)
        self._clear_choice()
        self._begin()
        if not drawn:
            return Answer(self.say("you-keep-all"))
        return Answer(self.say.around("you-throw", thrown=thrown, drawn=drawn))

    def _on_ready(self, _value: Any) -> Answer:
        if self._stage != "ready":
            raise refusal("not-offered")
        self._keyboard.holder = self.game.turn
        return Answer()

    def _on_pass(self, _value: Any) -> Answer:
        self._keyboard.put_down()
        return Answer()

    def _on_resume(self, _value: Any) -> Answer:
        self._begin()
        return Answer()
