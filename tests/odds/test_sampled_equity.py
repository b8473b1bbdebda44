import sys

import numpy as np
import pytest
from pytest import approx

import pokercrush as pc

# Each is small enough to count exactly.
QUESTIONS = {
    "known hands": {"players": ["AsKs", "QhQd", "7c6c"]},
    "a random player": {"players": ["AsKs", "random"], "board": "Qs 7s 2d", "dead": "3s 4s"},
    "overlapping": {"players": ["AA,72o", "AA,AKs", "AA,KK"]},
    "weights": {"players": ["AA:0.05,76s", "AK,AA:0.9,QQ:0.1", "random"], "board": "Ad 7c 6d 2h"},
    "nearly always colliding": {"players": ["QQ+,AKs"] * 5 + ["QQ+"], "board": "Js Ts 2d"},
    "one likely card": {"players": ["AsKd,72o:0.001", "AsQd,33:0.001", "AsJd,T9s:0.001"]},
    "one must hold a rare hand": {"players": ["AA,72o:1e-7", "AA,83o:2e-7", "AA,KK:1e-7"]},
    "french": {"players": ["AhKh", "AKs"], "rules": "french"},
    "french_32": {"players": ["T9", "random"], "board": "Qh Js 7d", "rules": "french_32"},
    "short_deck": {"players": ["JTs", "random"], "rules": "short_deck"},
    "omaha": {"players": ["AsKsJhTh", "random"], "board": "Qs 7s 2d 9h", "rules": "omaha"},
    "omaha_6": {"players": ["AsKsJhTh4c4d", "QcQd9s8s7h2h"], "rules": "omaha_6"},
    "razz": {"players": ["A2", "random"], "board": "Qs 7s 2d", "rules": "razz"},
    "2-7": {"players": ["7s2s", "8d3c", "44"], "rules": "2-7"},
    "hi_lo": {"players": ["A2s", "A2o:0.5,KK", "As3d"], "board": "Qs 7s 4d", "rules": "hi_lo"},
    "plo8": {"players": ["As2sKhQh", "Ad2c7d8c", "3h4hJsJd"], "rules": "plo8"},
}


@pytest.mark.parametrize("question", QUESTIONS.values(), ids=QUESTIONS)
def test_a_sample_is_unbiased(question):
    exact = pc.equity(**question, method="exact")
    sample = pc.equity(**question, samples=400_000, seed=1)
    assert (sample.exact, sample.deals, sample.seed) == (False, 400_000, 1)
    assert sum(sample.equity) == approx(1)
    assert max(sample.error) < 0.005
    for ours, true, error in zip(sample.equity, exact.equity, sample.error, strict=True):
        assert abs(ours - true) < 4.5 * error
    assert sample.win + sample.tie == approx(exact.win + exact.tie, abs=0.02)


@pytest.mark.parametrize("name", ["known hands", "overlapping", "nearly always colliding"])
def test_the_error_covers_the_exact_value_as_often_as_it_should(name):
    exact = pc.equity(**QUESTIONS[name], method="exact").equity[0]
    samples = [pc.equity(**QUESTIONS[name], samples=2000, seed=seed) for seed in range(400)]
    distances = np.array([abs(s.equity[0] - exact) / s.error[0] for s in samples])
    # Each bound is four standard errors of a share among 400.
    assert (distances < 1).mean() == approx(0.683, abs=0.093)
    assert (distances < 2).mean() == approx(0.954, abs=0.042)


@pytest.mark.parametrize("players", [["TT+"] * 10, ["AA,KK,AK"] * 4, ["Ax,Kx"] * 8])
def test_equal_ranges_that_nearly_always_collide_share_equally(players):
    sample = pc.equity(players, samples=50_000, seed=2)
    for ours, error in zip(sample.equity, sample.error, strict=True):
        assert abs(ours - 1 / len(players)) < 4.5 * error < 0.02


def test_sampled_holdings_agree_with_counted_ones():
    question = {"players": ["AA,KK:0.5,76s", "AA,AKs", "QQ+"], "board": "Kd 7c 2h"}
    exact = pc.equity_by_holding(**question)
    sample = pc.equity_by_holding(**question, samples=1_000_000, seed=3)
    assert (exact.exact, sample.exact) == (True, False)
    assert list(sample["cards"]) == list(exact["cards"])
    assert sample["frequency"] == approx(exact["frequency"], abs=0.002)
    assert sample["equity"] == approx(exact["equity"], abs=0.02)


def test_one_seed_gives_one_answer_on_any_threads_and_vector_path(fresh_python, vector_paths):
    code = f"""
        import pokercrush as pc
        for threads in (1, 2, 5):
            answers = [pc.equity(**q, samples=100_001, seed=7, threads=threads)
                       for q in {list(QUESTIONS.values())}]
            answers.append(pc.equity(["22+:0.3,AT+:0.7", "30%"], "As 7d 2c", threads=threads))
            print([answer.to_dict() for answer in answers])
    """
    runs = [fresh_python(code, POKERCRUSH_SIMD=path).stdout.splitlines() for path in vector_paths]
    lines = [line for run in runs for line in run]
    assert (len(lines), len(set(lines))) == (3 * len(vector_paths), 1)


def test_a_fresh_seed_is_told_and_repeats_the_sample():
    first, second = (pc.equity(["AsKs", "random"], samples=5000) for _ in range(2))
    assert first.seed != second.seed
    assert first.seed < 2**53
    assert pc.equity(["AsKs", "random"], samples=5000, seed=first.seed) == first


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's count of peak memory")
def test_memory_does_not_grow_with_the_deals(fresh_python):
    code = """
        import pokercrush as pc
        for deals in (10**6, 5 * 10**7):
            pc.equity(["AsKs", "22+", "random"], samples=deals)
            print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
    """
    few, many = (int(kilobytes) / 1024 for kilobytes in fresh_python(code).stdout.split())
    assert many < min(100, few + 10)
