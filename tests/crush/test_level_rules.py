"""Levels beside the plain rules, wave by wave."""

import random
from collections import Counter

import numpy as np
import pytest

import pokercrush as pc
from crush import plain_levels as plain


def random_level(rng, rows, cols):
    candies, rate = rng.choice([3, 4, 5, 5, 6, 9]), rng.choice([0.02, 0.2, 0.4])

    def cell():
        if rng.random() < 0.15:
            return rng.choice("X#")
        special = rng.choice(["*", *(f"{rng.randint(1, candies)}{mark}" for mark in "-|+")])
        return rng.choice(["", "", "~"]) + (special if rng.random() < rate else "?")

    while True:
        layout = [[cell() for _ in range(cols)] for _ in range(rows)]
        try:
            return pc.Level(layout, moves=6, candies=candies, score=150, collect={2: 9, 3: 4})
        except pc.PokerCrushError:
            continue


def check_move(game, move, seen):
    (cells, jelly), goals, score = plain.read(game.grid), game.goals, game.score
    turn, pair = game.play(move), move._cells
    cells = plain.swapped(cells, *pair)
    assert plain.read(turn.grids[0]) == (cells, jelly)
    for wave, grid in zip(turn.waves, turn.grids[1:], strict=False):
        removed, created, after = plain.wave(cells, pair, seen)
        assert removed, "a wave came after the last run"
        assert (wave.removed, wave.created, wave.grid) == (tuple(sorted(removed)), created, grid)
        assert wave.points == sum(plain.number(cells[pos]) for pos in removed)
        goals, jelly = plain.goals_after(goals, cells, jelly, removed), jelly - removed
        now, now_jelly = plain.read(grid)
        assert {pos: after[pos] and now[pos] for pos in now} == after
        assert all(1 <= int(now[pos]) <= game.candies for pos in now if after[pos] is None)
        moved = {to: {**cells, **created}.get(source) for source, to in wave._slides}
        assert all(after[to] == cell for to, cell in moved.items())
        assert (now_jelly, wave._goals) == (jelly, goals)
        cells, pair = now, ()
    is_stuck = len(turn.waves) == 100 or not plain.legal_swaps(cells)
    assert len(turn.waves) == 100 or not plain.runs(cells)
    if len(turn.grids) > len(turn.waves) + 1:
        seen["redraw"] += 1
        now, now_jelly = plain.read(turn.grids[-1])
        assert is_stuck and plain.legal_swaps(now) and not plain.runs(now) and now_jelly == jelly
        assert all(now[pos] == it or (it + now[pos]).isdigit() for pos, it in cells.items())
    else:
        assert game.is_over or not is_stuck
    assert game.grid == turn.grids[-1]
    assert game.score - score == turn.points == sum(wave.points for wave in turn.waves)
    assert (game.goals, game.won) == (goals, not any(goals.values()))


@pytest.mark.once
def test_every_wave_of_random_games_follows_the_plain_rules():
    rng, seen = random.Random(1), Counter()
    shapes = [(3, 4), (4, 4), (5, 5), (6, 5), (1, 8), (8, 1), (8, 8), (9, 9), (3, 17), (18, 3)]
    for rows, cols in shapes * 16 + [(16, 4), (4, 16), (32, 2), (2, 64), (64, 2)]:
        game = pc.Crush(level=random_level(rng, rows, cols), seed=rng.getrandbits(64))
        assert not plain.runs(plain.read(game.grid)[0]) and not game.is_over
        while not game.is_over:
            legal = game.legal_moves()
            if game.moves_left % 2 == 0:
                assert [move._cells for move in legal] == plain.legal_swaps(
                    plain.read(game.grid)[0]
                )
            pairs = [it for it in legal if not any(game.grid[at][-1].isdigit() for at in it._cells)]
            check_move(game, rng.choice(rng.choice([pairs or legal, legal])), seen)
    marks = "*+-|"
    pairs = {"".join(sorted(a + b)) for a in marks for b in marks + "n"}
    events = {f"{verb} {mark}" for verb in ("fired", "chained", "created") for mark in marks}
    assert {it for it in {*pairs, *events, "cascade", "redraw"} if not seen[it]} == set()


def test_a_plain_level_scores_its_first_wave_as_arcade_mode_does():
    for seed in range(20):
        arcade = pc.Crush(seed=seed, mode="arcade")
        game = pc.Crush(level=pc.Level(arcade.grid))
        assert game.legal_moves() == arcade.legal_moves()
        for move in game.legal_moves():
            ours, theirs = (it.copy().play(move).waves[0] for it in (game, arcade))
            assert (ours.points, ours.removed) == (theirs.points, theirs.removed)


def test_an_endless_cascade_stops_after_100_waves():
    level, endings = pc.Level(["?" * 40] * 40, candies=3), set()
    for seed in range(4):
        game = pc.Crush(level=level, seed=seed)
        turn = game.play(game.legal_moves()[0])
        endings.add((len(turn.waves), len(turn.grids), game.is_over))
    # Where special tiles are left in a run, no redraw helps.
    assert (100, 102, False) in endings
    assert {it for it in endings if it[0] >= 100} <= {(100, 102, False), (100, 101, True)}


def test_the_game_ends_when_no_draw_helps():
    game = pc.Crush(level=pc.Level("* 1", score=100))
    turn = game.play((0, 0), "right")
    assert (game.is_over, game.won, game.moves_left, len(turn.grids)) == (True, False, 19, 2)
    with pytest.raises(pc.IllegalMoveError, match="no swap is legal"):
        game.play((0, 0), "right")


def test_a_win_ends_the_game_even_on_its_last_move():
    game = pc.Crush(level=pc.Level("~1 1 2 1", collect={1: 3}), moves=1)
    game.play("0 2 E")
    assert (game.won, game.is_over, game.legal_moves(), game.hint()) == (True, True, [], None)
    with pytest.raises(pc.IllegalMoveError, match="every goal is met"):
        game.play("0 2 E")
    game.undo()
    assert not game.won and game.goals["collect"] == {1: 3}


def test_a_level_with_no_goal_is_never_won():
    level = pc.Level(["?????"] * 5, moves=4)
    results = pc.simulate("crush", "search", 5, level=level, seed=1)
    assert not results["won"].any() and (results["moves"] == 4).all()


@pytest.mark.parametrize(
    ("move", "reason"),
    [("0 3 E", "holds a crate"), ("0 0 S", "is a wall"), ("0 0 E", "no run"), ("0 0 A", "off the")],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, reason):
    game = pc.Crush(level=pc.Level("1 1 2 1 X / # 3 4 5 3"))
    before = game.to_dict()
    with pytest.raises(pc.IllegalMoveError, match=reason):
        game.play(move)
    assert game.to_dict() == before


def test_a_start_is_found_where_few_draws_have_a_legal_swap():
    level = pc.Level("9 ? ? ? # ?", candies=9)
    starts = {pc.Crush(level=level, seed=seed).grid for seed in range(40)}
    assert len(starts) > 20
    for cells, _ in map(plain.read, starts):
        assert plain.legal_swaps(cells) and not plain.runs(cells)


def test_the_planes_are_number_kind_and_jelly():
    grid = pc.Crush(level=pc.Level("~1 2- 3| ~4+ * X #")).grid
    planes = np.asarray(grid)
    assert planes.dtype == np.int8
    assert planes[:, 0].tolist() == [[1, 2, 3, 4, 0, 0, 0], [*range(7)], [1, 0, 0, 1, 0, 0, 0]]
    assert (grid[0, 3], grid[-1, -1], "X" in grid, "5" in grid) == ("~4+", "#", True, False)
    assert pc.Level(str(grid)).layout == grid


@pytest.mark.parametrize("mode", ["classic", "arcade"])
def test_every_mode_has_waves(mode):
    game = pc.Crush(4, 4, 60, seed=3, mode=mode)
    redraws = 0
    while not game.is_over:
        turn = game.play(game.hint())
        assert sum(wave.points for wave in turn.waves) == turn.points
        assert all(wave.removed and wave.created == {} for wave in turn.waves)
        assert [wave.grid for wave in turn.waves] == [*turn.grids[1 : 1 + len(turn.waves)]]
        redraws += len(turn.grids) - len(turn.waves) - 1
    assert (redraws > 0) == (mode == "arcade")
    assert (game.level, game.won, game.goals) == (None, False, None)
