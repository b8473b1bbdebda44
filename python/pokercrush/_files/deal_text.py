"""One deal as text: where its hands and its board are. The core reads the cards."""

import re

from .._core.cards import Cards
from .._errors import DuplicateCardError, ParseError
from .lines import quoted

_BOARD = re.compile(r"\bboard\s*:", re.IGNORECASE)
_BETWEEN_HANDS = re.compile(r"\||\bvs\b\.?", re.IGNORECASE)
_BETWEEN_CELLS = re.compile(r"[,;\t]")
_WORD = re.compile(r"""[^\s,;|"'()\[\]]+""")
_EDGES = ' \t,;"'

# The usual spellings, which need no closer look.
starts_with_data = re.compile(r'"?(?:[0-9]|[TJQKA][scdhSCDH])').match
_JOINED_HANDS = re.compile(r"[\w♠-♧]{4,}(?: +[\w♠-♧]{4,})+", re.ASCII)
_ONE, _GAP = r"(?:10|\w)[\w♠-♧]", f"[{_EDGES}]"
_EVENLY_SPACED = rf"{_ONE}(?P<gap>{_GAP}+){_ONE}(?:(?P=gap){_ONE}){{3}}"
_FIVE_CARDS = re.compile(f"({_EVENLY_SPACED})", re.ASCII)
_FIVE_CARD_HANDS = re.compile(f"{_GAP}*+(?>{_EVENLY_SPACED}(?:{_GAP}+|$)){{2,}}", re.ASCII)

_CARD_NAME = re.compile(
    r"\b(?:of|de) (?:spade|club|diamond|heart|pique|tr..?fle|carreau|c..?ur)", re.I
)
_CARD_SHAPED = re.compile(r"(?:(?:10|[0-9TJQKAVDR])[^\s\d]{0,2}){1,7}")
_CARD = re.compile(r"(?:10|[2-9TJQKA])[scdhSCDH♠-♧]")


def split_line(text: str) -> tuple[list[str], str]:
    """The hands and the board of a line that has no header above it."""
    hands, *boards = _BOARD.split(text) if ":" in text else (text,)
    if len(boards) > 1:
        raise ParseError("this deal has two boards")
    if boards:
        if not (hands := hands.rstrip(_EDGES + "|")):
            raise ParseError("this board has no hands: put it on the line of its deal")
        return split_hands(hands), boards[0]
    return _split_at_bars(hands) or _plain_five_card_hands(hands) or _five_card_hands(hands), ""


def split_hands(text: str, fewest: int = 2) -> list[str]:
    """The hands of a `hands` cell. With no separator, it holds at least `fewest` of five cards."""
    if _JOINED_HANDS.fullmatch(text):
        return text.split()
    if hands := _split_at_bars(text) or _plain_five_card_hands(text):
        return hands
    for pieces in (_WORD.findall(text), _cells(text)):
        if len(pieces) > 1 and all(_count(piece) > 1 for piece in pieces):
            return pieces
    return _five_card_hands(text, fewest)


def might_be_a_deal(text: str) -> bool:
    """Whether a line is, or could have been meant as, a deal rather than a title."""
    words = [word for word in _WORD.findall(_BOARD.sub(" ", text)) if word.lower() != "vs"]
    cards = sum(map(_likely_count, words))
    cards += len(_CARD_NAME.findall(text))
    if cards >= 4 or (cards >= 2 and cards * 3 >= len(words)):
        return True
    shaped = sum(bool(_CARD_SHAPED.fullmatch(word)) and not word.isdigit() for word in words)
    return len(words) > 1 and max(cards, shaped) * 2 > len(words)


def _split_at_bars(text: str) -> list[str] | None:
    hands = _BETWEEN_HANDS.split(text) if "v" in text or "V" in text else text.split("|")
    return hands if len(hands) > 1 else None


def _plain_five_card_hands(text: str) -> list[str] | None:
    if not _FIVE_CARD_HANDS.fullmatch(text):
        return None
    return [hand for hand, _ in _FIVE_CARDS.findall(text)]


def _five_card_hands(text: str, fewest: int = 2) -> list[str]:
    cards = Cards(text)
    if len(cards) < 5 * fewest or len(cards) % 5:
        raise ParseError(
            f"cannot tell the hands apart in {quoted(text)} ({len(cards)} cards): separate them "
            "with | as in 'As Kd | Qh Qd board: 2c 7d 9h Js 3c', or add a header such as "
            "'hands,board'"
        )
    for pieces in (_WORD.findall(text), _cells(text)):
        if any(count > 1 and count % 5 for count in map(_count, pieces)):
            raise ParseError(
                f"{len(cards)} cards would be five-card hands, but {quoted(text)} groups them "
                "otherwise: separate the hands with |, and write 'board:' before the board"
            )
    return [str(cards[start : start + 5]) for start in range(0, len(cards), 5)]


def _cells(text: str) -> list[str]:
    return [cell for cell in _BETWEEN_CELLS.split(text) if cell.strip(_EDGES)]


def _likely_count(word: str) -> int:
    """How many cards a word holds, even with a slip in it. Other words hold a few by chance."""
    cards = _CARD.findall(word)
    return _count(word) or len(cards) * (len(cards) * 4 >= len(word))


def _count(text: str) -> int:
    """How many cards `text` holds: none if it is something else."""
    try:
        return len(Cards(text))
    except DuplicateCardError:
        return max(2, len(_CARD.findall(text)))
    except ParseError:
        return 0
