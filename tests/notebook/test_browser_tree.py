"""The tree browser in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

from .playing import click, expect_at_rest

pytestmark = pytest.mark.once

SOLVED = "Spot('Ks 9h 4d 2c', ['AA,AKs,65s', 'QQ,KQs'], pot=100, stack=300, bets=[1]).solve()"


def test_a_line_by_mouse_and_back(tab, play):
    widget = play(SOLVED)
    title = widget.locator(".pc-title")
    click(widget, f"Bet 100 {tab.ask('game.node().frequencies[1]'):.1%}")
    expect(title).to_have_text("Player 2 to act")
    widget.get_by_role("button", name="Call 100").click()
    expect(widget.locator(".pc-picker button")).to_have_count(48)
    click(widget, "seven of hearts")
    expect(widget.locator(".pc-board img")).to_have_count(5)
    click(widget, "Player 2: range")
    expect(widget.get_by_role("grid", name="Player 2: range")).to_be_visible()
    click(widget, "Player 1 bet 100")
    expect(widget.locator(".pc-crumb")).to_have_count(2)
    expect(widget.locator(".pc-board img")).to_have_count(4)


def test_holdings_by_pointing_and_by_keys(tab, play):
    widget = play(SOLVED)
    told, rows = widget.locator(".pc-told"), widget.locator(".pc-holdings tr:has(td)")
    widget.locator("[data-name=AA]").click()
    widget.locator("[data-name='65s']").hover()
    expect(rows).to_have_count(4)
    tab.page.mouse.move(0, 0)
    expect(rows).to_have_count(6)
    tab.page.evaluate("() => void (commands.length = 0)")
    tab.page.keyboard.press("ArrowRight")
    expect(told).to_contain_text("AKs: 100% gets here")
    expect(rows).to_have_count(3)
    tab.page.keyboard.press("1")
    expect(told).to_have_text("No AKs gets here.")
    expect_at_rest(widget)
    # The chart has kept the focus through the redraw.
    expect(widget.locator("[data-name=AKs]")).to_be_focused()
    for key in "ArrowDown", "ArrowRight":
        tab.page.keyboard.press(key)
    expect(told).to_contain_text("KQs: 100% gets here")
    tab.page.keyboard.press("u")
    expect(widget.locator(".pc-title")).to_have_text("Player 1 to act")
    assert tab.page.evaluate("commands") == []
