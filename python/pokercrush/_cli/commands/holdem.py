"""Deal a game of Texas Hold'em."""

from argparse import Namespace

from ..._core.poker import Holdem
from ..playing import play_cards


def run(options: Namespace) -> None:
    play_cards(Holdem, options, shows_equity=not options.no_equity)
