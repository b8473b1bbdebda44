"""A history in words: the table at each of its steps, and the description of the whole."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from .._core import poker
from .._core.cards import Cards
from .._core.history import History
from .._core.poker import Showdown
from .._errors import PokerCrushError
from .._street import Street
from .._text import shortened
from .._words import Words
from .parts import Block, Cell, Description, Given, Line, Table, Toned, UserText
from .sight import Deed, Seat, Sight, deed_of, game_terms, listed, made, signed, street_heading

_TURNS = ("fold", "check", "call", "bring-in", "bet", "raise", "discard")


class Event(NamedTuple):
    """One line of a record. `seat` is the number of the board, for a board."""

    seat: int
    street: Street
    kind: str
    amount: Decimal
    cards: Cards
    count_of_cards: int
    is_all_in: bool


class Replay:
    """Tells a history up to any of its events."""

    def __init__(self, history: History, say: Words) -> None:
        self.history, self.say = history, say
        self.names = [UserText(name) for name in say.names(history.names)]
        self.events = self._without_repeats([Event(*step) for step in history._steps])

    @staticmethod
    def _without_repeats(events: list[Event]) -> list[Event]:
        """A room's summary lists the cards that were shown once more."""
        shown = set()
        for place, event in enumerate(events):
            if event.kind == "show":
                if (told := (event.seat, frozenset(event.cards))) in shown or not event.cards:
                    events[place] = event._replace(kind="repeat")
                shown.add(told)
        return events

    def stops(self) -> list[int]:
        """After how many events the table is worth a look. Dealing goes with what led to it."""
        kinds = [event.kind for event in self.events]
        stops = [
            place
            for place, kind in enumerate(kinds)
            if kind in (*_TURNS, "street", "show", "muck")
            or (kind == "board" and self.events[place].seat)
        ]
        return [*stops, len(kinds)]

    def sight(self, count: int | None = None) -> Sight:
        """The table after so many events or, without a count, once the pot is paid."""
        history, say, events = self.history, self.say, self.events[:count]
        now, is_paid = history._after(len(events)), count is None and history._is_over
        board, *more_boards = now["boards"] or [Cards()]
        deeds = [self._deed(event) for event in events if event.kind in _TURNS]
        last = {deed.seat: deed for deed in deeds}
        drew = {it.seat: it.count_of_cards for it in events if it.kind == "discard"}
        stacks, net, paid = history.stacks, history.net, history._paid

        def place(seat: int) -> Seat:
            behind, bet, cards, up, held, is_live = now["seats"][seat]
            return Seat(
                self.names[seat],
                stacks[seat] + net[seat] if is_paid else behind,
                0 if is_paid else bet,
                cards,
                up,
                hidden=held - len(cards) if is_live else 0,
                hand=made(cards, board, history._rules) if is_live and held == len(cards) else None,
                is_live=is_live,
                last=last.get(seat),
                drew=say("drew", count=drew[seat]) if is_live and seat in drew else "",
                won=paid[seat][1] if is_paid else 0,
                gain=net[seat] if is_paid else None,
            )

        seats, street = [place(seat) for seat in range(len(self.names))], now["street"]
        is_stud, stage = Street.THIRD <= street <= Street.SEVENTH, f"street-{street.value}"
        if is_paid:
            stage = "showdown" if sum(seat.is_live for seat in seats) > 1 else "felt-hand-over"
        following = self.events[len(events) :][:1]
        return Sight(
            game=say(f"felt-game-{history.variant}"),
            terms=game_terms(history, history._rules, is_stud, say),
            stage=say(stage),
            street=street,
            viewer=history.hero,
            turn=next((it.seat for it in following if it.kind in _TURNS), None),
            button=None if is_stud else len(seats) - 1,
            seats=seats,
            latest=deeds[-1] if deeds else None,
            board=board,
            board_size=max(now["sizes"][1], len(board)),
            hand_size=now["sizes"][0],
            pot=0 if is_paid else now["pot"],
            pots=self._payments() if is_paid else [],
            showdown=self._showdown(seats, board) if is_paid and not more_boards else None,
            story=self._story(events, board, is_paid),
            more_boards=more_boards,
        )

    def _deed(self, event: Event) -> Deed:
        amount = event.count_of_cards if event.kind == "discard" else event.amount
        return deed_of(event.seat, event.street, event.kind, amount, event.is_all_in, self.say)

    def _told(self, seat: int, key: str, chips: Decimal) -> Cell:
        return Toned((self.names[seat], " ", self.say(key, chips=self.say.amount(chips))), "quiet")

    def _story(
        self, events: Sequence[Event], board: Cards, is_paid: bool
    ) -> list[tuple[Cell, list[Cell]]]:
        say, lines, out = self.say, dict[Street, list[Cell]](), set()
        if antes := sum(event.amount for event in events if event.kind == "ante"):
            lines[events[0].street] = [Toned(say("felt-antes", chips=say.amount(antes)), "quiet")]
        after_betting = None
        for event in events:
            done = lines.setdefault(event.street, [])
            if event.kind in ("dead", "blind") and event.amount:
                done.append(self._told(event.seat, f"deed-{event.kind}", event.amount))
            elif event.kind in _TURNS:
                done.append((self.names[event.seat], " ", self._deed(event).words))
                after_betting = after_betting if event.kind == "discard" else (done, len(done))
            elif event.kind in ("show", "muck"):
                kind = "had" if event.kind == "show" and event.seat in out else event.kind
                told = say.around(f"deed-{kind}", cards=event.cards)
                done.append((self.names[event.seat], " ", told))
            out |= {event.seat} if event.kind in ("fold", "muck") else set()
        for seat, (returned, _, _) in enumerate(self.history._paid):
            if is_paid and returned and after_betting:
                done, place = after_betting
                done.insert(place, self._told(seat, "deed-returned", returned))
        return [(street_heading(street, board, say), done) for street, done in lines.items()]

    def _payments(self) -> list[Cell]:
        say, cells = self.say, list[Cell]()
        for name, (_, won, cashed) in zip(self.names, self.history._paid, strict=True):
            if won or cashed is not None:
                key = "felt-takes" if cashed is None else "history-cashes"
                cells.append(say.around(key, name=name, chips=say.amount(won + (cashed or 0))))
        rake = self.history.rake
        return cells + [say("history-rake", chips=say.amount(rake))] * bool(rake)

    def _showdown(self, seats: Sequence[Seat], board: Cards) -> Showdown | None:
        """That of the hands which are known, if every winner's is."""
        names = self.say.names(self.history.names)
        hands = {name: seat.cards for name, seat in zip(names, seats, strict=True) if seat.hand}
        if len(hands) < 2 or any(seat.won and not seat.hand for seat in seats):
            return None
        try:
            return poker.showdown(hands, board or None, rules=self.history._rules)
        except PokerCrushError:
            # A faulty record may have a card twice.
            return None


def average(gain: Decimal, say: Words) -> str:
    """An expected gain, to the cent."""
    return signed(Decimal(f"{gain:z.2f}"), say)


def origin(history: History) -> list[str]:
    """Where and when a hand was played, and for what."""
    site = " #".join(shortened(it) for it in (history.site, history.id) if it)
    return [site, str(history.time or ""), shortened(history.currency or "")]


def results(replay: Replay, sight: Sight) -> Table:
    """Each seat's stack, cards and gain, and the gain with average luck where that differs."""
    history, say = replay.history, replay.say
    net, expected = history.net, history.all_in_net
    lucks = [average(it, say) if expected != net else "" for it in expected]
    rows = [
        [seat.name, say.amount(stack), seat.cards, signed(gain, say), luck]
        for seat, stack, gain, luck in zip(sight.seats, history.stacks, net, lucks, strict=True)
    ]
    header = ["", say("column-table-stack"), "", say("ledger-net"), say("ledger-all-in-net")]
    return Table([*header[:-1], header[-1] * (expected != net)], rows, "lrlrr")


def history(hand: History, say: Words) -> Description:
    """The whole story, and what came of it."""
    replay = Replay(hand, say)
    sight = replay.sight()
    blocks: list[Block] = [
        Line(say.around("labelled", label=street, value=listed(done)) if done else street)
        for street, done in sight.story
    ]
    blocks.append(Given([(say("board-again"), it) for it in sight.more_boards]))
    blocks += [Line(listed(sight.pots) if hand._is_over else say("history-partial"))]
    title = ", ".join([sight.game, *sight.terms])
    return Description(title, [*blocks, results(replay, sight)], origin(hand), is_answer=True)
