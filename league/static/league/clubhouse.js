/** A league's home: its live board, and the countdowns to its events. */

import { find, findAll, setText } from "../live/dom.js";
import { preferences } from "../live/preferences.js";
import { LiveSocket } from "../live/socket.js";
import { Board } from "../matches/board.js";
import { decode } from "../matches/position.js";
import { laidOut } from "../matches/scenes.js";

const START = "4HPwATDgc/ABMA";
const HOUR = 3600;
const board = new Board(find("#featured .diagram"), 0, preferences.home_on_left);
/** @type {string | null | undefined} Null until the page has been read. */
let watched = null;
/** @type {LiveSocket | undefined} */
let socket;

function watch() {
  const id = /** @type {HTMLElement | null} */ (document.querySelector("#featured [data-match]"))?.dataset
    .match;
  if (id === watched) return;
  watched = id;
  socket?.close();
  board.show({ sides: decode(START, 0) }, false);
  socket = id ? new LiveSocket(`/ws/matches/${id}/`, { onMessage: show }) : undefined;
}

/** @param {{snapshot?: any}} message */
function show({ snapshot }) {
  if (!snapshot) return;
  const { position, mover, dice, cube, marks } = snapshot;
  board.show({ sides: decode(position, mover), dice: dice ? laidOut(dice, mover) : [], cube, marks });
}

/** @param {number} seconds */
function inWords(seconds) {
  if (seconds <= 0) return "Starting";
  if (seconds < HOUR) return `In ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [hours, minutes] = [Math.floor(seconds / HOUR), Math.floor((seconds % HOUR) / 60)];
  return hours < 48 ? `In ${hours} h ${minutes} min` : `In ${Math.round(hours / 24)} days`;
}

function countDown() {
  for (const each of findAll("[data-countdown]"))
    setText(each, inWords(Math.ceil((Date.parse(each.dataset.countdown) - Date.now()) / 1000)));
}

for (const refresh of [watch, countDown]) {
  refresh();
  document.addEventListener("refreshed", refresh);
}
setInterval(countDown, 1000);
