"""Pictures of Number Crush: a grid, a level, a game, a turn's cascade and a solution's moves."""

from collections.abc import Iterable, Iterator

from .._core.crush import Crush, Grid, Level, LevelGrid, Solution, Turn, _Wave
from .._words import Words
from .cells import Goal, ending_words, goals_of, mode_words
from .grid_art import cell_address, grid_image
from .markup import badge, div, figure, heading, image, note, picture, row, stack, text

# A strip of grids ends at either limit, and then jumps to its last grid.
_MOST_FRAMES = 24
_MOST_BYTES = 90_000


def _side(grid: Grid | LevelGrid, small: bool = False) -> int:
    """A cell's width in pixels, so that a grid fits the page and its numbers stay legible."""
    largest, room = (22, 300) if small else (38, 620)
    return max(14, min(largest, room // max(grid.shape)))


def _frame(drawing: str, words: str, points: int = 0) -> str:
    caption = row([div("font-size:12px", words), badge(f"+{points}") if points else ""], 6)
    return stack([drawing, caption], 4, "max-width:100%")


def _strip(
    frames: Iterable[str], count: int, last: Grid | LevelGrid, last_words: str, say: Words
) -> str:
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


def _wave_words(wave: _Wave, say: Words) -> str:
    runs = wave.runs
    if wave._blasts:
        return say("cells-removed", count=len(wave.removed))
    if len(runs) == 1:
        return say("run-brief", length=runs[0].length, value=runs[0].value, cell=str(runs[0].pos))
    return say("runs", count=len(runs))


def grid_picture(grid: Grid | LevelGrid, say: Words) -> str:
    """Coloured tiles with their numbers and coordinates."""
    return picture(grid_image(grid, say, _side(grid)))


def _goal_figures(goals: list[Goal], say: Words) -> str:
    def shown(goal: Goal) -> str:
        style = "background:#1e2533;border-radius:6px;padding:2px;box-sizing:content-box"
        icon = image(cell_address(goal.cell), "", 26, 26, style) if goal.cell else ""
        return row([icon, figure(say.number(goal.left) if goal.left else "✓", goal.label)], 6)

    return row([note(say("goals" if goals else "level-for-points")), *map(shown, goals)], 16)


def level_picture(level: Level, say: Words) -> str:
    """A level's name, moves, goals and layout."""
    title = text(level.name, 60) if level.name else say("game-crush")
    details = [
        say("level-number", number=level._number) if level._number else "",
        say("moves", count=level.moves),
        say("level-candies", highest=level.candies),
    ]
    return picture(
        heading(title, " · ".join(filter(None, details))),
        _goal_figures(goals_of(level, None, say), say),
        grid_image(level.layout, say, _side(level.layout)),
    )


def game_picture(game: Crush, say: Words) -> str:
    """A game's grid, score and moves, and what is left of a level's goals."""
    grid, ending = game.grid, game._ending(say.lang)
    details = " · ".join(filter(None, [mode_words(game, say), say.seed(game._replay_seed)]))
    title, goals, ending = say("game-crush"), "", ending and say("game-over", reason=ending)
    if (level := game.level) is not None:
        title = text(level.name, 60) if level.name else title
        goals, ending = (
            _goal_figures(goals_of(level, game.goals, say), say),
            ending_words(game, say),
        )
    facts = [
        stack([heading(title), note(details)], 0),
        figure(say.number(game.score), say("score")),
        figure(say.number(game.moves_left), say("moves-left", count=game.moves_left)),
        badge(ending) if ending else "",
    ]
    return picture(row(facts, 22), goals, grid_image(grid, say, _side(grid)))


def turn_strip(turn: Turn, say: Words) -> str:
    """The swap, each wave of its cascade, and what is left."""
    grids, waves = turn.grids, turn._waves
    side = _side(grids[0], small=True)

    def frames() -> Iterator[str]:
        swap = say("swap", move=turn.move._name(say.lang))
        yield _frame(grid_image(turn._before, say, side, turn.move), swap)
        for grid, wave in zip(grids, waves, strict=False):
            words = _wave_words(wave, say) if wave.removed else turn._redraw(say.lang)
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
