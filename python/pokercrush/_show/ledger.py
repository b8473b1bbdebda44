"""Descriptions of a ledger: the hero's winnings, and each player's totals."""

import math
from collections import Counter
from html import escape
from typing import Any

import numpy as np

from .._columns import length
from .._display.charts import running_totals
from .._histories.columns import RATES, Ledger, LedgerSummary
from .._words import Words
from .parts import Block, Cell, Description, Drawing, Figures, Line, Share, Table, Toned, UserText

_MOST_CHARTS, _MOST_PLAYERS = 3, 20


def _money(amount: float, currency: str | None, say: Words) -> str:
    digits = 0 if currency is None and amount % 1 == 0 else 2
    return ("+" if amount > 0 else "") + say.number(round(float(amount), digits) + 0.0, digits)


def _rate(totals: LedgerSummary, row: int, say: Words) -> Cell:
    rate, error = float(totals["bb_per_100"][row]), float(totals["bb_per_100_error"][row])
    mean = ("+" if rate > 0 else "") + say.number(rate, 1)
    return mean if math.isnan(error) else (mean, Toned(f" ± {say.number(error, 1)}", "quiet"))


def _currency(currency: str | None, say: Words) -> Cell:
    return say("ledger-chips") if currency is None else UserText(currency, 12)


def summary(totals: LedgerSummary, say: Words) -> Description:
    """A row for each player and currency."""

    def row(place: int) -> list[Cell]:
        currency, rates = totals["currency"][place], [totals[name][place] for name in RATES]
        return [
            UserText(totals["player"][place], 24),
            _currency(currency, say),
            say.number(int(totals["hands"][place])),
            Toned(_money(totals["net"][place], currency, say), "strong"),
            _money(totals["all_in_net"][place], currency, say),
            _rate(totals, place, say),
            *("" if math.isnan(it) else Share(float(it), 0) for it in rates),
        ]

    keys = ("player", "currency", "hands", "net", "all-in-net", "bb-per-100", *RATES)
    header, rows = [say(f"ledger-{key}") for key in keys], [*map(row, range(length(totals)))]
    return Description(say("ledger-summary"), [Table(header, rows, "llrrrrrrrr", _MOST_PLAYERS)])


def _winnings(rows: Ledger, say: Words, is_drawn: bool) -> list[Block]:
    """The figures and the chart of one player's rows in one currency."""
    # A hero may have a name in each room.
    names, currency = ", ".join(map(str, dict.fromkeys(rows["player"]))), rows["currency"][0]
    rows["player"] = np.full(length(rows), "", object)
    totals = rows.summary()
    order: Any = slice(None)
    if not np.isnat(rows["time"]).any():
        order = np.argsort(rows["time"], kind="stable")
    labels = {"net": say("ledger-net"), "all_in_net": say("ledger-all-in-net")}
    figures = [(_money(totals[it][0], currency, say), label) for it, label in labels.items()]

    def chart() -> str:
        lines = [(escape(label), rows[it][order].cumsum().tolist()) for it, label in labels.items()]
        told = say("ledger-chart", count=length(rows), net=figures[0][0], expected=figures[1][0])
        return running_totals(lines, say.number, escape(say("ledger-hands")), told)

    count = say("ledger-count", count=length(rows))
    return [
        Line((Toned(UserText(names), "strong"), ", ", _currency(currency, say), ", ", count)),
        Figures([*figures, (_rate(totals, 0, say), say("ledger-bb-per-100"))]),
        Drawing(chart if is_drawn else str),
    ]


def ledger(rows: Ledger, say: Words) -> Description:
    """The winnings of the hero or, where there is none, of the player with the most hands."""
    blocks: list[Block] = []
    if length(rows):
        is_own = rows["hero"]
        if not is_own.any():
            is_own = rows["player"] == rows.summary()["player"][0]
        own = rows._only(is_own)
        currencies, counts = own["currency"], Counter(own["currency"])
        # Money matters more than chips.
        for place, currency in enumerate(sorted(counts, key=lambda it: (it is None, -counts[it]))):
            if place < _MOST_PLAYERS:
                blocks += _winnings(own._only(currencies == currency), say, place < _MOST_CHARTS)
    title = say("ledger-title", count=int(np.count_nonzero(rows["position"] == 0)))
    details = [say("ledger-rows", count=length(rows))]
    details += [say("ledger-repeats", count=rows._repeats)] * bool(rows._repeats)
    return Description(title, blocks, details, is_answer=True)
