"""Play five-card draw against the computer, or against each other."""

from argparse import Namespace

from ..._core.poker import FiveCardDraw
from ..parser import given
from ..playing import play
from ..streams import write_json


def run(options: Namespace) -> None:
    game = FiveCardDraw(**given(options, "players seed rules"))
    play(game, options)
    if options.json and game.is_over:
        write_json(game.showdown().to_dict())
