// The replayer. Python sends the felt as HTML, with every name escaped.

import { animateNews, cardsOn } from "./felt.js";
import { element, Stage, wantsMotion } from "./shared.js";

const ARROWS = { arrowleft: "back", arrowright: "next", home: "start", end: "end" };

function render({ model, el }) {
  const stage = new Stage(model, el, "pc-poker pc-betting pc-replay");
  const main = element("div", "pc-main", stage.root);
  const table = element("div", "pc-table", main);
  const controls = element("div", "pc-bets", main);
  const slider = element("input", "pc-range", controls);
  slider.type = "range";
  slider.ariaLabel = stage.words["replay-slider"];
  slider.addEventListener("input", () => stage.send("go", slider.valueAsNumber));
  element("div", "pc-controls", controls).append(stage.buttons.row);
  controls.append(stage.status);
  const side = element("div", "pc-side", stage.root);
  const title = element("div", "pc-hand", side);
  const story = element("div", "pc-story", side);
  const below = element("div", "pc-totals", side);
  const announcement = element("div", "pc-spoken", stage.root);
  announcement.setAttribute("role", "status");

  stage.onKey = (key) => {
    if (key in ARROWS) stage.send(ARROWS[key]);
    return key in ARROWS;
  };

  return stage.start((scene, isNews) => {
    const oldCards = cardsOn(table);
    // The table never shrinks, so that the buttons below it stay where they are.
    table.style.minHeight = `${table.offsetHeight}px`;
    table.innerHTML = scene.table;
    story.innerHTML = scene.story;
    story.scrollTop = story.scrollHeight;
    below.innerHTML = scene.below;
    title.textContent = scene.title;
    announcement.textContent = scene.announce;
    slider.max = scene.last;
    // While it is dragged, the slider is ahead of the answers.
    if (!stage.isWaiting) slider.value = scene.step;
    if (isNews && wantsMotion()) animateNews(table, oldCards);
  });
}

export default { render };
