/** Where the rounds don't fit side by side, open the bracket at the one being played. */

import { pin } from "../live/regions.js";

// An address that names a round or a slot has chosen already.
for (const bracket of location.search || location.hash ? [] : document.querySelectorAll(".bracket")) {
  const round = bracket.querySelector(".round:has(.live)");
  if (round instanceof HTMLElement) bracket.scrollTo(round.offsetLeft, 0);
}

// A large bracket drops each round as it ends, but not from under a reader who has scrolled into it.
addEventListener("scroll", () => {
  const shown = document.querySelector("[data-round]");
  if (shown instanceof HTMLElement && shown.getBoundingClientRect().top < 0)
    pin("round", shown.dataset.round ?? "");
});
