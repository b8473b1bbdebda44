// The tree of an equilibrium. Python sends the chart as HTML, and every class's holdings as text.

import { element, Stage } from "./shared.js";

const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

function actionButton(className, parent, action, value) {
  const button = element("button", className, parent);
  button.type = "button";
  if (action) button.dataset.action = action;
  if (value !== undefined) button.dataset.value = value;
  return button;
}

function keyOf(fill, parent) {
  const key = element("span", "pc-key", parent);
  key.style.background = fill;
  return key;
}

/** The chart, and beside it the holdings of the class that is pointed at, or else was chosen. */
class Inspector {
  constructor(stage, chart, panel) {
    Object.assign(this, { stage, chart, panel, cells: [], chosen: null });
    const nameAt = (event) => event.target.closest("td")?.dataset.name;
    chart.addEventListener("mouseover", (event) => nameAt(event) && this.tell(nameAt(event)));
    chart.addEventListener("mouseleave", () => this.tell(this.chosen));
    chart.addEventListener("focusin", (event) => nameAt(event) && this.choose(nameAt(event)));
  }

  show({ chart, names, classes, captions, shown }) {
    this.chart.innerHTML = chart;
    const table = this.chart.querySelector("table");
    table.setAttribute("role", "grid");
    table.ariaLabel = captions[shown];
    this.cells = [...table.querySelectorAll("td")];
    this.cells.forEach((cell, place) => {
      cell.dataset.name = names[place];
      cell.ariaLabel = classes[names[place]].told;
      cell.removeAttribute("title");
    });
    this.choose(this.chosen);
  }

  choose(name) {
    this.chosen = name;
    // One cell is a stop for Tab, and gets the focus back after a redraw.
    const stop = name ?? this.cells[0].dataset.name;
    for (const cell of this.cells) {
      cell.tabIndex = cell.dataset.name === stop ? 0 : -1;
      cell.ariaSelected = String(cell.dataset.name === name);
    }
    this.tell(name);
  }

  get stop() {
    return this.cells.find((cell) => cell.tabIndex === 0);
  }

  move([down, right]) {
    const { stop } = this;
    const { rows } = stop.closest("table");
    const next = rows[stop.parentNode.rowIndex + down]?.cells[stop.cellIndex + right];
    (this.chosen && next ? next : stop).focus();
  }

  tell(name) {
    const { classes, header, choices } = this.stage.scene;
    this.panel.replaceChildren();
    if (!name) {
      element("div", "pc-quiet", this.panel, this.stage.words["tree-point"]);
      return;
    }
    const { told, rows } = classes[name];
    element("div", "pc-told", this.panel, told);
    if (!rows.length) return;
    const table = element("table", "", this.panel);
    for (const row of [header, ...rows]) {
      const line = element("tr", "", table);
      for (const value of row) {
        const cell = element(row === header ? "th" : "td", "", line);
        if (Array.isArray(value)) {
          const bar = element("div", "pc-mix", cell);
          value.forEach((share, place) => {
            keyOf(choices[place].fill, bar).style.flex = `${share * 100} 0 0`;
          });
        } else if (value.fill) {
          keyOf(value.fill, cell);
          cell.title = cell.ariaLabel = choices.find((it) => it.fill === value.fill).label;
        } else {
          for (const piece of value.split(/(\w+[♥♦])/)) {
            element("span", /[♥♦]/.test(piece) ? "pc-red" : "", cell, piece);
          }
        }
      }
    }
  }
}

function showLine(parent, line) {
  parent.replaceChildren();
  line.forEach(({ who, label }, depth) => {
    const button = actionButton("pc-crumb", parent, "return", depth);
    if (who) element("span", "pc-quiet", button, `${who} `);
    button.append(label);
    if (depth === line.length - 1) button.ariaCurrent = "step";
  });
}

function showChoices(parent, choices) {
  parent.replaceChildren();
  for (const { step, label, fill, frequency } of choices) {
    const button = actionButton("pc-button pc-choice", parent, "step", step);
    keyOf(fill, button);
    element("span", "", button, `${label} `);
    element("span", "pc-frequency", button, frequency);
  }
}

function render({ model, el }) {
  const stage = new Stage(model, el, "pc-tree");
  const { root, buttons } = stage;
  const top = element("div", "pc-top", root);
  const board = element("div", "pc-board", top);
  const words = element("div", "", top);
  const title = element("div", "pc-title", words);
  title.setAttribute("role", "status");
  const chips = element("div", "", words);
  const way = element("div", "pc-way", root);
  buttons.at("back", way);
  const line = element("nav", "pc-line", way);
  line.ariaLabel = stage.words["tree-line"];
  const main = element("div", "pc-columns", root);
  const left = element("div", "pc-left", main);
  const tabs = element("div", "pc-tabs", left);
  const players = [0, 1].map(() => actionButton("pc-tab", tabs));
  const chart = element("div", "pc-chart", left);
  const side = element("div", "pc-right", main);
  const choices = element("div", "pc-choices", side);
  const picker = element("div", "pc-picker", side);
  side.append(stage.status);
  const inspector = new Inspector(stage, chart, element("div", "pc-holdings", side));
  const quality = element("div", "pc-quiet", root);

  stage.onKey = (key, event) => {
    const choice = /^[1-9]$/.test(key) && stage.scene.choices[key - 1];
    if (choice && !event.repeat) stage.send("step", choice.step);
    if (key in ARROWS) inspector.move(ARROWS[key]);
    return Boolean(choice) || key in ARROWS;
  };

  return stage.start((scene) => {
    const wasInChart = chart.matches(":focus-within");
    board.innerHTML = scene.board;
    title.textContent = scene.title;
    chips.textContent = scene.chips;
    quality.innerHTML = scene.quality;
    showLine(line, scene.line);
    showChoices(choices, scene.choices);
    picker.innerHTML = scene.picker;
    players.forEach((tab, player) => {
      tab.textContent = scene.captions[player];
      tab.ariaPressed = String(player === scene.shown);
      if (player === scene.shown) delete tab.dataset.action;
      else tab.dataset.action = "other";
    });
    inspector.show(scene);
    // Stage gives the focus to this when what had it is gone.
    const home = wasInChart ? inspector.stop : side.querySelector("[data-action]");
    home?.toggleAttribute("data-home", true);
  });
}

export default { render };
