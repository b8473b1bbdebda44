// Five-card draw and Hold'em. Python sends the table as HTML, with every name escaped.

import { animateNews, cardsOn } from "./felt.js";
import { element, Stage, wantsMotion } from "./shared.js";

/** Slides the bars from their old lengths. */
function slideBars(table, oldFills) {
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
    const oldCards = cardsOn(table);
    const oldFills = [...table.querySelectorAll("[data-fill]")].map((fill) => fill.style.width);
    // The table never shrinks, so that the buttons below it stay where they are.
    table.style.minHeight = `${table.offsetHeight}px`;
    table.innerHTML = scene.table;
    below.innerHTML = scene.below;
    announcement.textContent = scene.announce;
    if (isNews && wantsMotion()) {
      animateNews(table, oldCards);
      slideBars(table, oldFills);
    }
  });
}

export default { render };
