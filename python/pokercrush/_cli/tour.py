"""The `demo` command."""

from argparse import Namespace

from .._core import odds
from .._core.crush import Crush, solve
from .._core.poker import FiveCardDraw, Holdem
from .._play.terminal_draw import DrawTerminal
from .._play.terminal_grid import grid_lines, solution_lines
from .._play.terminal_holdem import HoldemTerminal
from .._play.terminal_screen import Screen, columns
from .odds import equity_lines

_SEED = 1


def demo(options: Namespace) -> None:
    """Play each game once, without input."""
    screen, seed = Screen(options.lang), _SEED if options.seed is None else options.seed
    tr = screen.tr

    DrawTerminal(FiveCardDraw(3, seed=seed), screen).run(auto=True)
    screen.show(["", ""])
    HoldemTerminal(Holdem(3, seed=seed), screen).run(auto=True)

    players = ["AsKs", "QQ+,AKo"]
    title = screen.title(
        tr("Odds", "Chances"), tr("a hand against a range", "une main contre un éventail")
    )
    screen.show(["", "", title, *equity_lines(screen, odds.equity(players, "Qs 7s 2d"), players)])

    game = Crush(6, 4, 6, seed=seed)
    title = screen.title(
        "Number Crush",
        tr("the solver's line", "la suite du solveur"),
        f"{tr('seed', 'graine')} {seed}",
    )
    # A width in place of a clock gives the same tour on every machine.
    solution = solve(game, width=500)
    grids = zip(grid_lines(screen, game.grid), grid_lines(screen, solution.grid), strict=True)
    arrows = columns(
        [before, " -> " * (row == 3), after] for row, (before, after) in enumerate(grids)
    )
    screen.show(["", "", title, *arrows, "", *solution_lines(screen, solution), ""])

    commands = "pokercrush draw, pokercrush holdem, pokercrush crush"
    screen.say(tr("Your turn: ", "À vous : "), (commands, "bold cyan"))
