/** The browser's tab: what its address asks for, and what its title says. */

/**
 * Whether a link or form of this site opened the page at `hash`, to have something done. It says so only once.
 * @param {string} hash
 */
export function sentHereTo(hash) {
  if (location.hash !== hash) return false;
  history.replaceState(null, "", location.pathname);
  return document.referrer.startsWith(`${location.origin}/`);
}

/** @param {boolean} mine Whether the tab's title should call the player back. */
export function markTurn(mine) {
  const mark = "● Your turn · ";
  document.title = (mine ? mark : "") + document.title.replace(mark, "");
}
