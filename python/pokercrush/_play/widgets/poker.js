// Five-card draw and Hold'em. Python sends the table as HTML, with every name escaped.

const cardName = (image) => image.alt.split(",")[0];
const keyOf = (button) => `${button?.dataset.action} ${button?.dataset.value}`;

/** Turns over the cards that are new, and slides the bars from their old lengths. */
function animateChanges(table, oldCards, oldFills) {
  const fresh = [...table.querySelectorAll("img")].filter((card) => !oldCards.has(cardName(card)));
  fresh.forEach((card, order) => {
    const delay = order * Math.min(110, 700 / fresh.length);
    const turn = ["perspective(400px) rotateY(90deg)", "perspective(400px) rotateY(0)"];
    card.animate({ transform: turn }, { duration: 280, delay, easing: "ease-out", fill: "backwards" });
  });
  table.querySelectorAll("[data-fill]").forEach((fill, seat) => {
    const width = [oldFills[seat] ?? "0%", fill.style.width];
    fill.animate({ width }, { duration: 600, easing: "ease-in-out" });
  });
}

function render({ model, el }) {
  const stage = new Stage(model, el, "pc-poker");
  const table = element("div", "pc-table", stage.root);
  const controls = element("div", "pc-controls", stage.root);
  const buttons = element("div", "pc-buttons", controls);
  controls.append(stage.status);
  const below = element("div", "pc-below", stage.root);
  const announcement = element("div", "pc-spoken", stage.root);
  announcement.setAttribute("role", "status");

  stage.root.addEventListener("click", (event) => {
    const button = event.target.closest("[data-action]");
    if (button) stage.send(button.dataset.action, button.dataset.value);
  });

  return stage.start((scene, isNews) => {
    const focused = stage.root.contains(document.activeElement) && keyOf(document.activeElement);
    const oldCards = new Set([...table.querySelectorAll("img")].map(cardName));
    const oldFills = [...table.querySelectorAll("[data-fill]")].map((fill) => fill.style.width);
    table.innerHTML = scene.table;
    below.innerHTML = scene.below;
    announcement.textContent = scene.announce;
    buttons.replaceChildren();
    for (const { name: action, label, is_main: primary } of scene.actions) {
      const button = element("button", `pc-button${primary ? " pc-primary" : ""}`, buttons, label);
      button.dataset.action = action;
    }
    const all = [...stage.root.querySelectorAll("[data-action]")];
    all.find((button) => keyOf(button) === focused)?.focus({ preventScroll: true });
    if (isNews && wantsMotion()) animateChanges(table, oldCards, oldFills);
  });
}

export default { render };
