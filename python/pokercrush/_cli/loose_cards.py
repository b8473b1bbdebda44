"""Cards that were typed without quotes, as in `--board Qs 7s 2d`.

The shell hands them over word by word. They are joined only where they can have one meaning.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby

from .._core.cards import Cards, _hole_size_under
from .._errors import ParseError, PokerCrushError

_CARD_OPTIONS = ("--against", "--board", "--dead", "--deck")
_FLOP = 3


class _Joined(str):
    """Several cards that came one by one."""


def with_cards_joined(arguments: Sequence[str]) -> list[str]:
    """The arguments, with each row of single cards as one."""
    joined: list[str] = []
    for are_cards, group in groupby(_with_names_joined(arguments), _is_one_card):
        words = list(group)
        joined += [_Joined(" ".join(words))] if are_cards and len(words) > 1 else words
    for place, argument in enumerate(joined):
        option, equals, value = argument.partition("=")
        if option in _CARD_OPTIONS:
            _check_end(option, *([value] if equals else []), *joined[place + 1 : place + 3])
    return joined


def check_players(players: Iterable[str], rules: str | None) -> None:
    """Refuse joined cards that are not exactly one player's hole cards."""
    size = _hole_size_under(rules)
    for player in players:
        if isinstance(player, _Joined) and len(Cards(player)) != size:
            raise ParseError(
                f"cannot tell whose cards {player!r} are: put each player's {size} cards in "
                "quotes, and the board after --board"
            )


def _with_names_joined(arguments: Sequence[str]) -> list[str]:
    """`ace of spades` and `as de pique` as one argument each."""
    words: list[str] = []
    for word in arguments:
        words.append(word)
        if len(words) >= 3 and words[-2].lower() in ("of", "de"):
            words[-3:] = [name] if _is_one_card(name := " ".join(words[-3:])) else words[-3:]
    return words


def _is_one_card(word: str) -> bool:
    try:
        return len(Cards(word)) == 1
    except PokerCrushError:
        return False


def _check_end(option: str, value: str = "", following: str = "-", *_: str) -> None:
    """Refuse an option's cards if some could be the next argument's, or the other way round."""
    may_spill = isinstance(value, _Joined) and not following.startswith("-")
    is_flop = may_spill and option == "--board" and len(Cards(value)) == _FLOP
    if (may_spill and not is_flop) or isinstance(following, _Joined):
        raise ParseError(
            f"cannot tell where {option} ends in {f'{value} {following}'!r}: put its cards, and "
            "each hand, in quotes"
        )
