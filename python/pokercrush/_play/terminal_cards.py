"""Cards, names and results in the terminal."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from .._core.cards import Card, Cards
from .._core.poker import FiveCardDraw, Hand, Holdem, Showdown
from .._enums import Category, Rules, Suit
from .._results import DrawOption
from .._text import harmless
from .terminal_screen import Piece, Screen, columns

_SYMBOLS = "♠♣♦♥"
_FRENCH_CATEGORIES = [
    "carte haute",
    "paire",
    "deux paires",
    "brelan",
    "quinte",
    "flush",
    "full",
    "poker",
    "quinte flush",
]


def _face(card: Card, counts: bool = True) -> tuple[str, str, str]:
    """A card's rank, suit symbol and style. One that does not count is greyed."""
    ink = "color(160)" if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else "color(16)"
    paper = "color(255)" if counts else "color(248)"
    return str(card)[0].replace("T", "10"), _SYMBOLS[card.suit], f"bold {ink} on {paper}"


def small_cards(screen: Screen, cards: Iterable[Card], best: Iterable[Card] | None = None) -> Text:
    """Cards on one line. With `best`, the others are greyed."""
    if not screen.has_symbols:
        return Text(" ".join(map(str, cards)))
    faces = (_face(card, best is None or card in best) for card in cards)
    return Text(" ").join(
        Text.assemble((f"{rank:>2}{suit} ", style)) for rank, suit, style in faces
    )


def large_cards(
    screen: Screen, cards: Cards, places: int = 5, best: Iterable[Card] | None = None
) -> list[Text]:
    """Cards side by side, then empty places up to `places`. It needs symbols."""
    drawn = []
    for card in cards:
        rank, suit, style = _face(card, best is None or card in best)
        inside = (f"{rank:<5}", f"{suit:^5}", f"{rank:>5}")
        if screen.has_colour:
            edge = style.split(" on ")[1]
            lines = [("▄" * 7, edge), *((f" {line} ", style) for line in inside), ("▀" * 7, edge)]
        else:
            lines = [(line, "") for line in _boxed(inside)]
        drawn.append(lines)
    drawn += [[(line, "bright_black") for line in _boxed([" " * 5] * 3)]] * (places - len(cards))
    return [Text(" ").join(map(Text.assemble, row)) for row in zip(*drawn, strict=True)]


def _boxed(lines: Iterable[str]) -> list[str]:
    return ["╭─────╮", *(f"│{line}│" for line in lines), "╰─────╯"]


def category_name(screen: Screen, category: Category) -> str:
    """A category in the screen's language."""
    return screen.tr(str(category), _FRENCH_CATEGORIES[category])


def combination_name(screen: Screen, hand: Hand) -> str:
    """What a hand makes, short enough for a column."""
    return screen.tr(str(hand.extract()), _FRENCH_CATEGORIES[hand.category])


def seat_names(screen: Screen, names: Sequence[str]) -> list[str]:
    """The players' names as they may be shown."""
    return [
        screen.tr(name, f"Joueur {seat}") if name == f"Player {seat}" else harmless(name)
        for seat, name in enumerate(names, 1)
    ]


def table_title(screen: Screen, name: str, game: FiveCardDraw | Holdem) -> Text:
    """The heading of a poker game, with the seed that deals it again."""
    rules = (
        []
        if game.rules is Rules.STANDARD
        else [f"{screen.tr('rules', 'règles')} {game.rules.value}"]
    )
    return screen.title(name, *rules, f"{screen.tr('seed', 'graine')} {game.seed}")


def result_lines(
    screen: Screen, result: Showdown, names: Sequence[str], notes: Sequence[Piece]
) -> list[Piece]:
    """Each player's cards, combination and note, then who wins and why."""
    verdict = (
        screen.tr("wins", "gagne") if len(result.winners) == 1 else screen.tr("ties", "égalité")
    )
    rows: list[Sequence[Piece]] = []
    for seat, hand in enumerate(result.hands):
        wins = seat in result.winners
        style = "bold green" if wins else ""
        own = hand.hole if result.board else hand.cards
        cards = small_cards(screen, own, hand.best if result.board else hand.extract().cards)
        # Five drawn cards leave room for the category alone.
        is_tight = screen.has_symbols and not result.board
        made = category_name(screen, hand.category) if is_tight else combination_name(screen, hand)
        rows.append(
            [(names[seat], style), cards, (made, style), notes[seat], (verdict * wins, style)]
        )
    reason = screen.tr(result.reason, result._french_reason)
    return [*columns(rows), "", (screen.wrapped(harmless(reason)), "bold")]


def advice_lines(screen: Screen, options: Sequence[DrawOption]) -> list[Text]:
    """Ways to draw, with the share of the pot that each is worth."""
    header = screen.tr("discard,keep,value,", "défausser,garder,valeur,").split(",")
    nothing = screen.tr("nothing", "rien")
    rows: list[Sequence[Piece]] = [[(name, "dim") for name in header]]
    for option in options:
        discard, keep = (small_cards(screen, cards) or nothing for cards in option[:2])
        rows.append([discard, keep, screen.percent(option.value), screen.bar(option.value, 12)])
    return columns(rows, right=[2])
