// Number Crush: the mouse, the keys and the panel beside the board.

const STEPS = { left: [0, -1], up: [-1, 0], right: [0, 1], down: [1, 0] };
const ARROWS = { arrowleft: "left", arrowup: "up", arrowright: "right", arrowdown: "down" };
const SWAPS = { a: "left", z: "up", e: "right", s: "down" };
const COMMANDS = { h: "hint", u: "undo" };

const beside = ([row, col], direction) => [row + STEPS[direction][0], col + STEPS[direction][1]];

class CrushView {
  constructor(model, el) {
    this.stage = new Stage(model, el, "pc-crush");
    this.board = new Board(element("div", "pc-scroll", this.stage.root), this.stage.scene);
    this.banner = element("div", "pc-banner", this.board.field);
    this.ending = element("div", "", this.banner);
    this.buildPanel();
    this.selected = this.pressed = this.tried = null;
    this.playsAll = false;
    this.moveCursor([0, 0]);
    const { grid } = this.board;
    grid.addEventListener("pointerdown", (event) => this.press(event));
    grid.addEventListener("pointermove", (event) => this.drag(event));
    grid.addEventListener("pointerup", () => this.release());
    grid.addEventListener("pointercancel", () => (this.pressed = null));
    this.stage.root.addEventListener("keydown", (event) => this.key(event));
  }

  buildPanel() {
    const panel = element("div", "pc-panel", this.stage.root);
    const title = element("div", "pc-title", panel, "Number Crush");
    element("span", "pc-mode", title, this.stage.scene.mode);
    const figures = element("div", "pc-figures", panel);
    [this.score, this.movesLeft] = ["score", "moves left"].map((label) => {
      const figure = element("div", "pc-figure", figures);
      const value = element("div", `pc-${label.replace(" ", "-")}`, figure);
      element("span", "", figure, label);
      return value;
    });
    this.gauge = element("div", "", element("div", "pc-gauge", panel));
    const button = (parent, label, onClick) => {
      const made = element("button", "pc-button", parent, label);
      made.addEventListener("click", () => made.ariaDisabled !== "true" && onClick());
      return made;
    };
    const buttons = element("div", "pc-buttons", panel);
    this.hint = button(buttons, "Hint", () => this.send("hint"));
    this.undo = button(buttons, "Undo", () => this.send("undo"));
    this.solve = button(buttons, "", () => this.send(this.stage.scene.solution ? "hide" : "solve"));
    this.solve.classList.add("pc-wide");
    this.solution = element("div", "pc-solution", panel);
    this.goal = element("b", "", this.solution);
    this.line = element("div", "pc-moves", this.solution);
    const player = element("div", "pc-buttons", this.solution);
    button(player, "Next move", () => this.send("step")).classList.add("pc-primary");
    this.playAll = button(player, "", () => this.togglePlayAll());
    panel.append(this.stage.status);
    const help = element("div", "pc-help", panel);
    help.innerHTML =
      "Drag a tile, or click two neighbours. Or choose one with the arrows, and swap it: " +
      "<span><kbd>A</kbd> ←</span> <span><kbd>Z</kbd> ↑</span> " +
      "<span><kbd>E</kbd> →</span> <span><kbd>S</kbd> ↓</span>";
  }

  send(action, value, playsAll = false) {
    this.setPlaysAll(playsAll);
    this.select(null);
    this.board.halt();
    this.stage.send(action, value);
  }

  setPlaysAll(playsAll) {
    this.playsAll = playsAll;
    this.playAll.textContent = playsAll ? "Stop" : "Play all";
  }

  togglePlayAll() {
    if (this.playsAll) this.setPlaysAll(false);
    else this.send("step", null, true);
  }

  select(place) {
    this.selected = place;
    this.board.mark("pc-selected", place);
  }

  moveCursor(place) {
    const cell = this.board.cell(place);
    if (!cell) return;
    this.cursor = place;
    this.board.mark("pc-cursor", place);
    this.board.grid.setAttribute("aria-activedescendant", cell.id);
  }

  swap(place, direction) {
    this.tried = [place, beside(place, direction)];
    this.send("swap", [...place, direction]);
  }

  press(event) {
    const cell = event.target.closest("[data-cell]");
    if (!cell || event.button !== 0) return;
    this.board.halt();
    this.board.grid.setPointerCapture(event.pointerId);
    this.board.grid.focus({ preventScroll: true });
    this.board.grid.classList.remove("pc-by-keys");
    this.moveCursor(cell.dataset.cell.split(",").map(Number));
    this.pressed = { x: event.clientX, y: event.clientY };
  }

  drag(event) {
    if (!this.pressed) return;
    const [x, y] = [event.clientX - this.pressed.x, event.clientY - this.pressed.y];
    if (Math.max(Math.abs(x), Math.abs(y)) < this.board.side / 2) return;
    this.pressed = null;
    const isSideways = Math.abs(x) > Math.abs(y);
    this.swap(this.cursor, isSideways ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up");
  }

  release() {
    if (this.pressed) this.choose();
    this.pressed = null;
  }

  /** Selects the cursor's tile, or swaps it with the selected one beside it. */
  choose() {
    const { selected, cursor } = this;
    const isCursor = (place) => String(place) === String(cursor);
    const direction = selected && Object.keys(STEPS).find((way) => isCursor(beside(selected, way)));
    if (direction) this.swap(selected, direction);
    else this.select(isCursor(selected) ? null : cursor);
  }

  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (Object.hasOwn(ARROWS, key)) {
      if (this.selected) this.swap(this.selected, ARROWS[key]);
      else this.moveCursor(beside(this.cursor, ARROWS[key]));
      this.board.grid.focus({ preventScroll: true });
      this.board.cell(this.cursor).scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (Object.hasOwn(SWAPS, key)) {
      // A key that is held down must not use up the moves.
      if (!event.repeat) this.swap(this.cursor, SWAPS[key]);
    } else if (Object.hasOwn(COMMANDS, key)) this.send(COMMANDS[key]);
    else if ((key === " " || key === "enter") && !isOnButton) this.choose();
    else if (key === "escape") this.select(null);
    else return;
    this.board.grid.classList.add("pc-by-keys");
    event.preventDefault();
  }

  showPanel(scene) {
    this.movesLeft.textContent = scene.movesLeft.toLocaleString("en");
    this.gauge.style.width = `${(100 * scene.movesLeft) / Math.max(scene.moves, 1)}%`;
    this.hint.ariaDisabled = this.solve.ariaDisabled = String(Boolean(scene.ending));
    this.undo.ariaDisabled = String(!scene.canUndo);
    this.solve.hidden = !scene.canSolve;
    this.solve.textContent = scene.solution ? "Hide the solution" : "Show the solution";
    this.solution.hidden = !scene.solution;
    this.goal.textContent = scene.solution?.goal ?? "";
    this.line.replaceChildren(...(scene.solution?.moves ?? []).map((move) => element("span", "", null, move)));
    if (!scene.solution) this.setPlaysAll(false);
  }

  async replay(turn) {
    this.board.point(null);
    this.banner.hidden = true;
    await this.board.swap(turn.swap, turn.swapped);
    let score = turn.scoreBefore;
    for (const wave of turn.waves) {
      score += wave.points;
      this.score.textContent = score.toLocaleString("en");
      await this.board.wave(wave);
    }
  }

  async show(scene, isNews) {
    const { board, stage, tried } = this;
    this.tried = null;
    board.halt();
    this.showPanel(scene);
    if (isNews && wantsMotion()) {
      stage.root.dataset.animating = "true";
      try {
        if (scene.turn) await this.replay(scene.turn);
        else if (scene.refused && tried) await board.bounce(tried);
      } catch (error) {
        if (error.name !== "AbortError") throw error;
      }
      if (scene !== stage.scene) return;
    }
    delete stage.root.dataset.animating;
    board.paint(scene.grid);
    board.point(scene.arrow);
    this.score.textContent = scene.score.toLocaleString("en");
    this.ending.textContent = scene.ending;
    this.banner.hidden = !scene.ending;
    clearTimeout(this.timer);
    if (this.playsAll) this.timer = setTimeout(() => this.playsAll && this.send("step", null, true), 350);
  }
}

function render({ model, el }) {
  const view = new CrushView(model, el);
  const stop = view.stage.start((scene, isNews) => view.show(scene, isNews));
  return () => {
    view.setPlaysAll(false);
    stop();
  };
}

export default { render };
