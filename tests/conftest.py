import _thread
import csv
import faulthandler
import json
import os
import signal
import subprocess
import sys
import textwrap
import threading
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def ctrl_c_is_heard():
    """A shell starts a background job with SIGINT ignored, and Python then sets no handler.

    With one set here, the processes that tests start hear Ctrl-C too.
    """
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def ctrl_c():
    """Presses Ctrl-C after so many seconds, and gives a list that then holds the time.

    A call that ignores it ends the whole run after a minute, where it would hang for ever.
    """
    timers = []

    def press_after(seconds, clock=time.monotonic):
        pressed = []
        timers.append(
            threading.Timer(seconds, lambda: (pressed.append(clock()), _thread.interrupt_main()))
        )
        faulthandler.dump_traceback_later(seconds + 60, exit=True, file=sys.__stderr__)
        timers[-1].start()
        return pressed

    yield press_after
    for timer in timers:
        timer.cancel()
    faulthandler.cancel_dump_traceback_later()


@pytest.fixture(scope="session")
def reference_data():
    """The folder of outside reference data, which is not part of the repository."""
    folder = os.environ.get("POKERCRUSH_REFERENCE_DATA")
    if not folder:
        pytest.skip("POKERCRUSH_REFERENCE_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def reference_rows(reference_data):
    """Reads one table of the reference data, which must not be empty."""

    def read(name):
        with open(reference_data / name, newline="") as file:
            rows = list(csv.DictReader(file))
        assert rows
        return rows

    return read


@pytest.fixture(scope="session")
def known_faults(reference_data):
    """Gives the cases of one kind among the faults reported against other libraries."""

    def of_kind(kind):
        cases = json.loads((reference_data / "known-faults.json").read_text())
        assert any(case["kind"] == kind for case in cases)
        return [case for case in cases if case["kind"] == kind]

    return of_kind


@pytest.fixture(scope="session")
def fresh_python():
    """Runs code in a new interpreter, which must succeed, and gives the finished process."""

    def run(code, **variables):
        command = [sys.executable, "-c", textwrap.dedent(code)]
        environment = {**os.environ, **variables}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def vector_paths(fresh_python):
    """The names of the vector paths that this processor can run."""
    best = fresh_python("import pokercrush; print(pokercrush.simd())", POKERCRUSH_SIMD="").stdout
    names = ["portable", "neon"] if best.strip() == "neon" else ["portable", "avx2", "avx512"]
    return names[: names.index(best.strip()) + 1]
