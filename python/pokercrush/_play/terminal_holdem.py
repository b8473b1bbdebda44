"""Texas Hold'em in the terminal."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from .._core.cards import Card
from .._core.poker import Holdem
from .controllers import HoldemController
from .terminal_cards import large_cards, result_lines, seat_names, small_cards, table_title
from .terminal_screen import QUIT_WORDS, Piece, Screen, columns

_FRENCH_STREETS = {"flop": "le flop", "turn": "la turn", "river": "la river"}


class HoldemTerminal:
    """Deals street by street, with every hand face up."""

    def __init__(self, game: Holdem, screen: Screen, equity: bool = True) -> None:
        self._game, self._screen = game, screen
        self._controller = HoldemController(game)
        self._names = seat_names(screen, game.names)
        self._has_equity = equity and self._controller.has_equity

    def run(self, auto: bool = False) -> None:
        """Play to the showdown, unless the player leaves. With `auto` nothing is asked."""
        try:
            if auto or self._deal_on_request():
                self._show_result(clear=not auto)
                return
        except KeyboardInterrupt:
            pass
        self._screen.say(
            self._screen.tr("Left before the showdown.", "Partie quittée avant l'abattage.")
        )

    def _deal_on_request(self) -> bool:
        """Returns whether the player stays for the showdown."""
        screen, tr = self._screen, self._screen.tr
        while street := self._controller.next_street:
            menu = screen.keys(
                (
                    tr("Enter", "Entrée"),
                    tr(f"deal the {street}", f"donner {_FRENCH_STREETS[street]}"),
                ),
                (tr("A", "T"), tr("all the rest", "tout le reste")),
                ("Q", tr("quit", "quitter")),
            )
            screen.show([*self._heading(), *self._players(), "", menu], clear=True)
            try:
                while (typed := screen.ask("> ")) not in ("", "a", "all", "t", "tout", *QUIT_WORDS):
                    screen.say(menu)
            except EOFError:
                return True
            if typed:
                return typed not in QUIT_WORDS
            self._controller.deal_street()
        return True

    def _heading(self, best: Iterable[Card] | None = None) -> list[Piece]:
        screen, board = self._screen, self._game.board
        title = table_title(screen, "Texas Hold'em", self._game)
        if screen.has_symbols:
            return [title, *large_cards(screen, board, best=best)]
        cards = str(board) or screen.tr("not dealt", "pas encore donné")
        return [title, screen.tr("Board: ", "Tableau : ") + cards, ""]

    def _players(self) -> list[Text]:
        """Each player's cards, and their equity on every street so far."""
        screen = self._screen
        streets = self._controller.equity_by_street() if self._has_equity else {}
        rows: list[Sequence[Piece]] = []
        if streets:
            header = ["", screen.tr("equity", "équité"), *streets, ""]
            rows.append([(name, "dim") for name in header])
        for seat, cards in enumerate(self._game.hands):
            shares = [equity.equity[seat] for equity in streets.values()]
            figures = [screen.percent(share, 1) for share in shares]
            bars = (screen.bar(share, 14) for share in shares[-1:])
            rows.append([self._names[seat], small_cards(screen, cards), *figures, *bars])
        return columns(rows, right=range(2, 2 + len(streets)))

    def _show_result(self, clear: bool) -> None:
        result = self._controller.showdown()
        best = {card for seat in result.winners for card in result.hands[seat].best}
        equity: list[Piece] = [*self._players(), ""] if self._has_equity else []
        outcome = result_lines(self._screen, result, self._names, [""] * len(self._names))
        self._screen.show([*self._heading(best), *equity, *outcome], clear)
