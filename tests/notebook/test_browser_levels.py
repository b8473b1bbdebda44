"""Levels in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

import pokercrush as pc

from .playing import button, cell, click, expect_at_rest, expect_same_game, status

pytestmark = pytest.mark.once

LAYOUT = "# 1 2 1 # / 2 ~1 ~3- ~4 5 / 3 X 4| X 2 / 1 * 2+ 5 ~1"


def shown(widget):
    expect_at_rest(widget)
    return widget.locator(".pc-tile").evaluate_all("all => all.map((it) => it.dataset.number)")


def test_blasts_are_shown_and_the_goals_count_down(tab, play):
    made = f"Crush(level=pc.Level({LAYOUT!r}, moves=1, score=999, name='<img src=x>'), seed=1)"
    widget, twin = play(made), eval(f"pc.{made}")
    expect(widget.locator(".pc-title")).to_contain_text("<img src=x>")
    expect(widget.locator(".pc-goal b")).to_have_text(["999", "4", "2"])
    assert "row stripe 3 on jelly" in cell(widget, 1, 2).get_attribute("aria-label")
    drawings = widget.locator(".pc-drawn").evaluate_all(
        "all => all.map((it) => it.style.backgroundImage)"
    )
    assert len(set(drawings)) == 6

    cell(widget, 2, 0).drag_to(cell(widget, 2, 1))
    expect(status(widget)).to_contain_text("holds a crate")
    expect_at_rest(widget)
    widget.locator(".pc-effects").evaluate(
        """(layer) => {
            window.blasts = [];
            const note = (change) => blasts.push(change.addedNodes[0]?.classList[1]);
            new MutationObserver((all) => all.forEach(note)).observe(layer, { childList: true });
        }"""
    )
    cell(widget, 2, 2).drag_to(cell(widget, 1, 2))
    twin.play((2, 2), "up")
    expect(widget.locator(".pc-banner")).to_contain_text("Level lost")
    assert shown(widget) == [text for row in twin.grid for text in row]
    kinds = ["row-stripe", "column-stripe", "bomb", "wild"]
    assert [*dict.fromkeys(tab.page.evaluate("blasts"))][:4] == [f"pc-blast-{it}" for it in kinds]
    goals = [str(twin.goals["score"]), str(twin.goals["jelly"] or "✓ done"), "✓ done"]
    expect(widget.locator(".pc-goal b")).to_have_text(goals)
    expect(widget.locator(".pc-jelly")).to_have_count(twin.goals["jelly"])
    expect_same_game(tab, twin)

    expect(button(widget, "Next level")).to_have_count(0)
    click(widget, "Try again")
    expect(widget.locator(".pc-banner")).to_be_hidden()
    expect(widget.locator(".pc-goal b")).to_have_text(["999", "4", "2"])


def test_a_win_leads_to_the_next_level(tab, run):
    twin = pc.Crush(level=pc.levels()[0], seed=1)
    while not twin.is_over:
        twin.play(twin.hint())
    widget = run(
        f"game = pc.Crush.from_dict({twin.to_dict()})\ngame.undo()\npc.play(game, lang='fr')"
    )
    first, second = twin.history[-1]._cells
    cell(widget, *first).drag_to(cell(widget, *second))
    expect(widget.locator(".pc-banner")).to_contain_text("Niveau gagné")
    click(widget, "Niveau suivant")
    expect(widget.locator(".pc-mode")).to_contain_text("niveau 2 sur")

    twin = pc.Crush.from_dict(tab.ask("game.to_dict()"))
    assert twin.level == pc.levels()[1] and twin.grid.shape != pc.levels()[0].layout.shape
    first, second = twin.play(twin.hint()).move._cells
    cell(widget, *first).drag_to(cell(widget, *second))
    expect(widget.locator(".pc-moves-left")).to_have_text(str(twin.moves_left))
    assert shown(widget) == [text for row in twin.grid for text in row]
