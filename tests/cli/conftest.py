import io
import subprocess
import sys
from types import SimpleNamespace

import pytest

from pokercrush._cli import main


@pytest.fixture
def run(capsys, monkeypatch):
    """Run the command in this process, with `typed` as its standard input."""

    def run(*arguments, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err, lines=out.splitlines())

    return run


@pytest.fixture
def start():
    """Start the command as a process of its own, with pipes unless told otherwise."""
    processes = []

    def start(*arguments, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, "-m", "pokercrush", *map(str, arguments)]
        processes.append(subprocess.Popen(command, **{**pipes, **options}))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()
