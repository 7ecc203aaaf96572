/** Finding a typed play, or the start of one, among the steps that the server sent. */

import { hits } from "./draft.js";
import { pointNumber } from "./position.js";

/** @import {Step} from "./types.js" */
/** @import {Draft} from "./draft.js" */

const WORD = /^((?:bar|off|\d\d?)(?:\/(?:bar|off|\d\d?))+)(?:\(([1-4])\))?$/;

/**
 * @param {string} text
 * @returns {number[][] | null} Pairs of points, or null if the text is no notation.
 */
export function readLegs(text) {
  const tidy = text.toLowerCase().replaceAll("*", "").replace(/\s+\(/g, "(");
  const legs = [];
  for (const word of tidy.split(/[\s,]+/).filter(Boolean)) {
    const [, path, times = "1"] = word.match(WORD) ?? [];
    if (!path) return null;
    const points = path.split("/").map(pointNumber);
    for (let count = 0; count < Number(times); count++) {
      legs.push(...points.slice(1).map((to, index) => [points[index], to]));
    }
  }
  return legs;
}

/**
 * @param {Draft} draft
 * @param {number[][]} legs
 * @returns {Step[][]} The best readings, one for each play. More than one means that the text is ambiguous.
 */
export function readings(draft, legs) {
  const found = follow(draft, [], legs);
  /** @param {Step[]} steps */
  const cost = (steps) => (draft.play(steps) ? 0 : 100) + hits(steps);
  const best = found.filter((steps) => cost(steps) === Math.min(...found.map(cost)));
  return best.filter((steps) => steps === best.find((other) => draft.play(other) === draft.play(steps)));
}

/**
 * @param {Draft} draft
 * @param {Step[]} steps
 * @param {number[][]} legs
 * @returns {Step[][]}
 */
function follow(draft, steps, legs) {
  if (!legs.length) return [steps];
  return legs.flatMap(([from, to], index) =>
    draft.options(steps).flatMap((step) => {
      if (from !== step[0] || to > step[1]) return [];
      const rest = legs.filter((_, other) => other !== index);
      return follow(draft, [...steps, step], to === step[1] ? rest : [[step[1], to], ...rest]);
    }),
  );
}
