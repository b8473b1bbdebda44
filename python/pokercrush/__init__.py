"""Five-card draw, Texas Hold'em and Number Crush, on a Rust core.

>>> import pokercrush as pc
>>> print(pc.Hand("As Ah Ac Js Jh").extract())
full house, aces full of jacks

These are the names, by task. Each has its own help, as in help(pc.equity).

The three games  FiveCardDraw, Holdem, Crush; play shows any game to play
Cards            Card, Cards, Deck, Rank, Suit
Hands            Hand, Rules, Category, showdown, Showdown
Combinations     Combination, HighCard, Pair, TwoPair, ThreeOfAKind,
                 FiveCards, Straight, Flush, FullHouse, FourOfAKind,
                 StraightFlush
Ranking in bulk  evaluate, evaluate_many, category_of, deal_many, simd
Odds             equity, Equity, equity_by_street, equity_by_card,
                 equity_by_holding, outs, Outs, frequencies, advise_draw
Ranges           Range, OmahaRange, breakdown
Betting          Table, Action, View, Street
Equilibria       Spot, Equilibrium, Node, push_fold, icm
Hand histories   read_histories, History, ledger
Number Crush     Grid, Move, Direction, Run, Turn, solve, Solution
Levels           levels, Level, LevelGrid, puzzle, difficulty
Many games       simulate, Results, strategy
The exercises    check, Report, deal_hand
Files            read_deals, read_grid, read_level
Errors           PokerCrushError, ParseError, DuplicateCardError,
                 IllegalMoveError, LimitError
Learning agents  pokercrush.gym (Gymnasium), pokercrush.zoo (PettingZoo)
"""

from . import _hooks
from ._core import VERSION as _VERSION
from ._core import table as _table
from ._core import tournament as _tournament
from ._core.cards import Card, Cards, Deck
from ._core.crush import (
    Crush,
    Grid,
    Level,
    LevelGrid,
    Move,
    Run,
    Solution,
    Turn,
    _Wave,
    levels,
    puzzle,
    solve,
)
from ._core.equilibrium import Equilibrium, Node, Spot
from ._core.history import History
from ._core.odds import (
    Equity,
    OmahaRange,
    Outs,
    Range,
    advise_draw,
    breakdown,
    equity,
    equity_by_card,
    equity_by_holding,
    equity_by_street,
    frequencies,
    outs,
)
from ._core.poker import (
    Combination,
    FiveCardDraw,
    FiveCards,
    Flush,
    FourOfAKind,
    FullHouse,
    Hand,
    HighCard,
    Holdem,
    Pair,
    Showdown,
    Straight,
    StraightFlush,
    ThreeOfAKind,
    TwoPair,
    category_of,
    deal_many,
    evaluate,
    evaluate_many,
    showdown,
    simd,
)
from ._core.table import Action, Table, View
from ._core.tournament import icm, push_fold
from ._enums import Category, Direction, Rank, Rules, Suit
from ._errors import DuplicateCardError, IllegalMoveError, LimitError, ParseError, PokerCrushError
from ._street import Street

__version__ = _VERSION

__all__ = [
    "Action",
    "Card",
    "Cards",
    "Category",
    "Combination",
    "Crush",
    "Deck",
    "Direction",
    "DuplicateCardError",
    "Equilibrium",
    "Equity",
    "FiveCardDraw",
    "FiveCards",
    "Flush",
    "FourOfAKind",
    "FullHouse",
    "Grid",
    "Hand",
    "HighCard",
    "History",
    "Holdem",
    "IllegalMoveError",
    "Level",
    "LevelGrid",
    "LimitError",
    "Move",
    "Node",
    "OmahaRange",
    "Outs",
    "Pair",
    "ParseError",
    "PokerCrushError",
    "Range",
    "Rank",
    "Report",
    "Results",
    "Rules",
    "Run",
    "Showdown",
    "Solution",
    "Spot",
    "Straight",
    "StraightFlush",
    "Street",
    "Suit",
    "Table",
    "ThreeOfAKind",
    "Turn",
    "TwoPair",
    "View",
    "advise_draw",
    "breakdown",
    "category_of",
    "check",
    "deal_hand",
    "deal_many",
    "difficulty",
    "equity",
    "equity_by_card",
    "equity_by_holding",
    "equity_by_street",
    "evaluate",
    "evaluate_many",
    "frequencies",
    "icm",
    "ledger",
    "levels",
    "outs",
    "play",
    "push_fold",
    "puzzle",
    "read_deals",
    "read_grid",
    "read_histories",
    "read_level",
    "showdown",
    "simd",
    "simulate",
    "solve",
    "strategy",
]

_hooks.give_pictures(Card, Cards, Deck, Hand, Combination, Showdown, Holdem, FiveCardDraw)
_hooks.give_pictures(Range, OmahaRange, Equity, Outs, Grid, Move, Crush, Turn, Solution)
_hooks.give_pictures(Level, LevelGrid, _Wave)
_hooks.give_pictures(Table, View, Action, _table.Options, _table.Pot, _table.ExpectedPayoffs)
_hooks.give_pictures(Spot, Equilibrium, Node, History)
_hooks.give_text(Spot, Equilibrium, Node, History)
_hooks.give_text(_table.Options, _table.Pot, _table.ExpectedPayoffs)
_hooks.give_pictures(_tournament.PushFold)
_hooks.give_text(_tournament.PushFold)
_hooks.give_text(Equity, Outs, Turn, Solution, _Wave)
_hooks.give_brief_repr(Turn, Solution, Node)

# Importing typing would double the time that `import pokercrush` takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._classroom import Report, check, deal_hand
    from ._files import read_deals, read_grid, read_level
    from ._histories import ledger, read_histories
    from ._play import play
    from ._simulate import Results, difficulty, simulate, strategy
else:
    # These load on first use, for the same reason.
    _LAZY = {
        "Report": "_classroom",
        "Results": "_simulate",
        "check": "_classroom",
        "deal_hand": "_classroom",
        "difficulty": "_simulate",
        "ledger": "_histories",
        "play": "_play",
        "read_deals": "_files",
        "read_grid": "_files",
        "read_histories": "_histories",
        "read_level": "_files",
        "simulate": "_simulate",
        "strategy": "_simulate",
    }

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'pokercrush' has no attribute {name!r}")
        value = getattr(__import__(f"pokercrush.{_LAZY[name]}", fromlist=[name]), name)
        globals()[name] = value
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


del TYPE_CHECKING
