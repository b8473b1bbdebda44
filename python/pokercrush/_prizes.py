"""The result of `icm`. It is a subclass of tuple, so that it can draw itself."""

from collections.abc import Iterable
from typing import Any, Self

from ._core.tournament import icm
from ._hooks import Shown
from ._stored import reduce


class Prizes(Shown, tuple[float, ...]):
    """Each player's expected prize, by seat. The question is in `names`, `stacks` and `payouts`."""

    _names: tuple[str, ...]
    _stacks: tuple[float, ...]
    _payouts: tuple[float, ...]

    def __new__(
        cls,
        prizes: Iterable[float],
        names: Iterable[str] = (),
        stacks: Iterable[float] = (),
        payouts: Iterable[float] = (),
    ) -> Self:
        if not names:
            # `dataclasses.asdict` and others rebuild a tuple as `type(it)(items)`.
            return tuple(prizes)  # type: ignore[return-value]
        result = super().__new__(cls, prizes)
        result._names, result._stacks, result._payouts = tuple(names), tuple(stacks), tuple(payouts)
        return result

    @property
    def prizes(self) -> tuple[float, ...]:
        """The expected prizes, as a plain tuple."""
        return tuple(self)

    @property
    def names(self) -> tuple[str, ...]:
        """The names, by seat."""
        return self._names

    @property
    def stacks(self) -> tuple[float, ...]:
        """The chips, by seat."""
        return self._stacks

    @property
    def payouts(self) -> tuple[float, ...]:
        """The prizes that were given, from first place down."""
        return self._payouts

    def to_dict(self) -> dict[str, list[Any]]:
        """The result as plain values, fit for JSON."""
        return {key: list(getattr(self, key)) for key in ("prizes", "names", "stacks", "payouts")}

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Prizes", (dict(zip(self.names, self.stacks, strict=True)), self.payouts))

    @staticmethod
    def _from_state(stacks: dict[str, float], payouts: tuple[float, ...]) -> "Prizes":
        return icm(stacks, payouts)
