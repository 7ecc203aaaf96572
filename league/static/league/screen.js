/** Nobody scrolls a screen on the wall, so whatever is too tall for it turns its own pages. */

const PAGE_TIME = 10_000;
const IN_THE_HAND = matchMedia("(max-width: 40rem)");

setInterval(() => {
  if (IN_THE_HAND.matches) return;
  const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  scrollTo({ top: atEnd ? 0 : scrollY + 0.8 * innerHeight });
}, PAGE_TIME);
