"""Play each game once, without input."""

from argparse import Namespace

from ..._core.crush import Crush, solve
from ..._core.odds import equity
from ..._core.poker import FiveCardDraw, Holdem
from ..._play.draw import DrawController
from ..._play.holdem import HoldemController
from ..._play.terminal.crush import grid_lines
from ..._play.terminal.poker import DrawTerminal, HoldemTerminal
from ..._play.terminal.screen import Screen
from ..._show.as_text import aligned
from ..._show.parts import Toned

_SEED = 1


def run(options: Namespace) -> None:
    say, seed = options.say, _SEED if options.seed is None else options.seed
    screen = Screen(say)

    DrawTerminal(DrawController(FiveCardDraw(3, seed=seed), say)).run(auto=True)
    screen.show([[], []])
    HoldemTerminal(HoldemController(Holdem(3, seed=seed), say)).run(auto=True)

    screen.show([[], [], screen.title(say("demo-odds"), say("demo-hand-against-range"))])
    screen.show_result(equity(["AsKs", "QQ+,AKo"], "Qs 7s 2d"))

    game = Crush(6, 4, 6, seed=seed)
    # A width in place of a clock gives the same tour on every machine.
    solution = solve(game, width=500)
    grids = zip(grid_lines(screen, game.grid), grid_lines(screen, solution.grid), strict=True)
    rows = [[was, [(" -> " if row == 3 else "", "")], now] for row, (was, now) in enumerate(grids)]
    title = screen.title(say("game-crush"), say("demo-solver"), say.seed(seed))
    screen.show([[], [], title, *aligned(rows, "lll"), []])
    screen.show_result(solution)

    commands = Toned("pokercrush draw, pokercrush holdem, pokercrush crush", "key")
    screen.show([[], screen.render.cell(say.around("demo-your-turn", commands=commands))])
