"""What strategies see, how they rank, and what happens when they fail."""

import collections
import pickle
import sys
import threading

import numpy as np
import pytest
from simulate import players

import pokercrush as pc

BUILT_IN = [
    *(("crush", name) for name in ("random", "greedy", "search")),
    *(("draw", name) for name in ("stand", "keep", "advised")),
]


def gap(better, worse, measure):
    """The difference between the first seats' means, in standard errors."""
    first, second = better.summary(), worse.summary()
    error = np.hypot(first[f"{measure}_error"][0], second[f"{measure}_error"][0])
    return (first[measure][0] - second[measure][0]) / error


@pytest.mark.parametrize(("mode", "games"), [("classic", 40), ("arcade", 200)])
def test_search_beats_greedy_beats_random(mode, games):
    search, greedy, random = (
        pc.simulate("crush", name, games, seed=1, mode=mode)
        for name in ("search", "greedy", "random")
    )
    assert gap(search, greedy, "score") > 3
    assert gap(greedy, random, "score") > 3


@pytest.mark.once
def test_advised_beats_keep_beats_stand():
    # Advice gains only about a thousandth of the pot, which takes this many games to see.
    advised, keep, stand = (
        pc.simulate("draw", [name, "keep", "keep", "keep"], 400_000, seed=2)
        for name in ("advised", "keep", "stand")
    )
    for better, worse in [(advised, keep), (keep, stand)]:
        # Both runs have the same deals, so they compare in pairs.
        differences = (better["share"] - worse["share"])[::4]
        assert differences.mean() > 3 * differences.std(ddof=1) / len(differences) ** 0.5


@pytest.mark.parametrize(("game", "name"), BUILT_IN)
def test_a_built_in_function_pickles_and_gives_the_rows_of_its_name(game, name):
    function = pickle.loads(pickle.dumps(pc.strategy(game, name)))
    assert function == pc.strategy(game.upper(), name.title())
    assert repr(function) == f"strategy({game!r}, {name!r})"
    small = [{"size": 5, "mode": mode} for mode in ("classic", "arcade")]
    for options in small if game == "crush" else [{}, {"rules": "french_32"}]:
        expected = pc.simulate(game, name, 15, seed=3, **options)
        assert pc.simulate(game, function, 15, seed=3, **options) == expected
        assert pc.simulate(game, lambda seen: function(seen), 15, seed=3, **options) == expected


def test_greedy_takes_the_first_of_the_best_swaps():
    for seed in range(20):
        game = pc.Crush(seed=seed)
        best = max(game.legal_moves(), key=lambda move: game.copy().play(move).points)
        assert pc.strategy("crush", "greedy")(game) == best


@pytest.mark.parametrize("name", ["random", "greedy"])
def test_a_random_swap_is_uniform_and_repeats(name):
    choose, grid = pc.strategy("crush", name), "1 2 3\n4 1 5\n6 7 1"
    picks = [choose(pc.Crush(grid=grid, seed=seed)) for seed in range(6000)]
    assert picks[:50] == [choose(pc.Crush(grid=grid, seed=seed)) for seed in range(50)]
    counts = collections.Counter(picks)
    assert len(counts) == 12
    # The 99.9% point for 11 degrees of freedom.
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 31.3
    assert len({choose(pc.Crush(grid=grid, seed=1, moves=n)) for n in range(1, 30)}) > 5


def test_a_built_in_function_refuses_what_it_cannot_play():
    with pytest.raises(TypeError, match="takes a Crush, not Hand"):
        pc.strategy("crush", "greedy")(pc.Hand("As Ks Qs Js 2d"))
    with pytest.raises(TypeError, match="takes a Hand, not str"):
        pc.strategy("draw", "keep")("As Ks Qs Js 2d")
    with pytest.raises(pc.PokerCrushError, match="five cards, not 7"):
        pc.strategy("draw", "keep")(pc.Hand("As Ks Qs Js 2d 3d 4d"))
    with pytest.raises(pc.IllegalMoveError, match="over"):
        pc.strategy("crush", "random")(pc.Crush(moves=0))


def test_a_strategy_cannot_foresee_refills():
    imagined, real, seeds = [], [], []

    def peek(game):
        assert game.history == ()
        seeds.append(game.seed)
        real.append(game.grid)
        move = game.legal_moves()[0]
        game.play(move)
        imagined.append(game.grid)
        return move

    results = pc.simulate("crush", peek, 1, seed=4, mode="arcade", moves=100)
    # Three refills of five numbers agree by chance once in 125 times.
    assert sum(a == b for a, b in zip(imagined[:-1], real[1:], strict=True)) < 6
    assert len({*seeds, results["seed"][0]}) == 101
    pc.simulate("crush", peek, 1, seed=4, mode="arcade", moves=100)
    assert seeds[100:] == seeds[:100]


def test_a_strategy_cannot_change_the_real_game():
    def meddle(game):
        move = players.last_legal(game)
        while not game.is_over:
            game.play(game.legal_moves()[0])
        return move

    honest = pc.simulate("crush", players.last_legal, 10, seed=5)
    assert pc.simulate("crush", meddle, 10, seed=5) == honest


def test_a_draw_strategy_sees_its_own_five_cards_alone():
    seen = []
    results = pc.simulate("draw", ["keep", seen.append], 20, seed=6, rules="french")
    dealt = [pc.FiveCardDraw(2, seed=seed).hands[1].cards for seed in results["seed"][::2]]
    assert [hand.cards for hand in seen] == dealt
    assert {(type(hand), hand.rules) for hand in seen} == {(pc.Hand, pc.Rules.FRENCH)}


def test_a_function_runs_on_the_calling_thread():
    threads = set()
    pc.simulate("draw", lambda hand: threads.add(threading.get_ident()), 3000, threads=2)
    assert threads == {threading.get_ident()}


def test_a_strategy_may_itself_simulate():
    def nested(hand):
        return hand.cards[: int(pc.simulate("draw", lambda _: None, 1)["drawn"].sum())]

    assert pc.simulate("draw", nested, 5, seed=1) == pc.simulate("draw", "stand", 5, seed=1)


def test_an_error_names_the_seed_keeps_its_cause_and_ends_the_run():
    seen = []

    def fails(hand):
        seen.append(hand)
        players.fails_on_a_flush(hand)

    stood = pc.simulate("draw", "stand", 5000, seed=7)
    row = np.flatnonzero(stood["category"] == "flush")[0]
    place = f"seed {stood['seed'][row]}: seat {stood['seat'][row]}"
    with pytest.raises(pc.PokerCrushError, match=f"{place}: .*KeyError: 'no plan") as caught:
        pc.simulate("draw", fails, 5000, seed=7)
    assert isinstance(caught.value.__cause__, KeyError)
    assert caught.value.__cause__.__traceback__.tb_frame.f_code is fails.__code__
    assert len(seen) == row + 1


@pytest.mark.parametrize(
    ("game", "strategy", "kind", "words"),
    [
        ("crush", lambda game: pc.Move(8, 8, "up"), pc.IllegalMoveError, "move 1: .*off the"),
        ("crush", lambda game: None, TypeError, "expected a Move, not NoneType"),
        ("crush", lambda game: game.undo(), pc.PokerCrushError, "raised IllegalMoveError"),
        ("draw", players.throws_everything, pc.IllegalMoveError, "seat 0: .*at most 3"),
        ("draw", lambda hand: "2c", pc.IllegalMoveError, "cannot discard 2c"),
        ("draw", lambda hand: "nonsense", pc.IllegalMoveError, "nonsense"),
        ("draw", lambda hand: [0, 1], TypeError, "integer is not a card"),
        ("draw", lambda: None, pc.PokerCrushError, "raised TypeError"),
    ],
)
def test_a_bad_answer_names_the_seed(game, strategy, kind, words):
    with pytest.raises(kind, match=f"seed 2385488252117546: .*{words}"):
        pc.simulate(game, strategy, seed=1)


def test_an_exit_is_not_blamed_on_the_strategy():
    with pytest.raises(SystemExit):
        pc.simulate("draw", sys.exit)
