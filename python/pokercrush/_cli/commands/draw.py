"""Play five-card draw against the computer, or against each other."""

from argparse import Namespace

from ..._core.poker import FiveCardDraw
from ..playing import play_cards


def run(options: Namespace) -> None:
    play_cards(FiveCardDraw, options)
