/** Where the rounds don't fit side by side, open the bracket at the one being played, or else at the final. */

const bracket = document.querySelector(".bracket");
const round =
  bracket?.querySelector(".round:has(.live)") ?? bracket?.querySelector(".round:last-child:has(.won)");
// An address that names a round or a slot has chosen already.
if (round instanceof HTMLElement && !location.search && !location.hash)
  bracket?.scrollTo(round.offsetLeft, 0);
