/** Keys on a page where a game is played. Words go into the chat, and no letter alone does what can't be undone. */

import { findAll } from "./dom.js";

/** Milliseconds between two letters of one word, for a slow typist. */
const IN_A_WORD = 5000;

/** @type {{button: HTMLElement, key: string} | null} */
let armed = null;
let typedAt = -Infinity;

function disarm() {
  const was = armed;
  armed = null;
  was?.button.classList.remove("armed");
  return was;
}

/** @returns {HTMLInputElement | undefined} */
function openChat() {
  return findAll(".chat input").find((box) => box.offsetParent);
}

/**
 * @param {object} page
 * @param {(key: string) => HTMLElement | null | undefined} page.final The button that this key chooses, for Enter to press.
 * @param {(key: string, event: KeyboardEvent) => boolean} page.harmless Does what the key asks, and says whether it asked anything.
 * @param {(target: Element) => boolean} page.isPlaying Whether, with the focus there, a key is a shortcut even beside a chat.
 */
export function watchKeys({ final, harmless, isPlaying }) {
  addEventListener("focusout", disarm);
  addEventListener("keydown", (event) => {
    const { target, key: typed = "" } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (target.closest("input:not([type=checkbox]), textarea, select, dialog")) return;
    if (typed.length !== 1) return void harmless(typed, event);
    const [key, chat, begun] = [typed.toLowerCase(), openChat(), disarm()];
    const inAWord =
      Boolean(begun && begun.key.toLowerCase() !== key) || performance.now() - typedAt < IN_A_WORD;
    if (begun) begun.button.blur();
    if (key === " " && !inAWord) return;
    if (!inAWord && (!chat || isPlaying(target))) {
      if (event.repeat || harmless(key, event)) return;
      const button = final(key);
      if (button) {
        button.focus();
        button.classList.add("armed");
        armed = { button, key: typed };
        return;
      }
    }
    typedAt = performance.now();
    // The key itself goes on into the box. A space must not press whatever has the focus.
    if (chat) Object.assign(chat, { value: chat.value + (begun?.key ?? "") }).focus();
    else event.preventDefault();
  });
}
