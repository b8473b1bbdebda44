"""Pictures of Number Crush: a grid, a game, a turn's cascade and a solution's moves."""

from collections.abc import Iterable, Iterator

from .._core.crush import Crush, Grid, Solution, Turn
from .._run import Run
from .._words import Words
from .grid_art import grid_image
from .markup import badge, div, figure, heading, note, picture, row, stack

# A strip of grids ends at either limit, and then jumps to its last grid.
_MOST_FRAMES = 24
_MOST_BYTES = 90_000


def _side(grid: Grid, small: bool = False) -> int:
    """A cell's width in pixels, so that a grid fits the page and its numbers stay legible."""
    largest, room = (22, 300) if small else (38, 620)
    return max(14, min(largest, room // max(grid.shape)))


def _frame(drawing: str, words: str, points: int = 0) -> str:
    caption = row([div("font-size:12px", words), badge(f"+{points}") if points else ""], 6)
    return stack([drawing, caption], 4, "max-width:100%")


def _strip(frames: Iterable[str], count: int, last: Grid, last_words: str, say: Words) -> str:
    """As many of the `count` frames as there is room for, and then the `last` grid."""
    shown: list[str] = []
    for frame in frames:
        if len(shown) == _MOST_FRAMES or sum(map(len, shown)) + len(frame) > _MOST_BYTES:
            rest = note(f"… {say('more-steps', count=count - len(shown))} …")
            shown.append(div("align-self:center;padding:12px", rest))
            break
        shown.append(frame)
    shown.append(_frame(grid_image(last, say, _side(last, small=True)), last_words))
    return row(shown, 12, "align-items:flex-start;max-width:100%")


def _wave_words(runs: tuple[Run, ...], say: Words) -> str:
    if len(runs) == 1:
        return say("run-brief", length=runs[0].length, value=runs[0].value, cell=str(runs[0].pos))
    return say("runs", count=len(runs))


def grid_picture(grid: Grid, say: Words) -> str:
    """Coloured tiles with their numbers and coordinates."""
    return picture(grid_image(grid, say, _side(grid)))


def game_picture(game: Crush, say: Words) -> str:
    """A game's grid, score and moves."""
    grid, ending = game.grid, game._ending(say.lang)
    details = " · ".join(filter(None, [say(f"mode-{game.mode}"), say.seed(game._replay_seed)]))
    facts = [
        stack([heading(say("game-crush")), note(details)], 0),
        figure(say.number(game.score), say("score")),
        figure(say.number(game.moves_left), say("moves-left", count=game.moves_left)),
        badge(say("game-over", reason=ending)) if ending else "",
    ]
    return picture(row(facts, 22), grid_image(grid, say, _side(grid)))


def turn_strip(turn: Turn, say: Words) -> str:
    """The swap, each wave of its cascade, and what is left."""
    grids, waves = turn.grids, turn._waves
    side = _side(grids[0], small=True)

    def frames() -> Iterator[str]:
        swap = say("swap", move=turn.move._name(say.lang))
        yield _frame(grid_image(turn._before, say, side, turn.move), swap)
        for grid, wave in zip(grids, waves, strict=False):
            words = _wave_words(wave.runs, say) if wave.runs else turn._redraw(say.lang)
            yield _frame(grid_image(grid, say, side, lit=wave.removed), words or "", wave.points)

    return _strip(frames(), 1 + len(waves), grids[-1], say("after-the-move"), say)


def solution_strip(solution: Solution, say: Words) -> str:
    """Each move as an arrow on the grid that it is played on."""
    moves = solution.moves
    side = _side(solution.grid, small=True)

    def frames() -> Iterator[str]:
        game = Crush(grid=solution._start, moves=max(len(moves), 1))
        for number, move in enumerate(moves, 1):
            drawing = grid_image(game.grid, say, side, move)
            caption = f"<b>{number}.</b> {move._name(say.lang)}"
            yield _frame(drawing, caption, game.play(move).points)

    ending = say("ending-emptied" if solution.cleared else "what-is-left")
    return _strip(frames(), len(moves), solution.grid, ending, say)
