/** Playing by keyboard: a button's own key, and the arrows between buttons. */

import { find, findAll } from "../live/dom.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @returns {HTMLElement[]} */
function buttons() {
  return findAll(".table-play button:enabled:not([hidden])");
}

/** @param {() => void} redraw It replaces the buttons, which would drop the focus to the top of the page. */
export function keepingFocus(redraw) {
  const focused = /** @type {HTMLElement | null} */ (document.querySelector(".table-play :focus"));
  redraw();
  if (!focused || buttons().includes(focused)) return;
  const same = buttons().find((each) => each.dataset.id && each.dataset.id === focused.dataset.id);
  (same ?? find("#prompt")).focus({ preventScroll: true });
}

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, textarea, select")) return;
    const all = buttons();
    const step = ARROWS[event.key];
    // Up and down still scroll the page, until the focus is on the table.
    if (step && all.length && (target.closest(".table-play") || /Left|Right/.test(event.key))) {
      if (target.closest(".table-side")) return;
      const at = all.indexOf(target);
      all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
      return event.preventDefault();
    }
    const keyed = all.find((each) => each.getAttribute("aria-keyshortcuts") === event.key.toUpperCase());
    if (!keyed || event.repeat) return;
    event.preventDefault();
    keyed.click();
  });
}
