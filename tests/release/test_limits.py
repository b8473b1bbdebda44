"""Each limit refuses at once, with little memory, and names itself."""

import sys

import pytest

pytestmark = [
    pytest.mark.once,
    pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does"),
]

LIMITS = {
    "64": [
        "pc.Grid.random(65)",
        "pc.Grid.random((3, 10**12))",
        "pc.Crush(10**30)",
        "pc.Grid(np.broadcast_to(np.int8(1), (10**6, 10**6)))",
        "pc.Grid(itertools.repeat([1, 2, 3]))",
        "pc.Grid([itertools.repeat(1)])",
        "pc.Grid('1' * 65)",
        "pc.read_grid(io.StringIO('123\\n' * 10**7))",
        "pc.simulate('crush', size=65)",
    ],
    "10,000": [
        "pc.Crush(moves=10_001)",
        "pc.solve('1121', 10**18)",
        "pc.simulate('crush', moves=10**9)",
    ],
    "64 KiB": [
        "pc.Cards(' ' * 65_537)",
        "pc.Card('As' * 10**8)",
        "pc.evaluate('As' * 10**8)",
        "pc.Hand('♠' * 10**7)",
        "pc.Range('AA,' * 10**8)",
        "pc.Range(['random,' * 5000] * 10_000)",
        "pc.equity(['AA,' * 10**5, 'KK'])",
        "list(pc.read_deals(io.StringIO('As ' * 10**7)))",
        "pc.read_grid(io.BytesIO(b' ' * 10**8))",
    ],
    "500 actions": ["pc.Spot('Ks9h4d', ['AA', 'KK'], pot=9, stack=10**9, raises=[1e-9])"],
    "20 players": ["pc.icm([1] * 21, [1])"],
    "2**53": ["pc.equity(['AA', 'KK'], samples=10**30)"],
    "hour": [
        "pc.equity(['random'] * 4, method='exact')",
        "pc.equity(['random'] * 10, method='exact')",
        "pc.equity(['22+,AT+,KT+'] * 10, method='exact')",
        "pc.equity(['random'] * 3, rules='omaha', method='exact')",
        "pc.equity_by_holding(['50%'] * 6, 'As 7d 2c', method='exact')",
    ],
}
TOO_LARGE = [
    "pc.deal_many(10**9)",
    "pc.deal_many(10**30)",
    "pc.evaluate_many(np.broadcast_to(np.arange(7), (10**10, 7)))",
    "pc.evaluate_many(range(10**18))",
    "pc.category_of(np.broadcast_to(1, 10**11))",
    "pc.simulate('holdem', games=10**9)",
    "pc.simulate('crush', games=10**30)",
    "gymnasium.make_vec('NumberCrush-v0', 10**9)",
]
ENDLESS = [
    "pc.Cards(itertools.repeat('As'))",
    "pc.Cards(itertools.repeat(''))",
    "pc.Range(itertools.repeat(pc.Cards('AsKd')))",
    "pc.Range(itertools.repeat(pc.Range('random')))",
    "pc.Holdem(map(str, itertools.count()))",
    "pc.Holdem(10**18)",
    "pc.showdown(itertools.repeat('AsKd'))",
    "pc.equity(itertools.repeat('random'))",
    "pc.outs('AsKs', 'Qs 7s 2d', against=itertools.repeat('QhQd'))",
    "pc.icm(itertools.repeat(1), [1])",
    "pc.icm([1, 2], itertools.repeat(1))",
    "pc.simulate('draw', itertools.repeat('keep'))",
]


@pytest.fixture
def refusal(fresh_python):
    """The error of a call under a 2 GB cap. The system ends it after a second or two of work."""

    def run(call):
        code = f"""
            import io, itertools, math, resource, time
            resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
            import gymnasium, numpy as np
            import pokercrush as pc, pokercrush.gym
            pc.simulate, pc.read_deals
            resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(time.process_time()) + 1,) * 2)
            try:
                {call}
            except (pc.PokerCrushError, MemoryError, TypeError) as error:
                print(*(kind.__name__ for kind in type(error).__mro__), ascii(str(error)))
        """
        return fresh_python(code, OPENBLAS_NUM_THREADS="1").stdout

    return run


@pytest.mark.parametrize(
    ("limit", "call"), [(limit, call) for limit, calls in LIMITS.items() for call in calls]
)
def test_a_limit_names_itself(refusal, limit, call):
    error = refusal(call)
    assert error.startswith("LimitError")
    assert limit in error
    assert len(error) < 400


@pytest.mark.parametrize("call", TOO_LARGE)
def test_a_result_too_large_for_memory_is_an_error(refusal, call):
    assert {"LimitError", "MemoryError"} & set(refusal(call).split())


@pytest.mark.parametrize("call", ENDLESS)
def test_an_endless_argument_is_refused(refusal, call):
    assert {"PokerCrushError", "TypeError"} & set(refusal(call).split())
