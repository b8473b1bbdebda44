// The blasts of a level's special tiles, one after another, so that a chain can be followed.

import { element } from "./shared.js";

const DURATION = 380;
const GAP = 130;
// However long a chain is, all its blasts have begun by then.
const LONGEST_CHAIN = 900;
const MOST_RAYS = 40;
const STARTS = { "row-stripe": "0 1", "column-stripe": "1 0" };

function flash(board, className, box, frames, delay) {
  const part = element("div", `pc-blast ${className}`, board.effects);
  for (const [name, cells] of Object.entries(box)) part.style[name] = `${cells * board.side}px`;
  const timing = { duration: DURATION, delay, easing: "ease-out" };
  return board
    .animate(part, { ...frames, opacity: [1, 1, 0] }, timing)
    .finally(() => part.remove());
}

/** A beam or a burst, which grows from the tile over the box of its cells. */
function spread(board, { from, kind, cells }, delay) {
  const [[top, left], [bottom, right]] = [cells[0], cells.at(-1)];
  const box = { top, left, height: bottom - top + 1, width: right - left + 1 };
  const origin = [from[1] - left, from[0] - top].map((it) => `${(it + 0.5) * board.side}px`);
  const frames = {
    scale: [STARTS[kind] ?? "0", "1", "1"],
    transformOrigin: Array(2).fill(origin.join(" ")),
  };
  return [flash(board, `pc-blast-${kind}`, box, frames, delay)];
}

/** A ray from a wild to each tile that it hits. */
function rays(board, { from: [row, col], cells }, delay) {
  const step = Math.ceil(cells.length / MOST_RAYS);
  return cells
    .filter((_, place) => place % step === 0)
    .map(([toRow, toCol]) => {
      const [down, across] = [toRow - row, toCol - col];
      const box = { top: row + 0.5, left: col + 0.5, width: Math.hypot(down, across) };
      const turn = `rotate(${Math.atan2(down, across)}rad)`;
      const transform = [0, 1, 1].map((length) => `${turn} scaleX(${length})`);
      return flash(board, "pc-blast-wild", box, { transform }, delay);
    });
}

export function showBlasts(board, blasts) {
  const gap = Math.min(GAP, LONGEST_CHAIN / blasts.length);
  const shown = blasts.map((it, place) =>
    (it.kind === "wild" ? rays : spread)(board, it, place * gap),
  );
  return Promise.all(shown.flat());
}
