"""Steps a second of the Gymnasium environments, beside tile-match-gym.

The peer pins an old numba and numpy, so it runs in a virtual environment of its own, which this
script makes on first use. Both sides play on 8x8 with five numbers and 20 moves, by random legal
actions: first with no special tiles, as in arcade mode, and then with all that each has, as in a
level. The time covers `step` with its mask; choosing is left out. Our time includes the resets, and
the peer's does not.
"""

import subprocess
import sys
import time
import venv
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from harness import heading, table

import pokercrush as pc
import pokercrush.gym

PEER = "tile-match-gym==1.0.6"
PEER_HOME = Path(__file__).resolve().parent.parent / ".venvs" / "tile-match-gym"
MOVES = 20
# Our environment and its keywords, by the argument that chooses the peer's special tiles.
GAMES: dict[str, tuple[str, dict[str, Any]]] = {
    "arcade": ("NumberCrush-v0", {"size": 8, "candies": 5, "moves": MOVES, "mode": "arcade"}),
    "level": ("NumberCrushLevel-v0", {"level": pc.Level(["?" * 8] * 8, moves=MOVES, candies=5)}),
}
ROUNDS = 5

# Answers each line of input with its seconds a step, over 30 games.
PEER_SCRIPT = """
import random, sys, time
from tile_match_gym.tile_match_env import TileMatchEnv

specials = ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"]
env = TileMatchEnv(8, 8, 5, 20, *(specials if sys.argv[1] == "level" else ([], [])), seed=0)
choose = random.Random(0).choice
for _ in sys.stdin:
    seconds = steps = 0
    for game in range(30):
        _, info = env.reset()
        while info["effective_actions"]:
            action = choose(info["effective_actions"])
            start = time.perf_counter()
            *_, info = env.step(action)
            seconds += time.perf_counter() - start
            steps += 1
    print("seconds", seconds / steps, flush=True)
"""


def peer_python() -> Path:
    """The interpreter of the peer's environment, which is made if it is missing."""
    python = PEER_HOME / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    ready = PEER_HOME / PEER
    if not ready.exists():
        venv.create(PEER_HOME, clear=True, with_pip=True)
        installs = [[PEER]]
        if sys.version_info >= (3, 13):  # The pinned numba has no build for it.
            installs = [["--no-deps", PEER], ["gymnasium", "numba", "pygame-ce"]]
        pip = [str(python), "-m", "pip", "install", "--quiet", "--no-warn-conflicts"]
        for arguments in installs:
            subprocess.run([*pip, *arguments], check=True)
        ready.touch()
    return python


def random_legal(masks: Any, rng: np.random.Generator) -> Any:
    """A legal action for each mask, where there is one."""
    return (masks * (1 + rng.random(masks.shape))).argmax(axis=-1)


def single(game: str, games: int) -> Callable[[], float]:
    """A timer of one unwrapped environment, which replays actions that were chosen before."""
    env = gymnasium.make(GAMES[game][0], **GAMES[game][1]).unwrapped
    rng = np.random.default_rng(0)
    actions = []
    info = env.reset(seed=0)[1]
    for _ in range(games * MOVES):
        actions.append(int(random_legal(info["action_mask"], rng)))
        _, _, terminated, _, info = env.step(actions[-1])
        if terminated:
            info = env.reset()[1]

    def seconds_a_step() -> float:
        env.reset(seed=0)
        start = time.perf_counter()
        for action in actions:
            if env.step(action)[2]:
                env.reset()
        return (time.perf_counter() - start) / len(actions)

    return seconds_a_step


def vector(game: str, count: int, games: int) -> Callable[[], float]:
    """The same for a vector. Its resetting steps take time, but do not count as steps."""
    envs = gymnasium.make_vec(GAMES[game][0], num_envs=count, **GAMES[game][1])
    rng = np.random.default_rng(0)
    batches = []
    info = envs.reset(seed=0)[1]
    for _ in range(games * (MOVES + 1)):
        batches.append(random_legal(info["action_mask"], rng))
        info = envs.step(batches[-1])[4]

    def seconds_a_step() -> float:
        envs.reset(seed=0)
        start = time.perf_counter()
        for actions in batches:
            envs.step(actions)
        return (time.perf_counter() - start) / (count * games * MOVES)

    return seconds_a_step


def compared(game: str) -> list[list[str]]:
    """The table's rows for one of the `GAMES`."""
    command = [str(peer_python()), "-c", PEER_SCRIPT, game]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as peer:

        def peer_seconds_a_step() -> float:
            assert peer.stdin and peer.stdout
            print(file=peer.stdin, flush=True)
            for line in peer.stdout:
                if line.startswith("seconds"):
                    return float(line.split()[1])
            raise SystemExit(f"{PEER} failed: remove {PEER_HOME} to have it installed again")

        peer_seconds_a_step()  # numba compiles in the first round
        timers = [peer_seconds_a_step, single(game, 3000), vector(game, 1024, 20)]
        rounds = [[timer() for timer in timers] for _ in range(ROUNDS)]
    theirs, *ours = (min(column) for column in zip(*rounds, strict=True))
    names = ["one environment, unwrapped", "1,024 environments"]
    return [
        [
            f"{game}, {name}",
            f"{1 / seconds:,.0f}",
            f"{1 / theirs:,.0f}",
            f"{theirs / seconds:,.0f}×",
        ]
        for name, seconds in zip(names, ours, strict=True)
    ]


def main() -> None:
    rows = [row for game in GAMES for row in compared(game)]
    heading(f"Gymnasium steps, beside {PEER.replace('==', ' ')}", "gymnasium")
    table(["work", "steps a second", "tile-match-gym", "ratio"], rows)


if __name__ == "__main__":
    main()
