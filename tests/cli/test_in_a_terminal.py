"""The games on a real pseudo-terminal."""

import io
import os
import re
import select
import signal

import pytest

import pokercrush as pc

pty = pytest.importorskip("pty")

CLEAR = "\x1b[2J"
ALTERNATE_SCREEN, MAIN_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
STYLE = re.compile(r"\x1b\[[0-9;]*m")


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self.keyboard = process, keyboard

    def read_until(self, text):
        seen = b""
        while text.encode() not in seen:
            assert select.select([self.keyboard], [], [], 60)[0], seen
            seen += os.read(self.keyboard, 65536)
        return seen.decode(errors="replace")

    def interrupt(self):
        # Python misses a signal that comes between its prompt and its wait for a line.
        for _ in range(30):
            self.process.send_signal(signal.SIGINT)
            if select.select([self.keyboard], [], [], 2)[0]:
                return

    def type(self, keys):
        os.write(self.keyboard, keys.encode())


@pytest.fixture
def terminal(start):
    keyboard, device = pty.openpty()

    def open_terminal(line, **variables):
        env = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": "", "PYTHONUTF8": "1"}
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], device)
        return Terminal(start(*line.split(), env=env | variables, **streams), keyboard)

    yield open_terminal
    os.close(keyboard)
    os.close(device)


@pytest.mark.parametrize("ending", ["ctrl-c", "ctrl-d"])
def test_crush_redraws_in_colour_and_ends_with_the_score(terminal, ending):
    game = pc.Crush(5, moves=2, seed=1)
    session = terminal("crush --size 5 --moves 2 --seed 1")
    screen = session.read_until(")> ")
    assert CLEAR in screen and "48;5;" in screen
    rows = STYLE.sub("", screen).splitlines()[3:9]
    assert pc.read_grid(io.StringIO("\n".join(rows))) == game.grid
    move = game.hint()
    game.play(move)
    session.type(f"{move.row} {move.col} {move.direction}\n")
    assert CLEAR in session.read_until(")> ")
    if ending == "ctrl-c":
        session.interrupt()
    else:
        session.type("\x04")
    assert "Traceback" not in session.read_until(f"Final score: {game.score}")
    assert session.process.wait(60) == 0


def test_the_arrow_keys_edit_a_line(terminal):
    pytest.importorskip("readline")
    session = terminal("crush --seed 1")
    session.read_until(")> ")
    session.type("4 e\x1b[D\x1b[D\x1b[D3 \n")
    assert "3 4 E (right)" in session.read_until("(right)")


def test_people_at_one_keyboard_cannot_look_back_at_each_others_cards(terminal):
    session = terminal("draw --humans 2 --seed 1")
    assert ALTERNATE_SCREEN in session.read_until("> ")
    for keys in "\n", "3h 2c\n", "\n", "\n":
        session.type(keys)
        assert MAIN_SCREEN not in session.read_until("> ")
    # The up arrow recalls nothing, so Enter keeps all five.
    session.type("\x1b[A\n")
    hidden, _, result = session.read_until(" with ").partition(MAIN_SCREEN)
    assert "3h 2c" not in hidden and "wins" in result


def test_no_color_keeps_the_symbols(terminal):
    screen = terminal("demo", NO_COLOR="1").read_until("pokercrush crush")
    assert "♠" in screen and "\x1b" not in screen


def test_a_terminal_without_suit_symbols_gets_letters(terminal):
    screen = terminal("holdem --auto --seed 1", PYTHONIOENCODING="cp1252").read_until(" with ")
    assert str(pc.Holdem(seed=1).hands[0]) in screen and "?" not in screen


def test_a_pipe_has_no_colour_even_when_forced(start):
    out, _ = start("demo", env={**os.environ, "FORCE_COLOR": "1"}).communicate(timeout=60)
    assert b"Number Crush" in out and b"\x1b" not in out
