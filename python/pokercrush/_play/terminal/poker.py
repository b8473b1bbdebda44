"""Five-card draw and Texas Hold'em in a terminal."""

from collections.abc import Container, Iterable

from ..._core.cards import Card, Cards
from ..._core.poker import FiveCardDraw, Holdem
from ..._show.as_rich import face
from ..._show.as_text import Spans
from ..._show.equity import street_table
from ..._show.parts import Block, Line, Table, UserText
from ..._show.poker import verdicts
from ..._words import sentence
from ..draw import DrawView
from ..holdem import HoldemView
from .loop import Terminal
from .screen import Screen


def _boxed(lines: Iterable[str]) -> list[str]:
    return ["╭─────╮", *(f"│{line}│" for line in lines), "╰─────╯"]


def large_cards(
    screen: Screen, cards: Cards, places: int = 5, count: Container[Card] | None = None
) -> list[Spans]:
    """Cards side by side, then empty places up to `places`. It needs symbols."""
    drawn = []
    for card in cards:
        rank, suit, style = face(card, count is None or card in count)
        inside = (f"{rank:<5}", f"{suit:^5}", f"{rank:>5}")
        if screen.has_colour:
            edge = style.split(" on ")[1]
            lines = [("▄" * 7, edge), *((f" {line} ", style) for line in inside), ("▀" * 7, edge)]
        else:
            lines = [(line, "") for line in _boxed(inside)]
        drawn.append(lines)
    drawn += [[(line, "bright_black") for line in _boxed([" " * 5] * 3)]] * (places - len(cards))
    rows = zip(*drawn, strict=True)
    return [[span for part in row for span in ((" ", ""), part)][1:] for row in rows]


def _title(screen: Screen, name: str, game: FiveCardDraw | Holdem) -> Spans:
    say = screen.say
    return screen.title(say(name), say.rules(game.rules), say.seed(game._replay_seed))


class DrawTerminal(Terminal):
    """The cards of whoever has the keyboard, and in the end everyone's."""

    def heading(self, view: DrawView) -> list[Spans]:
        seating = self.screen.render.blocks([Line(view.seating)])
        return [_title(self.screen, "game-draw", view.game), *seating]

    def picture(self, view: DrawView) -> list[Spans]:
        screen, say, game = self.screen, self.say, view.game
        drew = [say("drew", count=len(thrown)) for thrown in game.discards]
        if game.is_over:
            # Five drawn cards leave room for the category alone.
            blocks = verdicts(game.showdown(), say, view.names, drew, screen.has_symbols)
            return list(screen.render.blocks(blocks))
        lines: list[Spans] = []
        if game.turn:
            done = [
                [name, words] for name, words in zip(view.names, drew[: game.turn], strict=False)
            ]
            lines += [*screen.render.blocks([Table(None, done, "ll")]), []]
        if view.seat is not None:
            lines += self._hand(view, view.seat)
        return [*lines, *screen.render.blocks([Line(view.waiting)] if view.waiting else [])]

    def _hand(self, view: DrawView, seat: int) -> list[Spans]:
        screen, say, hand = self.screen, self.say, view.game.hands[seat]
        places = [str(place) for place in range(1, len(hand) + 1)]
        if screen.has_symbols:
            numbers = " ".join(f"{place:^7}" for place in places).rstrip()
            lines = [*large_cards(screen, hand.cards), [(numbers, "bold cyan")]]
        else:
            rows = [[say("your-hand"), *map(str, hand.cards)], ["", *places]]
            lines = list(screen.render.blocks([Table(None, rows, "l" * len(rows[0]))]))
        name = UserText(say.names(view.game.names)[seat])
        made = say.around("you-hold", name=name, combination=hand.extract()._name(say.lang))
        return [*lines, [], screen.render.cell(made)]

    def instructions(self, view: DrawView) -> list[Spans]:
        if view.seat is None or not view.is_choosing:
            return []
        example = str(view.game.hands[view.seat].cards[3:])
        return [[(self.say("how-to-discard", count=view.game._max_discard, cards=example), "")]]


class HoldemTerminal(Terminal):
    """The board, and every hand with its equity."""

    def heading(self, view: HoldemView) -> list[Spans]:
        return [_title(self.screen, "game-holdem", view.game)]

    def picture(self, view: HoldemView) -> list[Spans]:
        screen, say, game = self.screen, self.say, view.game
        names = [UserText(name) for name in say.names(game.names)]
        blocks: list[Block] = [street_table(view.streets, say, 1)] if view.streets else []
        best = None
        if game.is_over:
            result = game.showdown()
            best = {card for seat in result.winners for card in result.hands[seat].best}
            blocks += [*(Line("") for _ in blocks), *verdicts(result, say, names)]
        elif not blocks:
            blocks.append(Table(None, list(zip(names, game.hands, strict=True)), "ll"))
        if screen.has_symbols:
            return [*large_cards(screen, game.board, count=best), *screen.render.blocks(blocks)]
        dealt = str(game.board) or say("not-dealt")
        board = Line(say("labelled", label=sentence(say("board")), value=dealt))
        return list(screen.render.blocks([board, Line(""), *blocks]))
