"""Number Crush for Gymnasium. Importing this registers `NumberCrush-v0` and `NumberCrushLevel-v0`.

Then `gymnasium.make` gives one game, and `gymnasium.make_vec` many. The first takes the keywords
`size`, `candies`, `moves`, `mode` and `render_mode`, and the second `level`, `moves` and
`render_mode`.
"""

import copy
import operator
import sys
import warnings
from collections.abc import Mapping
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._core.crush import Crush, Level, _Episodes, levels
from ._core.sim import _run_seed
from ._errors import PokerCrushError
from ._frames import RENDER_MODES, check_render_mode, frame

try:
    import gymnasium
    from gymnasium import spaces
    from gymnasium.utils import seeding
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
except ImportError as _error:
    raise ImportError(
        'pokercrush.gym needs Gymnasium 1.1 or later: pip install "pokercrush[gym]"'
    ) from _error

__all__ = ["NumberCrushEnv", "NumberCrushVectorEnv"]

_Observation: TypeAlias = dict[str, NDArray[Any]]
_Info: TypeAlias = dict[str, Any]
_Flags: TypeAlias = NDArray[np.bool_]

# What Gymnasium gives as the seed once a program has set `np_random` itself.
_OWN_GENERATOR = -1
_HIGHEST_KIND = 6


def _observation_space(episodes: _Episodes) -> spaces.Space[Any]:
    moves_left = spaces.Box(0, episodes.moves, (1,), np.int32)
    if episodes.level is None:
        grid = spaces.Box(0, episodes.candies, episodes.shape, np.int8)
        return spaces.Dict(grid=grid, moves_left=moves_left)
    highest = np.array([episodes.candies, _HIGHEST_KIND, 1], np.int8)[:, None, None]
    # Gymnasium warns of a Box whose bounds are equal.
    goals = np.array(episodes.level._goal_array, np.int32).clip(min=1)
    return spaces.Dict(
        grid=spaces.Box(0, np.tile(highest, episodes.shape), dtype=np.int8),
        moves_left=moves_left,
        goals=spaces.Box(0, goals, dtype=np.int32),
    )


def _level_episodes(level: Level | None, moves: int | None, count: int | None) -> _Episodes:
    level = levels()[0] if level is None else level
    game = Crush(level=level, seed=0) if moves is None else Crush(level=level, moves=moves, seed=0)
    return _Episodes(game.grid.shape, game.candies, game.moves_left, game.mode, count, level)


def _action_masks(episodes: _Episodes) -> _Flags:
    masks: NDArray[np.int8] = episodes.observe()[1]["action_mask"]
    return masks.view(np.bool_)


def _options(options: object, *names: str) -> list[Any]:
    """The named options of a reset, or None for each that is missing."""
    if options is None:
        return [None] * len(names)
    if not isinstance(options, Mapping):
        raise TypeError(f"options is a dict or None, not {type(options).__name__}")
    if unknown := [name for name in options if name not in names]:
        # Not an error, since a wrapper may have options of its own.
        listed = ", ".join(map(repr, unknown))
        warnings.warn(f"reset ignores {listed}: it takes {', '.join(names)}", stacklevel=3)
    return [options.get(name) for name in names]


def _step_limit(steps: SupportsIndex | None) -> int | None:
    """`max_episode_steps`, where -1 means no limit, as it does to `gymnasium.make`."""
    if steps is None:
        return None
    if isinstance(steps, bool) or not isinstance(steps, SupportsIndex):
        raise TypeError(f"max_episode_steps is a whole number, not {type(steps).__name__}")
    limit = operator.index(steps)
    if limit < 1 and limit != -1:
        raise PokerCrushError(f"max_episode_steps must be at least 1, not {limit}")
    return None if limit == -1 else min(limit, sys.maxsize)


class _Seeded:
    """Keeps Gymnasium's seed and the games' seeds the same."""

    _episodes: _Episodes
    _np_random: np.random.Generator | None
    _np_random_seed: int | None

    @property
    def np_random_seed(self) -> Any:
        """The seed with which `reset` replays the episodes since the last seed, or since the start.

        It is a tuple for a vector whose games have seeds of their own.
        """
        if self._np_random_seed == _OWN_GENERATOR:
            return _OWN_GENERATOR
        if seeds := self._episodes.first_seeds():
            is_one_seed = seeds == list(range(seeds[0], seeds[0] + len(seeds)))
            return seeds[0] if is_one_seed else tuple(seeds)
        # Gymnasium draws seeds of 128 bits, which no game takes.
        if self._np_random_seed is None or self._np_random_seed >= 2**64:
            self._np_random, self._np_random_seed = seeding.np_random(_run_seed(None))
        return self._np_random_seed

    def _seed_to_use(self, seed: Any) -> Any:
        """A first reset without a seed takes `np_random_seed`, which may have been read already."""
        is_first = seed is None and not self._episodes.has_started
        return self.np_random_seed if is_first and self._np_random_seed != _OWN_GENERATOR else seed


class NumberCrushEnv(_Seeded, gymnasium.Env[_Observation, SupportsIndex]):
    """One game of Number Crush. The reward is the points, and every ending is `terminated`.

    An observation is `{"grid", "moves_left"}`. Actions number the swaps to the right row by row,
    then the swaps down. An illegal one costs a move and changes nothing.
    """

    metadata = {"render_modes": [*RENDER_MODES], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        size: int | tuple[int, int] = 8,
        candies: int = 5,
        moves: int = 20,
        mode: str = "classic",
        render_mode: str | None = None,
    ) -> None:
        self._set_up(_Episodes(size, candies, moves, mode, None), render_mode)

    def _set_up(self, episodes: _Episodes, render_mode: str | None) -> None:
        self._episodes = episodes
        self.metadata = copy.deepcopy(self.metadata)
        self.render_mode = check_render_mode(render_mode)
        self.observation_space = _observation_space(episodes)
        self.action_space = spaces.Discrete(self._episodes.actions)

    @property
    def game(self) -> Crush:
        """A copy of the game, to look at, ask for a hint, or solve."""
        return self._episodes.games()[0]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, _Info]:
        """Start `Crush(seed=seed)`, or without a seed the next episode of the last one.

        `options={"grid": ...}` starts from a grid that fits the observation space.
        """
        (grid,), seed = _options(options, "grid"), self._seed_to_use(seed)
        self._episodes.reset(seed, None, grid)
        super().reset(seed=None if seed is None else int(seed))
        return self._episodes.observe()

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, _Info]:
        """Play one action."""
        return self._episodes.step(action)

    def action_masks(self) -> _Flags:
        """Which actions are legal now."""
        return _action_masks(self._episodes)

    def render(self) -> Any:
        """The game as text ("ansi") or as an image ("rgb_array")."""
        return None if self.render_mode is None else frame(self.game, self.render_mode)


class NumberCrushVectorEnv(_Seeded, VectorEnv[_Observation, Any, NDArray[Any]]):
    """Many games of Number Crush in one native call. A game restarts on the step after its end.

    With `max_episode_steps`, an episode is `truncated` at that step.
    """

    # For environments that were pickled without one.
    _most_steps: int | None = None

    metadata = copy.deepcopy(NumberCrushEnv.metadata) | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        size: int | tuple[int, int] = 8,
        candies: int = 5,
        moves: int = 20,
        mode: str = "classic",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        # Before the engine, to which None would mean a lone game.
        self.num_envs = operator.index(num_envs)
        self._set_up(
            _Episodes(size, candies, moves, mode, num_envs), render_mode, max_episode_steps
        )

    def _set_up(self, episodes: _Episodes, render_mode: str | None, most_steps: int | None) -> None:
        self._episodes, self._most_steps = episodes, _step_limit(most_steps)
        self.metadata = copy.deepcopy(self.metadata)
        self.render_mode = check_render_mode(render_mode)
        self.single_observation_space = _observation_space(episodes)
        self.single_action_space = spaces.Discrete(self._episodes.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | list[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[_Observation, _Info]:
        """Start every game: from the seeds `seed + i`, or from a list of seeds.

        `options` may hold a "grid" to start from, and a "reset_mask" of the games to start.
        """
        grid, chosen = _options(options, "grid", "reset_mask")
        if chosen is not None:
            chosen = self._one_each(chosen, "reset_mask", "b", "bools")
        seeds = self._seed_to_use(seed)
        if isinstance(seeds, tuple | range | np.ndarray):
            if len(seeds[: self.num_envs + 1]) > self.num_envs:
                raise PokerCrushError(f"there are more seeds than the {self.num_envs} environments")
            seeds = list(seeds)
        self._episodes.reset(seeds, None if chosen is None else chosen.tolist(), grid)
        if seeds is not None and not isinstance(seeds, list):
            super().reset(seed=int(seeds))
        observations, info = self._episodes.observe()
        if chosen is not None:
            # As in Gymnasium's own vectors, the info is only of the games that were reset.
            info["action_mask"][~chosen] = 0
            info["_action_mask"][~chosen] = False
        return observations, info

    def step(self, actions: Any) -> tuple[_Observation, NDArray[np.float64], _Flags, _Flags, _Info]:
        """Play one action in each game. One that has just ended ignores it, and starts again."""
        actions = self._one_each(actions, "actions", "iu", "integers")
        return self._episodes.step_all(actions.astype(np.int64), self._most_steps)

    def action_masks(self) -> _Flags:
        """Which actions are legal now, a row for each game."""
        return _action_masks(self._episodes)

    def render(self) -> tuple[Any, ...] | None:
        """A frame for each game."""
        if self.render_mode is None:
            return None
        return tuple(frame(game, self.render_mode) for game in self._episodes.games())

    def _one_each(self, values: Any, name: str, kinds: str, kind_name: str) -> NDArray[Any]:
        if hasattr(values, "recordmask") and np.ma.is_masked(values):
            raise PokerCrushError(f"{name} must have a value for each game, but some are masked")
        try:
            array = np.asarray(values)
        except ValueError as error:
            raise PokerCrushError(f"{name} must have shape ({self.num_envs},): {error}") from None
        if array.dtype.kind not in kinds:
            raise TypeError(f"{name} must be {kind_name}, not {array.dtype}")
        if array.shape != (self.num_envs,):
            raise PokerCrushError(f"{name} must have shape ({self.num_envs},), not {array.shape}")
        return array


class _LevelEnv(NumberCrushEnv):
    """One game of a level, by default the first of `levels()`.

    An observation is `{"grid", "moves_left", "goals"}`. The grid has three planes: number, kind
    and jelly. The goals are what is left of the score, of each number from 1 to 9, of the jelly
    and of the crates.
    """

    def __init__(
        self, level: Level | None = None, moves: int | None = None, render_mode: str | None = None
    ) -> None:
        self._set_up(_level_episodes(level, moves, None), render_mode)


class _LevelVectorEnv(NumberCrushVectorEnv):
    """Many games of one level in one native call."""

    def __init__(
        self,
        num_envs: int = 1,
        level: Level | None = None,
        moves: int | None = None,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self.num_envs = operator.index(num_envs)
        self._set_up(_level_episodes(level, moves, num_envs), render_mode, max_episode_steps)


for _name, _start in (("NumberCrush-v0", "NumberCrush"), ("NumberCrushLevel-v0", "_Level")):
    if _name not in gymnasium.registry:
        gymnasium.register(
            _name,
            entry_point=f"pokercrush.gym:{_start}Env",
            vector_entry_point=f"pokercrush.gym:{_start}VectorEnv",
        )
