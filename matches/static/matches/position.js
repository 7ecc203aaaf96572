/** Where the checkers stand. Moving one here is drawing: the server says what is legal. */

/** @import {Sides} from "./types.js" */

export const OFF = 0;
export const BAR = 25;

/**
 * @param {string} id A GNU Backgammon Position ID.
 * @param {number} mover The seat whose view it is.
 * @returns {Sides}
 */
export function decode(id, mover) {
  const bits = Array.from(atob(id), (byte) => [...byte.charCodeAt(0).toString(2).padStart(8, "0")].reverse());
  const counts = bits
    .flat()
    .join("")
    .split("0")
    .map((run) => run.length);
  const [other, own] = [counts.slice(0, 25), counts.slice(25, 50)].map((placed) => [
    15 - placed.reduce((sum, count) => sum + count),
    ...placed,
  ]);
  return mover ? [other, own] : [own, other];
}

/**
 * @param {Sides} sides
 * @param {number} seat
 * @param {number[]} step From, to, die and hit.
 * @returns {Sides}
 */
export function after(sides, seat, [from, to, , hit]) {
  const next = sides.map((side) => [...side]);
  next[seat][from]--;
  next[seat][to]++;
  if (hit) {
    next[1 - seat][BAR - to]--;
    next[1 - seat][BAR]++;
  }
  return next;
}

/** @param {number[]} dice */
export function highFirst(dice) {
  return [...dice].sort().reverse();
}

/** @param {number[] | null} dice A double is played four times. */
export function diceToPlay(dice) {
  return dice && dice[0] === dice[1] ? [...dice, ...dice] : highFirst(dice ?? []);
}

/** @param {number[]} side */
export function pips(side) {
  return side.reduce((sum, count, point) => sum + count * point, 0);
}

/** @param {number} point */
export function pointName(point) {
  return point === BAR ? "bar" : point === OFF ? "off" : String(point);
}

/** @param {string} name */
export function pointNumber(name) {
  return name === "bar" ? BAR : name === "off" ? OFF : Number(name);
}

/**
 * @param {string} play As the server writes it, one step to a word.
 * @returns {number[][]} From, to, 0 for the die, which the text doesn't give, and hit.
 */
export function readSteps(play) {
  const words = play.split(" ").filter(Boolean);
  return words.map((word) => [...word.replace("*", "").split("/").map(pointNumber), 0, +word.endsWith("*")]);
}

/** @param {number[][]} steps */
export function writeSteps(steps) {
  return steps.map(([from, to, , hit]) => `${pointName(from)}/${pointName(to)}${hit ? "*" : ""}`).join(" ");
}

/**
 * @param {Sides} sides
 * @param {number} seat
 * @param {string} play
 * @returns {Sides}
 */
export function afterPlay(sides, seat, play) {
  return readSteps(play).reduce((before, step) => after(before, seat, step), sides);
}
