"""The controller that walks the tree of an equilibrium."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .._core.cards import Card, Cards
from .._core.equilibrium import Equilibrium, Node
from .._errors import ParseError, PokerCrushError
from .._show.equilibrium import chips_words, player_name, turn_words
from .._show.holdings import Choice, Holdings, choices, is_card, is_reached
from .controller import Action, Answer, Controller, Step, refusal

_FLOP = 3


class TreeView(NamedTuple):
    """A point of the tree: a decision, a card to come, or the end of the hand."""

    path: tuple[str, ...]
    #: Who took each step of the path, or None for a card.
    takers: list[int | None]
    title: str
    board: Cards
    chips: str
    #: What may come next: actions, or else cards, or else nothing.
    offered: Sequence[Choice]
    cards: Cards
    #: The player whose `holdings` are shown, and a caption for each player's.
    shown: int
    captions: list[str]
    holdings: Holdings
    warning: str


class TreeController(Controller[Equilibrium]):
    """Follows a path, and changes nothing in the equilibrium."""

    _view: tuple[object, TreeView] | None = None

    def state(self) -> object:
        return self._path, self._is_other_shown

    def actions(self) -> list[Action]:
        ways_back = [self._tree_action(name, bool(self._path)) for name in ("back", "start")]
        return [*ways_back, self._tree_action("other", True)]

    def view(self) -> TreeView:
        # One step asks for the view several times, and on a flop it takes a while to make.
        if self._view is None or self._view[0] != self.state():
            self._view = self.state(), self._new_view()
        return self._view[1]

    def automatic(self) -> Step | None:
        return None

    def read(self, typed: str) -> Step:
        view = self.view()
        for number, choice in enumerate(view.offered, 1):
            if typed in (str(number), choice.text, choice.label.lower()):
                return "step", choice.text
        begun = [it for it in view.offered if typed in (it.text.split()[0], it.label.split()[0])]
        if len(begun) == 1:
            return "step", begun[0].text
        for name in (name for row in view.holdings.names for name in row):
            if typed in (name.lower(), (name[1] + name[0] + name[2:]).lower()):
                return "inspect", name
        try:
            return "step", str(Card(typed))
        except ParseError:
            return super().read(typed)

    def _begin(self) -> None:
        self._path: tuple[str, ...] = ()
        self._is_other_shown = False

    def _checked(self, seat: Any) -> tuple[int, ...]:
        if type(seat) is not int or seat != 0:
            raise PokerCrushError("an Equilibrium is browsed for both players: leave out seat")
        return (0,)

    def _tree_action(self, name: str, is_open: bool) -> Action:
        return self._action(f"tree-{name}", is_open)._replace(name=name)

    def _new_view(self) -> TreeView:
        say, path = self.say, self._path
        kind, board, pot, cards = self.game._after(*path)
        is_decision = kind == "decision"
        # Where nobody is to act, the ranges are those that the last decision has left.
        node = self.game.node(*(path if is_decision else path[:-1]))
        shown = 1 - node.player if self._is_other_shown else node.player
        acting = node.player if is_decision else None
        if shown == acting:
            holdings = Holdings.to_act(node, say)
        else:
            holdings = Holdings.held(node, shown, None if is_decision else path[-1])
        stacks = list(node._stacks)
        stacks[node.player] -= max(pot - node.pot, 0)
        captions = [
            say("tree-strategy-of" if it == acting else "tree-range-of", name=player_name(it, say))
            for it in range(2)
        ]
        return TreeView(
            path,
            _takers(path),
            self._title(kind, node),
            board,
            chips_words(pot, stacks, say),
            choices(node, say) if is_decision else [],
            cards,
            shown,
            captions,
            holdings,
            warning="" if is_reached(node) and holdings.by_class else say("spot-unreached"),
        )

    def _title(self, kind: str, last: Node) -> str:
        if kind == "card":
            return self.say("tree-choose-turn" if len(last.board) == _FLOP else "tree-choose-river")
        if kind == "fold":
            return self.say("tree-folded", name=player_name(1 - last.player, self.say))
        return turn_words(last, self.say) if kind == "decision" else self.say("tree-showdown")

    def _go(self, path: tuple[str, ...]) -> Answer:
        self._path, self._is_other_shown = path, False
        return Answer()

    def _on_step(self, step: str) -> Answer:
        view = self.view()
        if step in [*(choice.text for choice in view.offered), *map(str, view.cards)]:
            return self._go((*self._path, step))
        raise refusal("tree-not-next", card=step) if is_card(step) else refusal("not-offered")

    def _on_back(self, _value: Any) -> Answer:
        if not self._path:
            raise refusal("tree-at-start")
        return self._go(self._path[:-1])

    def _on_start(self, _value: Any) -> Answer:
        return self._go(())

    def _on_return(self, steps: int) -> Answer:
        return self._go(self._path[:steps])

    def _on_other(self, _value: Any) -> Answer:
        self._is_other_shown = not self._is_other_shown
        return Answer()

    def _on_inspect(self, name: str) -> Answer:
        holdings = self.view().holdings
        table = [holdings.table(name, self.say)] if name in holdings.by_class else []
        return Answer(holdings.told(name, self.say), table)


def _takers(path: Sequence[str]) -> list[int | None]:
    """The players take turns, and the first starts each street."""
    takers: list[int | None] = []
    for step in path:
        takers.append(None if is_card(step) else int(takers[-1:] == [0]))
    return takers
