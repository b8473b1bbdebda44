"""The betting table for PettingZoo: `env(**options)` is an AEC environment of one hand."""

import operator
import random
from collections.abc import Iterable
from importlib import import_module
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._core.cards import Card
from ._core.sim import _run_seed
from ._core.table import Action, Table, View
from ._errors import PokerCrushError
from ._street import Street

try:
    from gymnasium import spaces

    pettingzoo = import_module("pettingzoo")
    wrappers = import_module("pettingzoo.utils")
except ImportError as _error:
    raise ImportError('pokercrush.zoo needs PettingZoo: pip install "pokercrush[zoo]"') from _error

__all__ = ["env"]

_FOLD, _CALL, _HALF_POT, _POT, _MOST, _STAND_PAT = range(6)
_RENDER_MODES = ("ansi", "human")
_MOST_ROUNDS = 5
# A seat's stack, its bet, and whether it is live, on the button and to act. Then, for each round,
# the chips that it put in, its raises and its discards.
_SEAT_SIZE = 5 + 3 * _MOST_ROUNDS


def _plane(cards: Iterable[Card]) -> NDArray[np.float32]:
    plane = np.zeros(52, np.float32)
    plane[[card.index for card in cards]] = 1
    return plane


def _round(street: Street) -> int:
    """Its number within its game, from 0."""
    streets = list(Street)
    firsts = map(streets.index, (Street.PREFLOP, Street.THIRD, Street.PREDRAW))
    return min(lead for first in firsts if (lead := streets.index(street) - first) >= 0)


def _observation(view: View) -> NDArray[np.float32]:
    """The view as numbers, with chips in big blinds and the seats from the viewer's own on."""
    count, unit = len(view.stacks), view.big_blind
    seats = np.zeros((count, _SEAT_SIZE), np.float32)
    seats[:, :2] = np.transpose([view.stacks, view.bets]) / unit
    seats[view.live, 2] = seats[view.button, 3] = 1
    seats[:, 4] = np.arange(count) == view.turn
    for seat, street, kind, amount, paid, _ in view._log:
        first = 5 + 3 * _round(street)
        thrown = amount if kind == "discard" else 0
        seats[seat, first : first + 3] += paid / unit, kind in ("bet", "raise"), thrown
    order = np.roll(np.arange(count), -view.seat)
    discards = (card for action in view.actions for card in action.cards or ())
    up_cards = view.up_cards if any(view.up_cards) else ()
    parts = [
        *map(_plane, (view.cards, view.board, discards)),
        np.arange(_MOST_ROUNDS) == _round(view.street),
        [view.pot / unit, view.options.call / unit],
        seats[order].ravel(),
        *(_plane(up_cards[seat]) for seat in order[: len(up_cards)]),
    ]
    return np.concatenate(parts, dtype=np.float32)


def _offered(view: View) -> dict[int, Action]:
    """The action that each legal number stands for."""
    options = view.options
    if view.turn != view.seat:
        return {}
    if options.max_discard is not None:
        cards = sorted(view.cards)
        return {
            _STAND_PAT + bits: Action(
                "discard", [it for n, it in enumerate(cards) if bits >> n & 1]
            )
            for bits in range(1 << len(cards))
            if bits.bit_count() <= options.max_discard
        }
    offered = {_FOLD: Action("fold")} if options.can_fold else {}
    totals = {_HALF_POT: view._pot_raise(0.5), _POT: view._pot_raise(1), _MOST: options.max_raise}
    raises = {number: Action("raise", total) for number, total in totals.items() if total}
    return {**offered, _CALL: Action("call"), **raises}


class _TableEnv(pettingzoo.AECEnv):  # type: ignore[misc, name-defined]
    """One hand at a `Table`, with an agent in each seat."""

    metadata = {  # noqa: RUF012
        "name": "pokercrush_table_v0",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None, options: dict[str, Any]) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise PokerCrushError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}")
        if "seed" in options:
            raise TypeError("env takes no seed: give it to reset(seed=...)")
        self.render_mode = render_mode
        self._table = table = Table(seed=0, **options)
        self._terms = {**table.to_dict()["terms"], "deck": options.get("deck")}
        self._seeds = random.Random(_run_seed(None))
        self.possible_agents = [f"player_{seat}" for seat in range(len(table.names))]
        self._actions = _STAND_PAT
        if table.street >= Street.PREDRAW:
            self._actions += 1 << len(table.hands[0])
        # No number is larger than all the chips, or than the raises that they could pay for.
        most = max(sum(self._terms["stacks"]), 5)
        size = len(_observation(table.view(0)))
        self.action_spaces = {it: spaces.Discrete(self._actions) for it in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, most, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Table:
        """A copy of the table, with its hidden cards."""
        return self._table.copy()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Deal `Table(seed=seed)`. Without a seed, the deal follows from the last one given."""
        chosen = self._seeds.getrandbits(53) if seed is None else _run_seed(seed)
        if seed is not None:
            self._seeds.seed(chosen)
        self._table = Table(seed=chosen, **self._terms)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What the agent's `View` holds, and a mask that is all 0 out of its turn."""
        view = self._table.view(self.possible_agents.index(agent))
        mask = np.zeros(self._actions, np.int8)
        mask[list(_offered(view))] = 1
        return {"observation": _observation(view), "action_mask": mask}

    def step(self, action: Any) -> None:
        """Act for the selected agent, which gives None once the hand is over."""
        if self._table.turn is None:
            self._was_dead_step(action)
            return
        number, view = operator.index(action), self._table.view(self._table.turn)
        if not 0 <= number < self._actions:
            raise PokerCrushError(f"an action is from 0 to {self._actions - 1}, not {number}")
        offered = _offered(view)
        if number not in offered:
            must_pay = view.options.can_fold and view.options.call > 0
            number = _STAND_PAT if _STAND_PAT in offered else _FOLD if must_pay else _CALL
        self._table.act(offered[number])
        self._pass_on()

    def _pass_on(self) -> None:
        table = self._table
        self.agent_selection = self.agents[table.turn or 0]
        if table.is_over:
            for agent, gain in zip(self.agents, table.payoffs, strict=True):
                self.rewards[agent], self.terminations[agent] = gain / table.big_blind, True
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as an onlooker sees it: returned for "ansi", and printed for "human"."""
        if self.render_mode == "human":
            print(self._table, end="\n\n")
        return str(self._table) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""


def env(*, render_mode: str | None = None, **options: Any) -> Any:
    """A PettingZoo AEC environment of one hand, with the `options` of `Table`.

    The actions are 0 to fold, 1 to call, and 2, 3 and 4 to raise half the pot, the pot and the
    most. In a draw, 5 + n throws the cards whose bits are set in n, from the lowest card.
    An observation holds "observation" and "action_mask", and rewards are in big blinds. An illegal
    action is a check if that is free, the bring-in, standing pat, or else a fold.
    """
    return wrappers.OrderEnforcingWrapper(_TableEnv(render_mode, options))
