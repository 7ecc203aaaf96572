/** The board's settings, and the question that a first game asks. */

import { find, findAll, setText } from "../live/dom.js";
import { preferences, setPreference } from "../live/preferences.js";

/** @param {import("./stage.js").Stage} stage */
export function setUpSettings(stage) {
  function show() {
    for (const box of findAll("[data-preference]")) box.checked = preferences[box.dataset.preference];
    for (const radio of findAll("[name=moving]"))
      radio.checked = radio.value === (preferences.moving || "pick");
    if (preferences.moving) document.querySelector("#how-to-move")?.remove();
    document.body.classList.toggle("high-contrast", Boolean(preferences.high_contrast));
    stage.board.layOut(preferences.home_on_left);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  async function set(name, value) {
    const saving = setPreference(name, value);
    show();
    document.dispatchEvent(new Event("preferences"));
    setText(find("#unsaved"), (await saving) ? "" : "That holds on this page, but could not be saved.");
  }

  for (const box of findAll("[data-preference]"))
    box.addEventListener("change", () => set(box.dataset.preference, box.checked));
  for (const way of findAll("[name=moving], [data-moving]"))
    way.addEventListener("click", () => set("moving", way.dataset.moving ?? way.value));
  show();
}
