/** Says beside each format what it would come to, as the form is filled in. */

import { find, findAll, setText } from "../live/dom.js";

const TYPING_PAUSE = 250;
const card = find("#formats");
const form = card.closest("form");
let asked = "";
let timer = 0;

async function ask() {
  const wanted = /^(players|variant|length|cube|round_days)$|:/;
  const query = new URLSearchParams();
  // A hidden option is disabled, and still counts for its own format.
  for (const { name, type, checked, value } of form.elements)
    if (wanted.test(name) && (type !== "checkbox" || checked)) query.set(name, value);
  const address = `${card.dataset.outlook}?${query}`;
  if (address === asked) return;
  asked = address;
  const { formats = {}, basis = "" } = await fetch(address)
    .then((answer) => answer.json())
    .catch(() => ({}));
  if (address !== asked) return;
  for (const line of findAll("[data-outlook-of]")) setText(line, formats[line.dataset.outlookOf] ?? "");
  setText(find("#basis"), basis);
}

for (const type of ["input", "change"])
  form.addEventListener(type, () => {
    clearTimeout(timer);
    timer = setTimeout(ask, TYPING_PAUSE);
  });
ask();
