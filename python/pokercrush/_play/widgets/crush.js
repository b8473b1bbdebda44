// Number Crush: the board, and the panel beside it.

import { Board } from "./board.js";
import { showGoals, showLegend } from "./levels.js";
import { beside, Pointing, SWAP_KEYS } from "./pointing.js";
import { element, Stage, wantsMotion } from "./shared.js";

const SIGNS = { left: "←", up: "↑", right: "→", down: "↓" };
const PAUSE_BETWEEN_MOVES = 350;

class CrushView {
  constructor(model, el) {
    this.stage = new Stage(model, el, "pc-crush");
    this.holder = element("div", "pc-board", this.stage.root);
    this.banner = element("div", "pc-banner", this.holder);
    this.banner.setAttribute("role", "alert");
    const ending = element("div", "", this.banner);
    this.ending = [element("b", "", ending), element("p", "", ending)];
    const ways = element("div", "pc-buttons", ending);
    for (const place of ["advance", "retry"]) this.stage.buttons.at(place, ways);
    this.buildPanel();
    this.buildBoard(this.stage.scene);
    this.stage.onKey = (key, event) => this.pointing.key(key, event);
    this.stage.onSend = () => {
      this.setPlaysAll(false);
      this.pointing.letGo();
      this.board.halt();
    };
  }

  /** The next level may have another shape. */
  buildBoard(scene) {
    const { rows, cols, scroller } = this.board ?? {};
    if (rows === scene.grid.length && cols === scene.grid[0].length) return;
    scroller?.remove();
    this.board = new Board(this.holder, scene);
    this.pointing = new Pointing(
      this.board,
      () => this.isReady(),
      (place, way) => this.swap(place, way),
    );
  }

  buildPanel() {
    const { root, words, buttons, status } = this.stage;
    const panel = element("div", "pc-panel", root);
    const heading = element("div", "pc-title", panel);
    this.title = element("bdi", "", heading);
    this.mode = element("span", "pc-mode", heading);
    const figures = element("div", "pc-figures", panel);
    const [score, movesLeft] = [0, 1].map(() => element("div", "pc-figure", figures));
    this.score = element("div", "pc-score", score);
    element("span", "", score, words.score);
    this.movesLeft = element("div", "pc-moves-left", movesLeft);
    this.movesLeftLabel = element("span", "", movesLeft);
    this.gauge = element("div", "", element("div", "pc-gauge", panel));
    this.goals = element("div", "pc-goals", panel);
    panel.append(buttons.row);
    // The buttons come before all that changes its height.
    this.solution = element("div", "pc-solution", panel);
    const player = element("div", "pc-buttons", this.solution);
    buttons.at("main", player);
    this.playAll = element("button", "pc-button", player);
    this.playAll.addEventListener("click", (event) => {
      if (event.detail > 1) return;
      if (this.playsAll) this.setPlaysAll(false);
      else this.playOn();
    });
    this.setPlaysAll(false);
    this.goal = element("b", "", this.solution);
    this.line = element("div", "pc-moves", this.solution);
    panel.append(status);
    this.legend = element("div", "pc-legend", panel);
    const help = element("div", "pc-help", panel, words["widget-crush-help"]);
    for (const [key, way] of Object.entries(SWAP_KEYS)) {
      const pair = element("span", "");
      pair.append(element("kbd", "", null, key.toUpperCase()), ` ${SIGNS[way]}`);
      help.append(" ", pair);
    }
  }

  setPlaysAll(playsAll) {
    clearTimeout(this.timer);
    this.playsAll = playsAll;
    this.playAll.textContent = this.stage.words[playsAll ? "widget-stop" : "widget-play-all"];
  }

  playOn() {
    this.stage.send("step");
    this.setPlaysAll(true);
  }

  /** During a cascade the tiles in sight are not the game's, so a touch only ends the show. */
  isReady() {
    if (!("animating" in this.stage.root.dataset)) return !this.stage.isOff;
    this.setPlaysAll(false);
    this.board.halt();
    this.stage.tell(this.stage.words["widget-tiles-moving"]);
    return false;
  }

  swap(place, way) {
    this.tried = [place, beside(place, way)];
    this.stage.send("swap", [...place, way]);
  }

  showPanel(scene) {
    this.title.textContent = scene.title;
    this.mode.textContent = scene.mode;
    this.movesLeft.textContent = scene.movesLeft;
    this.movesLeftLabel.textContent = scene.movesLeftLabel;
    this.gauge.style.width = `${100 * scene.gauge}%`;
    this.solution.hidden = !scene.solution;
    this.goal.textContent = scene.solution?.goal ?? "";
    const moves = scene.solution?.moves ?? [];
    this.line.replaceChildren(...moves.map((move) => element("span", "", null, move)));
    if (!scene.solution || scene.refused) this.setPlaysAll(false);
  }

  showBoard(scene) {
    delete this.stage.root.dataset.animating;
    this.board.paint(scene.grid);
    this.board.point(scene.arrow);
    this.score.textContent = scene.score;
    showGoals(this.goals, scene.goals, scene.cells);
    showLegend(this.legend, scene.legend, scene.cells);
    this.banner.hidden = !scene.ending;
    if (scene.outcome) this.banner.dataset.outcome = scene.outcome;
    for (const [n, part] of this.ending.entries()) part.textContent = scene.ending?.[n] ?? "";
  }

  async replay({ turn, cells }) {
    this.stage.root.dataset.animating = "true";
    this.board.point(null);
    this.banner.hidden = true;
    await this.board.swap(turn.swap, turn.swapped);
    for (const wave of turn.waves) {
      this.score.textContent = wave.score;
      await this.board.wave(wave);
      showGoals(this.goals, wave.goals, cells);
    }
  }

  /** A tile that is held when the game moves on is no longer the one that was meant. */
  dropStaleChoice(scene) {
    if (scene.position === this.position) return;
    this.position = scene.position;
    const { pressed, selected } = this.pointing;
    if (pressed || selected) this.stage.tell(this.stage.words["widget-tiles-moving"]);
    this.pointing.letGo();
  }

  async show(scene, isNews) {
    this.board.halt();
    this.buildBoard(scene);
    const { board, tried } = this;
    const isAnimated = isNews && wantsMotion();
    this.tried = null;
    clearTimeout(this.timer);
    board.looks = scene.cells;
    this.dropStaleChoice(scene);
    this.showPanel(scene);
    try {
      if (isAnimated && scene.turn) await this.replay(scene);
      if (scene === this.stage.scene) this.showBoard(scene);
      if (isAnimated && scene.refused && tried) await board.bounce(tried);
    } catch (error) {
      if (error.name !== "AbortError") throw error;
      if (scene === this.stage.scene) this.showBoard(scene);
    }
    if (this.playsAll && scene === this.stage.scene && !this.stage.isWaiting) {
      this.timer = setTimeout(() => this.playOn(), PAUSE_BETWEEN_MOVES);
    }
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
