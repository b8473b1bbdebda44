"""What the browser tests do to a widget, and expect of it."""

from playwright.sync_api import expect


def cell(widget, row, col):
    return widget.locator(f'[data-cell="{row},{col}"]')


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def click(widget, name):
    button(widget, name).click()


def status(widget):
    return widget.locator(".pc-status")


def watch_animations(widget):
    """Returns a function that lists the tags that were animated since it was last called."""
    tags = widget.locator(".pc-widget").evaluate_handle(
        """(root) => {
            const tags = [];
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...given) {
                if (root.contains(this)) tags.push(this.localName);
                return animate.apply(this, given);
            };
            return tags;
        }"""
    )
    return lambda: tags.evaluate("(tags) => tags.splice(0)")


def expect_at_rest(widget):
    expect(widget.locator(".pc-widget:not([data-animating], [data-waiting])")).to_be_visible()


def expect_to_show(widget, game):
    expect(widget.locator(".pc-moves-left")).to_have_text(str(game.moves_left))
    expect_at_rest(widget)
    expect(widget.locator(".pc-score")).to_have_text(str(game.score))
    numbers = [str(number or "") for row in game.grid.to_list() for number in row]
    assert widget.locator(".pc-tile").all_text_contents() == numbers


def expect_same_game(tab, twin):
    there = tab.ask("[game.score, game.grid.to_list(), len(game.history)]")
    assert there == [twin.score, twin.grid.to_list(), len(twin.history)]
