"""One JupyterLab, one browser and one open notebook serve the browser tests."""

import os
from importlib.util import find_spec

import pytest

CELLS = 4

# The packaging checks have no Jupyter, and leave these out anyway.
collect_ignore_glob = [] if find_spec("playwright") else ["test_browser_*.py", "test_examples.py"]


# Not for the whole session: Playwright's event loop would be in the way of later tests.
@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    from .lab import find_chromium, running_lab

    chromium = find_chromium()
    if chromium is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("there is no Chromium or Chrome on PATH")
    with running_lab(tmp_path_factory.mktemp("jupyter"), chromium) as running:
        yield running


@pytest.fixture(scope="package")
def tab(lab):
    """The shared notebook. Its page lists the `commands` that JupyterLab has carried out."""
    from .lab import notebook_of

    with lab.open(notebook_of(["import pokercrush as pc", *[""] * CELLS])) as opened:
        opened.run(0)
        opened.page.evaluate(
            """() => {
                window.commands = [];
                jupyterapp.commands.commandExecuted.connect((_, { id }) => commands.push(id));
            }"""
        )
        yield opened


@pytest.fixture
def run(tab):
    """Runs code in the next cell. The test fails on an alert, or an error in a widget's script."""
    alerts, cells = [], iter(range(1, CELLS))

    def note(dialog):
        alerts.append(dialog.message)
        dialog.dismiss()

    tab.page.on("dialog", note)
    tab.errors.clear()
    yield lambda source, **options: tab.run(next(cells), source, **options)
    tab.page.remove_listener("dialog", note)
    tab.evaluate("() => jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    assert alerts == []
    assert [error for error in tab.errors if "blob:" in error] == []


@pytest.fixture
def play(run):
    """Makes a game, which the kernel then knows as `game`, and returns its widget."""
    return lambda game, options="": run(f"game = pc.{game}\npc.play(game, {options})")
