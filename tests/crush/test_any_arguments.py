"""Whatever is passed to Number Crush gives the answer for that value, or the error for its kind."""

import numpy as np
import pytest
from crush.odd_values import ANYTHING, ATOMS
from hypothesis import given, settings

import pokercrush as pc
from pokercrush.gym import NumberCrushEnv, NumberCrushVectorEnv

HUGE = 10**40
REFUSAL = (pc.PokerCrushError, TypeError)


def is_whole(value):
    is_scalar = isinstance(value, np.ndarray) and value.shape == ()
    return type(value) in (int, np.uint64) or is_scalar


def started(env, **arguments):
    env.reset(**{"seed": 1, **arguments})
    return env


def played_action(action):
    env = started(NumberCrushEnv(3))
    env.step(action)
    return env.game.history[0].to_action(3)


def solved(**arguments):
    return pc.solve("1121", **arguments).score


# The least and most of a whole number, a call that takes it, and what that gives if not the number.
NUMBERS = {
    "candies": (3, 9, lambda n: pc.Crush(4, n).candies),
    "moves": (0, 10_000, lambda n: pc.Crush(4, 5, n).moves_left),
    "rows": (3, 64, lambda n: pc.Crush((n, 3)).grid.shape[0]),
    "random columns": (3, 64, lambda n: pc.Grid.random((3, n)).shape[1]),
    "random candies": (3, 9, lambda n: np.max(pc.Grid.random(30, n, seed=1))),
    "move's row": (0, 63, lambda n: pc.Move(n, 1, "A").to_action((64, 2))),
    "action": (0, 11, lambda n: pc.Move.from_action(n, 3).to_action(3)),
    "played row": (0, 7, lambda n: pc.Crush(seed=1).play((n, 0), "E").move.row),
    "width": (1, HUGE, lambda n: solved(width=n), 3),
    "threads": (1, HUGE, lambda n: solved(threads=n), 3),
    "environment's candies": (3, 9, lambda n: started(NumberCrushEnv(3, n)).game.candies),
    "environment's moves": (1, 10_000, lambda n: started(NumberCrushEnv(moves=n)).game.moves_left),
    "environment's action": (0, 11, played_action),
    "environments": (1, 2**20, lambda n: NumberCrushVectorEnv(n, 3).num_envs),
}


@pytest.mark.parametrize("name", NUMBERS)
@settings(max_examples=60)
@given(value=ATOMS | ANYTHING)
def test_a_whole_number_is_read_within_its_range(name, value):
    least, most, call, *answer = NUMBERS[name]
    if value is None and name in ("width", "threads"):
        assert [call(value)] == answer
    elif not is_whole(value):
        with pytest.raises(TypeError):
            call(value)
    elif least <= int(value) <= most:
        assert [call(value)] == (answer or [value])
    else:
        with pytest.raises(pc.PokerCrushError):
            call(value)


@given(ATOMS | ANYTHING)
def test_every_seed_is_read_alike(value):
    calls = [
        lambda: pc.Crush(seed=value).grid,
        lambda: pc.Grid.random(seed=value),
        lambda: started(NumberCrushEnv(), seed=value).game.grid,
    ]
    if not isinstance(value, list | tuple | np.ndarray):
        calls.append(lambda: pc.Grid(NumberCrushVectorEnv(1).reset(seed=value)[0]["grid"][0]))
    is_float = type(value) is float
    for call in calls:
        if value is None:
            assert call() != call()
        elif not (is_whole(value) or is_float):
            with pytest.raises(TypeError, match="seed"):
                call()
        elif 0 <= value < (2**53 if is_float else 2**64) and value == int(value):
            assert call() == pc.Grid.random(seed=int(value))
        else:
            with pytest.raises(pc.PokerCrushError, match="seed"):
                call()


def outcome(call, *arguments):
    try:
        return call(*arguments)
    except REFUSAL as error:
        return type(error), str(error)


@settings(max_examples=300)
@given((ATOMS | ANYTHING).filter(lambda value: value is not None))
def test_every_grid_is_read_alike(value):
    grid = outcome(pc.Grid, value)
    assert outcome(lambda: pc.Crush(grid=value).grid) == grid
    if isinstance(grid, pc.Grid):
        assert pc.Grid(grid.to_list()) == grid
        assert pc.solve(value, 1).score == pc.solve(grid, 1).score
    else:
        assert outcome(pc.solve, value) == grid
        assert outcome(lambda: NumberCrushEnv(3).reset(options={"grid": value})) == grid


@given(ATOMS | ANYTHING)
def test_a_word_is_one_of_its_choices(value):
    word = value if isinstance(value, str) else ""
    if word in ("classic", "arcade"):
        assert pc.Crush(mode=value).mode == word
    else:
        with pytest.raises(
            pc.PokerCrushError if isinstance(value, str) else TypeError, match="mode"
        ):
            pc.Crush(mode=value)
    if value is not None:
        with pytest.raises(pc.PokerCrushError, match="render_mode"):
            NumberCrushEnv(render_mode=value)
        with pytest.raises(TypeError, match="options is a dict"):
            NumberCrushEnv(3).reset(options=value)


@settings(max_examples=300)
@given(ATOMS | ANYTHING)
def test_a_vector_takes_one_action_or_flag_for_each_game(value):
    envs, expected = started(NumberCrushVectorEnv(2, 3)), started(NumberCrushVectorEnv(2, 3))
    is_pair = isinstance(value, list | tuple) and len(value) == 2
    flags = [item is True for item in value] if is_pair else []
    if is_pair and all(flags):
        assert envs.reset(options={"reset_mask": value})[1]["_action_mask"].all()
        expected.reset()
    elif value is not None:
        with pytest.raises(REFUSAL, match="reset_mask"):
            envs.reset(options={"reset_mask": value})
    are_numbers = is_pair and all(is_whole(it) or it is True for it in value)
    if are_numbers and np.asarray(value).dtype.kind in "iu" and 0 <= min(value) <= max(value) < 12:
        assert repr(envs.step(value)) == repr(expected.step([int(it) for it in value]))
        return
    with pytest.raises(REFUSAL, match="action"):
        envs.step(value)
    assert repr(envs.step([0, 0])) == repr(expected.step([0, 0]))


GRID = "111/122"


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: pc.Grid(GRID)[2, 0], IndexError),
        (lambda: pc.Grid(GRID)[0, 2**64], IndexError),
        (lambda: pc.Grid(GRID)[0.5], TypeError),
        (lambda: pc.Grid(GRID).make_move((2**64, 0), "S"), pc.PokerCrushError),
        (lambda: pc.Grid(GRID).make_move((0, None), "S"), TypeError),
        (lambda: pc.Grid(GRID).make_move((0, 0), "\ud800"), pc.PokerCrushError),
        (lambda: pc.Grid(GRID).removal_in_row((0, -(10**30)), 3), pc.PokerCrushError),
        (lambda: pc.Grid(GRID).removal_in_column((0, 0), 2**63 - 1), pc.PokerCrushError),
        (lambda: pc.Grid(GRID).removal_in_column((0, 0), b"1"), TypeError),
        (lambda: pc.Move(5, 5, "A").to_action(3), pc.PokerCrushError),
        (lambda: pc.Move.from_action(0, (3, 3, 3)), pc.PokerCrushError),
        (lambda: solved(moves=10_001), pc.LimitError),
        (lambda: solved(time_limit=float("nan")), pc.PokerCrushError),
        (lambda: solved(time_limit="1"), TypeError),
    ],
)
def test_other_odd_arguments_are_refused(call, error):
    with pytest.raises(error):
        call()
