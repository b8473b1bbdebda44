"""The draw and Hold'em widgets in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

import pokercrush as pc

from .gallery import HOSTILE, Read
from .playing import button, click, expect_at_rest, status, watch_animations

pytestmark = pytest.mark.once


def test_draw_by_mouse(tab, play):
    widget, hand = play(f"FiveCardDraw({HOSTILE}, seed=1)"), pc.FiveCardDraw(seed=1).hands[0]
    expect(widget.get_by_alt_text("face-down card")).to_have_count(15)
    click(widget, "Advice")
    advised = pc.advise_draw(hand, opponents=3)[0]
    expect(widget.locator("[aria-pressed=true]")).to_have_count(len(advised.discard))
    expect(widget.locator("table")).to_contain_text(f"{advised.value:.2%}")
    click(widget, f"discard the {advised.discard[0].name}")
    click(widget, "Discard 2 cards")
    expect(widget.get_by_alt_text("face-down card")).to_have_count(0)
    assert tab.ask("[str(game.discards[0]), game.is_over]") == [str(advised.discard[1:]), True]
    for words in (*HOSTILE, tab.ask("game.showdown().reason")):
        expect(widget.locator(".pc-table")).to_contain_text(words)
    assert widget.evaluate("(output) => output.contains(document.activeElement)")


def test_holdem_by_mouse(tab, play):
    widget, twin = play(f"Holdem({HOSTILE}, seed=1)"), pc.Holdem(HOSTILE, seed=1)
    table = widget.locator(".pc-table")
    for street in ("flop", "turn", "river"):
        expect(table).to_contain_text(f"{max(twin.equity().equity):.1%}")
        click(widget, f"Deal the {street}")
        twin.deal_street()
        expect(table.get_by_alt_text("face-down card")).to_have_count(5 - len(twin.board))
        assert tab.ask("str(game.board)") == str(twin.board)
    for words in (*HOSTILE, twin.showdown().reason):
        expect(table).to_contain_text(words)


def test_only_new_cards_turn_over_and_none_if_motion_is_unwanted(tab, play):
    widget = play("Holdem(seed=1)")
    animated = watch_animations(widget)
    for street, motion, face_down, turned in [
        ("flop", "no-preference", 2, 3),
        ("turn", "reduce", 1, 0),
        ("river", "no-preference", 0, 1),
    ]:
        tab.page.emulate_media(reduced_motion=motion)
        click(widget, f"Deal the {street}")
        expect(widget.get_by_alt_text("face-down card")).to_have_count(face_down)
        assert animated().count("img") == turned


def test_a_double_click_deals_one_street(tab, play):
    widget = play("Holdem(seed=1)")
    button(widget, "Deal the flop").hover()
    for count in 1, 2:
        # The worst case: the button has changed between the two clicks.
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)
        expect(button(widget, "Deal the turn")).to_be_visible()
    expect(status(widget)).to_contain_text("A double click counts once.")
    expect_at_rest(widget)
    assert tab.ask("len(game.board)") == 3


def test_a_held_enter_deals_one_street(tab, play):
    widget = play("Holdem(seed=1)")
    button(widget, "Deal the flop").focus()
    for _ in range(3):
        tab.page.keyboard.down("Enter")
        expect(button(widget, "Deal the turn")).to_be_focused()
    tab.page.keyboard.up("Enter")
    expect_at_rest(widget)
    assert tab.ask("len(game.board)") == 3


def test_two_people_share_the_draw_widget(tab, play):
    widget = play("FiveCardDraw(['Ann', 'Bo', 'Cy'], seed=1)", "seat=[0, 1]")
    hands = [set(hand.cards) for hand in pc.FiveCardDraw(3, seed=1).hands]
    for name, shown in [
        ("Show my cards", hands[0]),
        ("Keep all five", hands[0]),
        ("Hide my cards", set()),
        ("Show my cards", hands[1]),
    ]:
        click(widget, name)
        expect_at_rest(widget)
        # The whole cell, with the picture that is saved.
        assert (
            set(Read(widget.evaluate("(it) => it.closest('.jp-Cell').innerHTML")).cards()) == shown
        )
    click(widget, "Keep all five")
    expect(widget.locator(".pc-table")).to_contain_text("wins")
    assert tab.ask("game.is_over")
