"""The tree of an equilibrium in a terminal."""

from ..._show.as_text import Spans
from ..._show.equilibrium import convergence, path_line
from ..._show.parts import Block, Cell, Line, Share, Table, Toned
from ..._show.sight import listed
from ..tree import TreeView
from .loop import Terminal

# The lines that the heading, the menu, a message and the prompt take.
_AROUND = 6


class TreeTerminal(Terminal):
    """The line so far, the chart, and the actions by number."""

    def heading(self, view: TreeView) -> list[Spans]:
        solved = self.controller.game
        quality = convergence(solved, self.say)
        return self._lines([Line(Toned(quality, "quiet") if solved.converged else quality)])

    def picture(self, view: TreeView) -> list[Spans]:
        # The chart comes first, so that a short screen loses its caption and not the board.
        lines = self._lines(
            [
                Line(Toned(view.captions[view.shown], "strong")),
                *view.holdings.chart(self.say),
                Line((view.board, "   ", view.chips)),
                *path_line(view.path, self.say),
                *([Line(Toned(view.warning, "warning"))] if view.warning else []),
                Line(Toned(view.title, "strong")),
            ]
        )
        rows: list[list[Cell]] = [
            [Toned(str(number), "key"), it.look, it.label, Toned(Share(it.frequency, 1), "strong")]
            for number, it in enumerate(view.offered, 1)
        ]
        if self.screen.is_live and len(lines) + len(rows) + _AROUND > self.screen.height:
            actions = [listed(row, " ") for row in rows]
            return [*lines, *self._lines([Line(listed(actions, "   "))] if rows else [])]
        return [*lines, *self._lines([Table(None, rows, "lllr")])]

    def instructions(self, view: TreeView) -> list[Spans]:
        if view.cards:
            words = self.say("tree-type-card", card=str(view.cards[0]))
        else:
            words = self.say("tree-type-class")
        return self._lines([Line(Toned(words, "quiet"))])

    def _lines(self, blocks: list[Block]) -> list[Spans]:
        return list(self.screen.render.blocks(blocks))
