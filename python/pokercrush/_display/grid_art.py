"""A Number Crush grid as a drawing, on a dark board that suits every theme."""

from collections.abc import Collection

from .._core.crush import Grid, Move
from .._enums import Direction
from .._words import Words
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


def _stamped(name: str, shape: str, cells: Collection[Cell]) -> str:
    # As a marker on a line's corners, a cell costs six bytes: 64×64 stays small.
    points = " ".join(f"{col},{row}" for row, col in cells)
    return points and (
        f'<marker id="{name}" overflow="visible"><g transform="scale(.1)">{shape}</g></marker>'
        f'<polyline points="0,0 {points} 0,0" transform="scale(10)" fill="none" '
        f'marker-mid="url(#{name})"/>'
    )


def _tile(number: int) -> str:
    square = '<rect x=".5" y=".5" width="9" height="9" rx="2"'
    if number == 0:
        return f'{square} fill="#fff" opacity=".05"/>'
    fill, ink = TILES[number - 1]
    return (
        f'{square} fill="{fill}"/>{square} fill="url(#g)"/>'
        f'<text x="5" y="6.9" font-size="5.4" font-weight="700" fill="{ink}">{number}</text>'
    )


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


def _described(numbers: list[list[int]], say: Words) -> str:
    empty = say("empty")
    lines = (" ".join(str(number or empty) for number in line) for line in numbers if any(line))
    rows = "; ".join(say("grid-row", row=row, cells=line) for row, line in enumerate(lines))
    return say("grid-told", rows=len(numbers), cols=len(numbers[0]), cells=rows or empty)


def grid_image(
    grid: Grid, say: Words, side: int, move: Move | None = None, lit: Collection[Cell] = ()
) -> str:
    """A grid with cells `side` pixels wide. A `move` is an arrow, and `lit` cells stand out."""
    numbers = grid.to_list()
    rows, cols = grid.shape
    places: dict[int, list[Cell]] = {}
    for row, line in enumerate(numbers):
        for col, number in enumerate(line):
            places.setdefault(number, []).append((row, col))
    layers = [_stamped(f"t{number}", _tile(number), cells) for number, cells in places.items()]
    if bright := (move._cells if move else lit):
        holes = "".join(f"M{col * 10} {row * 10}h10v10h-10z" for row, col in bright)
        veil = f"M0 0H{cols * 10}V{rows * 10}H0z{holes}"
        layers.append(f'<path d="{veil}" fill="{_BOARD}" fill-rule="evenodd" opacity=".42"/>')
    ring = '<rect x=".5" y=".5" width="9" height="9" rx="2" fill="none" stroke="#fff"/>'
    layers += [_stamped("r", ring, lit), _arrow(move) if move else ""]
    width, height = (count * 10 + _MARGIN + _EDGE for count in (cols, rows))
    body = (
        '<linearGradient id="g" x2="0" y2="1"><stop stop-color="#fff" stop-opacity=".22"/>'
        '<stop offset=".6" stop-color="#fff" stop-opacity="0"/></linearGradient>'
        f'<rect width="{width}" height="{height}" rx="3.5" fill="{_BOARD}"/>'
        f'<g transform="translate({_MARGIN} {_MARGIN})">'
        f"{_coordinates(rows, cols, 3.2 if side > 30 else 4.4)}{''.join(layers)}</g>"
    )
    address = svg_address(width, height, body)
    size = (width * side // 10, height * side // 10)
    return image(address, _described(numbers, say), *size, "max-width:100%;height:auto")
