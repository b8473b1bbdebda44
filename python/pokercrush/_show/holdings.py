"""One player's holdings at a point of a solved tree, for its chart and its tables."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple, Self

from .._core.cards import Cards, Deck
from .._core.equilibrium import Node
from .._core.table import Action
from .._display import looks
from .._display.matrix import class_names
from .._enums import Rank, Rules, Suit
from .._words import Words
from .parts import Block, Cell, Chart, Line, Look, Share, Split, Table, Tile, Toned
from .table import action_words

# A smaller weight is what the first iterations left in the average, and is not drawn.
_TRACE = 0.001
# How many of a class's actions its words name.
_MOST_TOLD = 3


class Choice(NamedTuple):
    """An action of a decision: its text in a path, its words, its look and its frequency."""

    text: str
    label: str
    look: Look
    frequency: float


class Holding(NamedTuple):
    """A row of a strategy. A player who is not to act has only the weight."""

    cards: Cards
    weight: float
    equity: float = math.nan
    ev: float = math.nan
    chances: Sequence[float] = ()


def is_card(step: str) -> bool:
    """Whether a step of a path is a card, rather than an action."""
    return len(step) == len("7h")


def is_reached(node: Node) -> bool:
    """Whether more than a trace of each range gets to a decision, in a deal that can happen."""
    strategy = node.strategy
    is_met = (strategy["weight"] >= _TRACE) & (strategy["equity"] >= 0)
    opposing = node.range(1 - node.player).items()
    return bool(is_met.any()) and any(weight >= _TRACE for _, weight in opposing)


def choices(node: Node, say: Words) -> list[Choice]:
    """The actions of a decision, in their order."""
    own, other = node._stacks[node.player], node._stacks[1 - node.player]
    last = node.path[-1] if node.path else "check"
    faced = 0 if is_card(last) else Action(last).amount or 0
    # The stacks were equal as the street began.
    all_in = faced + other
    sizes = sorted(it.amount for it in node.actions if it.amount and it.amount < all_in)

    def choice(action: Action, frequency: float) -> Choice:
        label = action_words(action, say)
        look = looks.FOLD if action.kind == "fold" else looks.CHECK_OR_CALL
        if action.amount in sizes:
            look = looks.sized(sizes.index(action.amount), len(sizes))
        elif action.amount:
            label, look = say("deed-all-in", deed=label), looks.ALL_IN
        elif action.kind == "call":
            label = say("do-call-for", chips=say.number(own - other))
        return Choice(str(action), label, look, frequency)

    return list(map(choice, node.actions, node.frequencies))


def chips(amount: float, say: Words) -> str:
    """An expected value, which is a dash where there is none."""
    # Adding 0 turns the -0 of a tiny loss into 0.
    return "-" if math.isnan(amount) else say.number(round(amount, 1) + 0, 1)


def share(fraction: float, digits: int = 1) -> Cell:
    """A percentage, which is a dash where there is none."""
    return "-" if math.isnan(fraction) else Share(fraction, digits)


class Holdings:
    """What gets here, by class, and how it takes the `offered` actions if it is to act."""

    def __init__(
        self, rows: Iterable[Holding], board: Cards, rules: Rules, offered: Sequence[Choice] = ()
    ) -> None:
        self.offered = offered
        deck = Deck(36 if rules is Rules.SHORT_DECK else len(Rank) * len(Suit), shuffled=False)
        self.names = class_names(len(deck) // len(Suit))
        unseen = [card for card in Cards(deck) if card not in board]
        self._possible = Counter(Cards(pair).holding for pair in combinations(unseen, 2))
        reached = [row for row in rows if row.weight > 0]
        least = _TRACE * max((row.weight for row in reached), default=0)
        self.by_class: dict[str, list[Holding]] = defaultdict(list)
        for row in reached:
            if row.weight >= least:
                self.by_class[row.cards.holding].append(row)

    @classmethod
    def to_act(cls, node: Node, say: Words) -> Self:
        """Those of the player whose decision it is."""
        offered, strategy = choices(node, say), node.strategy
        names = ("cards", "weight", "equity", "ev", *(choice.text for choice in offered))
        columns = zip(*(strategy[name].tolist() for name in names), strict=True)
        rows = (Holding(Cards(it[0]), it[1], it[2], it[3], it[4:]) for it in columns)
        return cls(rows, node.board, node._rules, offered)

    @classmethod
    def held(cls, node: Node, player: int, then: str | None = None) -> Self:
        """Those of either player at a decision, or once the action `then` is taken there."""
        rows = [Holding(cards, weight) for cards, weight in node.range(player).items()]
        if then is not None and player == node.player:
            strategy = node.strategy
            weights = (strategy["weight"] * strategy[then]).tolist()
            rows = list(map(Holding, map(Cards, strategy["cards"].tolist()), weights))
        return cls(rows, node.board, node._rules)

    def _reach(self, name: str) -> float:
        """The share of a class, as far as the board allows it, that gets here."""
        return sum(row.weight for row in self.by_class[name]) / self._possible[name]

    def _mix(self, rows: Sequence[Holding]) -> list[float]:
        total = sum(row.weight for row in rows)
        places = range(len(self.offered))
        return [sum(row.weight * row.chances[it] for row in rows) / total for it in places]

    def split(self, chances: Sequence[float]) -> Split:
        """A bar of these chances."""
        shares = [(it, choice.look) for it, choice in zip(chances, self.offered, strict=True)]
        return Split(shares or [(1, looks.HELD)])

    def told(self, name: str, say: Words) -> str:
        """How much of a class gets here, and what it does most."""
        if name not in self.by_class:
            return say("tree-none-here", name=name)
        mix = zip(self._mix(self.by_class[name]), self.offered, strict=True)
        likeliest = sorted(mix, key=lambda it: -it[0])[:_MOST_TOLD]
        done = [f"{say.percent(it, 0)} {choice.label}" for it, choice in likeliest if it >= 0.005]
        reach = say("spot-gets-here", share=say.percent(self._reach(name), 0))
        return say("labelled", label=name, value="; ".join(filter(None, [reach, ", ".join(done)])))

    def chart(self, say: Words) -> list[Block]:
        """The matrix, in which the class that gets here most is full, and a note that says so."""
        reach = {name: self._reach(name) for name in self.by_class}
        full = max(reach.values(), default=0)
        tiles = {
            name: Tile(reach[name] / full, self.split(self._mix(rows)), self.told(name, say))
            for name, rows in self.by_class.items()
        }
        note = [Line(Toned(say("spot-chart-note", share=say.percent(full, 0)), "quiet"))]
        return [Chart(self.names, tiles), *(note if tiles else [])]

    def table(self, name: str, say: Words) -> Table:
        """A row for each holding of a class."""
        header: list[Cell] = ["", say("spot-column-weight")]
        if self.offered:
            header += [say("equity"), say("spot-column-ev"), *(it.look for it in self.offered), ""]
        rows = []
        for row in self.by_class.get(name, ()):
            cells: list[Cell] = [row.cards, Share(row.weight, 0)]
            if self.offered:
                cells += [share(row.equity), chips(row.ev, say)]
                cells += [*(Share(it, 0) for it in row.chances), self.split(row.chances)]
            rows.append(cells)
        return Table(header, rows, "l".ljust(len(header), "r"))
