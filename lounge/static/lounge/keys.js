/** Playing by keyboard: a button's own key, and the arrows between buttons. */

import { find, findAll } from "../live/dom.js";
import { watchKeys } from "../live/keys.js";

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

/** @param {string} key */
function keyed(key) {
  return buttons().find((each) => each.getAttribute("aria-keyshortcuts") === key.toUpperCase());
}

export function listenForKeys() {
  watchKeys({
    isPlaying: (target) => Boolean(target.closest(".table-play")),
    final: keyed,
    harmless(key, event) {
      const [all, target, step] = [buttons(), /** @type {HTMLElement} */ (event.target), ARROWS[key]];
      const toggle = keyed(key)?.hasAttribute("aria-pressed") && keyed(key);
      // Up and down still scroll the page, until the focus is on the table.
      const steps =
        step && !target.closest(".table-side") && (target.closest(".table-play") || /Left|Right/.test(key));
      if (toggle) toggle.click();
      else if (steps && all.length) {
        const at = all.indexOf(target);
        all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
      } else return false;
      event.preventDefault();
      return true;
    },
  });
}
