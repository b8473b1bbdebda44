"""What is done for Windows alone, against stand-ins that follow its documentation.

They check our side of each call. They do not show that Windows answers as they do.
"""

import ctypes
import errno
import io
import os
import signal
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from pokercrush._classroom import keeper
from pokercrush._cli import main
from pokercrush._play.terminal.screen import Screen
from pokercrush._words import ENGLISH


@pytest.fixture
def kernel(monkeypatch):
    kernel = Mock()
    kernel.CreateJobObjectW.return_value = 44
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: kernel, raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda number: 7))
    windows = SimpleNamespace(**{**vars(sys), "platform": "win32"})
    monkeypatch.setattr("pokercrush._terminals.sys", windows)
    monkeypatch.setattr(keeper, "sys", windows)
    return kernel


class ClosedPipe(io.StringIO):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize("line", ["hand AsKsQsJsTs", "hand AsKsQsJsTs --json", "demo"])
@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 2)])
def test_a_closed_pipe_ends_the_command_quietly(monkeypatch, capsys, line, platform, status):
    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    monkeypatch.setattr(
        "pokercrush._cli.sys", SimpleNamespace(**vars(sys) | {"platform": platform})
    )
    assert main(line.split()) == status
    assert ("Invalid argument" in capsys.readouterr().err) == (status == 2)


class Console(io.StringIO):
    def isatty(self):
        return True

    def fileno(self):
        return 1


@pytest.mark.parametrize(("is_console", "is_recent"), [(1, 1), (1, 0), (0, 0)])
def test_only_a_console_that_agrees_gets_escape_codes(kernel, monkeypatch, is_console, is_recent):
    def get_mode(handle, mode):
        mode.contents.value = 3
        return is_console

    kernel.GetConsoleMode, kernel.SetConsoleMode.return_value = get_mode, is_recent
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys, "stdin", Console())
    screen = Screen(ENGLISH, console := Console())
    with screen.apart():
        screen.show([[("flush", "bold red")]], clear=True)
    assert [call.args[1] for call in kernel.SetConsoleMode.mock_calls] == [7] * is_console
    assert "\x1b[" in console.getvalue() if is_recent else console.getvalue() == "flush\n"


@pytest.mark.parametrize("children", [[], [501, 502]])
def test_every_process_in_the_job_but_the_keeper_is_ended(kernel, monkeypatch, children):
    in_job, ended = [os.getpid(), *children], []

    def list_job(job, kind, listed, size, written):
        listed.contents.count = len(in_job)
        listed.contents.ids[: len(in_job)] = in_job

    def kill(process, number):
        in_job.remove(process)
        ended.append((process, number))

    kernel.QueryInformationJobObject = list_job
    monkeypatch.setattr(keeper, "os", SimpleNamespace(getpid=os.getpid, kill=kill))
    assert keeper.Descendants().end_all(Mock(poll=lambda: 0)) == bool(children)
    assert ended == [(child, signal.SIGTERM) for child in children]
    assert kernel.AssignProcessToJobObject.call_args.args[0].value == 44
