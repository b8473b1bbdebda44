"""A level's game: storing it, its players, its difficulty, its environment and its commands."""

import copy
import json
import pickle
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

import pokercrush as pc
from crush import plain_levels as plain
from pokercrush._show import to_html
from pokercrush._words import Words

LEVEL = pc.Level(
    "#??????/?~?~3-~????/?X*X???/??2+????/???????/~???????", moves=24, score=900, collect={3: 30}
)
PLAYERS = ("random", "greedy", "search")


def command(*arguments, typed=""):
    line = [sys.executable, "-m", "pokercrush", *map(str, arguments)]
    return subprocess.run(line, input=typed, capture_output=True, text=True, encoding="utf-8")


@pytest.mark.parametrize(
    "other", [{"size": 8}, {"candies": 5}, {"grid": "123"}, {"mode": "classic"}]
)
def test_a_level_has_its_own_settings(other):
    with pytest.raises(pc.PokerCrushError, match=f"its own {next(iter(other))}"):
        pc.Crush(level=LEVEL, **other)
    game = pc.Crush(level=LEVEL, mode="level", moves=20)
    assert (game.mode, game.level, game.moves_left) == ("level", LEVEL, 20)


def test_what_needs_a_level_or_takes_none_is_refused():
    with pytest.raises(pc.PokerCrushError, match="level="):
        pc.Crush(mode="level")
    with pytest.raises(pc.PokerCrushError, match="classic mode"):
        pc.solve(pc.Crush(level=LEVEL))
    with pytest.raises(TypeError, match="level is a Level"):
        pc.Crush(level=1)


def test_undo_pickles_and_dicts_keep_the_refills():
    game, turns, states = pc.Crush(level=LEVEL, seed=2**63 + 1), [], []
    while not game.is_over:
        states.append(game.to_dict())
        twins = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game)]
        twins.append(pc.Crush.from_dict(json.loads(json.dumps(states[-1]))))
        turns.append(game.play(game.legal_moves()[0]))
        assert all(twin.play(turns[-1].move).to_dict() == turns[-1].to_dict() for twin in twins)
    assert len(turns) > 16
    for turn, state in zip(reversed(turns), reversed(states), strict=True):
        game.undo()
        assert game.to_dict() == state and game.copy().play(turn.move) == turn
        for value in (turn, turn.waves[0], turn.grids[0]):
            assert {pickle.loads(pickle.dumps(value))} == {value}
        assert json.loads(json.dumps(turn.to_dict()))["waves"][0] == turn.waves[0].to_dict()


@pytest.mark.parametrize(
    "damage",
    [
        lambda it: it.pop("level"),
        lambda it: it.update(won=True),
        lambda it: it.update(mode="arcade"),
        lambda it: it["goals"].update(jelly=0),
        lambda it: it["start"]["goals"].update(collect={"0": 1}),
        lambda it: it["start"]["grid"][0].__setitem__(0, "1"),
        lambda it: it["start"]["grid"][0].__setitem__(1, "?"),
        lambda it: it["start"]["grid"].pop(),
    ],
)
def test_a_damaged_game_is_refused(damage):
    state = pc.Crush(level=LEVEL, seed=1).to_dict()
    damage(state)
    with pytest.raises(pc.PokerCrushError, match="damaged"):
        pc.Crush.from_dict(state)


def test_a_strategy_sees_the_goals_and_no_refill():
    refills = []

    def check(seen):
        twin = pc.Crush.from_dict({**seen.to_dict(), "seed": 5})
        assert (twin.goals, twin.grid, twin.hint()) == (seen.goals, seen.grid, seen.hint())
        refills.append(twin.play(twin.hint()).grids == seen.copy().play(seen.hint()).grids)
        return seen.hint()

    ours, theirs = (pc.simulate("crush", it, 2, level=LEVEL, seed=1) for it in (check, "search"))
    assert ours == theirs and sum(refills) < 2


@pytest.mark.parametrize("goal", ["jelly", "crates", "collect", "score"])
def test_greedy_takes_the_first_wave_that_does_most(goal):
    row = {"jelly": "~????~???", "crates": "??X????"}.get(goal, "???????")
    goals = {"collect": {"collect": {1: 99}}, "score": {"score": 999}}.get(goal, {})
    game = pc.Crush(level=pc.Level([row, "???????"] * 3, moves=8, **goals), seed=4)

    def left(move):
        cells, jelly = plain.read(game.grid)
        cells = plain.swapped(cells, *move._cells)
        removed = plain.wave(cells, move._cells, Counter())[0]
        after = plain.goals_after(game.goals, cells, jelly, removed)[goal]
        return after[1] if goal == "collect" else after

    while not game.is_over:
        move = pc.strategy("crush", "greedy")(game)
        assert left(move) == min(map(left, game.legal_moves()))
        game.play(move)


@pytest.mark.once
def test_the_levels_go_from_easy_to_hard():
    levels = pc.levels()
    assert len(levels) >= 24 and len({level.name for level in levels}) == len(levels)

    def won(player, level, games):
        return pc.simulate("crush", player, games, level=level, seed=7)["won"].mean()

    random, greedy = (np.array([won(it, level, 1000) for level in levels]) for it in PLAYERS[:2])
    search = np.array([won("search", level, 12) for level in levels])
    assert greedy[0] >= 0.9 and 0.1 < won("search", levels[-1], 60) < 0.5
    assert (np.diff(greedy) < 0.04).all()
    assert search.mean() - 0.1 > greedy.mean() > random.mean() + 0.1


def test_difficulty_is_what_simulations_with_fewer_moves_give():
    level = pc.Level(["?????"] * 5, moves=4, score=70, name="<b>")
    rating = pc.difficulty(level, games=20, seed=3, threads=2)
    assert [*rating] == ["moves", *PLAYERS] and rating["moves"].tolist() == [*range(1, 9)]
    for player in PLAYERS:
        for moves in (2, 4, 8):
            results = pc.simulate("crush", player, 20, level=level, moves=moves, seed=3)
            assert rating[player][moves - 1] == results["won"].mean() == results.summary()["won"][0]
    assert 0 < rating["random"][3] < rating["search"][3]
    assert pickle.loads(pickle.dumps(rating)) == rating == pc.difficulty(level, games=20, seed=3)
    assert "&lt;b&gt;" in rating._repr_html_() and "greedy" in str(rating)
    assert "won" not in pc.simulate("crush", games=1)
    with pytest.raises(pc.PokerCrushError, match="at least 1"):
        pc.difficulty(level, games=0)


def test_the_environments_play_the_same_game():
    gymnasium = pytest.importorskip("gymnasium")
    from gymnasium.utils.env_checker import check_env

    import pokercrush.gym  # noqa: F401

    check_env(gymnasium.make("NumberCrushLevel-v0", level=LEVEL).unwrapped)
    for level in (LEVEL, pc.levels()[0], pc.levels()[-1]):
        env = gymnasium.make("NumberCrushLevel-v0", level=level).unwrapped
        envs = gymnasium.make_vec("NumberCrushLevel-v0", 3, level=level)
        game = pc.Crush(level=level, seed=6)
        env.reset(seed=6)
        envs.reset(seed=5)
        while not game.is_over:
            env, envs = pickle.loads(pickle.dumps((env, envs)))
            move = pc.strategy("crush", "greedy")(game)
            action, points = move.to_action(game.grid.shape), game.play(move).points
            seen, reward, is_over, _, info = env.step(action)
            all_seen, *_, infos = envs.step([0, action, 1])
            assert seen in env.observation_space and all_seen in envs.observation_space
            assert (reward, is_over) == (points, game.is_over)
            assert np.array_equal(seen["grid"], game.grid)
            score, collect, jelly, crates = game.goals.values()
            counts = [collect.get(number, 0) for number in range(1, 10)]
            assert seen["goals"].tolist() == [score, *counts, jelly, crates]
            assert all(np.array_equal(all_seen[key][1], seen[key]) for key in seen)
            legal = [it.to_action(game.grid.shape) for it in game.legal_moves()]
            for mask in (info["action_mask"], infos["action_mask"][1]):
                assert np.flatnonzero(mask).tolist() == legal


def test_the_command_goes_on_to_the_next_level_and_resumes_it(tmp_path):
    saved, hints = tmp_path / "game.json", "h\n\n"
    game = pc.Crush(level=pc.levels()[0], seed=1)
    while not game.is_over:
        game.play(game.hint())
    typed = hints * len(game.history) + "n\n" + hints
    shown = command("crush", "--level", 1, "--seed", 1, "--save", saved, typed=typed).stdout
    assert "Level won" in shown and "level 2 of" in shown and "To do   points: 200" in shown
    state = json.loads(command("crush", "--save", saved, "--json").stdout)
    assert (pc.Level(state["level"]), len(state["history"])) == (pc.levels()[1], 1)
    assert "with --level 2" in command("crush", "--level", 1, "--save", saved).stderr


@pytest.mark.parametrize(("lang", "lost"), [("en", "lost"), ("fr", "perdu"), ("id", "gagal")])
def test_a_lost_level_can_be_tried_again(lang, lost, tmp_path):
    (tmp_path / "level.txt").write_text("moves: 1\nscore: 99999\n1 1 2 1 X\n~? ? ? ? *")
    retry = {"en": "r", "fr": "j", "id": "c"}[lang]
    arguments = "crush", "--level", tmp_path / "level.txt", "--lang", lang, "--json"
    done = command(*arguments, typed=f"?\n0 2 E\n{retry}\n")
    assert lost in done.stderr and json.loads(done.stdout)["moves_left"] == 1


def test_the_other_commands():
    state = json.loads(command("crush", "--puzzle", 2, "--size", 4, "--auto", "--json").stdout)
    assert (state["grid"], len(state["history"])) == ([[0] * 4] * 4, 2)
    rated = command("difficulty", "-", "--games", 3, "--seed", 1, "--json", typed=str(LEVEL))
    assert json.loads(rated.stdout) == pc.difficulty(LEVEL, games=3, seed=1).to_dict()
    assert "won" in json.loads(command("simulate", "crush", "--level", 2, "--json").stdout)
    for wrong in (["--level", 0], ["--puzzle", 2, "--level", 1], ["--level", 1, "--size", 5]):
        done = command("crush", *wrong)
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize(("lang", "bomb"), [("en", "bomb 2"), ("fr", "bombe 2"), ("id", "bom 2")])
def test_they_draw_themselves_in_every_language(lang, bomb):
    game = pc.Crush(level=pc.Level(str(LEVEL), name="<img src=x>"), seed=1)
    for shown in (game.level, game, game.grid, game.copy().play((2, 2), "down")):
        picture = to_html(shown, Words(lang))
        assert bomb in picture and "<img src=x>" not in picture
    wave = game.play((2, 2), "down").waves[0]
    assert str(len(wave.removed)) in to_html(wave, Words(lang)) and str(wave.points) in str(wave)
