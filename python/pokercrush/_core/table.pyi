from collections.abc import Iterable
from typing import Any, Literal, Self, SupportsIndex, TypeAlias, final

from .._enums import Rules
from .._street import Street
from .cards import Cards, _Seed, _SomeCards
from .history import History
from .poker import Showdown, _Players, _Rules

__all__ = ["Action", "ExpectedPayoffs", "Options", "Pot", "Table", "View"]

_Chips: TypeAlias = SupportsIndex | float

_VARIANTS: tuple[str, ...]

@final
class Action:
    """What a player does: `Action("raise", 18)`, `Action("discard", "2c 3d")` or `Action("fold")`.

    The kinds are fold, check, call, bet, raise, all-in and discard. An amount is the player's total
    for the round. `bet` and `raise` are taken alike, and `call` also checks. An action's text, such
    as "raise 18", reads back, and serves wherever an action does.
    """
    def __new__(
        cls, kind: Action | str, amount_or_cards: _Chips | _SomeCards | None = None
    ) -> Self: ...
    @property
    def kind(self) -> str:
        """ "fold", "check", "call", "bet", "raise", "all-in" or "discard".

        A log says what an action came to, so an all-in stands there as its call, bet or raise.
        """
    @property
    def amount(self) -> int | Any | None:
        """The total of a bet or a raise, the count of another's discard in a view, or else `None`.

        In a `History` a total is a `Decimal`.
        """
    @property
    def cards(self) -> Cards | None:
        """The `Cards` of a discard, where they are known, or else `None`."""
    @property
    def seat(self) -> int | None:
        """The seat that took it, if it is from a log, or else `None`. Equality ignores it."""
    @property
    def street(self) -> Street | None:
        """The `Street` on which it was taken, if it is from a log, or else `None`."""
    def to_dict(self) -> dict[str, Any]:
        """The action as plain values, fit for JSON."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Options:
    """What the seat to act may do. Exactly this is accepted; once the hand is over, nothing is."""
    @property
    def can_fold(self) -> bool:
        """True in any round of betting, even when a check is free, except for the bring-in."""
    @property
    def call(self) -> int:
        """The chips that a call takes: 0 is a check."""
    @property
    def min_raise(self) -> int | None:
        """The least total that a bet or a raise may come to, or `None` if there may be none."""
    @property
    def max_raise(self) -> int | None:
        """The most, or `None`."""
    @property
    def max_discard(self) -> int | None:
        """In a draw, the most cards that may be thrown. It is `None` in a round of betting."""
    def to_dict(self) -> dict[str, Any]:
        """The options as plain values, fit for JSON."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Pot:
    """The main pot, or a side pot."""
    @property
    def amount(self) -> int:
        """Its chips."""
    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that play for it."""
    @property
    def paid(self) -> tuple[int, ...]:
        """What it paid to each seat of the table: nothing, until the hand is over."""
    def to_dict(self) -> dict[str, Any]:
        """The pot as plain values, fit for JSON."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class ExpectedPayoffs:
    """What each seat can expect to gain. `Table.expected_payoffs()` returns it."""
    @property
    def payoffs(self) -> tuple[float, ...]:
        """Each seat's expected gain, in chips."""
    @property
    def error(self) -> tuple[float, ...]:
        """The standard error of each, which is 0 when exact."""
    @property
    def exact(self) -> bool:
        """Whether every deal was counted."""
    def to_dict(self) -> dict[str, Any]:
        """The result as plain values, fit for JSON."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class View:
    """What one seat may see of a hand, at one moment. `Table.view(seat)` returns it.

    Neither it, its pickle nor its `to_dict()` holds a hidden card, another's discards, or the seed.
    """
    @property
    def seat(self) -> int:
        """The seat whose view it is."""
    @property
    def cards(self) -> Cards:
        """The seat's own `Cards`, face up or down, in the order in which they came."""
    @property
    def up_cards(self) -> tuple[Cards, ...]:
        """The `Cards` that each seat was dealt face up: none, except in stud."""
    @property
    def noise(self) -> int:
        """An integer below 2**53 that is new for each decision, to bluff by.

        It follows from the view alone, so it repeats, and gives away no card.
        """
    @property
    def variant(self) -> str:
        """The name of the game, such as "holdem"."""
    @property
    def limit(self) -> Literal["no", "pot", "fixed"]:
        """How much may be bet: "no", "pot" or "fixed"."""
    @property
    def rules(self) -> Rules:
        """The `Rules` by which hands are ranked."""
    @property
    def big_blind(self) -> int:
        """The big blind or, in a game without blinds, the small bet."""
    @property
    def names(self) -> tuple[str, ...]:
        """The names, by seat: "Player 1" and so on where none were given."""
    @property
    def turn(self) -> int | None:
        """The seat to act, or `None` once the hand is over."""
    @property
    def is_over(self) -> bool:
        """Whether the hand is over, and its pots are paid."""
    @property
    def street(self) -> Street:
        """The `Street` that the hand has reached."""
    @property
    def button(self) -> int:
        """The seat of the button."""
    @property
    def stacks(self) -> tuple[int, ...]:
        """Each seat's chips behind. At the end they include its winnings."""
    @property
    def bets(self) -> tuple[int, ...]:
        """Each seat's bet in this round."""
    @property
    def pot(self) -> int:
        """All the chips that are in, this round's bets too. It is 0 once they are paid out."""
    @property
    def live(self) -> tuple[int, ...]:
        """The seats that have not folded."""
    @property
    def board(self) -> Cards:
        """The `Cards` that all share."""
    @property
    def actions(self) -> tuple[Action, ...]:
        """Each `Action` so far, with its `.seat`. Another's discard has only its count."""
    @property
    def options(self) -> Options:
        """What the seat to act may do."""
    @property
    def _log(self) -> list[tuple[int, Street, str, int, int, bool]]: ...
    @property
    def _forced(self) -> list[tuple[int, int, int]]: ...
    @property
    def _returned(self) -> tuple[int, int] | None: ...
    @property
    def _is_unopened(self) -> bool: ...
    @property
    def _allowed(self) -> tuple[str, dict[str, Any]]: ...
    def _pot_raise(self, share: float) -> int | None: ...
    def sample(self, seed: _Seed = None) -> Table:
        """A `Table` with the same past, where the cards that this seat has not seen lie at random."""
    def to_dict(self) -> dict[str, Any]:
        """The view as plain values, fit for JSON."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Table:
    """A hand of poker with betting. It always waits for a player, or is over.

    `variant` is holdem, short_deck, omaha, omaha_5, omaha_6, omaha_hi_lo, omaha_5_hi_lo, stud,
    stud_hi_lo, razz, draw, single_draw, triple_draw or badugi; only draw takes other `rules`.
    `players` is a count or names, and `stacks` one amount or one for each seat. `blinds`, which are
    1 and 2 by default, and `antes` if it is a list, go from the seat after the `button`, which starts
    on the last seat. `limit` is "no", "pot" or "fixed", by default the variant's usual one. Fixed
    limit has `cap` bets a round, of the small or the big one of `bets`. One `seed` always gives the
    same deal. A `deck` is copied, and dealt as it lies.
    """
    def __new__(
        cls,
        variant: str = "holdem",
        players: _Players = 6,
        *,
        stacks: _Chips | Iterable[_Chips] = 200,
        blinds: Iterable[_Chips] = ...,
        antes: _Chips | Iterable[_Chips] = 0,
        limit: str | None = None,
        bets: Iterable[_Chips] | None = None,
        bring_in: _Chips = 1,
        cap: SupportsIndex | None = 4,
        button: SupportsIndex | None = None,
        rules: _Rules = None,
        seed: _Seed = None,
        deck: _SomeCards | None = None,
    ) -> Self: ...
    @property
    def variant(self) -> str:
        """The name of the game, such as "holdem"."""
    @property
    def limit(self) -> Literal["no", "pot", "fixed"]:
        """How much may be bet: "no", "pot" or "fixed"."""
    @property
    def rules(self) -> Rules:
        """The `Rules` by which hands are ranked."""
    @property
    def big_blind(self) -> int:
        """The big blind or, in a game without blinds, the small bet."""
    @property
    def names(self) -> tuple[str, ...]:
        """The names, by seat: "Player 1" and so on where none were given."""
    @property
    def turn(self) -> int | None:
        """The seat to act, or `None` once the hand is over."""
    @property
    def is_over(self) -> bool:
        """Whether the hand is over, and its pots are paid."""
    @property
    def street(self) -> Street:
        """The `Street` that the hand has reached."""
    @property
    def button(self) -> int:
        """The seat of the button."""
    @property
    def stacks(self) -> tuple[int, ...]:
        """Each seat's chips behind. At the end they include its winnings."""
    @property
    def bets(self) -> tuple[int, ...]:
        """Each seat's bet in this round."""
    @property
    def pot(self) -> int:
        """All the chips that are in, this round's bets too. It is 0 once they are paid out."""
    @property
    def live(self) -> tuple[int, ...]:
        """The seats that have not folded."""
    @property
    def board(self) -> Cards:
        """The `Cards` that all share."""
    @property
    def actions(self) -> tuple[Action, ...]:
        """Each `Action` so far, with its `.seat`. Antes and blinds are not among them."""
    @property
    def options(self) -> Options:
        """What the seat to act may do."""
    @property
    def _log(self) -> list[tuple[int, Street, str, int, int, bool]]: ...
    @property
    def _forced(self) -> list[tuple[int, int, int]]: ...
    @property
    def _returned(self) -> tuple[int, int] | None: ...
    @property
    def _is_unopened(self) -> bool: ...
    @property
    def _allowed(self) -> tuple[str, dict[str, Any]]: ...
    def _pot_raise(self, share: float) -> int | None: ...
    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's `Cards`, hidden or not, in the order in which they came."""
    @property
    def seed(self) -> int:
        """The seed of the deal."""
    @property
    def payoffs(self) -> tuple[int, ...]:
        """Each seat's gain, once the hand is over. They sum to 0."""
    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot, then each side pot. In play they leave out this round's bets."""
    @property
    def showdown(self) -> Showdown | None:
        """The `Showdown` among the seats of `.live`, in that order, or `None` if there was none."""
    @property
    def _up_cards(self) -> tuple[Cards, ...]: ...
    @property
    def _shown_cards(self) -> tuple[Cards, ...]: ...
    @property
    def _replay_seed(self) -> int | None: ...
    @property
    def _totals(self) -> dict[str, int]: ...
    @property
    def _hands_played(self) -> int: ...
    @property
    def _first_seats(self) -> list[int]: ...
    def _first_names(self, lang: str) -> list[str]: ...
    def fold(self) -> None:
        """Give up the hand."""
    def check(self) -> None:
        """Pass, when there is nothing to call."""
    def call(self) -> None:
        """Match the bet, or go all in for less. It also checks, and brings in."""
    def raise_to(self, total: _Chips) -> None:
        """Bet, raise or complete, to this `total` for the round."""
    def all_in(self) -> None:
        """Put in the whole stack, if that call or raise is allowed."""
    def discard(self, cards: _SomeCards | None = None) -> None:
        """In a draw, throw `cards` and draw as many. With none, stand pat."""
    def _check_discard(self, cards: _SomeCards | None) -> None: ...
    def act(self, action: Action | str) -> None:
        """Carry out an `Action`, or its text, for the seat to act.

        What `.options` does not offer raises `IllegalMoveError`, and changes nothing.
        """
    def undo(self) -> None:
        """Take back the last action, and all that was dealt after it."""
    def view(self, seat: SupportsIndex) -> View:
        """What `seat` may see, as a `View`."""
    def expected_payoffs(self) -> ExpectedPayoffs:
        """Each seat's expected gain if all called what is bet and drew no more, side pots included.

        It knows every hand, so no card that was dealt can come. It is exact, except early in stud.
        """
    def history(self) -> History:
        """The finished hand as a `History`, whose seats count from the one after the button."""
    def next_hand(self) -> Table:
        """A new `Table` for the next hand: the button moves on, and those without chips leave.

        The others keep their names and their order. This table stays as it is.
        """
    def to_dict(self) -> dict[str, Any]:
        """The whole hand, with its hidden cards and those to come, as a dict that is fit for JSON."""
    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """The table that `to_dict()` gave `data` for, in this release or an earlier one.

        It goes on exactly as the original would. Damaged data raises `PokerCrushError`.
        """
    def copy(self) -> Self:
        """An independent table in the same state, with the same cards to come."""
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, _memo: object) -> Self: ...

def _advice(view: View, lang: str) -> tuple[Action, str]: ...
def _table_action(name: str, view: View) -> Action: ...
