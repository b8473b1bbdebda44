"""The controller of the betting table."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from .._core import table as core
from .._core.cards import Card, Cards
from .._core.table import Table
from .._show import parts
from .._show.parts import Block, Cell, Line, Toned, UserText
from .._show.sight import Sight, listed, sight_of, signed
from .._show.table import action_words
from .._words import Words, sentence
from .controller import Action, Answer, Controller, Step, refusal
from .keyboard import Keyboard
from .opponents import Opponents, Strategy
from .typed_bets import read_bet, read_discard

_MOST_FRAMES = 40
_POT_SHARES = {"felt-size-half": 0.5, "felt-size-three-quarters": 0.75, "felt-size-pot": 1.0}


class TableView(NamedTuple):
    """The hand in play, as whoever has the keyboard may see it, and the hands before it."""

    sight: Sight
    #: What the game waits for: bet, discard, ready, resume, next, or nothing.
    stage: str | None
    #: The number of this hand, from 1, and each seat's gain in those that are over.
    number: int
    totals: list[int]
    seating: Cell
    #: The price of a call, whose turn it is, or who has gone broke.
    news: list[Cell]
    #: The least and the most raise, and the usual sizes with their labels.
    raises: tuple[int, int] | None
    sizes: list[tuple[str, int]]
    #: The discards that are marked, and the action that was advised.
    chosen: Cards
    advised: core.Action | None


class TableController(Controller[Table]):
    """Hand after hand. `game` is the one in play, since each hand is a `Table` of its own.

    Seats are renumbered when a player leaves, so `seats` are those of the table's first hand. An
    answer's event is the tables that the computer's actions went through.
    """

    has_hidden_cards = True

    def __init__(
        self,
        game: Table,
        say: Words,
        seat: int | Sequence[int] = 0,
        opponents: str | Strategy = "solid",
        first_seats: Sequence[int] = (),
        last_hand: int | None = None,
    ) -> None:
        self.game, self._opponents, self._last_hand = game, Opponents(opponents), last_hand
        self._people = tuple(first_seats or (game._first_seats[it] for it in self._checked(seat)))
        self._seed = game._replay_seed
        super().__init__(game, say, seat)
        self.seats = self._people

    def _forget(self) -> None:
        self._keyboard = Keyboard(self._people)
        self._clear_choice()

    def _clear_choice(self) -> None:
        self._chosen = Cards()
        self._advised: core.Action | None = None

    def _begin(self) -> None:
        self._let_computer_play()

    def _let_computer_play(self) -> list[Table]:
        game = self.game
        passed: deque[Table] = deque(maxlen=_MOST_FRAMES)
        while (turn := game.turn) is not None and game._first_seats[turn] not in self._people:
            passed.append(game.copy())
            self._opponents.act(game, turn)
        if turn is None or game._first_seats[turn] != self._keyboard.holder:
            self._keyboard.put_down()
        return list(passed)

    @property
    def is_finished(self) -> bool:
        return self.game.is_over and sum(map(bool, self.game.stacks)) < 2

    @property
    def _stage(self) -> str | None:
        game = self.game
        if game.turn is None:
            is_last = self._last_hand is not None and game._hands_played >= self._last_hand
            return None if is_last or self.is_finished else "next"
        player = game._first_seats[game.turn]
        if player != self._keyboard.holder:
            return "ready" if player in self._people else "resume"
        return "bet" if game.options.max_discard is None else "discard"

    def _expect(self, *stages: str) -> None:
        if self._stage not in stages:
            raise refusal("not-offered")

    @property
    def _has_people(self) -> bool:
        """Whether a person still has chips, once the hand is over."""
        seated = zip(self.game._first_seats, self.game.stacks, strict=True)
        return any(stack and player in self._people for player, stack in seated)

    @property
    def _most_raise_is_all_in(self) -> bool:
        game, turn = self.game, self.game.turn
        return turn is not None and game.options.max_raise == game.stacks[turn] + game.bets[turn]

    def actions(self) -> list[Action]:
        stage, say = self._stage, self.say
        if stage is None:
            return []
        if stage == "bet":
            return [*self._bets(), self._action("advise")]
        if stage == "discard":
            label = say("do-discard", count=len(self._chosen))
            return [Action(stage, label, [""], is_main=True), self._action("advise")]
        key = "watch" if stage == "next" and not self._has_people else stage
        return [Action(stage, say(f"action-{key}"), [""], is_main=True)]

    def _bets(self) -> list[Action]:
        say, options = self.say, self.game.options

        def bet(name: str, key: str, chips: int | None = 0, is_open: bool = True) -> Action:
            label = say(f"do-{key}", chips=say.number(chips or 0))
            return Action(name, label, say(f"keys-{name}").split(), is_open, name == "call")

        call = "bring-in" if not options.can_fold else "call-for" if options.call else "check"
        least = options.min_raise
        return [
            bet("fold", "fold", is_open=options.can_fold),
            bet("call", call, options.call),
            bet("raise", self.raise_kind if least else "no-raise", least, least is not None),
            bet("all_in", "all-in", is_open=self._most_raise_is_all_in),
        ]

    @property
    def raise_kind(self) -> str:
        """What a raise would be called now."""
        if not self.game._is_unopened:
            return "raise"
        return "complete" if self.game.street == "third" else "bet"

    def _names(self) -> list[Cell]:
        """By the seats of the first hand."""
        return self._keyboard.names(list(self.game._totals), self.say)

    def sight(self, table: Table, is_private: bool = True) -> Sight:
        """This hand at some moment, for whoever has the keyboard, or else for an onlooker."""
        names, seated, holder = self._names(), table._first_seats, self._keyboard.holder
        viewer = seated.index(holder) if is_private and holder in seated else None
        return sight_of(table, self.say, viewer, [names[player] for player in seated])

    def standings(self, table: Table) -> parts.Table:
        """The running total of everyone who has played, the best first."""
        say, names = self.say, self._names()
        ranked = sorted(enumerate(table._totals.values()), key=lambda it: -it[1])
        stacks = dict(zip(table._first_seats, table.stacks, strict=True))
        playing = [player for player, stack in stacks.items() if stack or not table.is_over]
        rows = [
            [
                Toned(names[player], "strong") if player in self._people else names[player],
                Toned(say("felt-broke"), "quiet") if player not in playing else "",
                signed(total, say),
            ]
            for player, total in ranked
        ]
        return parts.Table(None, rows, "llr")

    def view(self) -> TableView:
        game, say, stage = self.game, self.say, self._stage
        least, most, totals = game.options.min_raise, game.options.max_raise, game._totals
        raises, sizes = None, []
        if stage == "bet" and least is not None and most is not None:
            raises = least, most
            sizes = [(say(key), game._pot_raise(it) or least) for key, it in _POT_SHARES.items()]
            top = "do-all-in" if self._most_raise_is_all_in else "felt-size-most"
            sizes = [(say("felt-size-least"), least), *sizes, (sentence(say(top)), most)]
        return TableView(
            self.sight(game),
            stage,
            game._hands_played + (not game.is_over),
            [totals[name] for name in game.names],
            self._keyboard.seating(list(totals), say),
            self._news(),
            raises,
            sizes,
            self._chosen,
            self._advised,
        )

    def _news(self) -> list[Cell]:
        game, say, turn = self.game, self.say, self.game.turn
        plain = say.names(list(game._totals))
        names = [UserText(plain[player]) for player in game._first_seats]
        if turn is not None:
            if self._stage == "ready":
                return [say.around("wait-ready", name=names[turn])]
            return self._price(turn) if self._stage == "bet" else []
        news: list[Cell] = []
        for seat, player in enumerate(game._first_seats):
            if not game.stacks[seat]:
                is_you = self._people == (player,)
                news.append(
                    say.around("felt-you-leave" if is_you else "felt-leaves", name=names[seat])
                )
        if self.is_finished:
            winner = names[game.stacks.index(max(game.stacks))]
            news.append(say.around("felt-has-all", name=winner))
        return [listed(news, " ")] if news else []

    def _price(self, turn: int) -> list[Cell]:
        game, say, options = self.game, self.say, self.game.options
        if not (options.call and options.can_fold):
            return []
        # A short stack cannot win the part of a bet that it cannot match.
        level = game.bets[turn] + options.call
        pot = game.pot - sum(max(0, bet - level) for bet in game.bets)
        share = say.percent(options.call / (pot + options.call), 0)
        return [say("felt-price", call=say.number(options.call), pot=say.number(pot), share=share)]

    def automatic(self) -> Step | None:
        return None if self._stage is None else ("play_out", None)

    def prompt(self) -> str:
        return f"{self.say('ask-discard')}> " if self._stage == "discard" else "> "

    def read(self, typed: str) -> Step:
        if self._stage == "bet":
            return "act", read_bet(typed, self.game, self.say)
        if self._stage == "discard":
            return "act", read_discard(typed, self._own_view().cards, self.say)
        return super().read(typed)

    def farewell(self, is_interrupted: bool) -> list[Block]:
        game, say = self.game, self.say
        blocks: list[Block] = [] if game.is_over else [Line(say("felt-left-early"))]
        if game._hands_played:
            title = Toned(say("felt-after", count=game._hands_played), "strong")
            blocks += [Line(""), Line(title), self.standings(game)]
        # The seed gives away every card, so it waits until none is in play.
        if game.is_over and self._seed is not None:
            blocks.append(Line(Toned(sentence(say.seed(self._seed)), "quiet")))
        return blocks

    def _own_view(self) -> core.View:
        self._expect("bet", "discard")
        return self.game.view(self.game.turn or 0)

    def _on_act(self, action: core.Action | str) -> Answer:
        before = self._own_view()
        self.game.act(action)
        self._clear_choice()
        held = self.game.hands[before.seat]
        passed = self._let_computer_play()
        thrown = core.Action(action).cards
        if thrown and self._keyboard.holder is not None:
            drawn = Cards(card for card in held if card not in before.cards or card in thrown)
            return Answer(self.say.around("you-throw", thrown=thrown, drawn=drawn), event=passed)
        return Answer(event=passed)

    def _on_fold(self, _value: Any) -> Answer:
        return self._on_act("fold")

    def _on_call(self, _value: Any) -> Answer:
        return self._on_act("call")

    def _on_all_in(self, _value: Any) -> Answer:
        return self._on_act("all-in")

    def _on_raise(self, typed: str | None) -> Answer:
        self._expect("bet")
        return self._on_act(read_bet(f"raise {typed or ''}", self.game, self.say))

    def _on_discard(self, _value: Any) -> Answer:
        return self._on_act(core.Action("discard", self._chosen))

    def _on_toggle(self, card: Card | str) -> Answer:
        self._expect("discard")
        card = Card(card)
        others = Cards(other for other in self._chosen if other != card)
        chosen = others if card in self._chosen else others + card
        self.game._check_discard(chosen)
        self._chosen = chosen
        return Answer()

    def _on_advise(self, _value: Any) -> Answer:
        say = self.say
        self._advised, reason = core._advice(self._own_view(), say.lang)
        words: Cell = action_words(self._advised, say)
        if thrown := self._advised.cards:
            words = say.around("do-discard-these", cards=thrown)
        return Answer((Toned(say.around("felt-advice", action=words), "strong"), " ", reason))

    def _on_follow(self, value: Any) -> Answer:
        """Advice that also marks its discards."""
        answer = self._on_advise(value)
        self._chosen = (self._advised and self._advised.cards) or Cards()
        return answer

    def _on_ready(self, _value: Any) -> Answer:
        self._expect("ready")
        self._keyboard.holder = self.game._first_seats[self.game.turn or 0]
        return Answer()

    def _on_resume(self, _value: Any) -> Answer:
        return Answer(event=self._let_computer_play())

    def _on_next(self, value: Any) -> Answer:
        self._expect("next")
        self.game = self.game.next_hand()
        return self._on_resume(value)

    def _on_play_out(self, value: Any) -> Answer:
        """A whole hand, with `solid` in the people's seats."""
        if self.game.is_over:
            self._on_next(value)
        stand_in = Opponents("solid")
        self._let_computer_play()
        while (turn := self.game.turn) is not None:
            stand_in.act(self.game, turn)
            self._let_computer_play()
        return Answer()
