"""The rows of a run."""

from collections.abc import Mapping
from typing import Any, Self

from .._columns import restored, stored
from .._core.sim import _run_seed
from .._games import entry_named
from .._hooks import to_text
from .._results import Columns
from .._stored import reduce
from .question import checked_question
from .summary import Summary, Tally


class Results(Columns):
    """What `simulate` returns: a dict of equally long numpy columns, fit for `pandas.DataFrame`.

    Number Crush has a row for each game, and poker one for each seat of each game. A row's "seed"
    recreates its deal or grid. The attribute `seed` repeats the whole run.
    """

    __module__ = "pokercrush"

    def __init__(
        self, columns: Mapping[str, Any], game: str, seed: int, asked: dict[str, str] | None = None
    ) -> None:
        super().__init__(columns)
        self._game, self._asked = game, asked or {}
        self.seed = seed

    def summary(self) -> Summary:
        """Columns of each mean, as "share", and its standard error, as "share_error".

        Poker has a row for each "seat", and Number Crush one row. The betting table adds
        "bb_per_100", the big blinds won in 100 hands, and takes its errors over deals.
        """
        tally = Tally()
        tally.add(self)
        return tally.summary()

    __repr__ = to_text

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Results", (self._game, self.seed, stored(self), self._asked))

    @classmethod
    def _from_state(
        cls, game: str, seed: int, columns: dict[str, tuple[str, Any]], asked: object = None
    ) -> Self:
        if seed is None:
            raise TypeError("it has no seed")
        return cls(
            restored(columns), entry_named(game).name, _run_seed(seed), checked_question(asked)
        )
