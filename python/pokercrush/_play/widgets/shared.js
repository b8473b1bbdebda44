// What every widget's script stands on. The scripts know no rule and no word: Python sends both.

import { keepStillCurrent, watchKernel } from "./jupyter.js";

export function element(tag, className, parent, text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  parent?.append(made);
  return made;
}

export function wantsMotion() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The buttons of `scene.actions`. Each place has one button for good, so none moves. */
class Buttons {
  constructor() {
    this.row = element("div", "pc-buttons");
    this.byPlace = new Map();
  }

  /** The button of a place. A script may ask for it early, to give it another `parent`. */
  at(place, parent = this.row) {
    if (!this.byPlace.has(place)) {
      const button = element("button", "pc-button pc-absent", parent);
      button.dataset.place = place;
      this.byPlace.set(place, button);
    }
    return this.byPlace.get(place);
  }

  show(actions) {
    const offered = new Set();
    for (const { name, label, place, key, isOpen, isMain } of actions) {
      const button = this.at(place);
      offered.add(button);
      button.dataset.action = name;
      button.textContent = label;
      button.title = key && `${label} (${key.toUpperCase()})`;
      // It can still be tried, and Python then says why not.
      button.ariaDisabled = String(!isOpen);
      button.classList.toggle("pc-primary", isMain);
    }
    for (const button of this.byPlace.values()) {
      button.classList.toggle("pc-absent", !offered.has(button));
    }
  }
}

/**
 * A widget's `root`, and its link to Python. The script puts `buttons.row` and `status` in it.
 *
 * A click on any element with `data-action` sends that action, with its `data-value`.
 */
export class Stage {
  /** Given a key in lower case and its event, tells whether the script has used it. */
  onKey = () => false;
  /** Called before each action is sent. */
  onSend = () => {};

  constructor(model, el, className) {
    this.model = model;
    this.root = element("div", `pc-widget ${className}`, el);
    this.root.tabIndex = -1;
    this.root.lang = this.scene.lang;
    this.words = this.scene.words;
    this.buttons = new Buttons();
    this.status = element("div", "pc-status");
    this.status.setAttribute("role", "status");
    this.isOff = false;
    this.ticket = null;
    // The saved picture shows again as soon as this element is gone.
    const still = `.${this.scene.still}`;
    element("style", "", el, `${still}, .jp-OutputArea-child:has(${still}) { display: none }`);
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("keydown", (event) => this.key(event));
  }

  get scene() {
    return this.model.get("_scene");
  }

  get isWaiting() {
    return "waiting" in this.root.dataset;
  }

  tell(message, isWarning = true) {
    if (this.isOff) return;
    this.status.textContent = message;
    this.status.classList.toggle("pc-refused", isWarning);
  }

  send(action, value = null) {
    if (this.isOff) return;
    this.onSend(action);
    this.ticket = Math.random().toString(36).slice(2);
    this.root.dataset.waiting = this.words["widget-waiting"];
    try {
      this.model.send({ action, value, position: this.scene.position, ticket: this.ticket });
    } catch {
      this.switchOff();
    }
  }

  click(event) {
    const { action, value } = event.target.closest("[data-action]")?.dataset ?? {};
    if (!action) return;
    // By its second click, the button may already stand for the next action.
    if (event.detail < 2 || this.scene.repeatable.includes(action)) this.send(action, value);
    else if (this.isWaiting) this.isDoubled = true;
    else this.tellDoubled();
  }

  tellDoubled() {
    this.isDoubled = false;
    const lines = [this.scene.message, this.words["widget-double-click"]];
    this.tell(lines.filter(Boolean).join("\n"), this.scene.refused);
  }

  /** Keeps the keys that the widget uses, and leaves all others to the notebook. */
  key(event) {
    if (this.isOff || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const isTyped = event.target.matches("input, select") && !(event.shiftKey && key === "enter");
    if (event.shiftKey && !isTyped) return;
    const shortcut = this.scene.actions.find((action) => action.key === key);
    if (isTyped || (event.target.matches("button") && (key === "enter" || key === " "))) {
      // A key that is held down acts once.
      if (event.repeat && key === "enter") event.preventDefault();
    } else if (this.onKey(key, event)) {
      event.preventDefault();
    } else if (shortcut) {
      if (!event.repeat) this.send(shortcut.name);
      event.preventDefault();
    } else return;
    event.stopPropagation();
  }

  /** For good: the game has gone with its kernel. */
  switchOff() {
    this.tell(this.words["widget-kernel-gone"]);
    this.isOff = true;
    delete this.root.dataset.waiting;
    this.root.dataset.off = "true";
    for (const control of this.root.querySelectorAll("button, input, select")) {
      control.disabled = true;
    }
  }

  /** Runs `redraw`. If that takes away what had the focus, its twin or the widget gets it. */
  keepingFocus(redraw) {
    const focused = () => this.root.getRootNode().activeElement;
    const before = this.root.contains(focused()) ? focused() : null;
    redraw();
    const isUsable = (it) => it.isConnected && it.offsetParent && !it.matches(".pc-absent");
    if (!before || isUsable(before)) return;
    const { action, value } = before.dataset;
    const twin = [...this.root.querySelectorAll("[data-action]")].find(
      (it) => it.dataset.action === action && it.dataset.value === value && isUsable(it),
    );
    (twin ?? this.root.querySelector("[data-home]") ?? this.root).focus({ preventScroll: true });
  }

  /** Calls `show(scene, isNews)` for every scene, and returns the function that stops it. */
  start(show) {
    const draw = (isNews) => {
      const { scene } = this;
      if (scene.ticket === this.ticket) delete this.root.dataset.waiting;
      this.tell(scene.message, scene.refused);
      if (this.isDoubled) this.tellDoubled();
      this.keepingFocus(() => {
        this.buttons.show(scene.actions);
        show(scene, isNews);
      });
    };
    const onChange = () => draw(true);
    draw(false);
    this.model.on("change:_scene", onChange);
    const manager = this.model.widget_manager;
    const stops = [
      watchKernel(manager, () => this.switchOff()),
      keepStillCurrent(manager, this.scene.still),
    ];
    // A page that was saved with its widgets' state never had a kernel.
    requestAnimationFrame(() => {
      if (this.root.closest(".jupyter-widgets-disconnected")) this.switchOff();
    });
    return () => {
      this.model.off("change:_scene", onChange);
      for (const stop of stops) stop();
    };
  }
}
