/** The dice, as docs/reference/dice.md defines them and `live/dice.py` rolls them. */

import { hmac, sha256 } from "./sha256.js";

/** @param {string} hex */
function bytes(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

/** @param {string} secret */
export function commitment(secret) {
  return Array.from(sha256(bytes(secret)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} secret
 * @param {(string | null)[]} seeds
 * @param {number} number Counted from 0.
 * @param {number} [dice]
 */
export function roll(secret, seeds, number, dice = 2) {
  /** @type {number[]} */
  const usable = [];
  for (let block = 0; usable.length < dice; block++) {
    const digest = hmac(bytes(secret), new TextEncoder().encode([...seeds, number, block].join("\n")));
    usable.push(...digest.filter((byte) => byte < 252));
  }
  return usable.slice(0, dice).map((byte) => (byte % 6) + 1);
}
