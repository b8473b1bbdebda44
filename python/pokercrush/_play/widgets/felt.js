// What moves on the felt of a poker table.

const cardName = (image) => image.alt.split(",")[0];

export const cardsOn = (table) => new Set([...table.querySelectorAll("img")].map(cardName));

/** Turns over the cards that are new, and lets the latest action catch the eye. */
export function animateNews(table, oldCards) {
  const fresh = [...table.querySelectorAll("img")].filter((card) => !oldCards.has(cardName(card)));
  fresh.forEach((card, order) => {
    const delay = order * Math.min(90, 450 / fresh.length);
    const transform = ["perspective(400px) rotateY(90deg)", "perspective(400px) rotateY(0)"];
    card.animate({ transform }, { duration: 240, delay, easing: "ease-out", fill: "backwards" });
  });
  table.querySelector("[data-latest]")?.animate({ scale: [1.5, 1] }, 260);
}
