"""How long `solid` takes to decide, in each variant. docs/solid.md has its winnings."""

import time

from harness import heading, table

import pokercrush as pc
from pokercrush._core.table import _VARIANTS, _table_action

HANDS = 200


def microseconds(variant: str, players: int) -> float:
    """The mean processor time of a decision, over hands that `solid` plays against itself."""
    views = []
    for seed in range(HANDS):
        game = pc.Table(variant, players, seed=seed)
        while (seat := game.turn) is not None:
            views.append(game.view(seat))
            game.act(_table_action("solid", views[-1]))
    start = time.process_time()
    for view in views:
        _table_action("solid", view)
    return 1e6 * (time.process_time() - start) / len(views)


if __name__ == "__main__":
    heading("A decision of solid, in microseconds")
    rows = [[it, *(round(microseconds(it, players)) for players in (2, 6))] for it in _VARIANTS]
    table(["variant", "two players", "six players"], rows)
