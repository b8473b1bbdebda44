import os
import threading

import pytest

import pokercrush as pc

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs signals and fork")

# Each would take a minute or far more.
ENDLESS = [
    "pc.equity(['random'] * 6, samples=10**13, threads=1)",
    "pc.equity(['TT+'] * 10, samples=10**13)",
    "pc.equity(['22+', 'AT+', 'KT+,QT+', '55-99'], method='exact')",
    "pc.equity(['AsKs', 'random', 'random'], method='exact', threads=1)",
    "pc.equity(['AsKsQhJh', 'random'], dead='2c2d2h2s3c3d3h3s', rules='omaha', method='exact')",
    "pc.equity_by_holding(['random'] * 3, samples=10**13)",
    "pc.evaluate_many(np.broadcast_to(np.arange(9)[:4], (10**9, 4)), 'AsKsQs', rules='omaha')",
    "[pc.advise_draw('As Kd 7c 4h 2s', max_discard=5, payout=id) for _ in range(99)]",
]


@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_stops_a_call_and_leaves_the_interpreter_usable(fresh_python, call):
    code = f"""
        import os, signal, threading, time
        import numpy as np
        import pokercrush as pc

        def interrupt():
            global sent
            sent = time.process_time()
            os.kill(os.getpid(), signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.3, interrupt).start()
        try:
            {call}
        except KeyboardInterrupt:
            time.sleep(0.1)
            print((time.process_time() - sent) / os.cpu_count())
        print(pc.equity(["AsKs", "QhQd"], "2c 3d 4h 9s Jc").equity)
    """
    work_after_the_signal, answer = fresh_python(code).stdout.splitlines()
    assert float(work_after_the_signal) < 0.2
    assert answer == "(0.0, 1.0)"


def test_other_threads_run_during_a_call(fresh_python):
    code = """
        import os, threading, time
        import pokercrush as pc
        call = lambda: pc.equity(["random"] * 6, samples=10**13, threads=1)
        threading.Thread(target=call, daemon=True).start()
        time.sleep(0.2)
        print(threading.active_count(), flush=True)
        os._exit(0)
    """
    assert fresh_python(code).stdout == "2\n"


def test_a_call_works_from_another_thread():
    answers = []
    thread = threading.Thread(target=lambda: answers.append(pc.equity(["AA", "KK"], threads=2)))
    thread.start()
    thread.join()
    assert answers == [pc.equity(["AA", "KK"])]


def test_a_forked_child_computes_on_threads_and_draws_its_own_seeds(fresh_python):
    code = """
        import os
        import pokercrush as pc

        def ask():
            seeded = pc.equity(["AsKs", "random"], samples=10**6, seed=1, threads=2)
            fresh = pc.equity(["AsKs", "random"], samples=10)
            print(seeded.equity[0], fresh.seed, pc.Deck().seed, flush=True)

        ask()
        for _ in range(2):
            if os.fork() == 0:
                ask()
                os._exit(0)
            assert os.wait()[1] == 0
        ask()
    """
    answers, *seeds = zip(*map(str.split, fresh_python(code).stdout.splitlines()), strict=True)
    assert len(set(answers)) == 1
    assert len({*seeds[0], *seeds[1]}) == 8


@pytest.mark.parametrize(
    ("progress", "is_terminal", "seconds", "shown"),
    [
        (True, False, 0.3, True),
        (False, True, 1.6, False),
        (None, True, 1.6, True),
        (None, True, 0.1, False),
        (None, False, 1.6, False),
    ],
)
def test_the_progress_bar(fresh_python, progress, is_terminal, seconds, shown):
    code = f"""
        import io, signal, sys
        import tqdm
        import pokercrush as pc

        class Screen(io.StringIO):
            def isatty(self):
                return {is_terminal}

        sys.stderr = Screen()
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, {seconds})
        try:
            pc.equity(["random"] * 6, samples=10**13, threads=1, progress={progress})
        except KeyboardInterrupt:
            print(ascii(sys.stderr.getvalue()))
    """
    printed = fresh_python(code).stdout
    assert "equity:   0%" in printed if shown else printed == "''\n"


def test_a_forced_bar_ends_full(capsys):
    pc.equity(["AsKs", "random"], progress=True)
    assert "100%" in capsys.readouterr().err
