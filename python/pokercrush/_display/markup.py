"""The HTML that every picture is built from.

An untrusted JupyterLab strips `<svg>`, `<style>`, `aria-*`, `var()`, `transform` and more. So
styles are inline, text inherits the theme's colour, tints are translucent, and drawings are images.
"""

import base64
import html
import re
from collections.abc import Iterable, Sequence

from .._text import shortened

FONT = "system-ui,-apple-system,Roboto,Helvetica,Arial,sans-serif"
GOLD = "#ffc940"
BLUE = "#2f81f7"
TINT = "rgba(128,128,128,.14)"
RULE = "1px solid rgba(128,128,128,.28)"
# JupyterLab stripes and pads a table unless each part says otherwise.
TABLE = "margin:0;border:none;table-layout:auto"
ROW = '<tr style="background:transparent;border:none">'


def text(words: object, limit: int = 40) -> str:
    """A user's text as HTML that shows just that text."""
    escaped = html.escape(shortened(words, limit))
    # MathJax reads $…$ and \(…\) in an output as a formula, but not across elements.
    return "<bdi>" + re.sub(r"[$\\]", r"<span>\g<0></span>", escaped) + "</bdi>"


def div(style: str, *parts: str) -> str:
    """A block with an inline style."""
    return f'<div style="{style}">{"".join(parts)}</div>'


def row(parts: Iterable[str], gap: int = 8, style: str = "align-items:center") -> str:
    """Side by side, wrapping where the page is narrow."""
    return div(f"display:flex;flex-wrap:wrap;gap:{gap}px;{style}", *parts)


def stack(parts: Iterable[str], gap: int = 8, style: str = "") -> str:
    """One above the other."""
    return div(f"display:flex;flex-direction:column;gap:{gap}px;{style}", *parts)


def picture(*parts: str) -> str:
    """The outermost element of an output."""
    style = f"font-family:{FONT};font-size:13px;line-height:1.35;text-align:left;padding:4px 2px"
    return div(f"{style};overflow-x:auto", stack(parts, 10, "align-items:flex-start"))


def panel(*parts: str) -> str:
    """A picture with a border around it."""
    style = f"border:{RULE};border-radius:12px;padding:14px 16px;box-sizing:border-box"
    return picture(stack(parts, 10, style))


def heading(title: str, detail: str = "") -> str:
    """A title, and beside it some quieter words."""
    parts = [div("font-size:15px;font-weight:700", title), note(detail) if detail else ""]
    return row(parts, 0, "column-gap:10px;align-items:baseline")


def note(words: str) -> str:
    """Small, quiet words."""
    return div("font-size:12px;opacity:.75", words)


def figure(value: str, label: str) -> str:
    """A large number over its label."""
    return f"<div>{div('font-size:22px;font-weight:700;line-height:1.2', value)}{note(label)}</div>"


def badge(words: str) -> str:
    """Words on a gold pill."""
    style = f"background:{GOLD};color:#2b2100;font-size:11px;font-weight:700;white-space:nowrap"
    return f'<span style="{style};padding:1px 8px;border-radius:9px">{words}</span>'


def spoken(words: str) -> str:
    """Words for screen readers alone. The element around them must be `position:relative`."""
    style = "position:absolute;width:1px;height:1px;overflow:hidden;opacity:0"
    return f'<span style="{style}">{words}</span>'


def swatch(fill: str, label: str) -> str:
    """One entry of a legend."""
    box = div(f"width:12px;height:12px;border-radius:3px;background:{fill}")
    return row([box, div("font-size:11px", label)], 5)


def bar(*parts: tuple[float, str], width: int = 180, height: int = 12) -> str:
    """A track that is filled from the left by each (fraction, CSS background) in turn."""
    fills = (
        f'<div data-fill style="width:{fraction:.2%};background:{fill}"></div>'
        for fraction, fill in parts
    )
    size = f"width:{width}px;height:{height}px"
    return div(f"display:flex;{size};border-radius:4px;overflow:hidden;background:{TINT}", *fills)


def table(header: Sequence[str], rows: Iterable[Sequence[str]], align: str) -> str:
    """A ruled table, whose `header` may be empty. `align` has an `l` or an `r` for each column."""
    sides = ["text-align:" + ("left" if side == "l" else "right") for side in align]

    def line(tag: str, style: str, cells: Sequence[str]) -> str:
        pairs = zip(sides, cells, strict=True)
        shown = (f'<{tag} style="{side};{style}">{cell}</{tag}>' for side, cell in pairs)
        return ROW + "".join(shown) + "</tr>"

    cell = "padding:5px 8px;border:none;white-space:nowrap;vertical-align:middle"
    labels = f"{cell};font-size:11px;font-weight:600;opacity:.8"
    head = line("th", labels, header) if header else ""
    body = "".join(line("td", f"{cell};border-top:{RULE}", cells) for cells in rows)
    return (
        f'<table style="{TABLE};border-collapse:collapse;font-size:13px">'
        f'<thead style="border:none">{head}</thead><tbody>{body}</tbody></table>'
    )


def svg_address(width: float, height: float, body: str) -> str:
    """A drawing as a data URI. No user's text goes into one."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'font-family="Helvetica,Arial,sans-serif" text-anchor="middle">{body}</svg>'
    )
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


def image(address: str, alt: str, width: int, height: int, style: str = "") -> str:
    """An `<img>`, which screen readers read as `alt`."""
    return (
        f'<img src="{address}" alt="{html.escape(alt)}" width="{width}" height="{height}" '
        f'style="display:block;margin:0;{style}">'
    )
