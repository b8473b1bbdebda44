"""Print each player's share of the pot."""

from argparse import Namespace

from ..._core.odds import equity
from ..loose_cards import check_players
from ..parser import given
from ..streams import write_result


def run(options: Namespace) -> None:
    check_players(options.players, options.rules)
    keywords = given(options, "dead method samples threads seed rules")
    write_result(equity(options.players, options.board, **keywords), options)
