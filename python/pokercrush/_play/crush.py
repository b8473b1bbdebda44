"""The controller of Number Crush."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from .._core.crush import Crush, Level, Move, levels, solve
from .._display.cells import ending_words
from .._errors import ParseError
from .._show.crush import move_keys, solution_summary, turn_words
from .._show.parts import Block, Line, Toned
from .._words import sentence
from .controller import Action, Answer, Controller, Step, refusal

_NUMBER = re.compile(r"-?[0-9]+")
_ONLY_NUMBERS = re.compile(r"[-0-9\s,;:()\[\]]+")
_MOVES_A_LINE = 7


class CrushView(NamedTuple):
    """A game, and what is marked on it."""

    game: Crush
    #: Why it has ended, as a sentence.
    ending: str
    #: The hint, or the next move of the solver's line.
    arrow: Move | None
    #: The cell of a move that is half typed.
    chosen: tuple[int, int] | None
    #: The moves of the solver's line that are still to play, and the score that they reach.
    line: tuple[Move, ...]
    goal: str


class CrushController(Controller[Crush]):
    """Swaps, with hints, undo and the solver's line, and the way from one level to the next."""

    def _forget(self) -> None:
        self._hint: Move | None = None
        self._typed: tuple[int, ...] = ()
        self._line: tuple[Move, ...] = ()
        self._goal = ""

    def actions(self) -> list[Action]:
        game, say = self.game, self.say
        is_on = not game.is_over
        offered = [
            self._action("hint", is_on),
            self._action("undo", bool(game.history)),
            self._action("solve", is_on and game._is_solvable),
            self._action("help", is_on),
        ]
        if self._line:
            offered += [self._action("step", is_main=True), Action("hide", say("action-hide"))]
        if self._hint is not None:
            offered.insert(0, Action("accept", say("action-accept"), [""]))
        if self._typed:
            offered.append(self._action("cancel"))
        if game.level is not None and not is_on:
            if self._next_level() is not None:
                offered.append(self._action("next-level", is_main=True)._replace(name="advance"))
            offered.append(self._action("retry", is_main=not game.won))
        return offered

    def view(self) -> CrushView:
        ending, typed = ending_words(self.game, self.say), self._typed
        if self.game.won and self.game.level == levels()[-1]:
            ending += f" {self.say('level-last-won')}"
        arrow = self._hint or next(iter(self._line), None)
        chosen = (typed[0], typed[1]) if len(typed) == 2 else None
        return CrushView(self.game, ending, arrow, chosen, self._line, self._goal)

    def automatic(self) -> Step | None:
        move = self.game.hint()
        return None if move is None else ("swap", move)

    def prompt(self) -> str:
        if self.game.is_over:
            return "> "
        named = dict(zip(("row", "col"), self._typed, strict=False))
        return self.say(("ask-move", "ask-column", "ask-key")[len(named)], **named) + "> "

    def read(self, typed: str) -> Step:
        """A whole move, or the part of one that this line gives."""
        if not typed:
            return "cell", self._typed
        shape, numbers = self.game.grid.shape, _NUMBER.findall(typed)
        earlier = self._typed if len(self._typed) + len(numbers) <= 2 else ()
        cell = (*earlier, *(int(number[:9]) for number in numbers))
        if numbers and len(cell) <= 2 and _ONLY_NUMBERS.fullmatch(typed):
            if len(cell) == 1 and len(numbers[0]) == 2:
                # On a small grid, two digits side by side are a row and a column.
                with suppress(ParseError):
                    cell = Move._from_text(f"{typed} E", shape)._cells[0]
            return "cell", cell
        try:
            return "swap", Move._from_text(" ".join([*map(str, earlier), typed]), shape)
        except ParseError:
            key = _NUMBER.sub(" ", typed).strip(" \t,;:()[]")
            if len(cell) == 2 and len(key.split()) == 1:
                raise refusal("unreadable-key", typed=key[:20]) from None
            raise refusal("unreadable-move", typed=typed[:30]) from None

    def farewell(self, is_interrupted: bool) -> list[Block]:
        game, say = self.game, self.say
        lines: list[Block] = []
        if game._is_solvable and not is_interrupted:
            best = solve(game._start, game._moves, progress=False)
            lines.append(Line(say("solver-would-score", line=solution_summary(best, say))))
        return [*lines, Line(Toned(say("final-score", score=str(game.score)), "strong"))]

    def _on_cell(self, cell: tuple[int, ...]) -> Answer:
        if cell:
            self.game._check_not_over()
        self._hint, self._typed = None, cell
        return Answer()

    def _on_cancel(self, _value: Any) -> Answer:
        self._typed = ()
        return Answer(self.say("cancelled"))

    def _on_swap(self, move: Move) -> Answer:
        say = self.say
        self._hint, self._typed = None, ()
        turn = self.game.play(move)
        self._line = self._line[1:] if self._line[:1] == (move,) else ()
        gain = turn_words(turn, "turn-gain", say)
        message = say.around(
            "labelled",
            label=move_keys(move, say),
            value=Toned(gain, "good") if turn.waves else gain,
        )
        if redraw := turn._redraw(say.lang):
            message += (f". {sentence(redraw)}.",)
        return Answer(message, event=turn)

    def _on_hint(self, _value: Any) -> Answer:
        self.game._check_not_over()
        self._hint, self._typed = next(iter(self._line), None) or self.game.hint(), ()
        return Answer(Toned(self.say("hint", move=move_keys(self._hint, self.say)), "key"))

    def _on_accept(self, _value: Any) -> Answer:
        if self._hint is None:
            raise refusal("not-offered")
        return self._on_swap(self._hint)

    def _on_undo(self, _value: Any) -> Answer:
        self._typed = ()
        move = self.game.undo()
        self._forget()
        return Answer(self.say("took-back", move=move_keys(move, self.say)))

    def _on_solve(self, _value: Any) -> Answer:
        game, say = self.game, self.say
        game._check_not_over()
        if not game._is_solvable:
            raise refusal("solver-is-classic-only")
        solution = solve(game, progress=False)
        self._forget()
        self._line = solution.moves
        proof = say("proven-best" if solution.optimal else "best-found")
        total = say("points", count=game.score + solution.score)
        self._goal = say("labelled", label=sentence(proof), value=total)
        # Several to a line, so that the grid stays in sight.
        keys = [move._keys for move in solution.moves]
        starts = range(0, len(keys), _MOVES_A_LINE)
        lines = [Line(",  ".join(keys[start : start + _MOVES_A_LINE])) for start in starts]
        return Answer(Toned(solution_summary(solution, say), "strong"), lines)

    def _on_step(self, _value: Any) -> Answer:
        if not self._line:
            raise refusal("not-offered")
        return self._on_swap(self._line[0])

    def _on_hide(self, _value: Any) -> Answer:
        self._forget()
        return Answer()

    def _next_level(self) -> Level | None:
        """The level of our own that follows the one just won."""
        number = self.game.level and self.game.level._number
        return next(iter(levels()[number:]), None) if number and self.game.won else None

    def _on_advance(self, _value: Any) -> Answer:
        if (level := self._next_level()) is None:
            raise refusal("not-offered")
        self.game._go_on_to(level, level.moves)
        self._forget()
        return Answer()

    def _on_retry(self, _value: Any) -> Answer:
        if self.game.level is None or not self.game.is_over:
            raise refusal("not-offered")
        self.game._go_on_to(self.game.level, self.game._moves)
        self._forget()
        return Answer()

    def _on_help(self, _value: Any) -> Answer:
        more = ("help-specials", "help-obstacles") if self.game.level else ()
        keys = ("help-aim", "help-scoring", f"help-{self.game.mode}", *more, "help-typing")
        return Answer(blocks=[Line(self.say(key)) for key in keys])
