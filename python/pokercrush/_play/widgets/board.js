// The tiles of Number Crush. They show the grids that Python sends, and know no rule.

// Moving more tiles than this at once would make the page stutter.
const MOST_MOVING_TILES = 300;
const ANGLES = { "0,1": 0, "1,0": 90, "0,-1": 180, "-1,0": 270 };

class Board {
  constructor(parent, scene) {
    this.rows = scene.grid.length;
    this.cols = scene.grid[0].length;
    this.colours = scene.tiles;
    const longest = Math.max(this.rows, this.cols);
    this.side = Math.floor(longest < 8 ? Math.min(72, 368 / longest) : Math.min(46, 510 / longest));
    this.side = Math.max(this.side, 18);
    this.running = new Set();

    const frame = element("div", "pc-frame", parent);
    frame.style.setProperty("--side", `${this.side}px`);
    for (const [className, count] of [["pc-cols", this.cols], ["pc-rows", this.rows]]) {
      const labels = element("div", className, frame);
      labels.setAttribute("aria-hidden", "true");
      for (let n = 0; n < count; n++) element("span", "", labels, n);
    }
    this.field = element("div", "pc-field", frame);
    this.grid = element("div", "pc-grid", this.field);
    this.grid.tabIndex = 0;
    this.grid.dataset.home = "true";
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-label", "Number Crush. Arrows move; A, Z, E and S swap.");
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
    this.arrow = element("div", "pc-arrow", this.field);
  }

  cell([row, col]) {
    return this.cells[row]?.[col];
  }

  tile(place) {
    return this.cell(place).firstChild;
  }

  paint(grid) {
    grid.forEach((numbers, row) =>
      [...numbers].forEach((number, col) => {
        const tile = this.tile([row, col]);
        if (tile.dataset.number === number) return;
        const [fill, ink] = this.colours[number - 1] ?? ["", ""];
        tile.dataset.number = number;
        tile.textContent = fill && number;
        Object.assign(tile.style, { backgroundColor: fill, color: ink });
        tile.parentNode.ariaLabel = `${fill ? number : "empty"}, row ${row}, column ${col}`;
      }),
    );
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
    return this.animate(this.tile(to), { transform }, { duration, easing: "cubic-bezier(.3,0,.3,1)" });
  }

  swap([one, other], grid) {
    this.paint(grid);
    return Promise.all([this.slide(one, other, 170), this.slide(other, one, 170)]);
  }

  /** Two tiles start to swap, and come back. */
  bounce([one, other]) {
    const there = (from, to) => ({ transform: ["none", this.offset(from, to), "none"] });
    const pairs = [[one, other], [other, one]].filter(([from]) => this.cell(from));
    return Promise.all(pairs.map(([from, to]) => this.animate(this.tile(from), there(from, to), 300)));
  }

  float(words, cells) {
    const label = element("div", "pc-points", this.field, words);
    const [row, col] = cells[Math.floor(cells.length / 2)];
    label.style.left = `${(col + 0.5) * this.side}px`;
    label.style.top = `${(row + 0.5) * this.side}px`;
    const frames = { translate: ["0 0", "0 -14px", "0 -30px"], opacity: [1, 1, 0] };
    label.animate(frames, 850).finished.then(() => label.remove());
  }

  /** The `cells` burst, and the tiles of `grid` slide into their places. */
  async wave({ cells, points, slides, grid }) {
    if (!cells.length) {
      this.paint(grid);
      return this.animate(this.grid, { opacity: [0, 1] }, 450);
    }
    this.float(`+${points}`, cells);
    const burst = { transform: ["scale(1)", "scale(1.2)", "scale(0)"], filter: ["none", "brightness(1.5)"] };
    const bursting = cells.slice(0, MOST_MOVING_TILES);
    await Promise.all(bursting.map((cell) => this.animate(this.tile(cell), burst, 280)));
    this.paint(grid);
    if (slides.length > MOST_MOVING_TILES) return;
    await Promise.all(slides.map(([from, to]) => this.slide(from, to, 240)));
  }
}
