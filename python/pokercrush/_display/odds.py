"""Pictures of the odds: equity, outs, frequencies and draw advice."""

from collections.abc import Mapping, Sequence

from .._core.cards import Cards
from .._core.odds import Equity, Outs, Range
from .._results import DrawAdvice, DrawOption, EquityByStreet, Frequencies
from .._text import counted, shortened
from . import cards
from .charts import line_chart, series_key
from .markup import (
    BLUE,
    badge,
    bar,
    div,
    figure,
    heading,
    note,
    panel,
    percent,
    row,
    stack,
    swatch,
    table,
    text,
)

# Lighter than a win, so that the two differ without colour vision.
_TIE = "#ffb84d"
_MOST_OPTIONS = 10
_STREETS = ("preflop", "flop", "turn", "river")


def _labelled(groups: Sequence[tuple[str, Cards]], width: int = 34) -> str:
    shown = [stack([cards.plain(group, width), note(name)], 2) for name, group in groups if group]
    return row(shown, 18, "align-items:flex-start;max-width:620px") if shown else ""


def _holds(player: Cards | Range | str) -> str:
    if isinstance(player, Cards):
        return cards.plain(player)
    detail = note(counted(len(player), "holding")) if isinstance(player, Range) else ""
    return text(player, 24) + detail


def _method(result: Equity) -> str:
    how = "exact" if result.exact else "sampled"
    words = [f"{how}, {counted(result.deals, 'deal')}", cards.rules_note(result.rules)]
    return " · ".join(filter(None, words))


def equity_picture(result: Equity) -> str:
    """A bar for each player: the chance to win, then the chance to tie."""
    rows = [
        (
            f"<b>{text(name)}</b>",
            _holds(result.players[seat]),
            bar((result.win[seat], BLUE), (result.tie[seat], _TIE), height=16),
            f'<b style="font-size:15px">{percent(result.equity[seat], 2)}</b>'
            + ("" if result.exact else note(f"± {percent(result.error[seat], 2)}")),
            percent(result.win[seat], 2),
            percent(result.tie[seat], 2),
        )
        for seat, name in enumerate(result.names)
    ]
    legend = row([swatch(BLUE, "win"), swatch(_TIE, "tie")], 12)
    return panel(
        heading("Equity", _method(result)),
        _labelled([("board", result.board), ("dead", result.dead)]),
        table(["player", "holds", legend, "equity", "win", "tie"], rows, "lllrrr"),
    )


def street_chart(names: Sequence[str], streets: Mapping[str, Equity]) -> str:
    """A line for each player's equity, over all four streets or as far as they go."""
    shares = [[equity.equity[seat] for equity in streets.values()] for seat in range(len(names))]
    told = "; ".join(
        f"{shortened(name)}: {', '.join(f'{share:.0%}' for share in line)}"
        for name, line in zip(names, shares, strict=True)
    )
    lines = [(text(name), line) for name, line in zip(names, shares, strict=True)]
    ticks = _STREETS if tuple(streets) == _STREETS[: len(streets)] else tuple(map(text, streets))
    return line_chart(ticks, lines, f"Equity by street. {told}")


def by_street_picture(streets: EquityByStreet) -> str:
    """The chart, the board that moved it, and its numbers."""
    if not streets:
        return panel(heading("Equity by street", "no streets"))
    last = list(streets.values())[-1]
    board = last.board
    rows = (
        (
            f"{series_key(seat)}<b>{text(name)}</b>",
            _holds(last.players[seat]),
            *("≈" * (not e.exact) + percent(e.equity[seat]) for e in streets.values()),
        )
        for seat, name in enumerate(last.names)
    )
    dealt = [("flop", board[:3]), ("turn", board[3:4]), ("river", board[4:]), ("dead", last.dead)]
    return panel(
        heading("Equity by street", cards.rules_note(last.rules)),
        _labelled(dealt),
        street_chart(last.names, streets),
        table(["player", "holds", *map(text, streets)], rows, "ll" + "r" * len(streets)),
    )


def outs_picture(outs: Outs) -> str:
    """The cards that help, by the category that they make."""
    given = [("hand", outs.hand), ("board", outs.board), *(("against", c) for c in outs.against)]
    if not outs.cards:
        why = "no card puts the hand ahead" if outs.against else "no card improves the hand"
        why = "the hand already wins or shares" if outs.ahead else why
        return panel(heading("No outs", why), _labelled(given))
    rows = (
        (f"<b>{category}</b>", str(len(group)), div("max-width:430px", cards.plain(group, 30)))
        for category, group in outs.by_category.items()
    )
    chances = [figure(percent(outs.next_card), "on the next card")]
    if len(outs.board) == 3:
        chances.append(figure(percent(outs.by_river), "by the river"))
    aim = "cards that win or share" if outs.against else "cards that improve the hand"
    return panel(
        heading(counted(len(outs), "out"), aim),
        _labelled(given),
        table(["makes", "outs", "cards"], rows, "lrl"),
        row(chances, 28),
    )


def frequencies_picture(counts: Frequencies) -> str:
    """How often each category comes."""
    total, most = sum(counts.values()), max(counts.values(), default=0)

    def one_in(count: int) -> str:
        return f"{total / count:,.{1 if total < 100 * count else 0}f}" if count else "never"

    rows = (
        (f"<b>{text(category)}</b>", bar((n / (most or 1), BLUE)), f"{n:,}", share, one_in(n))
        for category, n in counts.items()
        for share in [percent(n / (total or 1), 4)]
    )
    return panel(
        heading("Frequencies", counted(total, "hand")),
        table(["category", "", "hands", "share", "one in"], rows, "llrrr"),
    )


def _likeliest(option: DrawOption) -> str:
    ranked = sorted(option.outcomes.items(), key=lambda outcome: -outcome[1])[:3]
    return " · ".join(f"{category} {percent(chance, 0)}" for category, chance in ranked if chance)


def advice_table(advice: DrawAdvice, most: int = _MOST_OPTIONS) -> str:
    """The `most` best discards, ranked."""
    best = max((option.value for option in advice), default=0)
    rows = (
        (
            badge("best") if option.value == best else str(place),
            cards.plain(option.keep) if option.keep else note("nothing"),
            div("opacity:.7", cards.plain(option.discard)) if option.discard else note("nothing"),
            f"<b>{advice._shown(option.value)}</b>",
            stack(
                [
                    bar((max(option.value, 0) / best if best > 0 else 0, BLUE), height=8),
                    div("font-size:11px;opacity:.75", _likeliest(option)),
                ],
                3,
            ),
        )
        for place, option in enumerate(advice[:most], 1)
    )
    header = ["", "keep", "discard", "pay" if advice._is_pay else "pot share", "likeliest results"]
    return table(header, rows, "lllrl")


def advice_picture(advice: DrawAdvice) -> str:
    """The best discards, and how many more there are."""
    shown = min(len(advice), _MOST_OPTIONS)
    detail = f"the first {shown} of {len(advice)} ways to draw" if shown < len(advice) else ""
    return panel(heading("Draw advice", detail), advice_table(advice))
