import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pokercrush as pc
from crush import plain

SIZES = st.tuples(st.integers(3, 10), st.integers(3, 10))
SEEDS = st.integers(0, 2**64 - 1)
MODES = ["classic", "arcade"]


def state(game):
    return game.grid, game.score, game.moves_left, game.history


@given(SIZES, st.integers(3, 9), SEEDS, st.booleans())
def test_classic_games_follow_the_plain_rules(size, candies, seed, allow_runs):
    grid = pc.Grid.random(size, candies, seed=seed, allow_runs=allow_runs).to_list()
    game, choose, start = pc.Crush(grid=grid, moves=25), random.Random(seed).choice, grid
    while game.moves_left and not plain.is_stuck(grid):
        assert not game.is_over
        assert game.legal_moves() == [pc.Move(*swap) for swap in plain.swaps(grid)]
        swap = choose(plain.swaps(grid))
        runs, grids = plain.classic_move(grid, swap)
        turn = game.play(swap[:2], swap[2])
        assert (list(turn.runs), [step.to_list() for step in turn.grids]) == (runs, grids)
        assert turn.points == plain.total(grid) - plain.total(grids[-1])
        grid = grids[-1]
        assert (game.grid.to_list(), game.score) == (grid, plain.total(start) - plain.total(grid))
    assert (game.is_over, game.legal_moves(), game.hint()) == (True, [], None)


def legal_in_arcade(grid):
    return [swap for swap in plain.swaps(grid) if plain.runs(plain.swapped(grid, swap))]


def check_arcade_turn(before, swap, turn, candies):
    """Every step but the choice of the new numbers is settled by the rules."""
    grid, *later = [step.to_list() for step in turn.grids]
    assert grid == plain.swapped(before, swap)
    points, removed, waves = 0, [], 0
    while (runs := plain.runs(grid)) and waves < 100:
        kept = np.array(plain.without(grid, plain.cells_of(runs)))
        points, removed, waves = points + plain.total(grid) - kept.sum(), removed + runs, waves + 1
        grid = later.pop(0)
        assert np.array_equal(np.where(kept, grid, 0), kept)
        assert 1 <= np.min(grid) <= np.max(grid) <= candies
    assert (turn.points, list(turn.runs)) == (points, removed)
    assert len(later) == (waves == 100 or not legal_in_arcade(grid))
    return bool(later)


@settings(max_examples=25)
@given(SIZES, st.integers(3, 9), SEEDS)
def test_arcade_never_leaves_a_hole_or_a_run_and_never_sticks(size, candies, seed):
    game, choose = pc.Crush(size, candies, 6, seed=seed, mode="arcade"), random.Random(seed).choice
    for _ in range(6):
        grid = game.grid.to_list()
        legal = legal_in_arcade(grid)
        assert legal and not plain.runs(grid) and np.all(grid)
        assert game.legal_moves() == [pc.Move(*swap) for swap in legal]
        swap = choose(legal)
        turn = game.play(pc.Move(*swap))
        check_arcade_turn(grid, swap, turn, candies)
        assert game.grid == turn.grids[-1]
    assert game.is_over


@pytest.mark.parametrize(("size", "candies"), [(3, 9), (48, 3)], ids=["stuck", "100 waves"])
def test_an_arcade_grid_is_redrawn(size, candies):
    game = pc.Crush(size, candies, seed=1, mode="arcade")
    for _ in range(20):
        grid, move = game.grid.to_list(), game.legal_moves()[0]
        if check_arcade_turn(grid, (move.row, move.col, move.direction), game.play(move), candies):
            break
    else:
        pytest.fail("no move led to a redraw")
    assert game.grid.at_least_three() is None
    assert game.legal_moves()


def test_a_given_arcade_grid_is_redrawn_only_if_it_is_stuck():
    assert pc.Crush(grid="123/456/789", candies=9, mode="arcade", seed=1).legal_moves()
    assert pc.Crush(grid="112/341/235", mode="arcade").grid == pc.Grid("112/341/235")


def test_refills_are_even():
    game = pc.Crush(moves=3000, seed=2, mode="arcade")
    counts = np.zeros(6)
    while not game.is_over:
        turn = game.play(game.legal_moves()[0])
        holes = np.equal(
            plain.without(turn.grids[0].to_list(), plain.cells_of(turn.waves[0].runs)), 0
        )
        counts += np.bincount(np.asarray(turn.grids[1])[holes], minlength=6)
    assert ((counts[1:] - counts[1:].mean()) ** 2).sum() / counts[1:].mean() < 18.5  # 99.9%


def test_known_fault_crossing_runs_clear_together():
    game = pc.Crush(grid="2131/4152/1311/2142", mode="arcade", seed=1)
    turn = game.play((2, 0), "E")
    assert set(turn.waves[0].runs) == {((0, 1), 4, 1, True), ((2, 1), 3, 1, False)}
    check_arcade_turn(game._start.to_list(), (2, 0, "right"), turn, 5)
    later = zip(turn.grids[1:], [wave.runs for wave in turn.waves[1:]], strict=False)
    assert turn.points == 6 + sum(grid[c] for grid, runs in later for c in plain.cells_of(runs))


def test_known_fault_a_match_in_the_top_row_leaves_no_hole():
    for seed in range(50):
        game = pc.Crush(grid="1121/3453/4534", mode="arcade", seed=seed)
        turn = game.play((0, 3), "A")
        assert turn.runs[0] == ((0, 0), 3, 1, False)
        assert all(np.all(grid) for grid in turn.grids)


def test_known_fault_the_unmatched_cell_stays_swapped():
    game = pc.Crush(grid="12/31/12")
    assert game.play((1, 0), "E").points == 3
    assert game.grid == pc.Grid(".2/.3/.2")


@pytest.mark.parametrize("mode", MODES)
def test_undo_rewinds_everything(mode):
    game = pc.Crush(12, moves=40, seed=3, mode=mode)
    states = [state(game)]
    while not game.is_over:
        game.play(game.legal_moves()[-1])
        states.append(state(game))
    line = game.history
    for earlier, move in zip(states[-2::-1], line[::-1], strict=True):
        assert (game.undo(), state(game)) == (move, earlier)
    with pytest.raises(pc.IllegalMoveError, match="no move to undo"):
        game.undo()
    for later, move in zip(states[1:], line, strict=True):
        game.play(move)
        assert state(game) == later


@pytest.mark.parametrize(
    ("options", "move", "words"),
    [
        ({"grid": "112/13."}, ((0, 2), "S"), "is empty"),
        ({"grid": "112/13."}, ((0, 0), "Z"), "off the 2x3 grid"),
        ({"grid": "112/13."}, ((-1, 0), "S"), "off the grid"),
        ({"grid": "112/341/235", "mode": "arcade"}, ((2, 0), "E"), "makes no run"),
        ({"grid": "112/13.", "moves": 0}, ((0, 0), "E"), "moves are used up"),
        ({"grid": "112/233"}, ((0, 0), "E"), "no number has three"),
        ({"grid": "1.1.1"}, ((0, 0), "E"), "no swap is legal"),
    ],
)
def test_an_illegal_move_is_explained_and_costs_nothing(options, move, words):
    game = pc.Crush(**options)
    before = state(game)
    with pytest.raises(pc.IllegalMoveError, match=words):
        game.play(*move)
    assert state(game) == before


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"size": 2}, pc.PokerCrushError, "at least 3x3"),
        ({"size": (8, 65)}, pc.LimitError, "64"),
        ({"size": 10**40}, pc.LimitError, "64"),
        ({"size": "8"}, TypeError, "size"),
        ({"candies": 2}, pc.PokerCrushError, "from 3 to 9"),
        ({"moves": 10_001}, pc.LimitError, "10,000"),
        ({"moves": -1}, pc.PokerCrushError, "at least 0"),
        ({"mode": "zen"}, pc.PokerCrushError, "'classic' or 'arcade'"),
        ({"mode": "arcade", "grid": "12/21"}, pc.PokerCrushError, "at least 3x3"),
        ({"mode": "arcade", "grid": "123/231/31."}, pc.PokerCrushError, "must be full"),
        ({"mode": "arcade", "grid": "123/231/316"}, pc.PokerCrushError, "candies=5"),
        ({"mode": "arcade", "grid": "123/231/444"}, pc.PokerCrushError, "no run"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(options, error, words):
    with pytest.raises(error, match=words):
        pc.Crush(**options)


def test_snapshots_and_copies_leave_the_game_alone():
    given_grid = pc.Grid.random(seed=4)
    game = pc.Crush(grid=given_grid)
    before = state(game)
    with pytest.raises(pc.PokerCrushError, match="copy"):
        game.grid.make_move((0, 0), "E")
    given_grid.removal_in_row((0, 0), 1)
    game.grid.copy().removal_in_row((0, 0), 1)
    game.copy().play(game.hint())
    assert state(game) == before


def test_a_turn_is_fit_for_json():
    turn = pc.Crush(grid="12/31/12").play((1, 1), "A")
    assert json.loads(json.dumps(turn.to_dict())) == {
        "move": {"row": 1, "col": 1, "direction": "left"},
        "points": 3,
        "runs": [{"pos": [0, 0], "length": 3, "value": 1, "vertical": True}],
        "grids": [[[1, 2], [1, 3], [1, 2]], [[0, 2], [0, 3], [0, 2]]],
    }


def test_an_arcade_hint_knows_nothing_of_the_refills():
    for grid_seed in range(10):
        grid = pc.Crush(seed=grid_seed, mode="arcade").grid
        assert len({pc.Crush(grid=grid, mode="arcade", seed=seed).hint() for seed in range(8)}) == 1


def arcade_greedy(game):
    grid = game.grid.to_list()

    def first_wave(move):
        after = plain.swapped(grid, (move.row, move.col, move.direction))
        return sum(after[row][col] for row, col in plain.cells_of(plain.runs(after)))

    return max(game.legal_moves(), key=first_wave)


def final_score(game, choose):
    while not game.is_over:
        game.play(choose(game))
    return game.score


@pytest.mark.parametrize("mode", MODES)
def test_hints_beat_greedy_play(mode):
    games = [pc.Crush(seed=seed, mode=mode) for seed in range(30)]
    if mode == "classic":
        greedy = [pc.solve(game, time_limit=0).score for game in games]
    else:
        greedy = [final_score(game.copy(), arcade_greedy) for game in games]
    gain = np.subtract([final_score(game, pc.Crush.hint) for game in games], greedy)
    assert gain.mean() > 3 * gain.std(ddof=1) / np.sqrt(len(gain))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("size", [3, (3, 64), 20, 64])
def test_a_hint_is_legal_at_every_size(size, mode):
    game = pc.Crush(size, 4, seed=6, mode=mode)
    assert game.hint() in game.legal_moves()


@pytest.mark.parametrize("mode", MODES)
def test_a_game_shared_by_threads_stays_whole(mode):
    game = pc.Crush(moves=500, seed=7, mode=mode)

    def meddle(_):
        for step in range(60):
            with suppress(pc.IllegalMoveError):
                game.undo() if step % 3 == 2 else game.play(game.hint() or pc.Move(0, 0, "E"))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(meddle, range(4)))
    replay = pc.Crush(moves=500, seed=7, mode=mode)
    for move in game.history:
        replay.play(move)
    assert state(replay) == state(game)
