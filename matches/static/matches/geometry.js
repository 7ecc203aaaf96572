/** Where things lie on the board, in SVG units. Points are numbered as the player at the bottom sees them. */

import { BAR, OFF } from "./position.js";

export const CHECKER = 60;
const EDGE = 12;
export const RIM = 34;
export const TRAY = 54;
export const HALF = 6 * CHECKER;
export const WIDTH = 3 * EDGE + 2 * HALF + CHECKER + TRAY;

export class Geometry {
  /**
   * @param {number} aspect Height over width of the space to fill. The points stretch to suit it.
   * @param {boolean} mirrored Whether home is on the left.
   */
  constructor(aspect, mirrored) {
    this.height = Math.round(Math.min(1120, Math.max(640, WIDTH * aspect)));
    this.mirrored = mirrored;
    this.middle = this.height / 2;
    this.die = Math.min(104, Math.max(64, (this.height - 600) / 4));
    this.reach = this.middle - RIM - this.die / 2 - 6;
  }

  /** @param {number} x */
  #sided(x) {
    return this.mirrored ? WIDTH - x : x;
  }

  /** @param {number} point */
  x(point) {
    if (point === OFF) return this.#sided(WIDTH - EDGE - TRAY / 2);
    if (point === BAR) return this.#sided(EDGE + HALF + CHECKER / 2);
    const column = point <= 12 ? 12 - point : point - 13;
    return this.#sided(EDGE + (column + (column < 6 ? 0.5 : 1.5)) * CHECKER);
  }

  /**
   * The middle of the home half of the board, or of the outer half.
   * @param {boolean} home
   */
  halfX(home) {
    return home ? (this.x(3) + this.x(4)) / 2 : (this.x(9) + this.x(10)) / 2;
  }

  /**
   * @param {boolean} bottom
   * @param {number} distance From that edge of the playing field.
   */
  y(bottom, distance) {
    return bottom ? this.height - RIM - distance : RIM + distance;
  }

  /**
   * The centre of a checker.
   * @param {boolean} near Whether it belongs to the player at the bottom.
   * @param {number} point In its owner's numbering.
   * @param {number} index Counted from the foot of its stack.
   * @param {number} count
   */
  place(near, point, index, count) {
    if (point === OFF)
      return { x: this.x(OFF), y: this.y(near, 9 + index * Math.min(16, (this.reach - 62) / 15)) };
    const spacing = Math.min(CHECKER, (this.reach - CHECKER) / Math.max(1, count - 1));
    if (point === BAR) return { x: this.x(BAR), y: this.middle + (near ? -1 : 1) * (50 + index * spacing) };
    const seen = near ? point : BAR - point;
    return { x: this.x(seen), y: this.y(seen <= 12, CHECKER / 2 + index * spacing) };
  }

  /**
   * The part of the board that stands for a point.
   * @param {number} point
   */
  area(point) {
    const whole = point === BAR || point === OFF;
    const y = whole || point > 12 ? 0 : this.middle;
    return { x: this.x(point) - CHECKER / 2, y, width: CHECKER, height: whole ? this.height : this.middle };
  }

  /**
   * @param {{x: number, y: number}} spot
   * @returns {number | null}
   */
  pointAt({ x, y }) {
    if (x < -CHECKER || x > WIDTH + CHECKER || y < -CHECKER || y > this.height + CHECKER) return null;
    const row = Array.from({ length: 12 }, (_, index) => index + (y > this.middle ? 1 : 13));
    return [...row, BAR, OFF].reduce((a, b) => (Math.abs(this.x(a) - x) <= Math.abs(this.x(b) - x) ? a : b));
  }
}
