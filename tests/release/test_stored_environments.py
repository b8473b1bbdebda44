"""A whole environment that was pickled in the middle of an episode opens, and goes on.

Run this file to add the environments that the fixture lacks. The first two were stored by the
release of format 1.
"""

import base64
import json
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import pokercrush.gym  # noqa: F401

FIXTURE = Path(__file__).with_name("environments.jsonl")

# The bytes hold Gymnasium's and numpy's objects too, which their older versions cannot open.
pytestmark = pytest.mark.once


def new(name):
    if name == "table":
        from pokercrush import zoo

        env = zoo.env(variant="draw", players=3)
    elif name.startswith("vector of "):
        env = gymnasium.make_vec(name.removeprefix("vector of "), 2, moves=3).unwrapped
    else:
        env = gymnasium.make(name, moves=3).unwrapped
    env.reset(seed=1)
    step(env)
    return env


NAMES = [f"{kind}NumberCrush{game}-v0" for game in ("", "Level") for kind in ("", "vector of ")]
NAMES.append("table")


def step(env):
    """Plays the last legal action, and gives what could be seen before or after it."""
    if hasattr(env, "agents"):
        observation, reward, is_over, *_ = env.last()
        env.step(None if is_over else np.flatnonzero(observation["action_mask"])[-1])
        if not env.agents:
            env.reset()
    else:
        masks = env.action_masks()
        last = masks.shape[-1] - 1 - masks[..., ::-1].argmax(axis=-1)
        observation, reward, is_over, *_ = env.step(last)
        if is_over is True:
            env.reset()
    return [{key: it.tolist() for key, it in observation.items()}, np.asarray(reward).tolist()]


@pytest.mark.parametrize("name", NAMES)
def test_a_stored_environment_goes_on_into_its_next_episodes(name):
    stored = dict(map(json.loads, FIXTURE.read_text().splitlines()))
    opened, fresh = pickle.loads(base64.b64decode(stored[name])), new(name)
    assert [step(opened) for _ in range(30)] == [step(fresh) for _ in range(30)]


if __name__ == "__main__":
    known = dict(map(json.loads, FIXTURE.read_text().splitlines()))
    with FIXTURE.open("a") as file:
        for name in (name for name in NAMES if name not in known):
            stored = base64.b64encode(pickle.dumps(new(name), protocol=4)).decode()
            print(json.dumps([name, stored]), file=file, flush=True)
