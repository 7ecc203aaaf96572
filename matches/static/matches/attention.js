/** Telling a player who may be looking elsewhere that it is their turn. */

import { sound } from "../live/sounds.js";
import { markTurn } from "../live/tab.js";

/** @param {import("./table.js").Table} table */
export function callAttention(table) {
  let announced = -1;
  table.addEventListener("sound", (/** @type {any} */ event) => sound(event.detail));
  table.addEventListener("shown", () => {
    const { snapshot, seat, stage } = table;
    const mine = seat !== null && snapshot.turn === seat && snapshot.status === "playing";
    markTurn(mine);
    if (snapshot.seq === announced) return;
    const first = announced < 0;
    announced = snapshot.seq;
    if (mine || first || snapshot.status !== "playing") stage.speak(stage.words.situation(snapshot, first));
    if (mine) sound("turn");
  });
}
