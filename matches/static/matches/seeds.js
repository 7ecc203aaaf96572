/** This browser's own note of each seed that it made, and of the commitment that it had been shown by then. */

import { find } from "../live/dom.js";
import { randomHex } from "../live/socket.js";
import { recall, remember } from "../live/storage.js";

/** @typedef {{match: string, seat: number, seed: string, commitment: string}} Note */

const MOST_NOTES = 500;

/** A match's number alone comes round again, on a demo or after a restore. */
const thisMatch = () => find("#match").dataset.identity;

/** @returns {Note[]} */
function all() {
  const saved = recall("seeds");
  return Array.isArray(saved) ? saved.filter(Boolean) : [];
}

/** @type {Note[]} For a browser that stores nothing. */
const unsaved = [];

/** @returns {Note[]} Two, if both players sat at this browser. */
export function notes() {
  return [...all(), ...unsaved].filter(({ match }) => match === thisMatch());
}

/**
 * The same again for a second tab, since only the first `ready` counts.
 * @param {number} seat
 * @param {string} commitment
 */
export function ownSeed(seat, commitment) {
  const known = notes().find((note) => note.seat === seat && note.commitment === commitment);
  if (known) return known.seed;
  const note = { match: thisMatch(), seat, seed: randomHex(), commitment };
  if (!remember("seeds", [...all(), note].slice(-MOST_NOTES))) unsaved.push(note);
  return note.seed;
}
