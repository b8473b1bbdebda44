"""A history as plain values."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from .._core.history import History


def _floats(amounts: Iterable[Decimal]) -> list[float | None]:
    return [float(it) if it.is_finite() else None for it in amounts]


def as_dict(history: History) -> dict[str, Any]:
    """What `History.to_dict` returns."""
    return {
        "site": history.site,
        "id": history.id,
        "time": history.time and history.time.isoformat(),
        "variant": history.variant,
        "limit": history.limit,
        "currency": history.currency,
        "big_blind": float(history.big_blind),
        "names": list(history.names),
        "stacks": _floats(history.stacks),
        "hands": list(map(str, history.hands)),
        "net": _floats(history.net),
        "all_in_net": _floats(history.all_in_net),
        "hero": history.hero,
        "boards": list(map(str, history.boards)),
        "actions": [action.to_dict() for action in history.actions],
        "rake": float(history.rake),
    }
