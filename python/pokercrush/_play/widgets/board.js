// The tiles of Number Crush. They show the grids that Python sends, and know no rule.

import { showBlasts } from "./blasts.js";
import { element } from "./shared.js";

// Moving more tiles than this at once would make the page stutter.
const MOST_MOVING_TILES = 300;
// On a longer side, a hint is hard to find unless the other tiles dim.
const MOST_ROOMY_CELLS = 16;
const ANGLES = { "0,1": 0, "1,0": 90, "0,-1": 180, "-1,0": 270 };

export class Board {
  constructor(parent, scene) {
    this.rows = scene.grid.length;
    this.cols = scene.grid[0].length;
    this.colours = scene.tiles;
    this.looks = {};
    this.cellLabel = scene.cellLabel;
    this.emptyLabel = scene.words.empty;
    const longest = Math.max(this.rows, this.cols);
    this.side = Math.floor(longest < 8 ? Math.min(72, 368 / longest) : Math.min(46, 510 / longest));
    this.side = Math.max(this.side, 18);
    this.running = new Set();

    this.scroller = element("div", "pc-scroll", parent);
    const frame = element("div", "pc-frame", this.scroller);
    frame.style.setProperty("--side", `${this.side}px`);
    for (const [className, count] of [
      ["pc-cols", this.cols],
      ["pc-rows", this.rows],
    ]) {
      const labels = element("div", className, frame);
      labels.setAttribute("aria-hidden", "true");
      for (let n = 0; n < count; n++) element("span", "", labels, n);
    }
    this.field = element("div", "pc-field", frame);
    this.grid = element("div", "pc-grid", this.field);
    this.grid.tabIndex = 0;
    this.grid.dataset.home = "true";
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-label", scene.words["widget-crush-grid"]);
    const name = `pc-${Math.random().toString(36).slice(2)}`;
    this.cells = scene.grid.map((numbers, row) => {
      const line = element("div", "pc-line", this.grid);
      line.setAttribute("role", "row");
      return [...numbers].map((_, col) => {
        const cell = element("div", "pc-cell", line);
        cell.id = `${name}-${row}-${col}`;
        cell.dataset.cell = `${row},${col}`;
        cell.setAttribute("role", "gridcell");
        element("div", "pc-tile", cell);
        return cell;
      });
    });
    this.effects = element("div", "pc-effects", this.field);
    this.arrow = element("div", "pc-arrow", this.field);
    this.field.classList.toggle("pc-crowded", longest > MOST_ROOMY_CELLS);
  }

  cell([row, col]) {
    return this.cells[row]?.[col];
  }

  tile(place) {
    return this.cell(place).firstChild;
  }

  paint(grid) {
    for (const [row, numbers] of grid.entries()) {
      for (const [col, number] of [...numbers].entries()) this.paintTile(row, col, number);
    }
  }

  /** `text` is a digit or, in a level, a key of `looks`. */
  paintTile(row, col, text) {
    const tile = this.tile([row, col]);
    if (tile.dataset.number === text) return;
    const { number = text, kind = "plain", has_jelly, label, art } = this.looks[text] ?? {};
    const isDrawn = kind !== "plain";
    const [fill, ink] = (!isDrawn && this.colours[number - 1]) || ["", ""];
    Object.assign(tile.dataset, { number: text, kind });
    tile.textContent = fill && number;
    tile.classList.toggle("pc-drawn", isDrawn);
    tile.parentNode.classList.toggle("pc-jelly", Boolean(has_jelly));
    const backgroundImage = isDrawn ? `url("${art}")` : "";
    Object.assign(tile.style, { backgroundColor: fill, color: ink, backgroundImage });
    const parts = { tile: label ?? (fill ? number : this.emptyLabel), row, col };
    tile.parentNode.ariaLabel = this.cellLabel.replace(/\{(\w+)\}/g, (_, name) => parts[name]);
  }

  /** Scrolls a large grid to `place`. The page stays still, and so the buttons do. */
  reveal(place) {
    const cell = this.cell(place).getBoundingClientRect();
    const view = this.scroller.getBoundingClientRect();
    const margin = 3 * this.side;
    const toMiddle = (start, end) => {
      const isInView = cell[start] >= view[start] + margin && cell[end] <= view[end] - margin;
      return isInView ? 0 : (cell[start] + cell[end] - view[start] - view[end]) / 2;
    };
    this.scroller.scrollBy(toMiddle("left", "right"), toMiddle("top", "bottom"));
  }

  /** Gives the class to the cell at `place` alone, or to none. */
  mark(className, place) {
    this.grid.querySelector(`.${className}`)?.classList.remove(className);
    if (place) this.cell(place).classList.add(className);
  }

  point(pair) {
    this.arrow.hidden = !pair;
    if (!pair) return;
    const [[row, col], [toRow, toCol]] = pair;
    const angle = ANGLES[[toRow - row, toCol - col]];
    this.arrow.style.transform = `translate(${col * this.side}px, ${row * this.side}px) rotate(${angle}deg)`;
    this.reveal(pair[0]);
  }

  /** Rejects if `halt` cuts it short. */
  animate(target, frames, options) {
    const animation = target.animate(frames, options);
    this.running.add(animation);
    return animation.finished.finally(() => this.running.delete(animation));
  }

  halt() {
    for (const animation of this.running) animation.cancel();
  }

  offset(from, to) {
    return `translate(${(to[1] - from[1]) * this.side}px, ${(to[0] - from[0]) * this.side}px)`;
  }

  slide(from, to, duration) {
    const transform = [this.offset(to, from), "none"];
    return this.animate(
      this.tile(to),
      { transform },
      { duration, easing: "cubic-bezier(.3,0,.3,1)" },
    );
  }

  swap([one, other], grid) {
    this.paint(grid);
    return Promise.all([this.slide(one, other, 170), this.slide(other, one, 170)]);
  }

  /** Two tiles start to swap, and come back. */
  bounce([one, other]) {
    const there = (from, to) => ({ transform: ["none", this.offset(from, to), "none"] });
    const pairs = [
      [one, other],
      [other, one],
    ].filter(([from]) => this.cell(from));
    return Promise.all(
      pairs.map(([from, to]) => this.animate(this.tile(from), there(from, to), 300)),
    );
  }

  float(words, cells) {
    const label = element("div", "pc-points", this.field, words);
    const [row, col] = cells[Math.floor(cells.length / 2)];
    label.style.left = `${(col + 0.5) * this.side}px`;
    label.style.top = `${(row + 0.5) * this.side}px`;
    const frames = { translate: ["0 0", "0 -14px", "0 -30px"], opacity: [1, 1, 0] };
    label.animate(frames, 850).finished.then(() => label.remove());
  }

  /** The `blasts` fire, the `cells` burst, and the tiles of `grid` slide into their places. */
  async wave({ cells, points, slides, grid, blasts, created }) {
    if (!cells.length) {
      this.paint(grid);
      return this.animate(this.grid, { opacity: [0, 1] }, 450);
    }
    await showBlasts(this, blasts);
    this.float(`+${points}`, cells);
    const burst = {
      transform: ["scale(1)", "scale(1.2)", "scale(0)"],
      filter: ["none", "brightness(1.5)"],
    };
    const bursting = cells.slice(0, MOST_MOVING_TILES);
    await Promise.all(bursting.map((cell) => this.animate(this.tile(cell), burst, 280)));
    this.paint(grid);
    if (slides.length > MOST_MOVING_TILES) return;
    const endOf = (place) => slides.find(([from]) => String(from) === String(place))?.[1] ?? place;
    const grow = (place) => this.animate(this.tile(endOf(place)), { scale: [0.4, 1.4, 1] }, 320);
    await Promise.all([
      ...slides.map(([from, to]) => this.slide(from, to, 240)),
      ...created.map(grow),
    ]);
  }
}
