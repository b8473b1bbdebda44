"""The widgets through a notebook's life: keys, a busy kernel, restarts, saving and exporting."""

import re
from pathlib import Path

import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from nbconvert.filters import clean_html
from playwright.sync_api import expect

import pokercrush as pc

from .gallery import Read
from .lab import KERNEL, PATIENCE, notebook_of, private_jupyter
from .playing import button, cell, click, expect_at_rest, expect_to_show, status

pytestmark = pytest.mark.once

ROOT = Path(__file__).parents[2]
TWO_GAMES = [
    "import pokercrush as pc\ngame = pc.Crush(seed=1)\npc.play(game)",
    "pc.play(pc.Holdem(seed=1))",
]


def expect_picture_of(page, game):
    """The game's grid or cards are in sight once, in a picture that says what to do."""
    still = page.locator("[class^=pc-still]:visible").filter(
        has=page.get_by_alt_text(Read(game).alts[0], exact=True)
    )
    expect(still).to_contain_text("Run the cells again to play.")
    assert Read(still.inner_html()).alts == Read(game).alts


def expect_exported(lab, notebook, games, path):
    path.write_text(HTMLExporter().from_notebook_node(notebook)[0], encoding="utf-8")
    with lab.browser.new_context() as window:
        # Offline: nothing but the file itself is loaded.
        window.route(re.compile("^http"), lambda route: route.abort())
        page = window.new_page()
        page.goto(path.as_uri())
        for game in games:
            expect_picture_of(page, game)
        return page.locator("body").inner_text()


def test_a_notebook_keeps_its_games_through_reloads_restarts_and_exports(lab, tmp_path):
    crush, holdem = pc.Crush(seed=1), pc.Holdem(seed=1)
    with lab.open(notebook_of(TWO_GAMES)) as tab:
        grid, table = tab.run(0), tab.run(1)
        click(table, "Deal the flop")
        holdem.deal_street()
        expect_at_rest(table)
        cell(grid, 3, 2).drag_to(cell(grid, 4, 2))
        crush.play((3, 2), "down")
        expect_to_show(grid, crush)
        click(grid, "Show the solution")
        expect(button(grid, "Next move")).to_be_visible()
        expect(tab.page.locator("[class^=pc-still]:visible")).to_have_count(0)
        expect_exported(lab, tab.save(), [crush, holdem], tmp_path / "played.html")

        tab.page.reload()
        tab.wait_until_shown()
        labels = ["Hint", "Undo", "Hide the solution", "Next move", "Play all"]
        expect(grid.get_by_role("button")).to_have_text(labels)
        cell(grid, 0, 0).drag_to(cell(grid, 0, 1))
        crush.play((0, 0), "right")
        expect_to_show(grid, crush)

        tab.session("restartKernel()")
        for widget in grid, table:
            expect(status(widget)).to_contain_text("Run the cells again to play.")
            expect(widget.locator("button:enabled")).to_have_count(0)
        cell(grid, 0, 0).drag_to(cell(grid, 0, 1))
        expect_to_show(grid, crush)
        saved = tab.save()

        tab.page.reload()
        tab.wait_until_shown()
        for game in crush, holdem:
            expect_picture_of(tab.page, game)
        expect_to_show(tab.run(0), pc.Crush(seed=1))

    saved.metadata["changed"] = "so that its signature no longer holds"
    with lab.open(saved) as untrusted:
        for game in crush, holdem:
            expect_picture_of(untrusted.page, game)
        assert not untrusted.page.evaluate(
            "jupyterapp.shell.currentWidget.model.cells.get(0).trusted"
        )


def test_an_executed_export_shows_the_pictures_offline(lab, tmp_path, monkeypatch):
    for variable, value in private_jupyter(tmp_path).items():
        monkeypatch.setenv(variable, value)
    notebook = NotebookClient(
        notebook_of(TWO_GAMES), kernel_name=KERNEL, timeout=PATIENCE
    ).execute()
    assert notebook.metadata.widgets
    games = [pc.Crush(seed=1), pc.Holdem(seed=1)]
    assert "<div" not in expect_exported(lab, notebook, games, tmp_path / "executed.html")


def test_sanitizing_keeps_no_picture_so_the_manual_and_examples_warn_of_it(lab):
    with lab.browser.new_context() as window:
        page = window.new_page()
        page.set_content(clean_html(pc.Card("As")._repr_html_()))
        expect(page.locator("body")).to_contain_text("<img")
    for name in "docs/notebook.md", *ROOT.glob("examples/*.ipynb"):
        assert "untick **Sanitize" in (ROOT / name).read_text(encoding="utf-8"), name


@pytest.mark.parametrize(
    ("game", "clicked"), [("Crush(seed=1)", "[data-cell='0,0']"), ("Holdem(seed=1)", ".pc-primary")]
)
def test_jupyter_gets_the_keys_that_a_widget_does_not_use(tab, play, game, clicked):
    widget = play(game)
    for keys, command in [
        ("Control+s", "docmanager:save"),
        ("j", "notebook:move-cursor-down"),
        ("Shift+Enter", "notebook:run-cell-and-select-next"),
    ]:
        widget.locator(clicked).click()
        expect_at_rest(widget)
        tab.page.evaluate("commands.length = 0")
        tab.page.keyboard.press(keys)
        tab.page.wait_for_function(f"commands.includes('{command}')")


BUSY = """
import pathlib, time
with pc._play.widgets.base._LOCK:
    print("busy", flush=True)
    while not pathlib.Path({!r}).exists():
        time.sleep(0.05)
"""


def test_nothing_is_dropped_in_silence_while_the_kernel_is_busy(tab, play, run, tmp_path):
    table, hand = play("Holdem(seed=1)"), run("draw = pc.FiveCardDraw(seed=1)\npc.play(draw)")
    expect(run(BUSY.format(str(tmp_path / "done")), waits=False)).to_contain_text("busy")
    try:
        for _ in range(2):
            click(table, "Deal the flop")
        for card in range(2):
            hand.locator(".pc-card").nth(card).click()
        click(hand, "Keep all five")
        expect(table.locator("[data-waiting]")).to_be_visible()
    finally:
        (tmp_path / "done").touch()
    expect(status(table)).to_contain_text("so it was not played")
    expect_at_rest(hand)
    assert tab.ask("[len(game.board), len(draw.discards[0])]") == [3, 2]


def test_a_long_call_has_a_bar_that_leaves_nothing(tab, run):
    output = run("pc.equity(['random'] * 6, samples=10**13, threads=1)", waits=False)
    expect(output).to_contain_text(re.compile(r"equity\s*\d+%"))
    tab.session("session.kernel.interrupt()")
    expect(output).to_contain_text("KeyboardInterrupt")
    expect(tab.cells.nth(1).locator(".jp-OutputArea-output").first).to_have_text("")

    output = run("import time\n_ = pc.simulate('draw', lambda hand: time.sleep(0.01), 40)")
    expect(output).to_have_text("")
    expect(output).to_have_attribute("data-mime-type", "text/plain")
    assert output.bounding_box()["height"] < 8


# Every word of a widget: its text, and that of its attributes and of its style sheet.
WORDS = """(root) => [root, ...root.querySelectorAll("*")].flatMap((it) => [
    ...[...it.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    it.alt, it.title, it.ariaLabel, getComputedStyle(it, "::after").content.replace("none", ""),
]).join(" ")"""


@pytest.mark.parametrize(
    ("game", "places"),
    [
        ("Crush(5, 4, 2, seed=1)", ["hint", "solve", "main", "main"]),
        ("FiveCardDraw(seed=1)", ["advise", "main"]),
        ("Holdem(seed=1)", ["main", "showdown"]),
    ],
)
def test_a_french_widget_has_no_english_word(play, game, places):
    def words(lang):
        widget = play(game, f"lang='{lang}'")
        found = [widget.locator(".pc-widget").evaluate(WORDS)]
        for place in places:
            widget.locator(f"[data-place={place}]").click()
            expect_at_rest(widget)
            found.append(widget.locator(".pc-widget").evaluate(WORDS))
        return set(re.findall(r"[^\W\d]{3,}", " ".join(found).lower()))

    french, english = words("fr"), words("en")
    in_both = "number crush score final solution points texas hold flop turn river kicker"
    assert len(french) > 20 and french & english <= set(in_both.split())
