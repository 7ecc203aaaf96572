/** A die's face, 100 units square about the origin. */

import { svg } from "./dom.js";

/** Each face's pips, as places in a grid of nine. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} value */
export function dieFace(value) {
  const pips = PIPS[value].map((place) =>
    svg("circle", { cx: ((place % 3) - 1) * 26, cy: (Math.floor(place / 3) - 1) * 26, r: 9.5 }),
  );
  return svg("g", {}, svg("rect", { x: -50, y: -50, width: 100, height: 100, rx: 20 }), ...pips);
}
