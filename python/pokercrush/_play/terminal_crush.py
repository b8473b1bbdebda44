"""Number Crush in the terminal: the exercise's loop, with hints and undo."""

import re
from collections.abc import Collection

from rich.text import Text

from .._core.crush import Crush, Grid, Move, Turn
from .._display.cells import STEPS, Cell, is_empty, run_cells, swapped_cells
from .._errors import IllegalMoveError, ParseError
from .._text import harmless
from .controllers import CrushController
from .terminal_grid import (
    DIRECTIONS,
    grid_lines,
    move_keys,
    move_text,
    solution_summary,
)
from .terminal_screen import QUIT_WORDS, Piece, Screen

_TOKEN = re.compile(r"-?[0-9]+|[^\s0-9,;:()\[\]]+")
_LONGEST_ANIMATION = 2.0
_FRAME = 0.25


class CrushTerminal:
    """Shows the grid, reads a position and a key, plays the move, and ends with the score."""

    def __init__(self, game: Crush, screen: Screen) -> None:
        self._game, self._screen = game, screen
        self._controller = CrushController(game)
        self._typed_pos: list[int] = []
        self._hint: Move | None = None
        self._message: list[Piece] = []
        self._grid_is_shown = False

    def run(self, auto: bool = False) -> None:
        """Play until the game ends or the player leaves. With `auto` it plays the hints."""
        try:
            if auto:
                self._play_hints()
            else:
                self._play_on_request()
            self._compare_with_solver()
        except KeyboardInterrupt:
            pass
        score = self._game.score
        self._screen.say(
            (self._screen.tr(f"Final score: {score}", f"Score final : {score}"), "bold")
        )

    def _play_hints(self) -> None:
        self._show()
        while (move := self._controller.hint()) is not None:
            self._screen.pause(2 * _FRAME)
            self._play(move)
            self._show()

    def _play_on_request(self) -> None:
        while not self._game.is_over:
            self._show(self._menu())
            try:
                typed = self._screen.ask(self._prompt())
            except EOFError:
                return
            if typed in QUIT_WORDS:
                return
            self._obey(typed)
        self._show()

    def _obey(self, typed: str) -> None:
        hint, self._hint = self._hint, None
        if typed in ("h", "hint", "i", "indice"):
            self._offer_hint()
        elif typed in ("u", "undo", "r", "retour", "annuler") and len(self._typed_pos) < 2:
            self._undo()
        elif typed in ("solve", "solution"):
            self._show_solution()
        elif typed in ("?", "help", "aide"):
            self._message = [*self._help()]
        elif typed:
            self._read_move(typed)
        elif hint is not None:
            self._play(hint)

    def _read_move(self, typed: str) -> None:
        """Take a whole move, or the part of one that this line gives."""
        tr, tokens = self._screen.tr, _TOKEN.findall(typed)
        numbers = [token for token in tokens if token[-1] in "0123456789"]
        words = [token for token in tokens if token not in numbers]
        if (
            len(numbers) == 1
            and re.fullmatch(r"\d\d", numbers[0])
            and max(self._game.grid.shape) <= 10
        ):
            numbers = list(numbers[0])
        is_continued = len(self._typed_pos) + len(numbers) <= 2
        pos = self._typed_pos * is_continued + [int(number[:9]) for number in numbers]
        if not tokens or len(pos) > 2 or len(words) > 1 or (words and len(pos) < 2):
            self._typed_pos = []
            shown = harmless(typed[:30])
            self._warn(
                f"Cannot read '{shown}': type a row, a column and a key, as in '1 2 E'.",
                f"'{shown}' est illisible : tapez ligne, colonne et touche, comme '1 2 E'.",
            )
            return
        self._typed_pos = pos
        if not words:
            return
        try:
            self._play(Move(pos[0], pos[1], words[0]))
        except ParseError:
            shown = harmless(words[0][:20])
            self._warn(
                f"'{shown}' is not a key: A is left, Z up, E right and S down.",
                f"'{shown}' n'est pas une touche : A gauche, Z haut, E droite, S bas.",
            )
        except IllegalMoveError as error:
            self._typed_pos = []
            cause = tr(str(error), self._french_refusal(pos, words[0]))
            self._warn(f"Not played: {cause}.", f"Coup refusé : {cause}.")

    def _french_refusal(self, pos: list[int], key: str) -> str:
        grid = self._game.grid
        rows, cols = grid.shape
        down, right = STEPS[Move(0, 0, key).direction]
        for row, col in (pos, (pos[0] + down, pos[1] + right)):
            if not (0 <= row < rows and 0 <= col < cols):
                return f"la case ({row}, {col}) est hors de la grille {rows}x{cols}"
            if not grid[row, col]:
                return f"la case ({row}, {col}) est vide"
        return "en mode arcade, un échange doit aligner trois nombres"

    def _warn(self, english: str, french: str) -> None:
        self._message = [(self._screen.tr(english, french), "yellow")]

    def _play(self, move: Move) -> None:
        screen = self._screen
        turn = self._controller.play(move)
        self._typed_pos, self._grid_is_shown = [], False
        if screen.is_live and screen.has_colour:
            self._animate(turn)
        gain: Piece = screen.tr("no run", "aucun alignement")
        if turn.runs:
            runs = screen.count(len(turn.runs), "run", "alignement")
            gain = f"{runs}, +{screen.count(turn.points, 'point', 'point')}", "bold green"
        self._message = [Text.assemble(move_text(screen, move), screen.tr(": ", " : "), gain)]
        if not all(turn._waves):
            self._message.append(
                screen.tr("The grid was redrawn.", "La grille a été retirée au sort.")
            )

    def _animate(self, turn: Turn) -> None:
        if turn._before.shape[0] + 4 > self._screen.height:
            return
        frames: list[tuple[Grid, Collection[Cell]]] = [(turn.grids[0], swapped_cells(turn.move))]
        frames += zip(turn.grids, map(run_cells, turn._waves), strict=False)
        score = self._game.score - turn.points
        for grid, marked in frames:
            self._screen.show(self._picture(grid, marked, score), clear=True)
            self._screen.pause(min(_FRAME, _LONGEST_ANIMATION / len(frames)))

    def _offer_hint(self) -> None:
        self._typed_pos, self._hint = [], self._controller.hint()
        if self._hint is not None:
            move = move_text(self._screen, self._hint)
            text = self._screen.tr(
                f"Hint: {move}. Enter plays it.", f"Indice : {move}. Entrée le joue."
            )
            self._message = [(text, "cyan")]

    def _undo(self) -> None:
        self._typed_pos = []
        if not self._controller.can_undo:
            self._warn("There is no move to undo.", "Il n'y a aucun coup à annuler.")
            return
        move = move_text(self._screen, self._controller.undo())
        self._message = [self._screen.tr(f"Took back {move}.", f"Coup annulé : {move}.")]
        self._grid_is_shown = False

    def _show_solution(self) -> None:
        screen = self._screen
        if not self._controller.can_solve:
            self._warn(
                "The solver plays classic mode only.", "Le solveur ne joue qu'en mode classique."
            )
            return
        solution = self._controller.solution()
        # Several to a line, so that the grid stays in sight.
        moves = [move_keys(move) for move in solution.moves]
        lines = (",  ".join(moves[start : start + 7]) for start in range(0, len(moves), 7))
        self._message = [(solution_summary(screen, solution), "bold"), *lines]
        self._typed_pos = []

    def _compare_with_solver(self) -> None:
        screen, game = self._screen, self._game
        if game.is_over and game.history and is_empty(game.grid):
            moves = screen.count(len(game.history), "move", "coup")
            text = screen.tr(
                f"The grid is empty after {moves}!", f"La grille est vide en {moves} !"
            )
            screen.say((text, "bold green"))
        elif game.is_over and game.moves_left:
            screen.say(
                screen.tr("Nothing more can score.", "Plus rien ne peut rapporter de points.")
            )
        if self._controller.can_solve:
            summary = solution_summary(screen, self._controller.solution_from_start())
            solver = screen.tr("The solver would have scored", "Le solveur aurait marqué")
            screen.say(screen.wrapped(f"{solver} {summary}."))

    def _show(self, menu: Collection[Piece] = ()) -> None:
        """Redraw a live screen. Elsewhere, repeat the grid only when it has changed."""
        message, self._message = self._message, []
        marked: Collection[Cell] = swapped_cells(self._hint) if self._hint else ()
        if len(self._typed_pos) == 2:
            marked = [(self._typed_pos[0], self._typed_pos[1])]
        picture = self._picture(self._game.grid, marked, self._game.score)
        if self._screen.is_live:
            self._screen.show([*picture, *menu, *(message or [""])], clear=True)
        elif self._grid_is_shown:
            self._screen.show(message)
        else:
            self._screen.show([*message, *[""] * bool(message), *picture, *menu])
        self._grid_is_shown = True

    def _picture(self, grid: Grid, marked: Collection[Cell], score: int) -> list[Piece]:
        screen, tr, game = self._screen, self._screen.tr, self._game
        mode = tr(game.mode, game.mode.replace("classic", "classique"))
        title = screen.title("Number Crush", mode, f"{tr('seed', 'graine')} {game.seed}")
        status = Text.assemble(
            tr("Score: ", "Score : "),
            (str(score), "bold"),
            tr("   Moves left: ", "   Coups restants : "),
            (str(game.moves_left), "bold"),
        )
        is_first = screen.is_live or not game.history
        return [*[title] * is_first, status, "", *grid_lines(screen, grid, marked), ""]

    def _menu(self) -> list[Text]:
        tr = self._screen.tr
        moves = ((key, tr(str(way), french)) for way, (key, french) in DIRECTIONS.items())
        others = self._screen.keys(
            (tr("H", "I"), tr("hint", "indice")),
            (tr("U", "R"), tr("undo", "retour")),
            ("?", tr("help", "aide")),
            ("Q", tr("quit", "quitter")),
        )
        return [self._screen.keys(*moves), others]

    def _prompt(self) -> str:
        tr, pos = self._screen.tr, self._typed_pos
        if len(pos) == 2:
            return tr(f"Key for ({pos[0]}, {pos[1]})> ", f"Touche pour ({pos[0]}, {pos[1]})> ")
        if pos:
            return tr(f"Row {pos[0]}, column> ", f"Ligne {pos[0]}, colonne> ")
        return tr("Row, column and key (as in 1 2 E)> ", "Ligne, colonne et touche (comme 1 2 E)> ")

    def _help(self) -> list[str]:
        tr = self._screen.tr
        aim = tr(
            "Swap a cell with its neighbour to line up three or more equal numbers.\n"
            "They go, you score their sum, and the cells below move up.",
            "Échangez une case avec sa voisine pour aligner au moins trois nombres égaux.\n"
            "Ils disparaissent, vous marquez leur somme, et les cases du dessous remontent.",
        )
        if self._controller.can_solve:
            mode = tr(
                "Any swap costs a move. Type 'solution' to see the best line from here.",
                "Tout échange coûte un coup. Tapez 'solution' pour voir la meilleure suite.",
            )
        else:
            mode = tr(
                "A swap must make a run. New numbers come in from the bottom.",
                "Un échange doit faire un alignement. De nouveaux nombres arrivent par le bas.",
            )
        return [aim, mode]
