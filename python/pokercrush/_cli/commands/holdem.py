"""Deal a game of Texas Hold'em."""

from argparse import Namespace

from ..._core.poker import Holdem
from ..parser import given
from ..playing import play
from ..streams import write_json


def run(options: Namespace) -> None:
    game = Holdem(**given(options, "players seed rules"))
    play(game, options, shows_equity=not options.no_equity)
    if options.json and game.is_over:
        write_json(game.showdown().to_dict())
