"""Five-card draw in the terminal."""

import re

from .._core.cards import Cards
from .._core.poker import FiveCardDraw
from .._errors import ParseError, PokerCrushError
from .._text import harmless
from .controllers import DrawController
from .terminal_cards import (
    advice_lines,
    combination_name,
    large_cards,
    result_lines,
    seat_names,
    small_cards,
    table_title,
)
from .terminal_screen import QUIT_WORDS, Piece, Screen, columns

_ADVICE_WORDS = ("h", "?", "a", "c", "hint", "help", "advice", "advise", "aide", "conseil")
_STAND_WORDS = ("", "0", "-", "none", "stand", "keep", "rien", "servi")
_OPTIONS_SHOWN = 4


class DrawTerminal:
    """The player has the first seat, and the computer the others."""

    def __init__(self, game: FiveCardDraw, screen: Screen) -> None:
        self._game, self._screen = game, screen
        self._controller = DrawController(game)
        self._names = seat_names(screen, game.names)
        self._names[self._controller.seat] += screen.tr(" (you)", " (vous)")

    def run(self, auto: bool = False) -> None:
        """Play to the showdown, unless the player leaves. With `auto` they follow the advice."""
        screen = self._screen
        try:
            screen.show(
                [table_title(screen, screen.tr("Five-card draw", "Poker fermé"), self._game)],
                clear=not auto,
            )
            if self._controller.can_discard:
                self._show_hand()
                if auto:
                    self._discard(self._controller.advice()[0].discard)
                else:
                    self._discard_on_request()
        except KeyboardInterrupt:
            pass
        if self._controller.can_discard:
            screen.say(screen.tr("Left before the showdown.", "Partie quittée avant l'abattage."))
            return
        result = self._controller.showdown()
        drew = [
            screen.tr(f"drew {len(cards)}", f"a tiré {len(cards)}") for cards in self._game.discards
        ]
        screen.show(
            ["", *result_lines(screen, result, self._names, [(text, "dim") for text in drew])]
        )

    def _show_hand(self) -> None:
        screen, hand = self._screen, self._controller.hand
        places = range(1, len(hand) + 1)
        lines: list[Piece]
        if screen.has_symbols:
            numbers = " ".join(f"{place:^7}" for place in places).rstrip()
            lines = [*large_cards(screen, hand.cards), (numbers, "bold cyan")]
        else:
            label = screen.tr("Your hand:", "Votre main :")
            lines = [*columns([[label, *map(str, hand.cards)], ["", *map(str, places)]])]
        made = combination_name(screen, hand)
        screen.show([*lines, "", screen.tr(f"You hold: {made}.", f"Vous avez : {made}.")])

    def _discard_on_request(self) -> None:
        screen, tr = self._screen, self._screen.tr
        example = f"'4 5' {tr('or', 'ou')} '{self._controller.hand.cards[3:]}'"
        how = tr(
            f"Throw up to three cards, as in {example}.",
            f"Défaussez jusqu'à trois cartes, comme {example}.",
        )
        menu = screen.keys(
            (tr("Enter", "Entrée"), tr("keep all five", "tout garder")),
            (tr("H", "C"), tr("advice", "conseil")),
            ("Q", tr("quit", "quitter")),
        )
        screen.show([how, menu])
        while self._controller.can_discard:
            try:
                typed = screen.ask(tr("Discard> ", "Défausse> "))
            except EOFError:
                typed = ""
            if typed in QUIT_WORDS:
                return
            if typed in _ADVICE_WORDS:
                screen.show(advice_lines(screen, self._controller.advice()[:_OPTIONS_SHOWN]))
                continue
            try:
                self._discard(self._chosen(typed))
            except PokerCrushError as error:
                french = f"Il faut au plus trois cartes différentes de votre main, comme {example}."
                screen.say((tr(f"Not thrown: {harmless(str(error))}.", french), "yellow"))

    def _chosen(self, typed: str) -> Cards:
        """The cards that a line names, or gives by their places in the hand."""
        if typed in _STAND_WORDS:
            return Cards()
        if not re.fullmatch(r"[0-9\s,;]+", typed):
            return Cards(typed)
        places, cards = re.findall("[0-9]", typed), self._controller.hand.cards
        if not places or not set(places) <= set("12345"):
            raise ParseError("the cards are numbered from 1 to 5")
        return Cards(cards[int(place) - 1] for place in places)

    def _discard(self, thrown: Cards) -> None:
        screen, tr = self._screen, self._screen.tr
        drawn = self._controller.discard(thrown)
        if not drawn:
            screen.say(tr("You keep all five.", "Vous gardez tout."))
            return
        thrown_text, drawn_text = small_cards(screen, thrown), small_cards(screen, drawn)
        screen.say(
            tr("You throw ", "Vous défaussez "),
            thrown_text,
            tr(" and draw ", " et tirez "),
            drawn_text,
        )
        screen.pause(0.6)
