"""Descriptions of a spot, its equilibrium, one of its decisions, and the strategy there."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._core.equilibrium import Equilibrium, Node, Spot
from .._core.table import Action
from .._display.markup import row, stack
from .._words import Words
from .as_html import AsHtml
from .holdings import Choice, Holdings, chips, is_card, is_reached, share
from .parts import (
    Block,
    Cell,
    Description,
    Drawing,
    Extra,
    Figures,
    Given,
    Line,
    Share,
    Table,
    Toned,
    UserText,
)
from .table import action_words

if TYPE_CHECKING:
    from .._strategy import Strategy

_NOTATION = 48
_MOST_ROWS = 30


def player_name(player: int, say: Words) -> str:
    """The name of player 0 or 1."""
    return say("player", number=player + 1)


def _players(asked: Spot, say: Words) -> list[list[Cell]]:
    return [
        [
            Toned(player_name(player, say), "strong"),
            (UserText(held, _NOTATION), Extra(say("holdings", count=len(held)), is_below=True)),
        ]
        for player, held in enumerate(asked.ranges)
    ]


def _sizes(sizes: Sequence[float | str], say: Words) -> str:
    def worded(size: float | str) -> str:
        if isinstance(size, str):
            return say("do-all-in")
        return say("percent", number=say.number(100 * size, int(round(1000 * size) % 10 > 0)))

    return ", ".join(map(worded, sizes)) or say("spot-no-size")


def spot(asked: Spot, say: Words) -> Description:
    """The board, the chips, the ranges, and the sizes of each street."""
    streets = [
        [say(f"street-{street}"), _sizes(bets, say), _sizes(asked.raises[street], say)]
        for street, bets in asked.bets.items()
    ]
    amounts = {"spot-pot": asked.pot, "spot-behind-each": asked.stack}
    blocks: list[Block] = [
        Given([(say("board"), asked.board)]),
        Figures([(say.number(amount), say(key)) for key, amount in amounts.items()]),
        Table([say("column-player"), say("spot-column-range")], _players(asked, say), "ll"),
        Table([say(f"spot-column-{it}") for it in ("street", "bets", "raises")], streets, "lll"),
        Line(Toned(say("spot-sizes-note", name=player_name(0, say)), "quiet")),
    ]
    memory = say("spot-megabytes", size=say.number(max(asked.memory / 1e6, 0.1), 1))
    details = [say("spot-decisions", count=asked.nodes), memory, say.rules(asked.rules)]
    return Description(say("spot-title"), blocks, details)


def convergence(solved: Equilibrium, say: Words) -> Cell:
    """How near to an equilibrium it came, and whether that was near enough."""
    reached, target = solved.exploitability, solved._target
    digits = 2 if min(reached, target) >= 0.001 else 4
    shares = {"share": say.percent(max(reached, 0), digits), "target": say.percent(target, digits)}
    if solved.converged:
        return say("spot-converged", **shares)
    return Toned(say("spot-not-converged", **shares), "warning")


def equilibrium(solved: Equilibrium, say: Words, shown: Node | None = None) -> Description:
    """Each player's value, how good the answer is, and a decision: by default the first."""
    asked = solved.spot
    values = [
        [*cells, Toned(chips(ev, say), "strong"), Share(ev / asked.pot, 1)]
        for cells, ev in zip(_players(asked, say), solved.ev, strict=True)
    ]
    header = [say("column-player"), *(say(f"spot-column-{it}") for it in ("range", "ev", "of-pot"))]
    decision = node(solved.node() if shown is None else shown, say)
    blocks: list[Block] = [
        Table(header, values, "llrr"),
        Line(convergence(solved, say)),
        Drawing(str, [Line("")]),
        Line(Toned(decision.title, "strong")),
        *decision.blocks,
    ]
    locks = say("spot-locks", count=len(solved._locked)) if solved._locked else ""
    details = [say("spot-iterations", count=solved.iterations), locks, say.rules(asked.rules)]
    return Description(say("spot-equilibrium"), blocks, details)


def step_words(step: str, say: Words) -> str:
    """One step of a path."""
    return step if is_card(step) else action_words(Action(step), say)


def path_line(path: Sequence[str], say: Words) -> list[Block]:
    """The steps that lead to a point of the tree, if there are any."""
    steps = ", ".join(step_words(step, say) for step in path)
    return [Line(say("labelled", label=say("spot-path"), value=steps))] if path else []


def chips_words(pot: int, stacks: Sequence[int], say: Words) -> str:
    """The pot, and what each player has behind."""
    first, second = map(say.number, stacks)
    return say("spot-chips", pot=say.number(pot), first=first, second=second)


def turn_words(decision: Node, say: Words) -> str:
    """Who is to act, and whether their strategy was fixed."""
    words = say("spot-to-act", name=player_name(decision.player, say))
    return f"{words} ({say('spot-locked')})" if decision._is_locked else words


def _legend(offered: Sequence[Choice], say: Words) -> Table:
    rows: list[list[Cell]] = [
        [it.look, it.label, Toned(Share(it.frequency, 1), "strong")] for it in offered
    ]
    return Table(["", say("spot-column-action"), say("frequency")], rows, "llr")


def side_by_side(chart: Sequence[Block], beside: Sequence[Block], say: Words) -> str:
    """A chart with its note, and to its right what explains it."""
    columns = (stack(AsHtml(say).blocks(it), 8, "max-width:500px") for it in (chart, beside))
    return row(columns, 20, "align-items:flex-start")


def node(decision: Node, say: Words) -> Description:
    """The chart of the player to act, with each action's frequency."""
    holdings = Holdings.to_act(decision, say)
    chart, legend = holdings.chart(say), _legend(holdings.offered, say)
    situation: list[Block] = [
        Given([(say("board"), decision.board)]),
        Line(chips_words(decision.pot, decision._stacks, say)),
    ]
    blocks = path_line(decision.path, say)
    if not is_reached(decision):
        blocks.append(Line(Toned(say("spot-unreached"), "warning")))
    blocks.append(
        Drawing(
            lambda: side_by_side(chart, [*situation, legend], say),
            [*situation, legend, Line(""), *chart],
        )
    )
    details = [say.rules(decision._rules)]
    return Description(turn_words(decision, say), blocks, details, is_answer=True)


def strategy(columns: "Strategy", say: Words) -> Description:
    """A row for each holding. A picture has the first of them."""

    def cell(name: str, value: float) -> Cell:
        if name == "cards":
            return UserText(value)
        return chips(value, say) if name == "ev" else share(value)

    cells = ([cell(name, it) for it in column.tolist()] for name, column in columns.items())
    rows = list(zip(*cells, strict=True))
    table = Table(list(columns), rows, "l".ljust(len(columns), "r"), _MOST_ROWS)
    return Description(say("spot-strategy"), [table], [say("holdings", count=len(rows))])
