"""The `hand` command."""

from argparse import Namespace

from ..._core.cards import Cards, _hole_size_under
from ..._core.poker import Hand
from ..._errors import PokerCrushError
from ..loose_cards import check_players
from ..streams import write, write_json


def run(options: Namespace) -> None:
    """Print each hand, its combination and any low. Nothing is printed unless all can be read."""
    texts, hands = options.hands, []
    if options.board is not None:
        check_players(texts, options.rules)
    for number, text in enumerate(texts, 1):
        try:
            hands.append(_read(text, options))
        except PokerCrushError as error:
            place = f"hand {number}: " if len(texts) > 1 else ""
            raise type(error)(f"{place}{error}") from None
    for each in hands:
        if options.json:
            write_json(each.to_dict())
        else:
            lang = options.say.lang
            write(f"{each:{lang}}\n{each.extract():{lang}}")
            if (low := each.low) is not None:
                write(low.extract()._name(lang))


def _read(text: str, options: Namespace) -> Hand:
    if options.board is None and len(Cards(text)) == 2 == _hole_size_under(options.rules):
        raise PokerCrushError("a hand has five to seven cards, not 2: give the others as --board")
    return Hand(text, options.board, rules=options.rules)
