/** Under each field of rolls, a grid of dice that shows how the server reads what is typed. */

import { findAll, html, setText, svg } from "../live/dom.js";
import { dieFace } from "../live/pips.js";

const FACES = [1, 2, 3, 4, 5, 6];
const PAUSE = 200;

/** @param {number} value */
const die = (value) => svg("svg", { viewBox: "-52 -52 104 104", class: "die seat-0" }, dieFace(value));

/** @param {HTMLInputElement} field */
function follow(field) {
  const cells = FACES.flatMap((first) =>
    FACES.map((second) => html("span", { "data-roll": `${first},${second}` }, die(first), die(second))),
  );
  const [grid, said] = [
    html("div", { class: "roll-grid", "aria-hidden": "true" }, ...cells),
    html("p", { class: "helptext", role: "status" }),
  ];
  field.after(said, grid);
  let timer = 0;
  async function read() {
    const text = field.value;
    const answer = text
      ? await (await fetch(`/rolls/?${new URLSearchParams({ text })}`)).json()
      : { rolls: [], said: "" };
    if (text !== field.value) return;
    const chosen = answer.rolls.map(String);
    for (const cell of cells) cell.classList.toggle("chosen", chosen.includes(cell.dataset.roll));
    setText(said, answer.said);
  }
  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(read, PAUSE);
  });
  read();
}

findAll("[data-rolls]").forEach(follow);
