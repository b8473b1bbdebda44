"""Remake the screenshots in this folder, in a real JupyterLab.

    python docs/images/make_screenshots.py

It needs the test dependencies, and Chromium and pngquant on PATH. Text is in the system's font.
"""

import base64
import html
import runpy
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, expect

HERE = Path(__file__).parent
LAB = runpy.run_path(str(HERE.parents[1] / "tests" / "notebook" / "lab.py"))
SCALE = 1.25

SETUP = """import pokercrush as pc
game = pc.Crush(seed=1)
players = {"Button": "As Ks", "Big blind": "Qd Qh"}
seats = {"North": "As Kd", "East": "Ah Qc", "South": "Tc Td", "West": "Ks Qs"}
defence = pc.Range("22+, A2s+, K9s+, QTs+, JTs, T9s-65s:0.5, ATo+, KQo, KJo:0.5")
draw = pc.FiveCardDraw(["South", "West", "North", "East"], seed=1)
ranges = ["22-JJ, A2s-AJs, K5s+, Q8s+, J8s+, T8s+, 98s-54s, A9o-AJo, KTo+, QTo+, JTo", "35%"]
spot = pc.Spot("Ks 9h 4s 2c", ranges, pot=200, stack=600, bets=[0.5, 1], raises=[0.6, "all-in"])
def played(seed, solid=pc.strategy("table", "solid")):
    table = pc.Table(players=list(seats), stacks=60, button=seed % 4, seed=seed)
    while not table.is_over:
        table.act(solid(table.view(table.turn)))
    return table.history()
hands = [played(seed) for seed in range(1000)]
hand = next(it for it in hands if it.all_in_net != it.net and len(it.actions) > 6)"""

CRUSH = "pc.play(game)"
DRAW = "pc.play(draw)"
HOLDEM = 'pc.play(pc.Holdem(["North", "East", "South"], seed=11))'
TABLE = 'pc.play(pc.Table("holdem", 6, seed=1))'
TREE = "pc.play(spot.solve())"
REPLAY = "pc.play(hand)"
EQUITY = 'pc.equity(["As Ks", "TT+, AQs+, AKo"], "Qs 7s 2d")'

# Each file's theme, and the cells of each of its columns.
SHOTS = {
    "overview": (
        "light",
        [
            [CRUSH, EQUITY],
            [
                'pc.showdown(seats, "Ad 7s 7c Jh 3d")',
                'pc.outs("As Ks", "Qs 7s 2d", against="Qd Jd")',
            ],
        ],
    ),
    "crush": ("light", [[CRUSH]]),
    "table": ("light", [[TABLE]]),
    "study": ("light", [[TREE]]),
    "histories": ("light", [["pc.ledger(hands)", REPLAY]]),
    "poker": ("light", [[DRAW], [HOLDEM]]),
    "odds-dark": (
        "dark",
        [
            ['pc.equity_by_street(players, "Js 7s 2d Kh Qc")'],
            ["defence"],
        ],
    ),
}


def _click(widget: Locator, name: str) -> None:
    widget.get_by_role("button", name=name).click()


def _show_the_solution(widget: Locator) -> None:
    _click(widget, "Show the solution")
    _click(widget, "Next move")
    expect(widget.locator(".pc-moves-left")).to_have_text("19")


def _click_advice(widget: Locator) -> None:
    _click(widget, "Advice")


def _ask_for_advice(widget: Locator) -> None:
    _click_advice(widget)
    expect(widget.locator("table")).to_be_visible()


def _deal_to_the_turn(widget: Locator) -> None:
    _click(widget, "Deal the flop")
    _click(widget, "Deal the turn")
    expect(widget.get_by_role("button", name="Deal the river")).to_be_visible()


def _check_and_inspect(widget: Locator) -> None:
    _click(widget, "Check")
    expect(widget.locator(".pc-title")).to_have_text("Player 2 to act")
    widget.locator("[data-name=QJs]").click()


def _go_to_the_flop(widget: Locator) -> None:
    _click(widget, "Next street")
    expect(widget.locator(".pc-story")).to_contain_text("Flop")


CLICKS: dict[str, Callable[[Locator], None]] = {
    CRUSH: _show_the_solution,
    DRAW: _ask_for_advice,
    HOLDEM: _deal_to_the_turn,
    TABLE: _click_advice,
    REPLAY: _go_to_the_flop,
    TREE: _check_and_inspect,
}


def _cell(tab: Any, number: int, source: str) -> str:
    """Run a cell, and return its code and a screenshot of its output as HTML."""
    output = tab.run(number)
    if source in CLICKS:
        CLICKS[source](output)
    tab.page.mouse.move(0, 0)
    drawn = output.locator(".pc-widget" if source in CLICKS else "> div > div").first
    drawn.evaluate("(it) => (it.style.width = 'fit-content')")
    data = base64.b64encode(drawn.screenshot()).decode()
    image = f'<img srcset="data:image/png;base64,{data} {SCALE}x">'
    return f"<figure><code>{html.escape(source)}</code>{image}</figure>"


def _page(columns: list[str], dark: bool) -> str:
    paper, ink, box = ("#111", "#e6e6e6", "#212121") if dark else ("#fff", "#212121", "#f3f4f6")
    return f"""<style>
        main {{ display: inline-flex; gap: 28px; padding: 20px; background: {paper} }}
        section {{ display: flex; flex-direction: column; gap: 20px }}
        img {{ image-rendering: pixelated }}
        figure {{ display: grid; gap: 10px; margin: 0 }}
        code {{ padding: 6px 10px; border-left: 4px solid #2f81f7; background: {box};
                color: {ink}; font: 14px monospace; white-space: pre }}
    </style><main>{"".join(f"<section>{column}</section>" for column in columns)}</main>"""


def _shoot(lab: Any, name: str) -> None:
    theme, columns = SHOTS[name]
    sources = [SETUP, *(source for column in columns for source in column)]
    size = {"width": 1400, "height": 2200}
    window = {"viewport": size, "device_scale_factor": SCALE, "reduced_motion": "reduce"}
    with lab.open(LAB["notebook_of"](sources), theme == "dark", **window) as tab:
        tab.run(0)
        shown = ["".join(_cell(tab, sources.index(s), s) for s in column) for column in columns]
        page = tab.page.context.new_page()
        page.set_content(_page(shown, theme == "dark"))
        whole = page.locator("main").screenshot()
    # A palette makes the file about a third of the size.
    small = subprocess.check_output(["pngquant", "--speed=1", "--strip", "-"], input=whole)
    (HERE / f"{name}.png").write_bytes(small)


def main() -> None:
    """Make the screenshots that are named on the command line, or all of them."""
    chromium = LAB["find_chromium"]() or sys.exit("there is no Chromium or Chrome on PATH")
    if not shutil.which("pngquant"):
        sys.exit("there is no pngquant on PATH")
    with tempfile.TemporaryDirectory() as home, LAB["running_lab"](Path(home), chromium) as lab:
        for name in sys.argv[1:] or SHOTS:
            _shoot(lab, name)


if __name__ == "__main__":
    main()
