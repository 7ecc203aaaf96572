/** Keyboard shortcuts. Dropping and resigning have none. */

import { find } from "../live/dom.js";
import { openDrawer, openTab } from "./panel.js";
import { REPLAY_KEYS } from "./replay.js";

/** @type {Record<string, string>} The button that each key presses, if it is on offer. */
const BUTTONS = {
  r: '[data-do="roll"]',
  d: '[data-do="double"]',
  t: '[data-do="take"]',
  u: '[data-do="undo"]',
  c: '[data-do="confirm"]',
  h: "#ask-hint",
  ...REPLAY_KEYS,
};

/** @param {import("./table.js").Table} table */
export function watchKeys(table) {
  addEventListener("keydown", (event) => {
    const { target } = event;
    const key = event.key?.length === 1 ? event.key.toLowerCase() : event.key;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (key === "Escape" && !target.closest("dialog")) {
      openDrawer(false);
      find("#prompt").focus();
    }
    if (target.closest("input, dialog, .chat, [data-tab]") || (event.repeat && !key.startsWith("Arrow")))
      return;
    const button = BUTTONS[key] && document.querySelector(BUTTONS[key]);
    if (button instanceof HTMLElement && button.offsetParent) button.click();
    else if (key === "s") table.mover.swapDice();
    else if (key === "f" && table.seat === null) table.stage.flip();
    else if (key === "p") table.stage.readPosition();
    else if (key?.startsWith("Arrow") && !target.closest(".handle, #more")) {
      /** @type {SVGElement | null} */ (document.querySelector(".handle"))?.focus();
    } else if (/^[0-9b]$/.test(key) && table.mover.draft) startTyping();
  });
}

/** The key that was pressed goes on into the box, after what is drafted already. */
function startTyping() {
  openTab("moves");
  openDrawer(true);
  const box = find("#typed");
  if (box.value && !box.value.endsWith(" ")) box.value += " ";
  box.focus();
}
