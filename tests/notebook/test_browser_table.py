"""The betting table in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

import pokercrush as pc

from .gallery import HOSTILE, Read
from .playing import button, click, expect_at_rest, status

pytestmark = pytest.mark.once


@pytest.fixture
def still(tab):
    """Without the replay of the computer's turns."""
    tab.page.emulate_media(reduced_motion="reduce")
    yield
    tab.page.emulate_media(reduced_motion="no-preference")


def press_main(widget):
    widget.locator("[data-place=main]").click()
    expect_at_rest(widget)


def test_sizes_by_button_slider_and_field(tab, play, still):
    widget = play(f"Table('holdem', {HOSTILE}, button=1, seed=1)", "opponents='call'")
    expect(status(widget)).to_contain_text("A call costs 2 to win 3")
    click(widget, "Pot")
    expect(button(widget, "Raise to 7")).to_be_visible()
    widget.locator(".pc-number").fill("3")
    tab.page.keyboard.press("Enter")
    expect(status(widget)).to_contain_text("raise to between 4 and 200")
    widget.locator(".pc-range").fill("29")
    tab.page.keyboard.press("ArrowRight")
    click(widget, "Raise to 30")
    expect(widget.locator(".pc-table")).to_contain_text("Pot 120")
    assert tab.ask("str(game.actions[0])") == "raise 30"
    for name in HOSTILE:
        expect(widget.locator(".pc-story")).to_contain_text(name)


def test_side_pots_going_broke_and_the_running_total(tab, play, still):
    widget = play("Table(players=4, stacks=[100, 10, 30, 100], seed=1)", "opponents='call'")
    widget.locator(".pc-number").fill("50")
    click(widget, "Raise to 50")
    expect(widget.locator(".pc-table")).to_contain_text("Main pot 40Side pot 60Side pot 40")
    for _ in range(3):
        press_main(widget)
    expect(status(widget)).to_contain_text("is out of chips")
    expect(widget.locator(".pc-totals")).to_contain_text(f"{tab.ask('max(game.payoffs)'):+}")
    tab.page.keyboard.press("Enter")
    expect(widget.locator(".pc-hand")).to_have_text("Hand 2")
    tab.page.keyboard.press("f")
    expect(widget.locator(".pc-totals")).to_contain_text("After 2 hands")


def test_a_click_during_the_computers_turns_only_skips_them(tab, play):
    widget = play("Table(players=9, button=6, seed=1)", "opponents='call'")
    # The page's timers stand still, so that the replay cannot end before the click.
    tab.page.evaluate(
        """() => {
            const real = (window.realTimeout = setTimeout);
            window.setTimeout = (it, ...rest) => (it.name === "replay" ? 0 : real(it, ...rest));
        }"""
    )
    try:
        click(widget, "Call 2")
        expect(widget.locator("[data-animating]")).to_be_visible()
        assert Read(widget.locator(".pc-table").inner_html()).cards() == list(
            pc.Table(players=9, button=6, seed=1).hands[0]
        )
        played = tab.ask("len(game.actions)")
        widget.locator("[data-place=main]").click(force=True)
        expect_at_rest(widget)
    finally:
        tab.page.evaluate("() => void (window.setTimeout = realTimeout)")
    expect(widget.locator(".pc-story")).to_contain_text("Flop")
    assert tab.ask("len(game.actions)") == played


def test_discards_by_clicking(tab, play, still):
    widget = play("Table('triple_draw', 3, seed=1)", "opponents='call'")
    held = pc.Table("triple_draw", 3, seed=1).hands[0]
    press_main(widget)
    for card in held[:2]:
        click(widget, f"discard the {card.name}")
    click(widget, "Discard 2 cards")
    expect(widget.locator(".pc-story")).to_contain_text("Player 1 (you) draws 2")
    assert tab.ask("[str(it.cards) for it in game.actions if it.cards][0]") == str(held[:2])


def test_stud_shows_the_up_cards_and_then_all(tab, play, still):
    widget = play("Table('stud', 3, seed=1)", "opponents='call'")
    for up in 1, 2, 3, 4, 4:
        expect(widget.get_by_alt_text("face up")).to_have_count(3 * up)
        press_main(widget)
    expect(widget.locator(".pc-table")).to_contain_text(tab.ask("game.showdown.reason"))
    assert len(Read(widget.locator(".pc-table").inner_html()).cards()) == 21


def test_an_untrusted_notebook_keeps_every_style_of_the_felt(tab):
    ended = pc.Table("omaha_hi_lo", 4, stacks=[20, 20, 10, 20], seed=1)
    while not ended.is_over:
        ended.act("call" if ended.options.min_raise is None else f"raise {ended.options.max_raise}")
    playing = pc.Table(players=9, seed=1)
    playing.raise_to(6)
    for shown in ended, playing.view(3), pc.Table("stud", seed=1).view(0):
        kept, written = tab.page.evaluate(
            """(html) => {
                const { sanitizer } = jupyterapp.shell.currentWidget.content.rendermime;
                return [sanitizer.sanitize(html), html].map((text) => {
                    const made = document.createElement("template");
                    made.innerHTML = text;
                    return [...made.content.querySelectorAll("*")].map((it) => it.style.cssText);
                });
            }""",
            shown._repr_html_(),
        )
        assert kept == written


@pytest.mark.parametrize("variant", ["holdem", "stud", "triple_draw"])
def test_many_hands_in_a_row_against_the_default_opponent(tab, play, still, variant):
    widget = play(f"Table('{variant}', 4, stacks=10_000, seed=2)", "opponents='solid'")
    totals = widget.locator(".pc-totals")
    for _ in range(400):
        if "After 12 hands" in totals.text_content():
            break
        press_main(widget)
    expect(totals).to_contain_text("After 12 hands")
    won = [int(it.replace(",", "")) for it in totals.locator("td:last-child").all_inner_texts()]
    assert len(won) == 4 and sum(won) == 0 and any(won)
