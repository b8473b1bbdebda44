"""The betting table beside OpenSpiel, pokerkit and pokers, on hands that six players call down."""

import os
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count

import pokerkit
import pokers
import pyspiel  # type: ignore[import-not-found]
from harness import heading, side_by_side, table

import pokercrush as pc

PLAYERS, STACK, BLINDS = 6, 200, (1, 2)
ACTIONS = 4 * PLAYERS

# No run repeats another's deals.
SEEDS = count()

SPIEL_CALL = 1
SPIEL_GAME = pyspiel.load_game(
    "universal_poker",
    {
        "betting": "nolimit",
        "numPlayers": PLAYERS,
        "numRounds": 4,
        "blind": "1 2 0 0 0 0",
        "firstPlayer": "3 1 1 1",
        "numSuits": 4,
        "numRanks": 13,
        "numHoleCards": 2,
        "numBoardCards": "0 3 1 1",
        "stack": " ".join([str(STACK)] * PLAYERS),
        # Its quickest setting: with every size allowed, it lists them all at each turn.
        "bettingAbstraction": "fcpa",
    },
)


def ours() -> int:
    """Each of these plays one hand to its payoffs, and returns how many actions it took."""
    hand, actions = pc.Table("holdem", PLAYERS, stacks=STACK, blinds=BLINDS, seed=next(SEEDS)), 0
    while not hand.is_over:
        hand.call()
        actions += 1
    assert sum(hand.payoffs) == 0
    return actions


def open_spiel() -> int:
    # Dealing from a sample of our own spares it the listing of its chance outcomes.
    state, cards, actions = SPIEL_GAME.new_initial_state(), random.sample(range(52), 17), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(cards.pop())
        else:
            state.apply_action(SPIEL_CALL)
            actions += 1
    assert abs(sum(state.returns())) < 1e-6
    return actions


def with_pokerkit() -> int:
    automations, actions = tuple(pokerkit.Automation), 0
    state = pokerkit.NoLimitTexasHoldem.create_state(
        automations, True, 0, BLINDS, 2, STACK, PLAYERS
    )
    while state.status:
        state.check_or_call()
        actions += 1
    assert sum(state.payoffs) == 0
    return actions


def with_pokers() -> int:
    state, actions = pokers.State.from_seed(PLAYERS, PLAYERS - 1, *BLINDS, STACK, next(SEEDS)), 0
    call, check = pokers.Action(pokers.ActionEnum.Call), pokers.Action(pokers.ActionEnum.Check)
    while not state.final_state:
        state = state.apply_action(
            check if pokers.ActionEnum.Check in state.legal_actions else call
        )
        actions += 1
    assert state.status == pokers.StateStatus.Ok
    return actions


@contextmanager
def no_output() -> Iterator[None]:
    """pokers prints each showdown, from Rust."""
    kept = os.dup(1)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 1)
    try:
        yield
    finally:
        os.dup2(kept, 1)
        os.close(kept)


def driven(play: Callable[[], int], hands: int) -> None:
    for _ in range(hands):
        assert play() == ACTIONS


def simulated(strategy: object, hands: int) -> None:
    terms = {"players": PLAYERS, "stacks": STACK, "blinds": BLINDS}
    pc.simulate("table", strategy, hands, seed=next(SEEDS), threads=1, progress=False, **terms)  # type: ignore[arg-type]


def main() -> None:
    heading("Six-player no-limit hands, on one thread", "open_spiel", "pokerkit", "pokers")
    works: dict[str, tuple[Callable[[int], None], int]] = {
        "OpenSpiel's `universal_poker`": (partial(driven, open_spiel), 300),
        "pokerkit": (partial(driven, with_pokerkit), 5),
        "pokers": (partial(driven, with_pokers), 100),
        "`Table`, action by action": (partial(driven, ours), 5_000),
        "`simulate`, with a Python function": (partial(simulated, lambda view: "call"), 2_000),
        "`simulate`": (partial(simulated, "call"), 30_000),
    }
    with no_output():
        times = side_by_side(*(partial(work, hands) for work, hands in works.values()), rounds=21)
    rates = [hands / time for (_, hands), time in zip(works.values(), times, strict=True)]
    rows = [
        (name, f"{rate:,.0f}", f"{rate / rates[0]:.3g}", f"{rate / rates[1]:,.0f}")
        for name, rate in zip(works, rates, strict=True)
    ]
    table(["engine", "hands a second", "× OpenSpiel", "× pokerkit"], rows)


if __name__ == "__main__":
    main()
