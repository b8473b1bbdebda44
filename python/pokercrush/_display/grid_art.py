"""A Number Crush grid as a drawing, on a dark board that suits every theme."""

from collections.abc import Collection, Sequence

from .._core.crush import Grid, LevelGrid, Move
from .._enums import Direction
from .._words import Words
from .cells import cell_words, look
from .markup import image, svg_address

Cell = tuple[int, int]

# The fill and the ink of the numbers 1 to 9. Colour only repeats what the number says.
TILES = (
    ("#e5484d", "#fff"),
    ("#ffc53d", "#3d2c00"),
    ("#2b7de9", "#fff"),
    ("#5fd68f", "#06341a"),
    ("#9355e0", "#fff"),
    ("#ff9147", "#421c00"),
    ("#7ee0f0", "#04343c"),
    ("#ffa8d5", "#4d0f31"),
    ("#e6e9ef", "#222833"),
)
_BOARD = "#1e2533"
_ANGLES = {Direction.RIGHT: 0, Direction.DOWN: 90, Direction.LEFT: 180, Direction.UP: 270}
# A cell is 10 units wide. The coordinates take the top and left margins.
_MARGIN, _EDGE = 7, 2

# Special tiles differ in shape. A stripe's arrows point the way that it fires.
_SQUARE = '<rect x=".5" y=".5" width="9" height="9" rx="2"'
_STRIPES = {
    "row-stripe": "M1.6 1.5h6.8v.8H1.6zM1.6 7.7h6.8v.8H1.6zM.9 5l1.7-1.5v3zM9.1 5L7.4 3.5v3z",
    "column-stripe": "M1.5 1.6v6.8h.8V1.6zM7.7 1.6v6.8h.8V1.6zM5 .8l-1.5 1.6h3zM5 9.2L3.5 7.6h3z",
}
_BURST = (
    '<path stroke-linejoin="round" d="M5 .2l1.3 1.6 2.1-.2-.2 2.1L9.8 5 8.2 6.3l.2 2.1-2.1-.2L5 9.8'
    ' 3.7 8.2l-2.1.2.2-2.1L.2 5l1.6-1.3-.2-2.1 2.1.2z"'
)
_NUMBERLESS = {
    "wild": "".join(
        f'<path d="M5 5V.5A4.5 4.5 0 0 1 8.9 2.75z" fill="{fill}" '
        f'transform="rotate({60 * turn} 5 5)"/>'
        for turn, (fill, _) in enumerate(TILES[:6])
    )
    + f'<circle cx="5" cy="5" r="3.3" fill="{_BOARD}"/>'
    '<path d="M5 2.1l.8 1.9 2 .1-1.6 1.3.5 2L5 6.3 3.3 7.4l.5-2-1.6-1.3 2-.1z" fill="#fff"/>',
    "crate": '<rect x=".5" y=".5" width="9" height="9" rx=".6" fill="#b9834a"/>'
    '<path d="M1.5 1.5h7v7h-7zl7 7m0-7l-7 7" fill="none" stroke="#5e3a14" stroke-width=".8"/>',
    "wall": '<path d="M0 0h10v10H0z" fill="#39425a"/><path d="M0 2.5h10M0 7.5h10M5 2.5v5M0 0v2.5'
    f'M10 0v2.5M0 7.5V10M10 7.5V10" stroke="{_BOARD}" stroke-width=".45"/>',
    "random": f'{_SQUARE} fill="#56627f"/>'
    '<text x="5" y="6.9" font-size="5.4" font-weight="700" fill="#fff">?</text>',
}
_JELLY = (
    '<rect x=".35" y=".35" width="9.3" height="9.3" rx="1.4" fill="#f6c8ff" fill-opacity=".62" '
    'stroke="#fdeaff" stroke-width=".4"/>'
)
_GLOSS = (
    '<linearGradient id="g" x2="0" y2="1"><stop stop-color="#fff" stop-opacity=".22"/>'
    '<stop offset=".6" stop-color="#fff" stop-opacity="0"/></linearGradient>'
)


def _stamped(name: str, shape: str, cells: Collection[Cell]) -> str:
    # As a marker on a line's corners, a cell costs six bytes: 64×64 stays small.
    points = " ".join(f"{col},{row}" for row, col in cells)
    return points and (
        f'<marker id="{name}" overflow="visible"><g transform="scale(.1)">{shape}</g></marker>'
        f'<polyline points="0,0 {points} 0,0" transform="scale(10)" fill="none" '
        f'marker-mid="url(#{name})"/>'
    )


def _digit(text: object, ink: str, size: float = 5.4) -> str:
    style = f'font-size="{size}" font-weight="700" fill="{ink}"'
    return f'<text x="5" y="{5 + 0.35 * size:.1f}" {style}>{text}</text>'


def _tile(number: int, kind: str) -> str:
    if kind in _NUMBERLESS:
        return _NUMBERLESS[kind]
    if number == 0:
        return f'{_SQUARE} fill="#fff" opacity=".05"/>'
    fill, ink = TILES[number - 1]
    if kind == "bomb":
        return f'{_BURST} fill="{fill}" stroke="#fff" stroke-width=".5"/>{_digit(number, ink, 4.8)}'
    stripes = f'<path d="{_STRIPES[kind]}" fill="{ink}"/>' if kind in _STRIPES else ""
    return f'{_SQUARE} fill="{fill}"/>{_SQUARE} fill="url(#g)"/>{stripes}{_digit(number, ink)}'


def _cell(cell: int | str) -> str:
    """One cell, 10 units wide. "~" alone is bare jelly."""
    number, kind, has_jelly = look(cell)
    if not has_jelly:
        return _tile(number, kind)
    return f'{_JELLY}<g transform="translate(1.3 1.3)scale(.74)">{_tile(number, kind)}</g>'


def cell_address(cell: int | str) -> str:
    """The drawing of one cell, as a data URI."""
    return svg_address(10, 10, _GLOSS + _cell(cell))


def _arrow(move: Move) -> str:
    turned = _ANGLES[move.direction]
    return (
        f'<g transform="translate({move.col * 10 + 5} {move.row * 10 + 5})rotate({turned})">'
        '<rect x="-5" y="-5" width="20" height="10" rx="2.4" fill="none" stroke="#fff" '
        f'stroke-width=".8"/><path d="M2.2-1.1h2.3v-2l3.7 3.1-3.7 3.1v-2H2.2z" '
        f'fill="#fff" stroke="{_BOARD}" stroke-width=".6" stroke-linejoin="round"/></g>'
    )


def _coordinates(rows: int, cols: int, size: float) -> str:
    labels = [f'<text x="{col * 10 + 5}" y="-1.8">{col}</text>' for col in range(cols)]
    labels += [f'<text x="-3.2" y="{row * 10 + 6.3:g}">{row}</text>' for row in range(rows)]
    return f'<g font-size="{size}" fill="#b3bdd0">{"".join(labels)}</g>'


def _described(numbers: Sequence[Sequence[int | str]], say: Words) -> str:
    empty = say("empty")
    words = {cell: cell_words(cell, say) for cell in set().union(*numbers)}
    joint = ", " if isinstance(numbers[0][0], str) else " "
    lines = (joint.join(map(words.__getitem__, line)) for line in numbers if any(line))
    rows = "; ".join(say("grid-row", row=row, cells=line) for row, line in enumerate(lines))
    return say("grid-told", rows=len(numbers), cols=len(numbers[0]), cells=rows or empty)


def grid_image(
    grid: Grid | LevelGrid,
    say: Words,
    side: int,
    move: Move | None = None,
    lit: Collection[Cell] = (),
) -> str:
    """A grid with cells `side` pixels wide. A `move` is an arrow, and `lit` cells stand out."""
    numbers: Sequence[Sequence[int | str]] = grid.to_list()
    rows, cols = grid.shape
    places: dict[int | str, list[Cell]] = {}
    for row, line in enumerate(numbers):
        for col, number in enumerate(line):
            places.setdefault(number, []).append((row, col))
    layers = [_stamped(f"t{name}", _cell(it), places[it]) for name, it in enumerate(places)]
    if bright := (move._cells if move else lit):
        holes = "".join(f"M{col * 10} {row * 10}h10v10h-10z" for row, col in bright)
        veil = f"M0 0H{cols * 10}V{rows * 10}H0z{holes}"
        layers.append(f'<path d="{veil}" fill="{_BOARD}" fill-rule="evenodd" opacity=".42"/>')
    ring = '<rect x=".5" y=".5" width="9" height="9" rx="2" fill="none" stroke="#fff"/>'
    layers += [_stamped("r", ring, lit), _arrow(move) if move else ""]
    width, height = (count * 10 + _MARGIN + _EDGE for count in (cols, rows))
    body = (
        f'{_GLOSS}<rect width="{width}" height="{height}" rx="3.5" fill="{_BOARD}"/>'
        f'<g transform="translate({_MARGIN} {_MARGIN})">'
        f"{_coordinates(rows, cols, 3.2 if side > 30 else 4.4)}{''.join(layers)}</g>"
    )
    address = svg_address(width, height, body)
    size = (width * side // 10, height * side // 10)
    return image(address, _described(numbers, say), *size, "max-width:100%;height:auto")
