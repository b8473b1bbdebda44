"""Objects that Python threads share stay whole."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest

import pokercrush as pc


@pytest.fixture(autouse=True)
def frequent_switches():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


def together(action, times):
    """The results of the calls, from four threads, that were not refused."""

    def attempt(number):
        with suppress(pc.PokerCrushError):
            return [action(number)]
        return []

    with ThreadPoolExecutor(4) as pool:
        return [result for results in pool.map(attempt, range(times)) for result in results]


def test_a_deck_deals_each_card_once():
    for seed in range(20):
        deck = pc.Deck(seed=seed)
        dealt = together(lambda _, deck=deck: deck.shuffle() or deck.deal(2), 40)
        assert sorted(card.index for cards in dealt for card in cards) == list(range(52))


def test_each_street_is_dealt_once_while_equity_is_counted():
    game = pc.Holdem(4, seed=1)
    results = together(lambda number: game.deal_street() if number % 5 == 4 else game.equity(), 40)
    assert sorted(len(it) for it in results if isinstance(it, pc.Cards)) == [1, 1, 3]
    assert game.showdown().hands == pc.Holdem(4, seed=1).showdown().hands


@pytest.mark.parametrize("seed", range(10))
def test_each_seat_draws_once(seed):
    game = pc.FiveCardDraw(7, seed=seed)
    # Reading the cards from a generator lets the other threads in, in mid-call.
    drawn = together(lambda _: game.discard(c for c in game.hands[game.turn or 0].cards[:3]), 200)
    assert (len(drawn), game.is_over) == (7, True)
    assert len({card for hand in game.hands for card in hand.cards}) == 35


@pytest.mark.parametrize("mode", ["classic", "arcade"])
def test_a_game_of_crush_is_still_its_history(mode):
    game = pc.Crush(6, 4, 40, seed=1, mode=mode)
    actions = [
        lambda: game.play(game.hint() or pc.Move(0, 0, "E")),
        lambda: game.play((2, 2), "S"),
        game.undo,
        lambda: pickle.loads(pickle.dumps(game)),
    ]
    assert len(together(lambda number: actions[number % 4](), 120)) > 60
    replay = pc.Crush(6, 4, 40, seed=1, mode=mode)
    points = sum(replay.play(move).points for move in game.history)
    assert (game.score, game.grid, game.moves_left) == (points, replay.grid, replay.moves_left)


def test_an_array_that_is_spoiled_while_it_is_read_gives_strengths_or_an_error():
    rows = pc.deal_many(300_000, seed=1)
    good, expected = rows[-1].copy(), pc.evaluate_many(rows)

    def read_or_write(number):
        if number % 2:
            return pc.evaluate_many(rows)
        rows[-1, 0] = 255 if number % 4 else good[0]
        return expected

    assert all(np.array_equal(result, expected) for result in together(read_or_write, 60))


@pytest.mark.parametrize(
    "call",
    [
        "pc.equity(['random'] * 6, samples=10**13, threads=2)",
        "pc.equity(['random'] * 6, samples=10**13, threads=1, progress=True)",
        "pc.solve(pc.Grid.random(12, seed=1), time_limit=600, threads=1)",
        "pc.simulate('crush', 'search', 10**6, threads=1)",
        "pc.simulate('draw', lambda hand: time.sleep(0.01), 10**6)",
        "pc.simulate('draw', lambda hand: (time.sleep(0.01) or it for it in hand.cards[:2]))",
        "pc.simulate('crush', lambda game: game.hint(), 10**6)",
    ],
)
def test_a_program_may_end_while_a_daemon_thread_is_in_a_long_call(fresh_python, call):
    code = f"""
        import sys, threading, time
        import pokercrush as pc

        class SlowToEnd:
            def __del__(self, sleep=time.sleep):
                sleep(0.15)

        pc.simulate("draw", games=1)
        sys.modules["slow_to_end"] = SlowToEnd()
        threading.Thread(target=lambda: {call}, daemon=True).start()
        time.sleep(0.15)
        print(threading.active_count())
    """
    done = fresh_python(code)
    assert done.stdout == "2\n"
    assert all(line.startswith("equity:") for line in done.stderr.splitlines() if line)
