"""In a real marimo, `play` gives a widget."""

import os
import secrets
import socket
import sys

import pytest
from playwright.sync_api import expect

import pokercrush as pc

from .lab import PATIENCE, listens, serving
from .playing import button, cell, click, expect_to_show

pytestmark = pytest.mark.once

NOTEBOOK = """
import marimo

app = marimo.App()


@app.cell
def _():
    import pokercrush as pc

    pc.play(pc.Crush(seed=1))
    return (pc,)


@app.cell
def _(pc):
    pc.play(pc.Holdem(seed=1))
    return
"""


def test_marimo_gets_widgets(lab, tmp_path):
    (tmp_path / "games.py").write_text(NOTEBOOK, encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, token = f"http://127.0.0.1:{port}/", secrets.token_hex(16)
    command = [
        *(sys.executable, "-m", "marimo", "run", str(tmp_path / "games.py"), "--headless"),
        *("--host=127.0.0.1", f"--port={port}", f"--token-password={token}"),
    ]
    folders = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"], str(tmp_path))
    variables = {**os.environ, **folders, "MARIMO_SKIP_UPDATE_CHECK": "1"}
    with (
        serving(command, variables, tmp_path / "server.log", lambda: listens(url)),
        lab.browser.new_context(viewport={"width": 1400, "height": 1400}) as window,
    ):
        window.set_default_timeout(PATIENCE * 1000)
        window.route(lambda it: it.startswith("http") and url not in it, lambda it: it.abort())
        page = window.new_page()
        page.goto(f"{url}?access_token={token}")
        grid, table = (page.locator("marimo-anywidget").nth(n) for n in range(2))
        twin = pc.Crush(seed=1)
        cell(grid, 3, 2).drag_to(cell(grid, 4, 2))
        twin.play((3, 2), "down")
        expect_to_show(grid, twin)
        page.keyboard.press("u")
        expect_to_show(grid, pc.Crush(seed=1))
        click(table, "Deal the flop")
        expect(button(table, "Deal the turn")).to_be_focused()
