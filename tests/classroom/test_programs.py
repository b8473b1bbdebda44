"""Programs that misbehave, and `grade`. Each program ends by itself within a minute."""

import csv
import os
import signal
import subprocess
import sys
import time

import pytest

import pokercrush as pc
from pokercrush._cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it looks for processes")

LOWER = """import sys
def answers():
    for line in sys.stdin:
        _, a, b = line.split()
        yield str("23456789TJQKA".index(a[0]) < "23456789TJQKA".index(b[0]))
"""
RIGHT = LOWER + "print(*answers(), sep='\\n')\n"
CHILD = """import os, subprocess
child = subprocess.Popen(["sleep", "30"], start_new_session=True, stdin=subprocess.DEVNULL)
open("draft", "w").write(str(child.pid)); os.rename("draft", "pid")
"""


def checked(code, timeout=10):
    return pc.check("draw", [sys.executable, "-c", code], steps="lower", timeout=timeout, lang="en")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("input(); 1 / 0", "crashed.*ZeroDivisionError"),
        ("import time; time.sleep(30)", "time limit.*never read"),
        ("import time; input(); time.sleep(30)", "may loop"),
        ("for _ in range(10**5): print('x' * 999)", "flooded"),
        (LOWER + "for it in answers(): print('Cards?', it)", "no prompt"),
        ("print('Welcome')\n" + RIGHT, "201 lines for 200.*no prompt"),
        ("import sys; sys.stdout.reconfigure(encoding='utf-16')\n" + RIGHT, "another encoding"),
        ("input(); print('false')", "ended too early"),
        (RIGHT + "sys.exit(3)", "status 3.*every request"),
    ],
)
def test_a_misbehaving_program_gets_a_plain_message(code, words):
    import re

    report = checked(code, timeout=2 if "sleep" in code else 10)
    assert not report.passed and re.search(words, str(report), re.S), report


def test_a_missing_program_is_told_once():
    assert str(pc.check("crush", ["./missing"], cases=1)).count("could not be started") == 1


@pytest.mark.parametrize("end", ["\\r\\n", "\\r", " \\n\\n"])
def test_line_endings_do_not_count(end):
    assert checked(LOWER + f"print(*answers(), sep='{end}', end='')").passed


def test_a_function_that_loops_or_raises_is_reported():
    slow = pc.check("draw", lambda _: time.sleep(30), steps="card", timeout=0.1)
    assert "time limit" in slow.steps["card"].failure.hint
    assert "ValueError" in pc.check("draw", int, steps="card").steps["card"].stderr


def test_children_are_ended(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = checked(CHILD + RIGHT)
    assert report.passed and "child processes" in str(report)
    assert not os.path.exists(f"/proc/{(tmp_path / 'pid').read_text()}")


def test_ctrl_c_leaves_no_process(tmp_path):
    program = [sys.executable, "-c", CHILD + "child.wait()"]
    command = [sys.executable, "-m", "pokercrush", "check", "draw", "--", *program]
    with subprocess.Popen(command, cwd=tmp_path) as checker:
        while not (tmp_path / "pid").exists() and checker.poll() is None:
            time.sleep(0.02)
        checker.send_signal(signal.SIGINT)
    assert checker.returncode == 130
    assert not os.path.exists(f"/proc/{(tmp_path / 'pid').read_text()}")


def test_grade_gives_every_folder_its_row(tmp_path):
    folders = {"=1+1": RIGHT, "b; $(touch x)": "def", "c": "input(); 1 / 0", "d": None}
    for name, code in folders.items():
        (tmp_path / name).mkdir()
        if code:
            (tmp_path / name / "a.py").write_text(code)
    python, out = f'"{sys.executable}"', tmp_path / "marks.csv"
    lines = ["--build", f"{python} -m py_compile *.py", "--run", f"{python} a.py"]
    assert main(["grade", "draw", str(tmp_path), *lines, "--steps=lower", f"--out={out}"]) == 0
    rows = list(csv.DictReader(out.read_text().splitlines()))
    assert [row["folder"] for row in rows] == ["'=1+1", "b; $(touch x)", "c", "d"]
    assert [row["lower"] for row in rows] == ["200", "0", "0", "0"]
    assert "SyntaxError" in rows[1]["reason"] and "crashed" in rows[2]["reason"]
    assert "does not build" in rows[3]["reason"]
