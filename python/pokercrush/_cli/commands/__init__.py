"""The commands. Each has a record here, and a module of its name with a function `run`."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..._core.table import _VARIANTS
from ..._games import GAMES


class Command(NamedTuple):
    """What a command does, the names of its options, examples, and its other arguments."""

    does: str
    options: str
    examples: Sequence[str]
    arguments: Mapping[str, Mapping[str, Any]] = {}


def _argument(shown: str, meaning: str, **more: Any) -> dict[str, Any]:
    return {"metavar": shown, "help": meaning, **more}


_BETTING = "stacks blinds antes limit bets bring-in cap button"
_EXERCISE = {"choices": ["draw", "holdem", "crush"], "type": str.lower}

# The commands by task, as `--help` lists them.
TASKS = {
    "play": "demo draw holdem crush table",
    "rank hands": "hand showdown",
    "work out the odds": "equity outs advise breakdown",
    "study poker": "spot push-fold icm history",
    "study Number Crush": "solve difficulty",
    "run many games": "simulate",
    "do and mark the exercises": "starter check grade",
}

COMMANDS = {
    "demo": Command("a short tour of the three games", "seed lang", [""]),
    "hand": Command(
        "print each hand, then its combination",
        "board rules lang json",
        ['"As Ah Ac Js Jh" "5d 4d 3d 2d Ad"', '--lang fr "As Ks Qs Js Ts"'],
        {"hands": _argument("CARDS", "a hand, like 'As Ah Ac Js Jh'", nargs="+")},
    ),
    "holdem": Command(
        "deal Texas Hold'em",
        "players auto no-equity deck save seed rules lang json",
        ["--players 6", "--players North,South --seed 1 --auto"],
    ),
    "draw": Command(
        "play five-card draw",
        "players humans auto deck save seed rules lang json",
        ["", "--humans 2", "--lang fr --rules french_32"],
    ),
    "table": Command(
        "play poker with betting, hand after hand",
        f"players humans {_BETTING} auto deck save seed rules lang json",
        ["", "omaha --players 4 --stacks 500 --blinds 2,5", "stud --antes 1 --opponents maniac"],
        {
            "variant": _argument("VARIANT", f"one of {', '.join(_VARIANTS)}", nargs="?"),
            "--opponents": _argument("NAME", "solid (the default), random, call or maniac"),
            "--hands": _argument("N", "stop after this many hands", type=int),
        },
    ),
    "crush": Command(
        "play Number Crush",
        "size candies moves mode grid auto save seed lang json",
        ["", "--mode arcade --size 6x9", "--grid grid.csv --moves 10", "--level 1", "--puzzle 3"],
        {
            "--level": _argument("N|FILE", "play one of the levels, from 1, or a level's file"),
            "--puzzle": _argument("MOVES", "a grid to empty in so many moves, 1 to 5", type=int),
        },
    ),
    "showdown": Command(
        "name the winners of each deal in a file",
        "rules lang json",
        ["deals.csv", "--rules omaha --json - < deals.txt"],
        {"file": _argument("FILE", "the deals, or - for standard input")},
    ),
    "history": Command(
        "sum up, audit or convert hand histories",
        "threads lang json",
        ["HandHistory", "HandHistory --player Hero --out hands.csv", "hands.zip --check"],
        {
            "paths": _argument(
                "PATH", "a file, a folder, a zip, or - for standard input", nargs="+"
            ),
            "--player": _argument("NAME", "only this player's results, or hands"),
            "--check": {"action": "store_true", "help": "say where hands depart from the rules"},
            "--out": _argument("FILE", "write the rows to a .csv, or the hands to a .phhs"),
        },
    ),
    "equity": Command(
        "each player's share of the pot",
        "board dead method samples threads seed rules lang json",
        ['AsKs "QQ+,AKo" --board Qs7s2d', "AA random random"],
        {"players": _argument("PLAYER", "cards, or a range like QQ+,AKs", nargs="+")},
    ),
    "outs": Command(
        "the cards that help a hand",
        "against dead rules lang json",
        ["AsKs Qs7s2d", "AsKs Qs7s2d --against QdQc"],
        {
            "hand": _argument("HAND", "the hole cards"),
            "board": _argument("BOARD", "a flop or a turn"),
        },
    ),
    "advise": Command(
        "what to throw in five-card draw",
        "opponents max-discard rules lang json",
        ['"As Ks Qs 7s 7d"', '"As Ks Qs 7s 7d" --opponents 3'],
        {"hand": _argument("HAND", "five cards")},
    ),
    "breakdown": Command(
        "how a range meets a board",
        "dead rules lang json",
        ['"22+,A2s+,KQo" Ks7d2s', "15% Ks9h4d2c --dead AhAd"],
        {
            "range": _argument("RANGE", "a range like QQ+,AKs"),
            "board": _argument("BOARD", "a flop, a turn or a river"),
        },
    ),
    "icm": Command(
        "what tournament stacks are worth in prizes",
        "lang json",
        ["--stacks 5000,3000,2000 --payouts 50,30,20"],
        {
            "--stacks": _argument("CHIPS", "each player's chips, like 5000,3000", required=True),
            "--payouts": _argument("PRIZES", "the prizes, from first place", required=True),
        },
    ),
    "push-fold": Command(
        "what to move all in with, and what to call with",
        "lang json",
        ["10", "7.5 --ante 0.125"],
        {
            "stack": _argument("STACK", "each player's stack, in big blinds", type=float),
            "--ante": _argument("ANTE", "each player's ante, in big blinds", type=float),
        },
    ),
    "spot": Command(
        "the equilibrium of two ranges after the flop",
        "threads rules lang json",
        [
            'Ks9h4d2c "22+,AT+" 15% --pot 200 --stack 400',
            'Ks9h4d2c7h "22+,AT+" 15% --pot 200 --stack 400 --bets 0.5,1 --path "check,bet 100"',
        ],
        {
            "board": _argument("BOARD", "a flop, a turn or a river"),
            "ranges": _argument("RANGE", "the range that acts first, then the other", nargs=2),
            "--pot": _argument("CHIPS", "the chips in the middle", type=int, required=True),
            "--stack": _argument("CHIPS", "what each player has behind", type=int, required=True),
            "--bets": _argument("SIZES", "shares of the pot, like 0.5,1,all-in (default 0.67)"),
            "--raises": _argument("SIZES", "the same for raises, or none (default all-in)"),
            "--target": _argument(
                "SHARE", "the exploitability to reach (default 0.005)", type=float
            ),
            "--max-iterations": _argument("N", "stop after so many (default 10000)", type=int),
            "--path": _argument("STEPS", 'the decision to show, like "check,bet 100,call,7h"'),
        },
    ),
    "solve": Command(
        "the best line for a grid",
        "moves width time-limit threads lang json",
        ["grid.csv --moves 10", "grid.csv --width 1000 --json"],
        {"file": _argument("FILE", "the grid, or - for standard input")},
    ),
    "difficulty": Command(
        "how often each kind of player wins a level",
        "games threads seed lang json",
        ["12 --games 200", "my-level.txt"],
        {"level": _argument("N|FILE", "one of the levels, from 1, or a level's file")},
    ),
    "simulate": Command(
        "play many games, and sum them up",
        f"strategy games out players rules size candies moves mode grid {_BETTING} "
        "threads seed json",
        [
            "crush --strategy greedy --games 10000 --out games.csv",
            "draw --strategy advised,keep,keep,keep",
            "table --variant omaha --strategy solid,maniac --duplicate",
        ],
        {
            "game": {"choices": list(GAMES), "type": str.lower},
            "--level": _argument("N|FILE", "crush: one of the levels, or a level's file"),
            "--variant": _argument("VARIANT", "table: the game of poker (default holdem)"),
            "--duplicate": {
                "action": "store_const",
                "const": True,
                "help": "table: play each deal from every seat",
            },
        },
    ),
    "starter": Command(
        "write the files to start an exercise from",
        "language lang",
        ["crush --language cpp mine", "draw --language java --lang fr mine"],
        {"exercise": _EXERCISE, "folder": _argument("FOLDER", "where to write them")},
    ),
    "check": Command(
        "check your own program against an exercise",
        "steps cases timeout seed lang json",
        ["crush -- ./crush", "draw --steps card,lower --lang fr -- java Protocol"],
        {
            "exercise": _EXERCISE,
            "program": _argument("COMMAND", "the program, after --", nargs="*"),
        },
    ),
    "grade": Command(
        "check the program in each sub-folder",
        "run build out steps cases timeout seed lang json",
        ['crush submissions --build "g++ *.cpp -o crush" --run ./crush --out marks.csv'],
        {"exercise": _EXERCISE, "folder": _argument("FOLDER", "holds a folder for each student")},
    ),
}
