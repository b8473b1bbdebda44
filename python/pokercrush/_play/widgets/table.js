// The betting table. Python sends the felt as HTML, with every name escaped.

import { animateNews, cardsOn } from "./felt.js";
import { element, Stage, wantsMotion } from "./shared.js";

// In milliseconds: one action of the computer, one after the people have folded, and all of them.
const PACE = 750;
const BRISK_PACE = 320;
const LONGEST_REPLAY = 8000;

/** The pot-size buttons, the slider and the field, which choose what the raise button sends. */
class Sizer {
  constructor(stage, parent) {
    this.stage = stage;
    this.root = element("div", "pc-sizer", parent);
    this.sizes = element("div", "pc-sizes", this.root);
    [this.slider, this.field] = ["range", "number"].map((type) => {
      const input = element("input", `pc-${type}`, this.root);
      input.type = type;
      input.ariaLabel = stage.words["felt-amount"];
      input.addEventListener("input", () => this.choose(input.value, input));
      input.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && !event.repeat && !event.shiftKey) this.send();
      });
      return input;
    });
  }

  get button() {
    return this.stage.buttons.at("raise");
  }

  send() {
    this.stage.send("raise", this.button.dataset.value);
  }

  /** An amount that is not allowed is sent all the same, and Python says what is. */
  choose(amount, source) {
    // An empty field must not pass for the least raise.
    this.amount = String(amount) || "0";
    for (const input of [this.slider, this.field]) if (input !== source) input.value = amount;
    const grouped = this.amount.replace(/\B(?=(\d{3})+$)/g, this.stage.words["thousands-mark"]);
    this.button.textContent = this.offer.label.replace("#", grouped);
    this.button.dataset.value = this.amount;
    for (const size of this.sizes.children) {
      size.classList.toggle("pc-chosen", size.value === this.amount);
    }
  }

  show({ raise: offer, position }) {
    const isSameTurn = position === this.position && this.offer;
    [this.offer, this.position] = [offer, position];
    this.root.classList.toggle("pc-absent", !offer || offer.least === offer.most);
    delete this.button.dataset.value;
    if (!offer) return;
    for (const input of [this.slider, this.field])
      [input.min, input.max] = [offer.least, offer.most];
    offer.sizes.forEach(([label, amount], place) => {
      const size = this.sizes.children[place] ?? element("button", "pc-button", this.sizes);
      [size.textContent, size.value, size.title] = [label, amount, amount];
      size.onclick = () => this.choose(amount);
    });
    const isNewAdvice = offer.advised && (!isSameTurn || this.stage.lastSent === "advise");
    this.choose(isNewAdvice ? offer.advised : isSameTurn ? this.amount : offer.least);
  }
}

function render({ model, el }) {
  const stage = new Stage(model, el, "pc-poker pc-betting");
  const { root, buttons } = stage;
  const main = element("div", "pc-main", root);
  const table = element("div", "pc-table", main);
  const controls = element("div", "pc-bets", main);
  controls.dataset.skip = stage.words["felt-skip"];
  const row = element("div", "pc-controls", controls);
  row.append(buttons.row);
  for (const place of ["fold", "main", "raise", "advise"]) buttons.at(place);
  const sizer = new Sizer(stage, controls);
  controls.append(stage.status);
  const seating = element("div", "pc-seating", main);
  const side = element("div", "pc-side", root);
  const title = element("div", "pc-hand", side);
  const story = element("div", "pc-story", side);
  const totals = element("div", "pc-totals", side);
  const announcement = element("div", "pc-spoken", root);
  announcement.setAttribute("role", "status");
  let timer;

  function paint(frame, isMoving) {
    const oldCards = cardsOn(table);
    // The table never shrinks, so that the buttons below it stay where they are.
    table.style.minHeight = `${table.offsetHeight}px`;
    table.innerHTML = frame.table;
    story.innerHTML = frame.story;
    totals.innerHTML = frame.totals;
    for (const image of root.querySelectorAll("[data-art]")) {
      image.src = stage.scene.art[image.dataset.art];
    }
    story.scrollTop = story.scrollHeight;
    if (isMoving) animateNews(table, oldCards);
  }

  /** Shows each of `frames` for a moment, and then the scene. */
  function replay(frames, isMoving, longest = LONGEST_REPLAY / frames.length) {
    clearTimeout(timer);
    root.toggleAttribute("data-animating", frames.length > 0);
    const [frame, ...rest] = frames;
    paint(frame ?? stage.scene, isMoving);
    if (!frame) return;
    const pause = Math.min(frame.isBrisk ? BRISK_PACE : PACE, longest);
    timer = setTimeout(replay, pause, rest, isMoving, longest);
  }

  // Nobody may answer what they have not seen: during a replay, a click or a key only ends it.
  function skip(event) {
    const isForNotebook = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!("animating" in root.dataset) || isForNotebook || event.key === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat && event.detail < 2) replay([], false);
  }
  root.addEventListener("click", skip, true);
  root.addEventListener("keydown", skip, true);

  stage.onSend = (action) => (stage.lastSent = action);
  stage.onKey = (key, event) => {
    const { actions } = stage.scene;
    const isRaise = actions.some((it) => it.name === "raise" && it.key === key);
    // Enter deals and draws, but never puts in a chip.
    const plain = key === "enter" && actions.find((it) => it.isMain && !it.key);
    if (isRaise && !event.repeat) sizer.send();
    else if (plain && !event.repeat) stage.send(plain.name);
    return Boolean(isRaise || plain);
  };

  let position;
  const stop = stage.start((scene, isNews) => {
    const isMoving = isNews && wantsMotion() && scene.position !== position;
    position = scene.position;
    title.textContent = scene.title;
    seating.textContent = scene.seating;
    announcement.textContent = scene.announce;
    sizer.show(scene);
    replay(isMoving ? scene.frames : [], isMoving);
  });
  return () => {
    clearTimeout(timer);
    stop();
  };
}

export default { render };
