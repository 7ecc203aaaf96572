/** A page that shows a long piece of work asks how far it has got, until it is done. */

import { morph } from "./morph.js";
import { localise } from "./times.js";

const EVERY = 3000;
const UNFINISHED = "[data-fresh]:not([data-fresh=final])";

async function refresh() {
  const shown = document.querySelector(UNFINISHED);
  if (!shown || document.hidden) return;
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const fresh = page.querySelector("[data-fresh]");
  if (!fresh) return;
  localise(fresh);
  morph(shown, fresh);
  document.dispatchEvent(new Event("refreshed"));
}

// A failed request needs nothing done: the next one is three seconds away.
const repeat = () =>
  document.querySelector(UNFINISHED) && setTimeout(() => refresh().then(repeat, repeat), EVERY);
repeat();
