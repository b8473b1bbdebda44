"""Descriptions of Number Crush: a move, a run, a turn and a solution."""

from .._core.crush import LevelGrid, Move, Solution, Turn, _Wave
from .._display import crush as drawings
from .._run import Run
from .._words import Words, sentence
from .parts import Description, Drawing, Table


def move_keys(swap: Move, say: Words) -> str:
    """A move as it is typed, then its direction in words: `3 4 E (right)`."""
    return f"{swap._keys} ({say(f'direction-{swap.direction}')})"


def move(swap: Move, say: Words) -> Description:
    """Its cell and its direction."""
    return Description(sentence(swap._name(say.lang)), is_answer=True)


def run(found: Run, say: Words) -> Description:
    """Its length, its number and its place."""
    key = "run-in-a-column" if found.vertical else "run-in-a-row"
    title = say(key, length=found.length, value=found.value, cell=str(found.pos))
    return Description(title, is_answer=True)


def turn_words(played: Turn, key: str, say: Words) -> str:
    """The message `key` about a turn. It counts runs or, where blasts remove more, cells."""
    count = len(played.runs)
    if isinstance(played._before, LevelGrid):
        key, count = f"level-{key}", sum(len(wave.removed) for wave in played.waves)
    points = say("points", count=played.points)
    return say(key, move=played.move._name(say.lang), count=count, points=points)


def turn(played: Turn, say: Words) -> Description:
    """What a move removed; in a picture, the swap and each wave of its cascade."""
    strip = Drawing(lambda: drawings.turn_strip(played, say))
    return Description(turn_words(played, "turn-title", say), [strip], is_answer=True)


def wave(step: _Wave, say: Words) -> Description:
    """What a wave removed; in a picture, the grid that it left."""
    title = say("level-turn-gain", count=len(step.removed), points=say("points", count=step.points))
    return Description(
        title, [Drawing(lambda: drawings.grid_picture(step.grid, say))], is_answer=True
    )


def solution_summary(line: Solution, say: Words) -> str:
    """What a line scores, in how many moves, and whether none is better."""
    return say(
        "solution-title",
        points=say("points", count=line.score),
        moves=say("moves", count=len(line.moves)),
        ending="emptied" if line.cleared else "left",
        proof=say("proven-best" if line.optimal else "best-found"),
    )


def solution(line: Solution, say: Words) -> Description:
    """Each move with its points; in a picture, as an arrow on the grid that it is played on."""
    rows = [
        [f"{number}.", move_keys(swap, say), f"+{points}"]
        for number, (swap, points) in enumerate(zip(line.moves, line._points, strict=True), 1)
    ]
    strip = Drawing(lambda: drawings.solution_strip(line, say), [Table(None, rows, "rlr")])
    return Description(solution_summary(line, say), [strip], is_answer=True)
