/** Telling a player who may be looking elsewhere that it is their turn. */

import { sound } from "../live/sounds.js";

/** @param {import("./table.js").Table} table */
export function callAttention(table) {
  const title = document.title;
  let announced = -1;
  table.addEventListener("sound", (/** @type {any} */ event) => sound(event.detail));
  table.addEventListener("shown", () => {
    const { snapshot, seat, stage } = table;
    const mine = seat !== null && snapshot.turn === seat && snapshot.status === "playing";
    document.title = mine ? `● Your turn · ${title}` : title;
    if (snapshot.seq === announced) return;
    const first = announced < 0;
    announced = snapshot.seq;
    if (mine || first || snapshot.status !== "playing") stage.speak(stage.words.situation(snapshot, first));
    if (mine) sound("turn");
  });
}
