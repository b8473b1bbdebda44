// Five-card draw and Hold'em. Python sends the table as HTML, with every name escaped.

import { element, Stage, wantsMotion } from "./shared.js";

const cardName = (image) => image.alt.split(",")[0];

/** Turns over the cards that are new, and slides the bars from their old lengths. */
function animateChanges(table, oldCards, oldFills) {
  const fresh = [...table.querySelectorAll("img")].filter((card) => !oldCards.has(cardName(card)));
  fresh.forEach((card, order) => {
    const delay = order * Math.min(110, 700 / fresh.length);
    const turn = ["perspective(400px) rotateY(90deg)", "perspective(400px) rotateY(0)"];
    card.animate(
      { transform: turn },
      { duration: 280, delay, easing: "ease-out", fill: "backwards" },
    );
  });
  table.querySelectorAll("[data-fill]").forEach((fill, seat) => {
    const width = [oldFills[seat] ?? "0%", fill.style.width];
    fill.animate({ width }, { duration: 600, easing: "ease-in-out" });
  });
}

function render({ model, el }) {
  const stage = new Stage(model, el, "pc-poker");
  const table = element("div", "pc-table", stage.root);
  element("div", "pc-controls", stage.root).append(stage.buttons.row, stage.status);
  const below = element("div", "pc-below", stage.root);
  const announcement = element("div", "pc-spoken", stage.root);
  announcement.setAttribute("role", "status");

  return stage.start((scene, isNews) => {
    const oldCards = new Set([...table.querySelectorAll("img")].map(cardName));
    const oldFills = [...table.querySelectorAll("[data-fill]")].map((fill) => fill.style.width);
    // The table never shrinks, so that the buttons below it stay where they are.
    table.style.minHeight = `${table.offsetHeight}px`;
    table.innerHTML = scene.table;
    below.innerHTML = scene.below;
    announcement.textContent = scene.announce;
    if (isNews && wantsMotion()) animateChanges(table, oldCards, oldFills);
  });
}

export default { render };
