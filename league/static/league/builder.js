/** The builder's board follows the numbers that are typed. The server says whether the start is sound. */

import { find, setText } from "../live/dom.js";
import { preferences } from "../live/preferences.js";
import { Board } from "../matches/board.js";
import { BAR, OFF, pips, pointNumber } from "../matches/position.js";

const CHECKERS = 15;
/** @type {HTMLFormElement} */
const form = find("#builder");
const board = new Board(find(".diagram"), 0, preferences.home_on_left);
const places = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(".quarter input"));

function showStart() {
  const side = Array(BAR + 1).fill(0);
  for (const { name, value } of places)
    side[pointNumber(name.replace("start.", ""))] = Math.max(0, Math.trunc(Number(value)));
  const total = side.reduce((sum, count) => sum + count);
  const shared = side.findIndex((count, point) => count && side[BAR - point]);
  let problem = "";
  if (total > CHECKERS) problem = `That is ${total} checkers: take ${total - CHECKERS} away.`;
  else if (shared >= 0) problem = `Your ${shared} point is the other player's ${BAR - shared}: use only one.`;
  setText(find("#placed"), problem || `Checkers each: ${total}. Pips: ${pips(side)}.`);
  find("#placed").classList.toggle("errorlist", Boolean(problem));
  side[OFF] = CHECKERS - total;
  if (!problem) board.show({ sides: [side, side] });
}

for (const place of places) place.addEventListener("input", showStart);
form.addEventListener("submit", () => setText(find("#working"), "Playing a few hundred games…"));
// A field in a closed section could not show why it stops the form.
form.addEventListener(
  "invalid",
  ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""),
  true,
);
showStart();
