"""The replayer and the winnings chart in a real JupyterLab."""

import pytest
from histories.rooms import scripted
from playwright.sync_api import expect

from .gallery import HOSTILE
from .playing import click, expect_at_rest, status

pytestmark = pytest.mark.once

TEXT = scripted(["raise 35", "fold", "call", "all-in"], names=HOSTILE[:3])
HAND = f"import io\nhand = next(pc.read_histories(io.StringIO({TEXT!r})))\n"


def test_a_hand_by_buttons_keys_and_slider(tab, run):
    widget = run(f"{HAND}pc.play(hand)")
    title, story = widget.locator(".pc-hand"), widget.locator(".pc-story")
    expect(title).to_have_text("Step 0 of 11")
    click(widget, "Next")
    expect(story).to_contain_text("raises to 0.35")
    click(widget, "Next street")
    expect(title).to_have_text("Step 4 of 11")
    tab.page.evaluate("() => void (commands.length = 0)")
    for key, step in ("ArrowLeft", 3), ("u", 2), ("End", 11):
        tab.page.keyboard.press(key)
        expect(title).to_have_text(f"Step {step} of 11")
    expect(widget.locator(".pc-totals")).to_contain_text("With average luck")
    expect(widget.locator(".pc-table")).to_contain_text(HOSTILE[0])
    tab.page.keyboard.press("ArrowRight")
    expect(status(widget)).to_have_text("This is the end of the hand.")
    assert tab.page.evaluate("commands") == []
    widget.get_by_role("slider").fill("1")
    expect(title).to_have_text("Step 1 of 11")
    expect_at_rest(widget)


def test_the_winnings_chart(run):
    output = run(f"{HAND}pc.ledger(hand)")
    chart = output.get_by_alt_text("Running totals over 1 hand")
    expect(chart).to_be_visible()
    assert chart.evaluate("image => image.naturalWidth") > 0
    expect(output).to_contain_text(HOSTILE[0])
