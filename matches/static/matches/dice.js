/** The dice and the cube, as drawn on the board. */

import { animate, svg } from "../live/dom.js";
import { dieFace } from "../live/pips.js";
import { HALF } from "./geometry.js";

/** @import {Geometry} from "./geometry.js" */
/** @typedef {{value: number, seat: number, used?: boolean}} Die */

export const TUMBLE = 420;

/**
 * Each player's dice lie on their own right hand. An opening roll has one die on either side.
 * @param {Die[]} dice
 * @param {Geometry} geometry
 * @param {number} near The seat at the bottom.
 * @returns {SVGElement[]}
 */
export function drawDice(dice, geometry, near) {
  return dice.map((die) => {
    const row = dice.filter((other) => other.seat === die.seat);
    const size = Math.min(geometry.die, HALF / row.length - 16);
    const x = geometry.halfX(die.seat === near) + (row.indexOf(die) - (row.length - 1) / 2) * (size + 12);
    const face = dieFace(die.value);
    const reach = svg("path", { d: "M-62-68h124v136h-124z", fill: "transparent" }); // For a fingertip.
    const transform = `translate(${x} ${geometry.middle}) scale(${(size / 100) * (die.used ? 0.72 : 1)})`;
    const look = `die seat-${die.seat}${die.used ? " used" : ""}`;
    return svg("g", { class: look, "data-value": die.value, transform }, face, reach);
  });
}

/** @param {Element} layer That holds dice from `drawDice`. */
export function tumble(layer) {
  [...layer.children].forEach((die, index) => {
    const thrown = `translate(${70 - 30 * index}px, -40px) rotate(${index % 2 ? 250 : -290}deg) scale(.5)`;
    const frames = { transform: [thrown, "none"], opacity: [0, 1, 1] };
    animate(die.firstElementChild, frames, TUMBLE, "cubic-bezier(.15,.75,.3,1)");
  });
}

/**
 * @param {import("./types.js").Cube & {offered?: boolean}} cube When `offered`, `owner` must answer.
 * @param {Geometry} geometry
 * @param {number} near
 */
export function drawCube({ value, owner, offered }, geometry, near) {
  const towards = owner === null ? 0 : owner === near ? 1 : -1;
  const { x, y } = geometry.cube(towards);
  const transform = offered
    ? `translate(${geometry.halfX(owner === near)} ${geometry.middle}) scale(1.5)`
    : `translate(${x} ${y})`;
  const face = svg("rect", { x: -24, y: -24, width: 48, height: 48, rx: 9 });
  return svg("g", { class: "cube", transform }, face, svg("text", {}, String(value)));
}
