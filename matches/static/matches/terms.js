/** Keeps a form for the terms of play in step with the chosen game and clock. */

import { find, findAll, pageData } from "../live/dom.js";

const variants = pageData("variant-defaults");
const [variant, length, cube, timed] = ["variant", "length", "cube", "timed"].map((name) =>
  find(`#id_${name}`),
);
let lengthChosen = false;

function showWhatApplies() {
  const { summary, cube: use } = variants[variant.value];
  find("#variant-summary").textContent = summary;
  const applies = [variant.value, timed.checked ? "timed" : "untimed", use === "never" ? "" : "cube"];
  if (document.querySelector("#id_weekly:checked")) applies.push("weekly");
  for (const part of findAll("[data-when]")) {
    part.hidden = !applies.includes(part.dataset.when);
    // A hidden field with a bad value would stop the form, and show nothing.
    for (const field of part.querySelectorAll("input")) field.disabled = part.hidden;
  }
}

variant.addEventListener("change", () => {
  if (!lengthChosen) length.value = variants[variant.value].length;
  cube.checked = variants[variant.value].cube === "on";
  showWhatApplies();
});
length.addEventListener("input", () => {
  lengthChosen = true;
});
timed.form.addEventListener("change", showWhatApplies);
showWhatApplies();
