from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Self, SupportsIndex, TypeAlias, Union, final

import numpy as np
from numpy.typing import DTypeLike, NDArray

from .._enums import Direction
from .._run import Run as Run

__all__ = [
    "Crush",
    "Grid",
    "Level",
    "LevelGrid",
    "Move",
    "Run",
    "Solution",
    "Turn",
    "levels",
    "puzzle",
    "solve",
]

_Pair: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
_Size: TypeAlias = SupportsIndex | _Pair
_Seed: TypeAlias = SupportsIndex | float | None
_Rows: TypeAlias = Grid | str | NDArray[Any] | Iterable[str | Iterable[SupportsIndex | float | str]]
# A Grid or, in a level, a LevelGrid. As Any, it lets a program that knows which pass a type check.
_AnyGrid: TypeAlias = Union[Grid, Any]  # noqa: UP007

@final
class Grid:
    """A Number Crush grid: numbers from 1 to 9, and empty cells at the bottom of their columns.

    `rows` is text such as "123/45.", nested lists or an array; 0 or "." is an empty cell.
    A position is `(row, col)`, from 0, with row 0 at the top. `grid[row, col]` reads or sets a
    cell, and iteration gives copies of the rows.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, rows: _Rows) -> Self: ...
    @staticmethod
    def random(
        size: _Size = 8, candies: SupportsIndex = 5, *, seed: _Seed = None, allow_runs: bool = False
    ) -> Grid:
        """A full grid of numbers from 1 to `candies`. `size` is N or `(rows, cols)`, from 3.

        It holds no run, unless `allow_runs` has each cell drawn on its own.
        """
    @property
    def shape(self) -> tuple[int, int]:
        """`(rows, cols)`."""
    def to_list(self) -> list[list[int]]:
        """The rows as lists, with 0 for an empty cell."""
    def copy(self) -> Grid:
        """An equal grid that takes changes."""
    def make_move(self, pos: _Pair, direction: Direction | str | _Pair) -> None:
        """Swap the cell at `pos` with its neighbour, and do nothing else.

        `direction` is a Direction, a key (A left, Z up, E right, S down), an English or French
        word, or the neighbour's position.
        """
    def at_least_three_in_a_column(self) -> Run | None:
        """The first Run in the columns (left to right, each from the top), or None."""
    def at_least_three_in_a_row(self) -> Run | None:
        """The first Run in the rows (top to bottom, each from the left), or None."""
    def at_least_three(self) -> Run | None:
        """The first Run in the columns, or else in the rows, or None."""
    def removal_in_column(self, pos: _Pair, how_many: SupportsIndex) -> int:
        """Remove `how_many` cells of one number from `pos` down, and return their sum.

        The cells below move up.
        """
    def removal_in_row(self, pos: _Pair, how_many: SupportsIndex) -> int:
        """Remove `how_many` cells of one number from `pos` to the right, and return their sum.

        In each of their columns, the cells below move up.
        """
    def _display(self) -> str: ...
    def __getitem__(self, key: _Pair, /) -> int: ...
    def __setitem__(self, key: _Pair, value: SupportsIndex | float | str, /) -> None: ...
    def __delitem__(self, key: _Pair, /) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[list[int]]: ...
    def __contains__(self, key: SupportsIndex | list[int], /) -> bool: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.int8]: ...
    def __eq__(self, value: object, /) -> bool: ...

@final
class LevelGrid:
    """The cells of a level, from their text. It cannot be changed.

    `str` is a layout, and `grid[row, col]` is a cell's text, such as "~3+". `numpy.asarray` gives
    int8 planes of shape (3, rows, cols): the number, the kind and the jelly. Kinds 0 to 6 are
    plain, row stripe, column stripe, bomb, wild, crate and wall.
    """
    def __new__(cls, layout: str) -> Self: ...
    @property
    def shape(self) -> tuple[int, int]:
        """`(rows, cols)`."""
    def to_list(self) -> list[list[str]]:
        """The rows, as lists of cell texts."""
    def _display(self) -> str: ...
    def __getitem__(self, key: _Pair, /) -> str: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[list[str]]: ...
    def __contains__(self, key: str, /) -> bool: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.int8]: ...
    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Level:
    """A level of Number Crush: a layout, a number of moves, and goals.

    `layout` is text with a row on each line, or rows of cells. A cell is a number, ? for a random
    one, 3- or 3| for a stripe, 3+ for a bomb, * for a wild, X for a crate or # for a wall; ~ in
    front of a tile puts jelly under it. The goals are the `score`, the counts in `collect` (a dict
    from numbers), and to leave no jelly or crate.

    The text may start with settings, as `str(level)` does. A keyword overrides them.
    """
    def __new__(
        cls,
        layout: str | Iterable[str | Iterable[SupportsIndex | str]],
        *,
        moves: SupportsIndex = 20,
        candies: SupportsIndex = 5,
        score: SupportsIndex = 0,
        collect: Mapping[int, int] | None = None,
        name: str | None = None,
    ) -> Self: ...
    @property
    def layout(self) -> LevelGrid:
        """Its cells, with a ? for each number that a game draws."""
    @property
    def name(self) -> str | None:
        """What it is called, or None."""
    @property
    def moves(self) -> int:
        """How many moves it allows."""
    @property
    def candies(self) -> int:
        """The highest number that it draws."""
    @property
    def score(self) -> int:
        """The score to reach, or 0."""
    @property
    def collect(self) -> dict[int, int]:
        """How many tiles to remove, by number."""
    @property
    def _goals(self) -> dict[str, Any]: ...
    @property
    def _goal_array(self) -> list[int]: ...
    @property
    def _number(self) -> int | None: ...
    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Move:
    """A swap of the cell at `(row, col)` with its neighbour in `direction`.

    `direction` is a Direction, a key (A left, Z up, E right, S down), or an English or French
    word. Moves that swap the same two cells are equal.
    """

    __match_args__ = ("row", "col", "direction")
    def __new__(
        cls, row: SupportsIndex, col: SupportsIndex, direction: Direction | str
    ) -> Self: ...
    @property
    def row(self) -> int:
        """The row of the cell that it names, from 0 at the top."""
    @property
    def col(self) -> int:
        """The column of the cell that it names, from 0 at the left."""
    @property
    def direction(self) -> Direction:
        """Where it takes that cell."""
    def to_action(self, shape: _Size) -> int:
        """Its number on a grid of `shape`: the swaps to the right row by row, then the swaps down."""
    @staticmethod
    def from_action(n: SupportsIndex, shape: _Size) -> Move:
        """The move with number `n` on a grid of `shape`."""
    @property
    def _cells(self) -> tuple[tuple[int, int], tuple[int, int]]: ...
    @property
    def _keys(self) -> str: ...
    def _name(self, lang: str) -> str: ...
    @staticmethod
    def _from_text(text: str, shape: _Size) -> Move: ...
    def to_dict(self) -> dict[str, Any]:
        """The move as plain values, fit for JSON."""
    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class _Wave:
    """One wave of a turn: what it removed and scored, and what it left."""
    @property
    def runs(self) -> tuple[Run, ...]:
        """The runs that it removed."""
    @property
    def removed(self) -> tuple[tuple[int, int], ...]:
        """The positions of the tiles and crates that it removed, in reading order."""
    @property
    def points(self) -> int:
        """What it scored."""
    @property
    def created(self) -> dict[tuple[int, int], str]:
        """The special tiles that it left: from each position, before tiles move, to its cell's text."""
    @property
    def grid(self) -> _AnyGrid:
        """The grid that it left, after any refill."""
    @property
    def _slides(self) -> list[tuple[tuple[int, int], tuple[int, int]]]: ...
    @property
    def _blasts(self) -> list[tuple[tuple[int, int], int, list[tuple[int, int]]]]: ...
    @property
    def _goals(self) -> dict[str, Any] | None: ...
    def to_dict(self) -> dict[str, Any]:
        """The wave as plain values, fit for JSON. `created` is a list of `pos` and `cell`."""
    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Turn:
    """What one move did: its points, the runs that it removed, and the grids on the way."""
    @property
    def move(self) -> Move:
        """The move that was played."""
    @property
    def points(self) -> int:
        """What it scored."""
    @property
    def runs(self) -> tuple[Run, ...]:
        """The runs that it removed, in order."""
    @property
    def grids(self) -> tuple[_AnyGrid, ...]:
        """The grid after the swap, then after each removal; in arcade mode and levels after each
        wave's refill, and after any redraw.
        """
    @property
    def waves(self) -> tuple[_Wave, ...]:
        """Its waves, each with `removed`, `points`, `created` and `grid`. A redraw is no wave."""
    @property
    def _goals(self) -> dict[str, Any] | None: ...
    @property
    def _waves(self) -> tuple[_Wave, ...]: ...
    def _redraw(self, lang: str) -> str | None: ...
    @property
    def _before(self) -> _AnyGrid: ...
    def to_dict(self) -> dict[str, Any]:
        """The turn as plain values, fit for JSON. In a level it has `waves` too."""
    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Crush:
    """A game of Number Crush: swap neighbours to line up three or more equal numbers.

    `size` is N or `(rows, cols)`, and the numbers go from 1 to `candies`. `grid` is anything
    that Grid takes, and overrides `size`. In "classic" mode any swap is legal and nothing is
    refilled; in "arcade" mode a swap must make a run, and new numbers fill in from the bottom.

    A `level` adds special tiles, obstacles and goals. It has its own size and candies, and `moves`
    overrides its moves.
    """
    def __new__(
        cls,
        size: _Size = 8,
        candies: SupportsIndex = 5,
        moves: SupportsIndex = 20,
        *,
        seed: _Seed = None,
        mode: str = "classic",
        grid: _Rows | None = None,
        level: Level | None = None,
    ) -> Self: ...
    @property
    def grid(self) -> _AnyGrid:
        """A snapshot of the grid. It refuses changes; its copy() takes them. A level's is a LevelGrid."""
    @property
    def level(self) -> Level | None:
        """Its Level, or None."""
    @property
    def won(self) -> bool:
        """Whether it has met every goal of its level. A game with no goal is never won."""
    @property
    def goals(self) -> Union[dict[str, Any], Any]:  # noqa: UP007
        """What is left to do in its level, as a dict of `score`, `collect`, `jelly` and `crates`.

        `collect` maps each number that is still wanted to a count. Without a level it is None.
        """
    @property
    def score(self) -> int:
        """The points so far."""
    @property
    def moves_left(self) -> int:
        """How many moves may still be played."""
    @property
    def is_over(self) -> bool:
        """Whether the moves are used up, no swap is legal, no number has three cells left, or a
        level is won.
        """
    @property
    def history(self) -> tuple[Move, ...]:
        """The moves played so far."""
    @property
    def seed(self) -> int:
        """The seed of its grid and refills."""
    @property
    def mode(self) -> str:
        """ "classic", "arcade" or "level"."""
    @property
    def candies(self) -> int:
        """The highest number that it draws. A given classic grid may hold higher ones."""
    @property
    def _start(self) -> _AnyGrid: ...
    @property
    def _moves(self) -> int: ...
    @property
    def _replay_seed(self) -> int | None: ...
    @property
    def _is_solvable(self) -> bool: ...
    def _ending(self, lang: str) -> str | None: ...
    def _check_not_over(self) -> None: ...
    def _go_on_to(self, level: Level, moves: int) -> None: ...
    def legal_moves(self) -> list[Move]:
        """Each legal swap once, in action order. The list is empty once the game is over."""
    def play(
        self, move: Move | str | _Pair, direction: Direction | str | _Pair | None = None
    ) -> Turn:
        """Play a move, and return the Turn.

        It is a Move, text like "3 4 E", or a position with a direction or with its neighbour.
        An illegal move raises IllegalMoveError and costs nothing.
        """
    # None once the game is over. As Any, it lets `game.play(game.hint())` pass a type check.
    # Jedi completes the members of this spelling, and none of `Move | Any`.
    def hint(self) -> Union[Move, Any]:  # noqa: UP007
        """A good move, from a short search, or None once the game is over.

        The same grid and moves left give the same hint. It never sees the refills to come.
        In a level it works towards the goals, and on a grid as small as a puzzle it is exact.
        """
    def undo(self) -> Move:
        """Take back the last move, with its points and refills, and return it."""
    def copy(self) -> Crush:
        """An independent game in the same state, with the same refills to come."""
    def to_dict(self) -> dict[str, Any]:
        """The whole game, with its first grid and its moves, as a dict that is fit for JSON."""
    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """The game that `to_dict()` gave `data` for, in this release or an earlier one.

        It goes on exactly as the original would. Damaged data raises `PokerCrushError`.
        """
    def __copy__(self) -> Crush: ...
    def __deepcopy__(self, memo: object, /) -> Crush: ...

@final
class Solution:
    """A line of play that `solve` found, and what it comes to."""
    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves to play, in order."""
    @property
    def score(self) -> int:
        """The points that the moves add."""
    @property
    def grid(self) -> Grid:
        """The grid after the last move."""
    @property
    def cleared(self) -> bool:
        """Whether the moves leave the grid empty."""
    @property
    def optimal(self) -> bool:
        """True only if it is proven that no line scores more, or as much in fewer moves."""
    @property
    def _start(self) -> Grid: ...
    @property
    def _points(self) -> list[int]: ...
    def to_dict(self) -> dict[str, Any]:
        """The solution as plain values, fit for JSON."""
    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...

_Observation: TypeAlias = dict[str, NDArray[Any]]

@final
class _Episodes:
    def __new__(
        cls,
        size: _Size,
        candies: SupportsIndex,
        moves: SupportsIndex,
        mode: str,
        vector_size: SupportsIndex | None,
        level: Level | None = None,
    ) -> Self: ...
    @property
    def candies(self) -> int: ...
    @property
    def moves(self) -> int: ...
    @property
    def level(self) -> Level | None: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    @property
    def actions(self) -> int: ...
    @property
    def has_started(self) -> bool: ...
    def first_seeds(self) -> list[int]: ...
    def games(self) -> list[Crush]: ...
    def reset(self, seed: object, chosen: list[bool] | None, grid: _Rows | None) -> None: ...
    def observe(self) -> tuple[_Observation, dict[str, Any]]: ...
    def step(
        self, action: SupportsIndex
    ) -> tuple[_Observation, float, bool, bool, dict[str, Any]]: ...
    def step_all(
        self, actions: NDArray[np.int64], most_steps: int | None
    ) -> tuple[
        _Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]
    ]: ...

@final
class _LevelGame: ...

def _read_level(pieces: Iterable[str]) -> Level: ...
def levels() -> list[Level]:
    """The levels that come with the package, from easy to hard. They bring in one idea at a time."""

def puzzle(
    moves: SupportsIndex = 3,
    size: SupportsIndex = 5,
    candies: SupportsIndex = 4,
    *,
    seed: _Seed = None,
) -> Crush:
    """A classic game whose grid `moves` moves can empty, and fewer cannot.

    `moves` is from 1 to 5 and `size` from 4 to 6; five moves need a size of 5. The numbers go up
    to `candies`, and not all need appear. A seed gives the same puzzle within a release. Following
    the hints solves it.
    """

def solve(
    game_or_grid: Crush | _Rows,
    moves: SupportsIndex | None = None,
    *,
    time_limit: float = 1.0,
    width: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Solution:
    """The best line found for a classic game or a grid: the highest score, then the fewest moves.

    `moves` is by default what the game has left, or 20 for a grid. The search ends after
    `time_limit` seconds, or sooner with a proof. The greedy line is always finished, even past
    the limit. With `width`, a beam keeps that many grids at each move: no clock is read, and
    the result repeats. The game is not changed.
    """
