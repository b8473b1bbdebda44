// What a level adds to the panel: its goals, and what its special cells do.

import { element } from "./shared.js";

function icon(parent, art) {
  const made = element("span", "pc-icon", parent);
  if (art) made.style.backgroundImage = `url("${art}")`;
  else made.textContent = "Σ";
  made.setAttribute("aria-hidden", "true");
}

export function showGoals(list, goals, cells) {
  list.hidden = !goals?.length;
  list.replaceChildren();
  for (const { label, cell, left, share, isMet } of goals ?? []) {
    const goal = element("div", `pc-goal${isMet ? " pc-met" : ""}`, list);
    goal.style.setProperty("--done", `${100 * share}%`);
    icon(goal, cells[cell]?.art);
    element("span", "", goal, label);
    element("b", "", goal, left);
  }
}

export function showLegend(list, legend, cells) {
  list.hidden = !legend?.length;
  list.replaceChildren();
  for (const [cell, words] of legend ?? []) {
    const entry = element("div", "", list);
    icon(entry, cells[cell].art);
    element("span", "", entry, words);
  }
}
