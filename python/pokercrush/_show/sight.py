"""What one seat, or an onlooker, sees of a betting table, in words.

The felt and the terminal draw nothing but a `Sight`, and a `Sight` holds no hidden card.
"""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from .._core import poker
from .._core.cards import Cards
from .._core.history import History
from .._core.poker import Hand, Showdown
from .._core.table import Pot, Table, View
from .._enums import Rules
from .._errors import PokerCrushError
from .._street import Street
from .._words import Words, sentence
from .parts import Cell, Toned, UserText

#: A history counts in money.
Chips: TypeAlias = int | Decimal

_BOARD_OF = {Street.FLOP: slice(3), Street.TURN: slice(3, 4), Street.RIVER: slice(4, 5)}
_FIRST_STREETS = Street.PREFLOP, Street.THIRD, Street.PREDRAW
_STUD_CARDS, _BOARD_CARDS = 7, 5


class Deed(NamedTuple):
    """One action of the log."""

    seat: int
    street: Street
    kind: str
    words: str


class Seat(NamedTuple):
    """A player's place."""

    name: Cell
    stack: Chips
    bet: Chips
    #: The cards that can be seen, those of them that were dealt face up, and how many cannot.
    cards: Cards
    up: Cards
    hidden: int
    #: What the cards that can be seen make.
    hand: Hand | None
    is_live: bool
    last: Deed | None
    #: How many cards it took in the latest draw, in words.
    drew: str
    #: At the end, what the pots paid it, and its gain.
    won: Chips
    gain: Chips | None


class Sight(NamedTuple):
    """A table at one moment, from the seat `viewer` or from none."""

    game: str
    terms: list[str]
    #: The street, or how the hand ended.
    stage: str
    street: Street
    viewer: int | None
    turn: int | None
    #: None in stud, where the cards decide who opens.
    button: int | None
    seats: list[Seat]
    latest: Deed | None
    board: Cards
    #: The most cards that the board and that a player will have.
    board_size: int
    hand_size: int
    pot: Chips
    #: In play, each pot if there are several. At the end, each pot and who got it.
    pots: list[Cell]
    showdown: Showdown | None
    #: Each street's heading, and what was done in it.
    story: list[tuple[Cell, list[Cell]]]
    #: The boards after the first, of a hand that was run again.
    more_boards: Sequence[Cards] = ()


def signed(chips: Chips, say: Words) -> str:
    """A gain or a loss."""
    return ("+" if chips > 0 else "") + say.amount(chips)


def listed(cells: Sequence[Cell], between: str = ", ") -> tuple[Cell, ...]:
    """Cells one after the other."""
    return tuple(part for cell in cells for part in (between, cell))[1:]


def _is_stud(view: View) -> bool:
    return any(view.up_cards)


def deed_of(
    seat: int, street: Street, kind: str, amount: Chips, is_all_in: bool, say: Words
) -> Deed:
    """An action in words. Its `amount` is what a call takes, a count of discards, or a total."""
    if kind == "discard":
        words = say("deed-discard", count=amount)
    else:
        key = "complete" if (kind, street) == ("bet", Street.THIRD) else kind
        words = say(f"deed-{key}", chips=say.amount(amount))
    return Deed(seat, street, kind, say("deed-all-in", deed=words) if is_all_in else words)


def street_heading(street: Street, board: Cards, say: Words) -> Cell:
    """A street's name, and its cards of the `board`."""
    name = sentence(say(f"street-{street.value}"))
    return (name, " ", board[_BOARD_OF[street]]) if street in _BOARD_OF else name


def game_terms(game: View | History, rules: Rules, is_stud: bool, say: Words) -> list[str]:
    """The limit, any rules that the variant does not imply, and the stakes."""
    key = "felt-small-bet" if is_stud else "felt-big-blind"
    return [
        say(f"felt-limit-{game.limit}"),
        *filter(None, [say.rules(rules) if game.variant == "draw" else ""]),
        say(key, chips=say.amount(game.big_blind)),
    ]


def made(cards: Cards, board: Cards, rules: Rules) -> Hand | None:
    """What `cards` make, unless there are too few yet."""
    try:
        return Hand(cards, board or None, rules=rules)
    except PokerCrushError:
        return None


def _deeds(view: View, say: Words) -> list[Deed]:
    return [
        deed_of(seat, street, kind, paid if kind == "call" else total, is_all_in, say)
        for seat, street, kind, total, paid, is_all_in in view._log
    ]


def _story(
    view: View, deeds: list[Deed], names: Sequence[Cell], say: Words
) -> list[tuple[Cell, list[Cell]]]:
    def told(seat: int, key: str, chips: int) -> Cell:
        return Toned((names[seat], " ", say(key, chips=say.number(chips))), "quiet")

    posts = [told(seat, "deed-blind", blind) for seat, _, blind in view._forced if blind]
    if antes := sum(ante for _, ante, _ in view._forced):
        posts.insert(0, Toned(say("felt-antes", chips=say.number(antes)), "quiet"))
    # Players who are all in see streets go by in which nobody acts.
    dealt = [street for street, part in _BOARD_OF.items() if view.board[part]]
    first = max(it for it in _FIRST_STREETS if it <= view.street)
    lines: dict[Street, list[Cell]] = {first: posts}
    lines |= {street: [] for street in dealt}
    for deed in deeds:
        lines.setdefault(deed.street, []).append((names[deed.seat], " ", deed.words))
    lines.setdefault(view.street, [])
    if view._returned:
        lines[deeds[-1].street if deeds else min(lines)].append(
            told(view._returned[0], "deed-returned", view._returned[1])
        )
    return [(street_heading(street, view.board, say), done) for street, done in lines.items()]


def _pots(pots: Sequence[Pot], names: Sequence[Cell], say: Words) -> list[Cell]:
    cells: list[Cell] = []
    for number, pot in enumerate(pots):
        key = "felt-pot" if len(pots) == 1 else "felt-side-pot" if number else "felt-main-pot"
        label = say(key, number=number, chips=say.number(pot.amount))
        paid = [
            say.around("felt-takes", name=names[seat], chips=say.number(chips))
            for seat, chips in enumerate(pot.paid)
            if chips
        ]
        if paid:
            cells.append(say.around("labelled", label=label, value=listed(paid)))
        elif len(pots) > 1:
            cells.append(label)
    return cells


def _showdown(table: Table, say: Words) -> Showdown | None:
    """The showdown, in which a name that nobody chose is translated even if its seat has moved."""
    if (result := table.showdown) is None:
        return None
    names, seated = say.names(list(table._totals)), table._first_seats
    hands = {names[seated[seat]]: table.hands[seat] for seat in table.live}
    if len(hands) < len(table.live):
        return result
    return poker.showdown(hands, table.board or None, rules=table.rules)


def sight_of(
    shown: Table | View, say: Words, viewer: int | None = None, names: Sequence[Cell] = ()
) -> Sight:
    """A table from the seat `viewer` or from none, or a view from its own seat."""
    if isinstance(shown, View):
        table, view, viewer = None, shown, shown.seat
    else:
        table, view = shown, shown.view(viewer or 0)
    names = names or [UserText(name) for name in say.names(view.names)]
    deeds, is_stud, up, live = _deeds(view, say), _is_stud(view), view.up_cards, view.live
    pots, showdown = (table.pots, _showdown(table, say)) if table else ((), None)
    public = table._shown_cards if table else up
    payoffs = table.payoffs if table and table.is_over else None
    down = 2 + (view.street == Street.SEVENTH and not view.board) if is_stud else len(view.cards)
    last = {deed.seat: deed for deed in deeds}
    drew = {seat: say("drew", count=n) for seat, _, kind, n, *_ in view._log if kind == "discard"}

    def place(seat: int) -> Seat:
        cards, is_live = view.cards if seat == viewer else public[seat], seat in live
        is_open = seat == viewer or showdown is not None
        return Seat(
            names[seat],
            view.stacks[seat],
            view.bets[seat],
            cards,
            up[seat],
            hidden=down if is_live and not is_open else 0,
            hand=made(cards, view.board, view.rules) if is_live and is_open else None,
            is_live=is_live,
            last=last.get(seat),
            drew=drew.get(seat, "") if is_live else "",
            won=sum(pot.paid[seat] for pot in pots),
            gain=payoffs[seat] if payoffs else None,
        )

    stage = f"street-{view.street.value}"
    if view.is_over:
        stage = "showdown" if len(live) > 1 else "felt-hand-over"
    return Sight(
        game=say(f"felt-game-{view.variant}"),
        terms=game_terms(view, view.rules, is_stud, say),
        stage=say(stage),
        street=view.street,
        viewer=viewer,
        turn=view.turn,
        button=None if is_stud else view.button,
        seats=[place(seat) for seat in range(len(names))],
        latest=deeds[-1] if deeds else None,
        board=view.board,
        board_size=_BOARD_CARDS if view.street <= Street.RIVER else len(view.board),
        hand_size=_STUD_CARDS if is_stud else down,
        pot=view.pot,
        pots=_pots(pots, names, say),
        showdown=showdown,
        story=_story(view, deeds, names, say),
    )
