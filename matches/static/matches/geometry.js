/** Where things lie on the board, in SVG units. Points are numbered as the player at the bottom sees them. */

import { BAR, OFF } from "./position.js";

export const CHECKER = 60;
export const RIM = 34;
const TRAY = 54;
export const HALF = 6 * CHECKER;

export class Geometry {
  /**
   * @param {number} aspect Height over width of the space to fill. The points stretch to suit it.
   * @param {boolean} mirrored Whether home is on the left.
   * @param {boolean} [narrow] Whether the space is a phone's.
   */
  constructor(aspect, mirrored, narrow = false) {
    /** On a phone held upright the points get all the width, and the trays lie above and below. */
    this.upright = narrow && aspect > 0.88;
    this.edge = this.upright ? 3 : 12;
    this.bar = this.upright ? 44 : CHECKER;
    this.shelf = this.upright ? TRAY : 0;
    this.width = 2 * (this.edge + HALF) + this.bar + (this.upright ? 0 : this.edge + TRAY);
    this.height = Math.round(Math.min(this.upright ? 1400 : 1120, Math.max(640, this.width * aspect)));
    this.mirrored = mirrored;
    this.middle = this.height / 2;
    this.die = Math.min(104, Math.max(this.upright ? 76 : 64, (this.height - 600) / 4));
    this.reach = this.middle - this.shelf - RIM - this.die / 2 - 6;
  }

  /** @param {number} x */
  #sided(x) {
    return this.mirrored ? this.width - x : x;
  }

  /**
   * @param {number} point
   * @returns {number}
   */
  x(point) {
    if (point === OFF)
      return this.upright ? this.halfX(true) : this.#sided(this.width - this.edge - TRAY / 2);
    if (point === BAR) return this.#sided(this.edge + HALF + this.bar / 2);
    const column = point <= 12 ? 12 - point : point - 13;
    return this.#sided(this.edge + (column + 0.5) * CHECKER + (column < 6 ? 0 : this.bar));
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
    return bottom ? this.height - this.shelf - RIM - distance : this.shelf + RIM + distance;
  }

  /** Where checkers that are off lie. */
  trays() {
    if (!this.upright)
      return [{ x: this.x(OFF) - TRAY / 2, y: RIM, width: TRAY, height: this.height - 2 * RIM }];
    return [3, this.height - TRAY].map((y) => ({
      x: this.x(OFF) - HALF / 2,
      y,
      width: HALF,
      height: TRAY - 3,
    }));
  }

  /** @param {number} towards 1 if the player at the bottom owns it, -1 if the other does, and else 0. */
  cube(towards) {
    if (!this.upright) return { x: this.x(OFF), y: this.middle + towards * (this.die / 2 + 34) };
    return {
      x: towards ? this.halfX(false) : this.x(BAR),
      y: this.middle + towards * (this.middle - TRAY / 2 - 1),
    };
  }

  /**
   * The centre of a checker.
   * @param {boolean} near Whether it belongs to the player at the bottom.
   * @param {number} point In its owner's numbering.
   * @param {number} index Counted from the foot of its stack.
   * @param {number} count
   */
  place(near, point, index, count) {
    if (point === OFF && this.upright)
      return { x: this.#sided(this.width - 18 - index * 20), y: this.y(near, -RIM - TRAY / 2 + 2) };
    if (point === OFF)
      return { x: this.x(OFF), y: this.y(near, 9 + index * Math.min(16, (this.reach - 62) / 15)) };
    const spacing = Math.min(CHECKER, (this.reach - CHECKER) / Math.max(1, count - 1));
    if (point === BAR) return { x: this.x(BAR), y: this.middle + (near ? -1 : 1) * (56 + index * spacing) };
    const seen = near ? point : BAR - point;
    return { x: this.x(seen), y: this.y(seen <= 12, CHECKER / 2 + index * spacing) };
  }

  /**
   * The part of the board that stands for a point.
   * @param {number} point
   */
  area(point) {
    if (point === OFF && this.upright) return this.trays()[1];
    const whole = point === BAR || point === OFF;
    const y = whole || point > 12 ? 0 : this.middle;
    return { x: this.x(point) - CHECKER / 2, y, width: CHECKER, height: whole ? this.height : this.middle };
  }

  /**
   * @param {{x: number, y: number}} spot
   * @returns {number | null}
   */
  pointAt({ x, y }) {
    if (x < -CHECKER || x > this.width + CHECKER || y < -CHECKER || y > this.height + CHECKER) return null;
    if (this.upright && y > this.height - TRAY) return OFF;
    const row = Array.from({ length: 12 }, (_, index) => index + (y > this.middle ? 1 : 13));
    return [...row, BAR, ...(this.upright ? [] : [OFF])].reduce((a, b) =>
      Math.abs(this.x(a) - x) <= Math.abs(this.x(b) - x) ? a : b,
    );
  }
}
