/** Telling a player who may be looking elsewhere that it is their turn. */

import { preferences } from "../live/preferences.js";
import { sound } from "../live/sounds.js";

const FORCED_PAUSE = 900;

/** @param {import("./table.js").Table} table */
export function callAttention(table) {
  const title = document.title;
  let announced = -1;
  table.addEventListener("sound", (/** @type {any} */ event) => sound(event.detail));
  table.addEventListener("shown", () => {
    const { snapshot, seat, stage } = table;
    const mine = seat !== null && snapshot.turn === seat;
    document.title = mine ? `● Your turn · ${title}` : title;
    if (snapshot.seq === announced) return;
    const first = announced < 0;
    announced = snapshot.seq;
    if (mine || first || snapshot.status === "cancelled") stage.speak(stage.words.prompt(snapshot));
    if (mine) sound("turn");
    if (mine && snapshot.plays.length === 1) setTimeout(() => playForced(table, snapshot.seq), FORCED_PAUSE);
  });
}

/**
 * @param {import("./table.js").Table} table
 * @param {number} seq
 */
function playForced(table, seq) {
  if (preferences.auto_forced && table.snapshot.seq === seq && table.mover.draft) {
    table.send({ type: "play", play: table.snapshot.plays[0].play });
  }
}
