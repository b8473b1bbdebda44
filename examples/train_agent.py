"""Train a small Number Crush agent by policy gradient, with numpy alone.

The agent is told nothing about runs. For each swap it sees which cells near the two swapped ones
hold the number that would arrive, and how far up the grid the swap is. A linear policy learns
from the points which of those matter. Needs: pip install "pokercrush[gym]"
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import pokercrush as pc
import pokercrush.gym

Floats = NDArray[np.floating[Any]]

SIZE, MOVES, GAMES = 8, 20, 64
UPDATES, RATE = 40, 0.5
REACH = 2


def looks() -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
    """For each action: where the new number of each of its cells comes from, the cells in line
    with each, and its height. Cells are indexes into the padded, flat grid."""
    width = SIZE + 2 * REACH
    sources, lines, heights = [], [], []
    for action in range(2 * SIZE * (SIZE - 1)):
        move = pc.Move.from_action(action, SIZE)
        along, across = (1, width) if move.direction == "right" else (width, 1)
        first = (move.row + REACH) * width + move.col + REACH
        sources.append([first + along, first])
        lines.append(
            [
                [cell + k * step for step in (away, across, -across) for k in (1, 2)]
                for cell, away in ((first, -along), (first + along, along))
            ]
        )
        heights.append(1 - move.row / SIZE)
    return np.array(sources), np.array(lines), np.array(heights)


SOURCES, LINES, HEIGHTS = looks()
PAIRS = np.triu_indices(LINES.shape[-1])
FEATURES = len(PAIRS[0]) + 1


def features(grids: NDArray[np.int8]) -> Floats:
    """An array of (game, action, feature): the pairs of cells that match an arriving number."""
    flat = np.pad(grids, [(0, 0), (REACH, REACH), (REACH, REACH)]).reshape(len(grids), -1)
    arriving = flat[:, SOURCES, None]
    matches = (flat[:, LINES] == arriving) & (flat[:, SOURCES[:, ::-1], None] != arriving)
    pairs = matches[..., PAIRS[0]] & matches[..., PAIRS[1]]
    heights = np.broadcast_to(HEIGHTS, pairs.shape[:2])
    return np.dstack([pairs.sum(axis=2), heights])


def play(
    envs: gymnasium.vector.VectorEnv[Any, Any, Any], weights: Floats, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Play one game in each environment. Returns the scores, and the slope of the mean points."""
    observation, info = envs.reset(seed=int(rng.integers(2**50)))
    scores, slope = np.zeros(GAMES), np.zeros(FEATURES)
    playing = np.ones(GAMES, bool)
    for _ in range(MOVES):
        seen = features(observation["grid"])
        logits = np.where(info["action_mask"], seen @ weights, -1e9)
        chances = np.exp(logits - logits.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        actions = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)
        observation, rewards, terminated, _, info = envs.step(actions)
        rewards = rewards * playing
        surprise = seen[np.arange(GAMES), actions] - np.einsum("ga,gaf->gf", chances, seen)
        slope += (rewards - rewards.mean()) * playing @ surprise
        scores += rewards
        playing &= ~terminated
    return scores, slope / (GAMES * MOVES)


def main() -> None:
    envs = gymnasium.make_vec("NumberCrush-v0", num_envs=GAMES, size=SIZE, moves=MOVES)
    rng = np.random.default_rng(0)
    weights = np.zeros(FEATURES)
    for update in range(UPDATES):
        scores, slope = play(envs, weights, rng)
        weights += RATE * slope
        if update % 10 == 0:
            print(f"update {update:3}: mean score {scores.mean():.1f}")
    # With no weights, every legal swap is equally likely.
    for name, policy in ("random", np.zeros(FEATURES)), ("trained", weights):
        scores = np.concatenate([play(envs, policy, rng)[0] for _ in range(5)])
        print(f"{name}: {scores.mean():.1f} +/- {scores.std() / np.sqrt(len(scores)):.1f} points")


if __name__ == "__main__":
    main()
