"""A real JupyterLab in Chromium: the games by mouse and keys, and an untrusted notebook."""

import os
import re

import nbformat
import pytest
from notebook.gallery import widget_for
from playwright.sync_api import expect

import pokercrush as pc

from .gallery import HOSTILE, everything
from .lab import find_chromium, notebook_of, running_lab

CELLS = {
    "import": "import pokercrush as pc",
    "mouse": "mouse = pc.Crush(seed=1)\npc.play(mouse)",
    "keys": "keys = pc.Crush(seed=2)\npc.play(keys)",
    "other": "other = pc.Crush(seed=2)\npc.play(other)",
    "solved": "solved = pc.Crush(5, 4, 3, seed=1)\npc.play(solved)",
    "arcade": "arcade = pc.Crush(seed=1, mode='arcade')\npc.play(arcade)",
    "shared": "shared = pc.Crush(seed=1)\npc.play(shared)",
    "change": "shared.play(shared.hint()).points",
    "draw": f"draw = pc.FiveCardDraw({HOSTILE}, seed=1)\npc.play(draw)",
    "holdem": f"holdem = pc.Holdem({HOSTILE}, seed=1)\npc.play(holdem)",
    "trusted": f"pc.Holdem({HOSTILE}, seed=1).showdown()",
}


# Not for the whole session: Playwright's event loop would be in the way of later tests.
@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    chromium = find_chromium()
    if chromium is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("there is no Chromium or Chrome on PATH")
    with running_lab(tmp_path_factory.mktemp("jupyter"), chromium) as running:
        yield running


@pytest.fixture(scope="module")
def tab(lab):
    with lab.open(notebook_of(list(CELLS.values()))) as opened:
        opened.run(0)
        yield opened


@pytest.fixture
def run(tab):
    """Runs a cell by name. The test then fails on an alert, or an error in a widget's script."""
    alerts = []

    def note(dialog):
        alerts.append(dialog.message)
        dialog.dismiss()

    tab.page.on("dialog", note)
    yield lambda name: tab.run(list(CELLS).index(name))
    tab.page.remove_listener("dialog", note)
    assert alerts == []
    assert [error for error in tab.errors if "blob:" in error] == []


def cell(widget, row, col):
    return widget.locator(f'[data-cell="{row},{col}"]')


def click(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def expect_to_show(widget, game):
    expect(widget.locator(".pc-moves-left")).to_have_text(str(game.moves_left))
    expect(widget.locator(".pc-crush:not([data-animating], [data-waiting])")).to_be_visible()
    expect(widget.locator(".pc-score")).to_have_text(str(game.score))
    numbers = [str(number or "") for row in game.grid.to_list() for number in row]
    assert widget.locator(".pc-tile").all_text_contents() == numbers


def expect_same_game(tab, name, twin):
    there = tab.ask(f"[{name}.score, {name}.grid.to_list(), len({name}.history)]")
    assert there == [twin.score, twin.grid.to_list(), len(twin.history)]


def test_crush_by_mouse(tab, run):
    widget, twin = run("mouse"), pc.Crush(seed=1)
    cell(widget, 3, 2).click()
    cell(widget, 4, 2).click()
    assert twin.play((3, 2), "down").points > 0
    expect_to_show(widget, twin)
    expect_same_game(tab, "mouse", twin)

    cell(widget, 1, 5).drag_to(cell(widget, 1, 4))
    twin.play((1, 5), "left")
    expect_to_show(widget, twin)
    expect_same_game(tab, "mouse", twin)

    click(widget, "Undo")
    twin.undo()
    expect_to_show(widget, twin)
    click(widget, "Hint")
    expect(widget.get_by_role("status")).to_have_text(f"Try {twin.hint()}.")
    expect(widget.locator(".pc-arrow")).to_be_visible()
    expect_same_game(tab, "mouse", twin)


def test_keys_reach_one_widget_and_not_jupyter(tab, run):
    other, widget, twin = run("other"), run("keys"), pc.Crush(seed=2)
    cell(widget, 0, 0).click()
    tab.page.evaluate(
        """() => {
            window.commands = [];
            window.jupyterapp.commands.commandExecuted.connect((_, { id }) => commands.push(id));
        }"""
    )
    for key in ("Escape", "ArrowDown", "ArrowRight"):
        tab.page.keyboard.press(key)
    for key in "azes":
        tab.page.keyboard.press(key)
        twin.play((1, 1), key)
        expect_to_show(widget, twin)
    # In Jupyter these add a cell, make this one Markdown, and cut it.
    for key in "bmx":
        tab.page.keyboard.press(key)
    tab.page.keyboard.press("u")
    twin.undo()
    expect_to_show(widget, twin)
    expect_same_game(tab, "keys", twin)
    assert [name for name in tab.page.evaluate("commands") if name.startswith("notebook:")] == []
    expect_to_show(other, pc.Crush(seed=2))
    expect_same_game(tab, "other", pc.Crush(seed=2))
    # Outside the widget, the keys are Jupyter's again.
    tab.cells.first.locator(".jp-InputPrompt").click()
    tab.page.keyboard.press("j")
    tab.page.wait_for_function("commands.includes('notebook:move-cursor-down')")


def test_the_solution_plays_itself(tab, run):
    widget, best = run("solved"), pc.solve(pc.Crush(5, 4, 3, seed=1), time_limit=60)
    click(widget, "Show the solution")
    expect(widget.locator(".pc-solution")).to_contain_text(f"{best.score} points")
    click(widget, "Play all")
    expect(widget.locator(".pc-banner")).to_contain_text(f"Final score {best.score}.")
    assert tab.ask("solved.score") == best.score


def test_arcade_is_animated_unless_motion_is_unwanted(tab, run):
    widget, twin = run("arcade"), pc.Crush(seed=1, mode="arcade")
    cell(widget, 0, 0).drag_to(cell(widget, 0, 1))
    expect(widget.get_by_role("status")).to_contain_text("makes no run")
    expect_to_show(widget, twin)
    widget.locator(".pc-crush").evaluate(
        """(root) => {
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...given) {
                window.animations += root.contains(this);
                return animate.apply(this, given);
            };
        }"""
    )
    for motion in ("reduce", "no-preference"):
        tab.page.emulate_media(reduced_motion=motion)
        tab.page.evaluate("window.animations = 0")
        move = twin.legal_moves()[0]
        cell(widget, move.row, move.col).click()
        tab.page.keyboard.press(f"Arrow{move.direction.title()}")
        twin.play(move)
        expect_to_show(widget, twin)
        assert (tab.page.evaluate("window.animations") == 0) == (motion == "reduce")
    expect_same_game(tab, "arcade", twin)


def test_a_widget_follows_a_move_made_in_another_cell(run):
    widget, twin = run("shared"), pc.Crush(seed=1)
    expect_to_show(widget, twin)
    run("change")
    twin.play(twin.hint())
    expect_to_show(widget, twin)


def test_draw_by_mouse(tab, run):
    widget, hand = run("draw"), pc.FiveCardDraw(seed=1).hands[0]
    expect(widget.get_by_alt_text("face-down card")).to_have_count(15)
    click(widget, "Advice")
    advised = pc.advise_draw(hand, opponents=3)[0]
    expect(widget.locator("[aria-pressed=true]")).to_have_count(len(advised.discard))
    expect(widget.locator("table")).to_contain_text(f"{advised.value:.2%}")
    click(widget, f"discard the {advised.discard[0].name}")
    click(widget, "Discard 2 cards")
    expect(widget.get_by_alt_text("face-down card")).to_have_count(0)
    assert tab.ask("[str(draw.discards[0]), draw.is_over]") == [str(advised.discard[1:]), True]
    for words in (*HOSTILE, tab.ask("draw.showdown().reason")):
        expect(widget.locator(".pc-table")).to_contain_text(words)
    assert widget.evaluate("(output) => output.contains(document.activeElement)")


def test_holdem_by_mouse(tab, run):
    widget, twin = run("holdem"), pc.Holdem(HOSTILE, seed=1)
    table = widget.locator(".pc-table")
    for street in ("flop", "turn", "river"):
        expect(table).to_contain_text(f"{max(twin.equity().equity):.1%}")
        click(widget, f"Deal the {street}")
        twin.deal_street()
        expect(table.get_by_alt_text("face-down card")).to_have_count(5 - len(twin.board))
        assert tab.ask("str(holdem.board)") == str(twin.board)
    for words in (*HOSTILE, twin.showdown().reason):
        expect(table).to_contain_text(words)


def test_names_stay_text_in_a_trusted_notebook(tab, run):
    picture = run("trusted")
    expect(picture).to_contain_text(HOSTILE[0])
    # JupyterLab typesets outputs in turn, so this formula is done after any in the names.
    tab.page.evaluate(
        """(output) => window.jupyterapp.shell.currentWidget.content.rendermime.latexTypesetter
            .typeset(output.appendChild(document.createTextNode("$z$")).parentNode)""",
        picture.element_handle(),
    )
    expect(picture.locator("mjx-container")).to_have_count(1)
    for name in HOSTILE:
        expect(picture).to_contain_text(name)


# Every element's tag, style and label, and all the text: as shown, and as it was written.
COMPARE = """async (output, html) => {
    const written = document.createElement("template");
    written.innerHTML = html;
    const read = (root) => [root.textContent, ...[...root.querySelectorAll("*")].map(
        (it) => [it.tagName, it.style.cssText, it.alt, it.src, it.getAttribute("width")].join(" ")
    )];
    await Promise.all([...output.querySelectorAll("img")].map((image) => image.decode()));
    return [read(output), read(written.content)];
}"""


def test_an_untrusted_notebook_shows_every_picture_whole(lab):
    shown = everything()
    pictures = {name: it._repr_html_() for name, it in shown.items()}
    pictures["stripped"] = '<div style="transform:scale(2)">proof of no trust</div>'
    notebook = notebook_of([f"# {name}" for name in pictures])
    for source, html in zip(notebook.cells, pictures.values(), strict=True):
        source.outputs = [nbformat.v4.new_output("display_data", {"text/html": html})]
    saved_widget, _ = widget_for(shown["crush"])._repr_mimebundle_()
    notebook.cells[list(shown).index("crush")].outputs[0].data = saved_widget
    with lab.open(notebook, dark=True) as untrusted:
        for number, (name, html) in enumerate(pictures.items()):
            found, written = untrusted.output(number).evaluate(COMPARE, html)
            if name == "stripped":
                assert found != written
            else:
                assert found == written, name
        assert all(re.match(f"data:|blob:|{lab.url}", url) for url in untrusted.requests)
