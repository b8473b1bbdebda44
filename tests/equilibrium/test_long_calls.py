"""Solving as a long call: threads, vector paths, forks, Ctrl-C, progress and memory."""

import os
import re
import sys
import time

import pytest

import pokercrush as pc

pytestmark = pytest.mark.once

RANGES = ["22+,A2s+,KTs+,QTs+,JTs,T9s:0.5,ATo+", "55-QQ,A5s+,K9s+,98s,87s,76s:0.7,AJo+"]
FLOP = pc.Spot("Ks 9s 4d", RANGES, pot=60, stack=100)
TURN = pc.Spot("Ks 9h 4d 2c", RANGES, pot=60, stack=400, bets=[0.5, 1], raises=[1])


@pytest.mark.parametrize("spot", [FLOP, TURN], ids=["flop", "turn"])
def test_the_result_is_the_same_on_any_number_of_threads(spot):
    one, *more = (spot.solve(max_iterations=6, threads=count) for count in (1, 2, 5))
    assert more == [one, one]


def test_the_result_is_the_same_on_every_vector_path(fresh_python, vector_paths):
    code = f"""
        import hashlib, pickle
        from pokercrush import *
        print(simd(), hashlib.sha256(pickle.dumps({TURN!r}.solve(0.02))).hexdigest())
    """
    lines = [fresh_python(code, POKERCRUSH_SIMD=path).stdout.split() for path in vector_paths]
    assert lines == [[path, lines[0][1]] for path in vector_paths]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_solves_on_threads(fresh_python):
    code = f"""
        import os
        from pokercrush import Spot
        solved = {TURN!r}.solve(0.05, threads=2)
        if os.fork() == 0:
            print(solved.spot.solve(0.05, threads=2) == solved, solved.node().pot, flush=True)
            os._exit(0)
        assert os.wait()[1] == 0
    """
    assert fresh_python(code).stdout == "True 60\n"


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("spot", [FLOP, TURN], ids=["flop", "turn"])
def test_ctrl_c_stops_it(ctrl_c, spot, threads):
    pressed = ctrl_c(0.3, time.process_time)
    with pytest.raises(KeyboardInterrupt):
        spot.solve(0, max_iterations=10**9, threads=threads)
    assert time.process_time() - pressed[0] < 0.2 * threads


def test_the_bar_shows_the_exploitability_as_it_falls(capsys):
    solved = FLOP.solve(0.002, threads=1, progress=True)
    shown = re.findall(r"exploitability ([\d.]+)%", capsys.readouterr().err)
    assert float(shown[0]) > float(shown[-1]) == round(100 * solved.exploitability, 3)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    "spot",
    [
        pc.Spot("Ks 9s 4d", RANGES, pot=60, stack=400),
        pc.Spot("Ks 9h 4d", ["AA,KK", "QQ,AK"], pot=60, stack=900, bets=[0.5, 1], raises=[1]),
        pc.Spot("Ks 9h 4d", ["random"] * 2, pot=60, stack=30, bets=[]),
        pc.Spot("Ks 9h 4d 2c", ["random"] * 2, pot=60, stack=900, bets=[0.5, 1], raises=[1]),
        pc.Spot("Ks 9h 4d 2c 7s", RANGES, pot=60, stack=9000, bets=[0.1, 1], raises=[0.2, 0.4, 1]),
    ],
    ids=["flop", "narrow flop", "unbet flop", "turn", "deep river"],
)
def test_the_memory_that_is_stated_is_within_a_tenth_of_what_is_taken(fresh_python, spot):
    code = f"""
        import re
        from pokercrush import Spot

        def kilobytes(name):
            return int(re.search(name + r":\\s*(\\d+)", open("/proc/self/status").read())[1])

        Spot("Ks 9h 4d 2c", ["AA", "KK"], pot=1, stack=1).solve(threads=1, progress=False)
        spot = {spot!r}
        before = kilobytes("VmRSS")
        spot.solve(max_iterations=2, threads=1, progress=False)
        print(kilobytes("VmHWM") - before)
    """
    assert spot.memory == pytest.approx(1024 * int(fresh_python(code).stdout), rel=0.1)
