"""The tree browser: the line so far, what may come next, a chart, and each class's holdings."""

from html import escape

from ..._core.cards import Card, Cards
from ..._display import cards
from ..._display.markup import heading, panel
from ..._enums import Suit
from ..._show.as_html import AsHtml
from ..._show.equilibrium import convergence, path_line, player_name, side_by_side, step_words
from ..._show.holdings import Holdings
from ..._show.parts import Block, Cell, Given, Line, Look, Share, Split, Table
from ..._words import sentence
from ..controller import Action, Answer, Step
from ..tree import TreeController, TreeView
from .assets import script, styles
from .base import GameWidget, Scene

_BOARD_CARD = 34


class TreeWidget(GameWidget):
    """Walks an equilibrium, which is its `game`."""

    _esm = script("tree.js")
    _css = styles("tree.css")
    _controller: TreeController

    _words = ("tree-line", "tree-point")
    _caption = "tree-still"
    _repeatable = ("back",)
    _shortcuts = ("back", "other")

    def _buttons(self) -> list[Action]:
        # The first step of the line leads to the start.
        return [action for action in self._controller.actions() if action.name != "start"]

    def _step(self, action: str, value: object) -> Step:
        if action == "step" and isinstance(value, str):
            return action, value
        depths = [str(depth) for depth in range(len(self._controller.view().path) + 1)]
        if action == "return" and value in depths:
            return action, depths.index(str(value))
        return super()._step(action, value)

    def _still(self, view: TreeView) -> str:
        say = self._say
        legend: list[list[Cell]] = [
            [it.look, it.label, Share(it.frequency, 1)] for it in view.offered
        ]
        beside: list[Block] = [Given([(say("board"), view.board)]), Line(view.chips)]
        beside += [Line(view.warning)] if view.warning else []
        return panel(
            heading(escape(view.title), escape(view.captions[view.shown])),
            *AsHtml(say).blocks(path_line(view.path, say)),
            side_by_side(view.holdings.chart(say), [*beside, Table(None, legend, "llr")], say),
        )

    def _line(self, view: TreeView) -> list[Scene]:
        say = self._say
        line = [{"who": "", "label": sentence(say("action-tree-start"))}]
        for step, taker in zip(view.path, view.takers, strict=True):
            if taker is None:
                line.append({"who": "", "label": self._plain(Cards(step))})
            else:
                line.append({"who": player_name(taker, say), "label": step_words(step, say)})
        return line

    def _picker(self, view: TreeView) -> str:
        """A row for each suit, in which a card that cannot come leaves a gap."""

        def place(card: Card) -> str:
            if card not in view.cards:
                return "<span></span>"
            face = cards.face_up(card, self._say, cards.SMALL)
            return f'<button type="button" data-action="step" data-value="{card}">{face}</button>'

        ranks = sorted({card.rank for card in view.cards}, reverse=True)
        rows = ("".join(place(Card(rank, suit)) for rank in ranks) for suit in Suit)
        return "".join(f"<div>{row}</div>" for row in rows) if ranks else ""

    def _cell(self, cell: Cell) -> object:
        """Text, a legend's key, or the shares of a bar."""
        if isinstance(cell, Split):
            return [round(fraction, 3) for fraction, _ in cell.parts]
        return {"fill": cell.fill} if isinstance(cell, Look) else self._plain(cell)

    def _classes(self, holdings: Holdings) -> Scene:
        """All that pointing can show, so that it need not wait for Python."""
        classes = {}
        for name in (name for row in holdings.names for name in row):
            rows = [list(map(self._cell, row)) for row in holdings.table(name, self._say).rows]
            classes[name] = {"told": holdings.told(name, self._say), "rows": rows}
        return classes

    def _draw(self, view: TreeView, answer: Answer) -> Scene:
        say, holdings, html = self._say, view.holdings, AsHtml(self._say)
        return {
            "title": view.title,
            "board": cards.plain(view.board, say, _BOARD_CARD),
            "chips": view.chips,
            "quality": html.cell(convergence(self.game, say)),
            "line": self._line(view),
            "choices": [
                {
                    "step": it.text,
                    "label": sentence(it.label),
                    "fill": it.look.fill,
                    "frequency": say.percent(it.frequency),
                }
                for it in view.offered
            ],
            "picker": self._picker(view),
            "captions": view.captions,
            "shown": view.shown,
            "chart": "".join(html.blocks(holdings.chart(say))),
            "names": [name for row in holdings.names for name in row],
            "header": list(map(self._cell, holdings.table("", say).header or ())),
            "classes": self._classes(holdings),
            "message": self._plain(answer.message) or view.warning,
        }
