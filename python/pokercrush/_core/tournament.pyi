from collections.abc import Iterable, Mapping
from typing import Any, SupportsFloat, final

from .._prizes import Prizes
from .odds import Range

__all__ = ["PushFold", "icm", "push_fold"]

@final
class PushFold:
    """What to move all in with, and what to call with. `push_fold()` returns it."""
    @property
    def push(self) -> Range:
        """The `Range` that the small blind moves all in with. A weight is the chance to do so."""
    @property
    def call(self) -> Range:
        """The `Range` that the big blind calls with. A weight is the chance to do so."""
    @property
    def ev(self) -> float:
        """The small blind's mean gain in big blinds, counted from before the ante and the blind."""
    @property
    def exploitability(self) -> float:
        """The mean of what each player would gain by a best response, in big blinds."""
    @property
    def stack(self) -> float:
        """What each player has before posting anything, in big blinds."""
    @property
    def ante(self) -> float:
        """Each player's ante, in big blinds."""
    def to_dict(self) -> dict[str, Any]:
        """The result as plain values, fit for JSON."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

def icm(
    stacks: Iterable[SupportsFloat] | Mapping[str, SupportsFloat], payouts: Iterable[SupportsFloat]
) -> Prizes:
    """Each player's expected prize, by the Independent Chip Model: `icm([5000, 3000, 2000], [70, 30])`.

    `stacks` is a sequence, or a mapping from player names, for up to 20 players. `payouts` are the
    prizes from first place down. The result is a tuple of floats by player, and is exact under the
    Malmuth-Harville model. Players without chips share the last places equally. Payouts past the
    number of players are taken as already paid.
    """

def push_fold(stack: SupportsFloat, *, ante: SupportsFloat = 0) -> PushFold:
    """The equilibrium of two players, where the small blind moves all in or folds: `push_fold(10)`.

    `stack` is what each has before posting anything, and `ante` what each posts before the blinds
    of 0.5 and 1. Both are in big blinds. The players play for chips, not for prizes.
    """
