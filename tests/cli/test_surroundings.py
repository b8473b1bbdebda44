"""The command among odd variables and streams."""

import io
import json
import os

import pytest

from pokercrush._play.terminal.screen import Screen
from pokercrush._show.as_text import plain
from pokercrush._words import ENGLISH

posix = pytest.mark.skipif(os.name != "posix", reason="needs descriptors and terminals")

NO_SIZES = ["0", "00", "-1", "", "wide", "²", "9" * 5000]


@pytest.mark.parametrize("size", [*NO_SIZES, "1", "9" * 30], ids=lambda size: size[:6])
def test_no_size_changes_what_a_pipe_gets(run, monkeypatch, size):
    lines = ["equity AsKs QQ --board 2c3d4h", "holdem --auto --seed 1"]
    expected = [run(*line.split()) for line in lines]
    monkeypatch.setenv("COLUMNS", size)
    monkeypatch.setenv("LINES", size)
    assert [run(*line.split()) for line in lines] == expected
    assert all(result.status == 0 and "%" in result.out for result in expected)
    assert "--board" in run("equity", "--help").out
    monkeypatch.undo()  # pytest reads the size too, before it tears the test down


@pytest.mark.parametrize("size", NO_SIZES, ids=lambda size: size[:6])
def test_a_terminal_of_no_size_gets_the_usual_one(monkeypatch, size):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr("sys.__stdout__", None)
    for name, value in {"COLUMNS": size, "LINES": size, "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    screen = Screen(ENGLISH, Terminal())
    assert screen.height == 25
    assert [*map(plain, screen.render.wrapped([(("abc " * 30).strip(), "")]))] == [
        "abc " * 19 + "abc",
        "abc " * 9 + "abc",
    ]


def close_standard_error():
    os.close(2)


def break_standard_error():
    reader, writer = os.pipe()
    os.close(reader)
    os.dup2(writer, 2)


@posix
@pytest.mark.parametrize("spoil", [close_standard_error, break_standard_error])
def test_an_error_that_cannot_be_told_leaves_only_its_status(start, spoil):
    process = start("hand", "nonsense", preexec_fn=spoil)
    assert (process.communicate(timeout=60)[0], process.returncode) == (b"", 2)


@posix
def test_json_stays_alone_when_standard_error_is_closed(start):
    process = start("crush", "--json", "--seed", 1, preexec_fn=close_standard_error)
    assert json.loads(process.communicate(b"q\n", timeout=60)[0])["seed"] == 1
