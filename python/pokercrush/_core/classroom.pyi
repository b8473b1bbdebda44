from collections.abc import Sequence
from typing import SupportsIndex, final

from .._enums import Category, Rules
from .cards import _Seed
from .poker import Hand

__all__ = ["deal_hand"]

@final
class _Cases:
    @property
    def step(self) -> str: ...
    @property
    def requests(self) -> list[str]: ...
    @property
    def last_answer(self) -> str: ...
    def mark(
        self, answers: Sequence[str]
    ) -> tuple[int, bool, tuple[int, str, list[str]] | None, int | None]: ...

def _exercise(name: str) -> str: ...
def _cases(
    exercise: str, steps: Sequence[str] | None, count: SupportsIndex, seed: _Seed | None
) -> tuple[int, list[_Cases]]: ...
def _folded(text: str) -> str: ...
def deal_hand(
    category: Category | str,
    size: SupportsIndex = 5,
    *,
    seed: _Seed | None = None,
    rules: Rules | str | None = None,
) -> Hand:
    """A `Hand` of this `Category`, each equally likely: `deal_hand("full_house", seed=1)`.

    `size` counts all its cards. Under the Omaha rules the first are the hole cards, and the other
    three to five are the board. A category that no such hand has is refused.
    """
