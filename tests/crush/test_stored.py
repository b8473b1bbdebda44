"""What must hold in every release: the games of a seed, and pickles."""

import copy
import pickle

import pytest
from crush.odd_values import ANYTHING
from hypothesis import given, settings
from hypothesis import strategies as st

import pokercrush as pc
from pokercrush.gym import NumberCrushEnv, NumberCrushVectorEnv


def played(mode, moves=3):
    game = pc.Crush((4, 5), 4, 30, seed=1, mode=mode)
    turns = [game.play(game.legal_moves()[0]) for _ in range(moves)]
    return game, turns[-1]


def samples():
    return {
        "Grid": pc.Grid("123/45."),
        "Move": pc.Move(1, 2, "up"),
        "Run": pc.Run((1, 2), 3, 4, True),
        "classic Crush": played("classic")[0],
        "arcade Crush": played("arcade")[0],
        "classic Turn": played("classic")[1],
        "arcade Turn": played("arcade")[1],
        "Solution": pc.solve("1121"),
    }


def behaviour(thing):
    """All that can be seen of an object; for a game, its past and its future too."""
    if not isinstance(thing, pc.Crush):
        return type(thing), thing, str(thing), repr(thing)
    game, seen = thing.copy(), [thing.seed, thing.mode, thing.candies, thing.history]
    while not game.is_over:
        seen.append(game.play(game.legal_moves()[-1]).to_dict())
    while game.history:
        seen.append((game.undo(), game.grid, game.score, game.moves_left))
    return seen


def test_golden_grids():
    assert repr(pc.Grid.random((3, 6), seed=0)) == "Grid('223131/552121/112342')"
    assert repr(pc.Grid.random(4, 9, seed=2**64 - 1)) == "Grid('4993/6485/6846/9133')"
    assert repr(pc.Grid.random(4, 3, seed=7, allow_runs=True)) == "Grid('1132/3231/3111/3121')"
    assert pc.Crush(seed=1).grid == pc.Grid.random(seed=1)


@pytest.mark.parametrize(
    ("options", "score", "grid"),
    [
        ({"size": (4, 5), "candies": 4, "seed": 1}, 301, "24314/13441/23323/12134"),
        # Nearly every move here ends in a redraw, and so does the start.
        ({"size": 3, "candies": 9, "seed": 2}, 306, "276/522/642"),
    ],
)
def test_golden_arcade_games(options, score, grid):
    game = pc.Crush(**options, mode="arcade")
    while not game.is_over:
        game.play(game.legal_moves()[0])
    assert (game.score, game.grid) == (score, pc.Grid(grid))


def test_golden_episode_seeds():
    env = NumberCrushEnv()
    env.reset(seed=1)
    env.reset()
    assert env.game.seed == 3767723235989368


# Format 1, as `restore` takes it.
STORED = {
    "Grid": (1, "Grid", "123/45."),
    "Move": (1, "Move", 1, 2, "up"),
    "Run": (1, "Run", 1, 2, 3, 4, True),
    "classic Crush": (
        1,
        "Crush",
        "classic",
        4,
        1,
        ("43131/34311/42122/13243", 30, 0),
        [(0, 0, "right"), (0, 0, "right"), (0, 0, "right")],
    ),
    "arcade Crush": (
        1,
        "Crush",
        "arcade",
        4,
        1,
        ("43131/34311/42122/13243", 30, 0),
        [(1, 0, "right"), (1, 2, "right"), (1, 2, "right")],
    ),
    "classic Turn": (1, "Turn", "43131/34311/42122/13243", (0, 0, "right"), None),
    "arcade Turn": (1, "Turn", "13231/22421/13342/42113", (1, 2, "right"), (4, 2611496832071335)),
    "Solution": (1, "Solution", "1121", [(0, 2, "right")], True),
}


@pytest.mark.parametrize("name", STORED)
def test_stored_objects_of_the_first_release_still_open(name):
    assert behaviour(pc._stored.restore(*STORED[name])) == behaviour(samples()[name])


@pytest.mark.parametrize("name", STORED)
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_behaves_like_the_original(name, clone):
    thing = samples()[name]
    assert behaviour(clone(thing)) == behaviour(thing)
    if not isinstance(thing, pc.Grid | pc.Crush):
        assert hash(clone(thing)) == hash(thing)


def damaged(value, data):
    """`value` with one of its parts, at any depth, replaced."""
    if isinstance(value, tuple | list) and value and data.draw(st.integers(0, 4)):
        place = data.draw(st.integers(0, len(value) - 1))
        return type(value)([*value[:place], damaged(value[place], data), *value[place + 1 :]])
    return data.draw(ANYTHING)


def assert_numbers_kept(given, kept):
    """A whole number that was let in must not have been bent to fit."""
    if type(given) is type(kept) is int:
        assert given == kept
    elif isinstance(given, tuple | list) and isinstance(kept, tuple | list):
        for parts in zip(given, kept, strict=False):
            assert_numbers_kept(*parts)


@settings(max_examples=600)
@given(st.sampled_from(list(STORED.values())), st.data())
def test_a_damaged_pickle_is_refused_or_gives_a_sound_object(stored, data):
    state = damaged(stored[2:], data)
    state = state if isinstance(state, tuple) else (state,)
    try:
        thing = pc._stored.restore(*stored[:2], *state)
    except pc.PokerCrushError as error:
        assert str(error).startswith(f"this stored {stored[1]} is damaged: ")
        assert repr(state) != repr(stored[2:])
        return
    assert type(thing).__name__ == stored[1]
    assert_numbers_kept(state, thing.__reduce__()[1][2:])
    assert behaviour(pickle.loads(pickle.dumps(thing))) == behaviour(thing)


def test_a_stored_game_with_an_illegal_history_is_refused():
    *start, history = STORED["arcade Crush"]
    with pytest.raises(pc.PokerCrushError, match=r"damaged.*off the"):
        pc._stored.restore(*start, [*history, (0, 0, "up")])


def stepped(env, *actions):
    env.reset(seed=1)
    for action in actions:
        env.step(action)
    return env


def environments():
    """Each has played a legal action and an illegal one."""
    options = {"size": (4, 5), "candies": 4, "moves": 4, "mode": "arcade"}
    return {
        "lone": stepped(NumberCrushEnv(**options), 4, 0),
        "vector": stepped(NumberCrushVectorEnv(1, **options), [4], [0]),
    }


def future(env):
    """The steps of an environment, into its next episodes."""
    seen = []
    for step in range(12):
        observation, *result, _ = env.step(env.action_masks().argmax(axis=-1))
        assert observation in env.observation_space
        seen.append(repr((observation, result)))
        if step == 6:
            env.reset()
    return seen


def stored_environment(name):
    start, after = "43131/34311/42122/13243", "13131/23311/12122/43243"
    vector_size, game = {
        "lone": (None, (1, (start, 3, 0), [(1, 0, "right")])),
        "vector": (1, (1, (after, 2, 24), [])),
    }[name]
    game = pc._stored.restore(1, "Crush", "arcade", 4, *game)
    return (4, 5), 4, 4, "arcade", vector_size, [(1, 0, game, 1, False)]


@pytest.mark.parametrize("name", ["lone", "vector"])
def test_stored_environments_of_the_first_release_go_on(name):
    env = environments()[name]
    assert env._episodes.__reduce__()[1][:2] == (pc._stored.FORMAT_VERSION, "_Episodes")
    env._episodes = pc._stored.restore(1, "_Episodes", *stored_environment(name))
    assert future(env) == future(environments()[name])


@settings(max_examples=300)
@given(st.sampled_from(["lone", "vector"]), st.data())
def test_a_damaged_environment_is_refused_or_plays_on(name, data):
    *kind, games = stored_environment(name)
    env = environments()[name]
    games = damaged(games, data)
    try:
        env._episodes = pc._stored.restore(1, "_Episodes", *kind, games)
    except pc.PokerCrushError as error:
        assert str(error).startswith("this stored _Episodes is damaged: ")
        return
    assert_numbers_kept(games, env._episodes.__reduce__()[1][-1])
    if games:
        assert future(copy.deepcopy(env)) == future(env)
    else:
        with pytest.raises(pc.IllegalMoveError, match="no game yet"):
            future(env)


@pytest.mark.parametrize(
    "game",
    [
        pc.Crush((4, 5), 4, 9, mode="arcade"),
        pc.Crush((5, 4), 4, 2, mode="arcade"),
        pc.Crush((4, 5), 4, 2),
    ],
    ids=["moves", "shape", "mode"],
)
def test_a_stored_environment_refuses_a_game_of_another_kind(game):
    *kind, _ = stored_environment("lone")
    with pytest.raises(pc.PokerCrushError, match="damaged"):
        pc._stored.restore(1, "_Episodes", *kind, [(1, 0, game, 0, False)])
