"""A hand's story, beside the felt. table.css has its looks."""

from ..._show.as_html import AsHtml
from ..._show.sight import Sight
from ..._words import Words

_MOST_LINES = 100


def story_html(sight: Sight, say: Words) -> str:
    """The latest lines of the story, and in the end the pots."""
    cell, lines = AsHtml(say).cell, []
    for street, done in sight.story:
        lines.append(f'<div class="pc-street">{cell(street)}</div>')
        lines += [f"<div>{cell(line)}</div>" for line in done[-_MOST_LINES:]]
    if sight.turn is None:
        lines += [f'<div class="pc-street">{cell(pot)}</div>' for pot in sight.pots]
    return "".join(lines[-_MOST_LINES:])
