"""A sight of a betting table in a terminal."""

from collections.abc import Sequence

from ..._core.cards import Cards
from ..._show.as_text import Spans, plain
from ..._show.parts import Badge, Block, Cell, Faces, Given, Line, Table, Toned, UserText
from ..._show.sight import Seat, Sight, listed, signed
from ..._words import sentence
from .loop import Terminal
from .poker import large_cards

# The lines that the gaps, the menu, a message and the prompt take.
_AROUND = 6
# A large card's columns with its gap, and its lines with its label.
_CARD_WIDTH, _CARD_HEIGHT = 8, 6


class FeltTerminal(Terminal):
    """The cards, a line for each seat, and as much of the hand's story as fits."""

    def _lines(self, blocks: list[Block]) -> list[Spans]:
        return list(self.screen.render.blocks(blocks))

    def _drawn(
        self,
        sight: Sight,
        heading: list[Spans],
        totals: Sequence[int] = (),
        news: Sequence[Cell] = (),
        is_discarding: bool = False,
    ) -> list[Spans]:
        screen, say = self.screen, self.say
        pots = [say("felt-pot", chips=say.amount(sight.pot)), *sight.pots] if sight.pot else []
        top = self._lines([Line(Toned(listed([sentence(sight.stage), *pots], "   "), "strong"))])
        ending = [] if sight.pot else [Toned(pot, "good") for pot in sight.pots]
        if sight.showdown:
            ending.insert(0, Toned(UserText(sight.showdown._reason(say.lang), 1500), "strong"))
        seats = self._lines([Given([(say("board-again"), it) for it in sight.more_boards])])
        seats += self._lines([self._seats(sight, totals)])
        below = self._lines([Line(cell) for cell in (*ending, *news)])
        taken = _AROUND + len(heading + top + seats + below)
        room = screen.height - taken if screen.is_live else 10_000
        cards = self._cards(sight, is_discarding, may_be_large=room > _CARD_HEIGHT)
        story = self._story(sight)[-max(1, room - len(cards)) :]
        return [*top, *cards, *seats, [], *story, *below]

    def _cards(self, sight: Sight, is_discarding: bool, may_be_large: bool) -> list[Spans]:
        """The board and the viewer's own cards."""
        screen, say = self.screen, self.say
        own = None if sight.viewer is None else sight.seats[sight.viewer]
        held = own.cards if own and own.is_live else Cards()
        made = own.hand.extract()._name(say.lang) if own and own.hand else ""
        places = [str(place) for place in range(1, len(held) + 1)]
        fits = (sight.board_size + len(held)) * _CARD_WIDTH + 3 <= screen.width
        if not (screen.has_symbols and may_be_large and fits):
            rows: list[list[Cell]] = []
            if sight.board:
                rows.append([sentence(say("board")), sight.board, ""])
            if held and not is_discarding:
                rows.append([sentence(say("felt-your-cards")), held, made])
            blocks: list[Block] = [Table(None, rows, "lll")]
            if is_discarding:
                singles: list[Cell] = [sentence(say("felt-your-cards"))]
                singles += [*(Cards([card]) for card in held), made]
                blocks = [Table(None, [singles, ["", *places, ""]], "l" * len(singles))]
            return self._lines(blocks)
        label: Spans = [(made or say("felt-your-cards"), "")]
        if is_discarding:
            label = [(" ".join(f"{place:^7}" for place in places), "bold cyan"), (f"  {made}", "")]
        groups = [[*large_cards(screen, held, 0), label]] if held else []
        if sight.board_size:
            board = large_cards(screen, sight.board, sight.board_size)
            groups.insert(0, [*board, [(say("board").ljust(len(plain(board[0]))), "dim")]])
        lines = zip(*groups, strict=True)
        return [[span for part in line for span in (("    ", ""), *part)][1:] for line in lines]

    def _seats(self, sight: Sight, totals: Sequence[int]) -> Table:
        say, has_symbols = self.say, self.screen.has_symbols
        rows = []
        for number, seat in enumerate(sight.seats):
            is_turn = number == sight.turn
            mark = ("▶" if has_symbols else "*") if is_turn else " "
            name: Cell = (seat.name, " [D]" if number == sight.button else "")
            if is_turn or seat.won or not seat.is_live:
                name = Toned(name, "key" if is_turn else "good" if seat.won else "quiet")
            # The viewer's own cards have a place above.
            known = seat.up if number == sight.viewer else seat.cards
            shown = Faces(known, known if seat.is_live else ())
            if sight.showdown and seat.hand:
                shown = Faces(seat.cards, [*seat.hand.best, *(seat.hand.low or ())])
            bet = say.amount(seat.bet) if seat.bet else ""
            rows.append(
                [
                    (Toned(mark, "key"), " ", name),
                    say.amount(seat.stack),
                    bet if seat.gain is None else self._gain(seat),
                    Toned(signed(totals[number], say), "quiet") if any(totals) else "",
                    shown,
                    self._note(sight, seat),
                ]
            )
        is_paid = sight.seats[0].gain is not None
        header = [
            "",
            say("column-table-stack"),
            say("column-table-gain" if is_paid else "column-table-bet"),
            say("column-table-total") if any(totals) else "",
            "",
            "",
        ]
        return Table(header, rows, "lrrrll")

    def _gain(self, seat: Seat) -> Cell:
        gain = signed(seat.gain, self.say) if seat.gain else ""
        return Badge(gain) if seat.won else gain

    def _note(self, sight: Sight, seat: Seat) -> Cell:
        deed = seat.last
        if sight.showdown and seat.hand:
            # Many cards leave no room, and the verdict names the winner's hand.
            is_tight = self.screen.has_symbols and 40 + 5 * len(seat.cards) + 22 > self.screen.width
            return "" if is_tight else seat.hand.extract()._name(self.say.lang)
        if deed is None:
            return ""
        words = (
            listed([seat.drew, deed.words]) if seat.drew and deed.kind != "discard" else deed.words
        )
        if deed is sight.latest and sight.turn is not None:
            return Toned(words, "warning")
        return words if seat.is_live and deed.street == sight.street else Toned(words, "quiet")

    def _story(self, sight: Sight) -> list[Spans]:
        told = [
            self.say.around("labelled", label=Toned(street, "strong"), value=listed(done))
            for street, done in sight.story
            if done
        ]
        return self._lines([Line(cell) for cell in told])
