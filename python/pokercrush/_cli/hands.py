"""The `hand` command."""

from argparse import Namespace

from .._core.cards import Cards
from .._core.poker import Hand
from .._errors import PokerCrushError
from .streams import write, write_json


def hand(options: Namespace) -> None:
    """Print each hand, then its combination. Nothing is printed unless all can be read."""
    board = " ".join(options.board or ())
    texts = _hand_texts(options.hands)
    hands = []
    for number, text in enumerate(texts, 1):
        try:
            hands.append(Hand(text, board, rules=options.rules))
        except PokerCrushError as error:
            raise type(error)(f"hand {number}: " * (len(texts) > 1) + str(error)) from None
    for each in hands:
        if options.json:
            write_json(_plain(each))
        else:
            write(f"{each:{options.lang}}\n{each.extract():{options.lang}}")


def _hand_texts(arguments: list[str]) -> list[str]:
    """Without quotes, a hand arrives one word at a time."""
    for argument in arguments:
        try:
            if len(Cards(argument)) > 1:
                return arguments
        except PokerCrushError:
            if len(argument.split()) > 1:
                return arguments
    return [" ".join(arguments)]


def _plain(hand: Hand) -> dict[str, object]:
    return {
        "cards": str(hand.cards),
        "best": str(hand.best),
        "kickers": str(hand.kickers),
        "category": hand.category.name.lower(),
        "strength": hand.strength,
        "rules": hand.rules.value,
    }
