"""The Number Crush widget in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

import pokercrush as pc

from .playing import (
    button,
    cell,
    click,
    expect_at_rest,
    expect_same_game,
    expect_to_show,
    status,
    watch_animations,
)

pytestmark = pytest.mark.once


def test_crush_by_mouse(tab, play):
    widget, twin = play("Crush(seed=1)"), pc.Crush(seed=1)
    cell(widget, 3, 2).click()
    cell(widget, 4, 2).click()
    assert twin.play((3, 2), "down").points > 0
    expect_to_show(widget, twin)
    expect_same_game(tab, twin)

    cell(widget, 1, 5).drag_to(cell(widget, 1, 4))
    twin.play((1, 5), "left")
    expect_to_show(widget, twin)
    expect_same_game(tab, twin)

    click(widget, "Undo")
    twin.undo()
    expect_to_show(widget, twin)
    click(widget, "Hint")
    expect(status(widget)).to_contain_text(f"Hint: {twin.hint()._keys}")
    expect(widget.locator(".pc-arrow")).to_be_visible()
    expect_same_game(tab, twin)


def test_keys_reach_one_widget_and_not_jupyter(tab, play):
    other, widget, twin = play("Crush(seed=2)"), play("Crush(seed=2)"), pc.Crush(seed=2)
    cell(widget, 0, 0).click()
    tab.page.evaluate("commands.length = 0")
    for key in ("Escape", "ArrowDown", "ArrowRight"):
        tab.page.keyboard.press(key)
    for key in "azes":
        tab.page.keyboard.press(key)
        twin.play((1, 1), key)
        expect_to_show(widget, twin)
    tab.page.keyboard.press("u")
    twin.undo()
    expect_to_show(widget, twin)
    expect_same_game(tab, twin)
    assert [name for name in tab.page.evaluate("commands") if name.startswith("notebook:")] == []
    expect_to_show(other, pc.Crush(seed=2))


def test_the_solution_plays_itself(tab, play):
    widget, best = (
        play("Crush(5, 4, 3, seed=1)"),
        pc.solve(pc.Crush(5, 4, 3, seed=1), time_limit=60),
    )
    click(widget, "Show the solution")
    expect(widget.locator(".pc-solution")).to_contain_text(f"{best.score} points")
    click(widget, "Play all")
    expect(widget.locator(".pc-banner")).to_contain_text(f"Final score: {best.score}")
    expect(widget.locator(".pc-banner")).to_contain_text("The game is over: ")
    assert tab.ask("game.score") == best.score


def test_arcade_is_animated_unless_motion_is_unwanted(tab, play):
    widget, twin = play("Crush(seed=1, mode='arcade')"), pc.Crush(seed=1, mode="arcade")
    cell(widget, 0, 0).drag_to(cell(widget, 0, 1))
    expect(status(widget)).to_contain_text("makes no run")
    expect_to_show(widget, twin)
    animated = watch_animations(widget)
    for motion in ("reduce", "no-preference"):
        tab.page.emulate_media(reduced_motion=motion)
        move = twin.legal_moves()[0]
        cell(widget, move.row, move.col).click()
        tab.page.keyboard.press("Space")
        tab.page.keyboard.press(f"Arrow{move.direction.title()}")
        twin.play(move)
        expect_to_show(widget, twin)
        assert (animated() == []) == (motion == "reduce")
    expect_same_game(tab, twin)


def test_a_widget_follows_a_move_made_in_another_cell(play, run):
    widget, twin = play("Crush(seed=1)"), pc.Crush(seed=1)
    expect_to_show(widget, twin)
    run("game.play(game.hint()).points")
    twin.play(twin.hint())
    expect_to_show(widget, twin)


def test_a_drag_during_a_cascade_plays_nothing(tab, play):
    widget, twin = play("Crush(seed=1)"), pc.Crush(seed=1)
    # However slow the machine, the cascade is then still running.
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    try:
        cell(widget, 3, 2).drag_to(cell(widget, 4, 2))
        expect(widget.locator("[data-animating]")).to_be_visible()
        cell(widget, 6, 6).drag_to(cell(widget, 6, 5))
    finally:
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(status(widget)).to_contain_text("still moving")
    twin.play((3, 2), "down")
    expect_to_show(widget, twin)
    expect_same_game(tab, twin)


def test_an_arrow_after_a_click_moves_the_cursor_and_shows_it(tab, play):
    widget = play("Crush(seed=1)")
    cell(widget, 3, 2).click()
    tab.page.keyboard.press("ArrowDown")
    expect(cell(widget, 4, 2)).to_have_css("outline-style", "solid")
    expect(cell(widget, 3, 2)).to_have_css("outline-style", "none")
    expect_at_rest(widget)
    expect_same_game(tab, pc.Crush(seed=1))


def test_the_focus_shows_wherever_tab_takes_it(tab, play):
    widget = play("Crush(seed=1)")
    button(widget, "Undo").click(force=True)
    expect(status(widget)).to_have_text("There is no move to undo.")
    for focused in button(widget, "Hint"), cell(widget, 0, 0):
        expect(focused).to_have_css("outline-style", "none")
        tab.page.keyboard.press("Shift+Tab")
        expect(focused).to_have_css("outline-style", "solid")


def test_a_held_key_acts_once(tab, play, run):
    widget, twin = play("Crush(seed=1)"), pc.Crush(seed=1)
    run("for col in range(4): game.play((0, col), 'S')")
    for col in range(3):
        twin.play((0, col), "S")
    cell(widget, 0, 0).click()
    for _ in range(5):
        tab.page.keyboard.down("u")
    tab.page.keyboard.up("u")
    expect_to_show(widget, twin)
    expect_same_game(tab, twin)


def test_two_widgets_on_one_game_agree(play, run):
    first, second, twin = play("Crush(seed=1)"), run("pc.play(game)"), pc.Crush(seed=1)
    for widget, place in (first, (3, 2)), (second, (0, 0)):
        cell(widget, *place).drag_to(cell(widget, place[0] + 1, place[1]))
        twin.play(place, "down")
        expect_to_show(first, twin)
        expect_to_show(second, twin)


def test_next_move_stays_still_and_counts_every_click(tab, play):
    widget = play("Crush(seed=1)")
    click(widget, "Show the solution")
    step = button(widget, "Next move")
    step.hover()
    place = step.bounding_box()
    for left in range(17, 7, -3):
        tab.page.mouse.click(place["x"] + 9, place["y"] + 9, click_count=3)
        expect(widget.locator(".pc-moves-left")).to_have_text(str(left))
        assert step.bounding_box() == place


@pytest.mark.parametrize("size", [64, (8, 64)])
def test_a_hint_on_a_big_grid_comes_into_view(play, size):
    widget = play(f"Crush({size}, 9, seed=1)")
    hint = pc.Crush(size, 9, seed=1).hint()
    scroller = widget.locator(".pc-scroll")
    far = [0 if it > 32 else 9999 for it in (hint.col, hint.row)]
    scroller.evaluate("(it, far) => it.scrollTo(...far)", far)
    click(widget, "Hint")
    expect(widget.locator(".pc-arrow")).to_be_in_viewport(ratio=0.9)
