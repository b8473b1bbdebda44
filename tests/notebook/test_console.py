"""In a real `jupyter console`, `play` is the terminal game."""

import os
import sys

import pytest

pytestmark = pytest.mark.once


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_console_plays_in_the_terminal(tmp_path):
    import pexpect

    from .lab import KERNEL, PATIENCE, private_jupyter

    arguments = ["-m", "jupyter_console", f"--kernel={KERNEL}", "--simple-prompt"]
    variables = {**os.environ, **private_jupyter(tmp_path)}
    with pexpect.spawn(
        sys.executable, arguments, env=variables, timeout=PATIENCE, encoding="utf-8"
    ) as console:
        for prompt, typed in [
            ("In [1]:", "import pokercrush as pc; game = pc.Crush(seed=1); pc.play(game)"),
            ("1 2 E)>", "3 2 S"),
            ("Moves left: 19", "q"),
            ("In [2]:", "f'{len(game.history)} played'"),
            ("1 played", "exit"),
        ]:
            console.expect_exact(prompt)
            console.sendline(typed)
        console.expect(pexpect.EOF)
