/** Checks a player in when they open or touch a page. A tab that is merely open says nothing of them. */

import { csrfHeader } from "../live/dom.js";

/** Milliseconds for which a touch shows that somebody is there. */
const FRESH = 5000;
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
// A browser reloads a tab by itself, after a restart or to save memory.
let touched = arrival?.type === "navigate" && !document.hidden ? performance.now() : -Infinity;
let due = false;

function checkIn() {
  if (!due || performance.now() - touched > FRESH) return;
  due = false;
  fetch("/check-in/", { method: "POST", headers: csrfHeader(), keepalive: true }).catch(() => {
    due = true;
  });
}

/** @param {number[]} events Those for which the player has yet to check in. */
export function expectCheckIn(events) {
  due = events.length > 0;
  checkIn();
}

for (const type of ["pointerup", "touchend", "keydown", "wheel"])
  addEventListener(
    type,
    () => {
      touched = performance.now();
      checkIn();
    },
    { capture: true, passive: true },
  );
