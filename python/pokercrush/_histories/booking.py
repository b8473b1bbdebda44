"""`ledger`."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import groupby, islice
from operator import length_hint
from typing import Any, Literal, SupportsIndex

import numpy as np

from .._core.history import Bookkeeper, History
from .._files.lines import Source, in_file, is_source
from .._progress import Progress, check_progress
from .columns import FLAGS, Ledger
from .listing import Complain, File, files_of
from .reading import complaint, texts_of

_HANDS_AT_ONCE = 512


def ledger(
    source: Source | History | Iterable[Source | History],
    *,
    errors: Literal["warn", "raise"] = "warn",
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Ledger:
    """Columns with a row for each player in each hand: what they won, and how they played.

    `source` is what `read_histories` takes, a `History`, or several of either. A hand that is
    found twice counts once. In a notebook the result draws the hero's winnings beside those with
    average luck, and `.summary()` gives each player's totals and rates.
    """
    complain, keeper = complaint(errors), Bookkeeper(threads)
    check_progress(progress)
    given: Any = [source] if is_source(source) or isinstance(source, History) else source
    if not isinstance(given, Iterable):
        raise TypeError(f"expected a path, an open file or histories, not {type(source).__name__}")
    count = length_hint(given)
    for is_read, group in groupby(given, lambda it: isinstance(it, History)):
        if is_read:
            with Progress("histories", count, progress) as bar:
                while batch := list(islice(group, _HANDS_AT_ONCE)):
                    keeper.add(batch)
                    bar.advance(len(batch), "" if count else f"{keeper.counts[0]:,} hands")
        else:
            files = [file for it in group for file in files_of(it, complain)]
            book(keeper, files, complain, progress)
    return ledger_of(keeper)


def book(
    keeper: Bookkeeper, files: Sequence[File], complain: Complain, progress: bool | None
) -> None:
    """Give `keeper` the text of `files`."""
    with closing(texts_of(files, complain, progress)) as texts:
        for name, text in texts:
            for error in keeper.read(text):
                complain(in_file(name, error))


def ledger_of(keeper: Bookkeeper) -> Ledger:
    """All that `keeper` has booked. The rows share their texts, so each takes only a pointer."""
    raw = keeper.columns()
    # A currency of -1 stands for chips.
    texts, hand = np.array([*raw["texts"], None], object), raw["hand"]
    columns = {
        "id": np.array(raw["id"], object)[hand],
        "time": raw["time"].view("M8[s]")[hand],
        "player": texts[raw["player"]],
        "hero": raw["hero"],
        "position": raw["position"],
        "currency": texts[raw["currency"]][hand],
        "big_blind": raw["big_blind"][hand],
        "cards": np.array(raw["holdings"], object)[raw["cards"]],
        **{name: raw[name] for name in ("net", "all_in_net", *FLAGS)},
    }
    return Ledger(columns, raw["could_three_bet"], keeper.counts[1])
