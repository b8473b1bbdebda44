import copy
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.utils.env_checker import check_env, data_equivalence

import pokercrush as pc
import pokercrush.gym

pytestmark = pytest.mark.filterwarnings("error")

ID = "NumberCrush-v0"
both_modes = pytest.mark.parametrize("mode", ["classic", "arcade"])


def mostly_legal(masks, rng):
    return (masks * 0.01 + rng.random(masks.shape) ** 0.01).argmax(axis=-1)


def same(ours, theirs):
    return data_equivalence(ours, theirs, exact=True)


@both_modes
@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_the_checker_has_nothing_to_say(mode, render_mode):
    check_env(gymnasium.make(ID, mode=mode, render_mode=render_mode).unwrapped)


@both_modes
@pytest.mark.parametrize("size", [8, (3, 5), (9, 16), (33, 4)])
def test_an_episode_is_the_game_of_its_seed(mode, size):
    env, game = gymnasium.make(ID, size=size, mode=mode), pc.Crush(size, seed=5, mode=mode)
    observation, info = env.reset(seed=5)
    shape = game.grid.shape
    while True:
        assert observation in env.observation_space
        assert observation["grid"].tolist() == game.grid.to_list()
        assert observation["moves_left"].tolist() == [game.moves_left]
        legal = [move.to_action(shape) for move in game.legal_moves()]
        assert np.flatnonzero(info["action_mask"]).tolist() == legal
        assert same(env.unwrapped.action_masks(), info["action_mask"] == 1)
        assert env.unwrapped.game.history == game.history
        if game.is_over:
            break
        action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        assert reward == game.play(pc.Move.from_action(action, shape)).points
        assert (terminated, truncated) == (game.is_over, False)


def test_an_illegal_action_costs_a_move_and_changes_nothing():
    env, game = gymnasium.make(ID, mode="arcade", moves=3), pc.Crush(seed=1, mode="arcade")
    before, info = env.reset(seed=1)
    illegal = info["action_mask"].argmin()
    after, reward, terminated, *_ = env.step(illegal)
    assert same(after["grid"], before["grid"])
    assert (after["moves_left"][0], reward, terminated) == (2, 0, False)
    after, *_, info = env.step(game.hint().to_action(8))
    assert after["grid"].tolist() == game.play(game.hint()).grids[-1].to_list()
    after, _, terminated, _, info = env.step(info["action_mask"].argmin())
    assert terminated and not info["action_mask"].any()
    assert env.step(0)[0]["moves_left"][0] == 0


def test_bad_calls_are_refused_and_change_nothing():
    env = pokercrush.gym.NumberCrushEnv(size=3)
    with pytest.raises(pc.IllegalMoveError, match="reset"):
        env.step(0)
    env.reset(seed=1)
    for action, error in (12, pc.IllegalMoveError), (-1, pc.IllegalMoveError), (0.5, TypeError):
        with pytest.raises(error):
            env.step(action)
    for grid, words in ("12/21", "must be 3x3"), ("123/231/319", "candies=5"):
        with pytest.raises(pc.PokerCrushError, match=words):
            env.reset(seed=2, options={"grid": grid})
    env.game.play((0, 0), "E")
    assert (env.game.seed, env.game.moves_left) == (1, 20)
    for options in {"moves": 0}, {"render_mode": "human"}, {"num_envs": 0}, {"num_envs": 10**12}:
        with pytest.raises(pc.PokerCrushError):
            pokercrush.gym.NumberCrushVectorEnv(**options)


def test_a_given_grid_serves_one_episode():
    env = gymnasium.make(ID, size=3)
    observation, _ = env.reset(options={"grid": "112/341/..5"})
    assert observation["grid"].tolist() == [[1, 1, 2], [3, 4, 1], [0, 0, 5]]
    assert env.reset()[0]["grid"].all()


def test_later_episodes_have_seeds_of_their_own():
    env, seeds = gymnasium.make(ID), []
    for seed in 1, None, None, 2, None, 1, None:
        grid = env.reset(seed=seed)[0]["grid"]
        seeds.append(env.unwrapped.game.seed)
        assert pc.Crush(seed=seeds[-1]).grid == pc.Grid(grid)
    assert len(set(seeds)) == 5
    assert seeds[5:] == seeds[:2]


@both_modes
@pytest.mark.parametrize(
    ("size", "candies", "steps"),
    [(8, 5, None), (3, 9, -1), ((5, 11), 4, 5), (3, 3, 3), (4, 4, 4), (8, 5, 1)],
)
def test_the_vector_matches_gymnasium_s_own(mode, size, candies, steps):
    options = {"num_envs": 6, "size": size, "candies": candies, "moves": 4, "mode": mode}
    options["max_episode_steps"] = steps
    ours = gymnasium.make_vec(ID, **options)
    theirs = gymnasium.make_vec(ID, vectorization_mode="sync", **options)
    assert isinstance(ours, pokercrush.gym.NumberCrushVectorEnv)
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    rng = np.random.default_rng(0)
    for seed in 7, None, [9, 8, None, 6, 5, 4]:
        assert same(ours.reset(seed=seed), theirs.reset(seed=seed))
        for step in range(30):
            actions = mostly_legal(ours.action_masks(), rng)
            assert same(ours.step(actions), theirs.step(actions))
            if step % 7 == 3:
                chosen = np.arange(6) % 3 == step % 3
                assert same(*(it.reset(options={"reset_mask": chosen}) for it in (ours, theirs)))


def test_a_step_limit_truncates_and_is_kept_by_a_copy():
    envs = gymnasium.make_vec(ID, 2, max_episode_steps=2)
    envs.reset(seed=1)
    envs.step([0, 0])
    envs = pickle.loads(pickle.dumps(envs))
    steps = [envs.step([0, 0]) for _ in range(4)]
    assert [step[3].tolist() for step in steps] == [[cut] * 2 for cut in (True, False, False, True)]
    assert [step[0]["moves_left"][0, 0] for step in steps] == [18, 20, 19, 18]
    for steps, error in (0, pc.PokerCrushError), (2.5, TypeError), (True, TypeError):
        with pytest.raises(error, match="max_episode_steps"):
            gymnasium.make_vec(ID, 2, max_episode_steps=steps)


lone_and_vector = pytest.mark.parametrize(
    "make",
    [
        lambda: gymnasium.make(ID, mode="arcade"),
        lambda: gymnasium.make_vec(ID, 3, mode="arcade"),
        lambda: gymnasium.make_vec(ID, 3, mode="arcade", vectorization_mode="sync"),
    ],
    ids=["lone", "vector", "sync"],
)


def two_episodes(env, seed=None):
    seen = [env.reset(seed=seed)]
    for _ in range(3):
        seen.append(env.step(seen[-1][-1]["action_mask"].argmax(axis=-1)))
    return (*seen, env.reset())


@lone_and_vector
@pytest.mark.parametrize("read_first", [None, "np_random", "np_random_seed"])
def test_np_random_seed_replays_unseeded_episodes(make, read_first):
    env = make()
    early = read_first and getattr(env, read_first)
    episodes, seed = two_episodes(env), env.np_random_seed
    assert read_first != "np_random_seed" or early == seed
    assert same(two_episodes(env, seed), episodes)
    assert same(two_episodes(make(), seed), episodes)
    assert not same(two_episodes(make()), episodes)


def test_np_random_seed_follows_the_seeds_that_were_given():
    env, envs = gymnasium.make(ID), gymnasium.make_vec(ID, 3)
    for each in env, envs:
        two_episodes(each, 7)
        assert each.np_random_seed == 7
    envs.reset(seed=[3, None, 1])
    assert envs.np_random_seed == (3, 8, 1)
    env = gymnasium.make(ID)
    env.np_random = generator = np.random.default_rng(1)
    env.reset()
    assert (env.np_random, env.np_random_seed) == (generator, -1)


def test_copies_of_a_new_environment_play_other_games():
    env = gymnasium.make(ID)
    assert not same(copy.deepcopy(env).reset(), env.reset())


@lone_and_vector
def test_each_environment_has_metadata_of_its_own(make):
    changed, expected = make(), copy.deepcopy(make().metadata)
    changed.metadata["render_fps"] = 60
    changed.metadata["render_modes"].append("human")
    assert make().metadata == expected
    assert pokercrush.gym.NumberCrushEnv.metadata["render_modes"] == ["ansi", "rgb_array"]


def test_an_option_that_reset_does_not_read_is_named():
    for env, name in (gymnasium.make(ID), "reset_mask"), (gymnasium.make_vec(ID, 2), "gird"):
        with pytest.warns(UserWarning, match=f"reset ignores '{name}': it takes grid"):
            assert same(env.reset(seed=1, options={name: 1}), env.reset(seed=1))


def test_no_seed_flag_or_action_is_dropped():
    envs = gymnasium.make_vec(ID, 2)
    envs.reset(seed=1)
    for seeds in range(10**30), np.broadcast_to(1, 10**12), (1, 2, 3), [1, 2, 3], [1]:
        with pytest.raises(pc.PokerCrushError, match="seeds"):
            envs.reset(seed=seeds)
    with pytest.raises(pc.PokerCrushError, match=r"actions .* masked"):
        envs.step(np.ma.array([0, 1], mask=[False, True]))
    with pytest.raises(pc.PokerCrushError, match=r"reset_mask .* masked"):
        envs.reset(options={"reset_mask": np.ma.array([True, True], mask=[False, True])})


@pytest.mark.parametrize("count", [1, 3])
def test_arguments_may_be_broadcast_from_one_buffer(count):
    ours, plain, one = gymnasium.make_vec(ID, count), gymnasium.make_vec(ID, count), np.array(1)
    ones, grid = np.broadcast_to(one, count), np.broadcast_to(one, (8, 8))
    expected = plain.reset(seed=[1] * count, options={"grid": [[1] * 8] * 8})
    assert same(ours.reset(seed=ones, options={"grid": grid}), expected)
    assert same(ours.step(ones), plain.step([1] * count))


def test_one_bad_action_refuses_the_whole_step():
    envs = gymnasium.make_vec(ID, num_envs=3)
    envs.reset(seed=1)
    for actions in [0, 0, 112], [0, 0], [[0, 0, 0]]:
        with pytest.raises(pc.PokerCrushError):
            envs.step(actions)
    with pytest.raises(TypeError):
        envs.step([0.0, 1.0, 2.0])
    assert envs.step(np.zeros(6, ">u2")[::2])[0]["moves_left"].tolist() == [[19]] * 3


@both_modes
@pytest.mark.parametrize(
    "make", [gymnasium.make, lambda *id, **kw: gymnasium.make_vec(*id, 4, **kw)]
)
def test_copies_go_on_like_the_original(make, mode):
    env, rng = make(ID, mode=mode, moves=6).unwrapped, np.random.default_rng(1)
    env.reset(seed=3)
    for _ in range(12):
        copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        action = mostly_legal(env.action_masks(), rng)
        result = env.step(action)
        assert all(same(other.step(action), result) for other in copies)
    result = env.reset()
    assert all(same(other.reset(), result) for other in copies)


def test_a_vector_shared_by_threads_takes_each_step_whole():
    shared, alone = (gymnasium.make_vec(ID, 200, moves=50) for _ in range(2))
    shared.reset(seed=1)
    alone.reset(seed=1)
    actions = np.arange(200) % 112
    with ThreadPoolExecutor(4) as pool:
        steps = list(pool.map(shared.step, [actions] * 40))
    steps.sort(key=lambda step: -step[0]["moves_left"].sum())
    assert all(same(step, alone.step(actions)) for step in steps)


@both_modes
def test_the_usual_wrappers_work(mode):
    env = wrappers.RecordEpisodeStatistics(
        wrappers.FlattenObservation(gymnasium.make(ID, mode=mode))
    )
    observation, info = env.reset(seed=1)
    assert observation.tolist() == [*np.ravel(pc.Crush(seed=1, mode=mode).grid), 20]
    while "episode" not in info:
        *_, info = env.step(info["action_mask"].argmax())
    assert (info["episode"]["r"], info["episode"]["l"]) == (env.unwrapped.game.score, 20)

    envs = wrappers.vector.FlattenObservation(gymnasium.make_vec(ID, 3, mode=mode))
    envs = wrappers.vector.RecordEpisodeStatistics(envs)
    observations, info = envs.reset(seed=1)
    assert same(observations[0], observation)
    for steps in 20, 21:
        returns = 0
        for _ in range(steps):
            _, rewards, *_, info = envs.step(info["action_mask"].argmax(axis=1))
            returns += rewards
        assert same(info["episode"]["r"], returns)
        assert info["episode"]["l"].tolist() == [20] * 3


def test_frames_show_the_grid():
    env = gymnasium.make(ID, size=(3, 4), candies=9, render_mode="rgb_array")
    env.reset(options={"grid": "1234/5678/9.1."})
    tiles = [tile for row in np.split(env.render(), 3) for tile in np.split(row, 4, axis=1)]
    assert len({tile.tobytes() for tile in tiles}) == 10
    assert same(tiles[0], tiles[10])
    envs = gymnasium.make_vec(ID, 2, render_mode="ansi")
    envs.reset(seed=4)
    assert envs.render()[1] == f"{pc.Crush(seed=5)}\nscore 0, moves left 20\n"


def test_a_missing_gymnasium_gives_the_line_that_installs_it():
    code = "import sys; sys.modules['gymnasium'] = None; import pokercrush.gym"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install "pokercrush[gym]"' in result.stderr


def test_the_example_agent_beats_random_play():
    script = Path(__file__).parents[2] / "examples" / "train_agent.py"
    lines = subprocess.check_output([sys.executable, script], text=True).splitlines()
    (random, random_error), (trained, error) = (
        map(float, line.split()[1:4:2]) for line in lines[-2:]
    )
    assert trained - random > 5 * np.hypot(random_error, error)
