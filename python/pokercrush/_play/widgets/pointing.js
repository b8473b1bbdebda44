// Choosing two neighbouring tiles of a board, by mouse or keys.

const STEPS = { left: [0, -1], up: [-1, 0], right: [0, 1], down: [1, 0] };
const ARROWS = { arrowleft: "left", arrowup: "up", arrowright: "right", arrowdown: "down" };
export const SWAP_KEYS = { a: "left", z: "up", e: "right", s: "down" };

export const beside = ([row, col], way) => [row + STEPS[way][0], col + STEPS[way][1]];

export class Pointing {
  /** `isReady()` tells whether the tiles may be touched, and `swap(place, way)` plays. */
  constructor(board, isReady, swap) {
    Object.assign(this, { board, isReady, swap });
    this.letGo();
    this.moveCursor([0, 0]);
    board.grid.addEventListener("pointerdown", (event) => this.press(event));
    board.grid.addEventListener("pointermove", (event) => this.drag(event));
    board.grid.addEventListener("pointerup", () => this.release());
    board.grid.addEventListener("pointercancel", () => this.letGo());
  }

  letGo() {
    this.pressed = null;
    this.select(null);
  }

  select(place, isByKey = false) {
    this.selected = place;
    this.arrowSwaps = Boolean(place) && isByKey;
    this.board.mark("pc-selected", place);
  }

  moveCursor(place) {
    const cell = this.board.cell(place);
    if (!cell) return;
    this.cursor = place;
    this.board.mark("pc-cursor", place);
    this.board.grid.setAttribute("aria-activedescendant", cell.id);
  }

  press(event) {
    const cell = event.target.closest("[data-cell]");
    if (!cell || event.button !== 0) return;
    const { grid } = this.board;
    grid.focus({ preventScroll: true, focusVisible: false });
    grid.classList.remove("pc-by-keys");
    if (!this.isReady()) return;
    grid.setPointerCapture(event.pointerId);
    this.moveCursor(cell.dataset.cell.split(",").map(Number));
    this.pressed = { x: event.clientX, y: event.clientY };
  }

  drag(event) {
    if (!this.pressed) return;
    const [x, y] = [event.clientX - this.pressed.x, event.clientY - this.pressed.y];
    if (Math.max(Math.abs(x), Math.abs(y)) < this.board.side / 2) return;
    this.pressed = null;
    if (Math.abs(x) > Math.abs(y)) this.swap(this.cursor, x > 0 ? "right" : "left");
    else this.swap(this.cursor, y > 0 ? "down" : "up");
  }

  release() {
    if (this.pressed) this.choose(false);
    this.pressed = null;
  }

  /** Selects the cursor's tile, or swaps it with the selected one beside it. */
  choose(isByKey) {
    const { selected, cursor } = this;
    const isCursor = (place) => String(place) === String(cursor);
    const way = selected && Object.keys(STEPS).find((it) => isCursor(beside(selected, it)));
    if (way) this.swap(selected, way);
    else this.select(isCursor(selected) && isByKey === this.arrowSwaps ? null : cursor, isByKey);
  }

  /** A click only shows where the keys start from, so an arrow after it plays nothing. */
  arrow(way) {
    if (this.arrowSwaps) this.swap(this.selected, way);
    else this.moveCursor(beside(this.cursor, way));
    this.select(null);
    this.board.reveal(this.cursor);
  }

  /** Tells whether the key is one of the board's. One that is held down plays once. */
  key(key, event) {
    if (Object.hasOwn(ARROWS, key)) {
      this.arrow(ARROWS[key]);
    } else if (Object.hasOwn(SWAP_KEYS, key)) {
      if (!event.repeat && this.isReady()) this.swap(this.cursor, SWAP_KEYS[key]);
    } else if (key === " " || key === "enter") {
      if (!event.repeat && this.isReady()) this.choose(true);
    } else if (key === "escape" && this.selected) {
      this.select(null);
    } else return false;
    this.board.grid.focus({ preventScroll: true });
    this.board.grid.classList.add("pc-by-keys");
    return true;
  }
}
