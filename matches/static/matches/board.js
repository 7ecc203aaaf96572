/** The board. It draws the scene that it is given, and knows no rules. */

import { svg } from "../live/dom.js";
import { Checkers } from "./checkers.js";
import { drawCube, drawDice, tumble } from "./dice.js";
import { drawFelt } from "./felt.js";
import { CHECKER, Geometry } from "./geometry.js";
import { OFF } from "./position.js";

/**
 * @typedef {object} Scene
 * @property {import("./types.js").Sides} sides
 * @property {import("./dice.js").Die[]} [dice]
 * @property {(import("./types.js").Cube & {offered?: boolean}) | null} [cube]
 * @property {number[][]} [marks] Each seat's points that the variant singles out.
 * @property {{seat: number, steps: number[][]} | null} [trail] The play that led here.
 * @property {Map<number, string>} [sources] The near player's movable points, each with its spoken label.
 * @property {number | null} [lifted] The one of those whose checker has been picked up.
 * @property {number[]} [targets] Where it can land.
 */

/** Pixels. */
const NARROW = 600;

export class Board {
  /** @type {Scene | null} */
  scene = null;
  #felt = svg("g", { "aria-hidden": "true" });
  #pieces = svg("g", { "aria-hidden": "true" });
  #marks = svg("g", { "aria-hidden": "true", class: "marks" });
  #dice = svg("g", { "aria-hidden": "true", class: "dice" });
  #handles = svg("g");
  #checkers = new Checkers(this.#pieces);

  /**
   * @param {HTMLElement} space The element to fill.
   * @param {number} near The seat at the bottom.
   * @param {boolean} [mirrored] Whether home is on the left.
   */
  constructor(space, near, mirrored = false) {
    this.space = space;
    this.near = near;
    this.geometry = new Geometry(0, mirrored);
    const layers = [this.#felt, this.#pieces, this.#marks, this.#handles, this.#dice];
    this.element = /** @type {SVGSVGElement} */ (
      svg("svg", { class: "board", role: "group", "aria-label": "The board" }, ...layers)
    );
    space.append(this.element);
    this.layOut(mirrored);
    new ResizeObserver(() => this.layOut(this.geometry.mirrored)).observe(space);
  }

  /** @param {boolean} mirrored */
  layOut(mirrored) {
    const { clientWidth, clientHeight } = this.space;
    this.geometry = new Geometry(clientHeight / clientWidth || 0, mirrored, clientWidth < NARROW);
    this.element.classList.toggle("upright", this.geometry.upright);
    this.element.setAttribute("viewBox", `0 0 ${this.geometry.width} ${this.geometry.height}`);
    this.#felt.replaceChildren(...drawFelt(this.geometry));
    if (this.scene) this.show(this.scene, false);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} [glide]
   */
  show(scene, glide = true) {
    const { geometry, near } = this;
    const [before, dice] = [this.scene, scene.dice ?? []];
    this.scene = scene;
    this.#checkers.show(scene.sides, geometry, near, glide && before !== null);
    const cube = scene.cube ? [drawCube(scene.cube, geometry, near)] : [];
    refill(this.#marks, [...this.#drawMarks(scene), ...cube]);
    // Dice that have not changed are left alone: they may still be tumbling.
    if (!glide || JSON.stringify(dice) !== JSON.stringify(before?.dice)) {
      this.#dice.replaceChildren(...drawDice(dice, geometry, near));
    }
    this.#showHandles(scene.sources ?? new Map());
  }

  tumbleDice() {
    tumble(this.#dice);
  }

  /**
   * @param {number} point
   * @param {{x: number, y: number}} spot
   */
  carry(point, spot) {
    this.#checkers.carry(this.near, point, spot);
  }

  /**
   * @param {Scene} scene
   * @returns {SVGElement[]}
   */
  #drawMarks({ sides, marks = [], trail, sources = new Map(), lifted = null, targets = [] }) {
    /** @type {(seat: number, point: number, above: number) => {x: number, y: number}} */
    const top = (seat, point, above) => {
      const count = Math.max(1, sides[seat][point] + above);
      return this.geometry.place(seat === this.near, point, count - 1, count);
    };
    /** @type {(look: string, spot: {x: number, y: number}, r: number) => SVGElement} */
    const circle = (look, { x, y }, r) => svg("circle", { class: look, cx: x, cy: y, r });
    const drawn = [];
    for (const [from, to] of joined(trail?.steps ?? [])) {
      const seat = trail?.seat ?? 0;
      const [start, end] = [top(seat, from, 1), top(seat, to, 0)];
      const d = `M${start.x} ${start.y}L${end.x} ${end.y}`;
      drawn.push(svg("path", { class: "trail casing", d }), svg("path", { class: "trail", d }));
      drawn.push(circle("trail-start", start, 8));
      if (sides[seat][to] <= 5) drawn.push(circle("trail-end", end, 8)); // A taller stack shows its count there.
    }
    marks.forEach((points, seat) => {
      for (const point of points) {
        const { x, y } = this.geometry.place(seat === this.near, point, 0, 1);
        drawn.push(svg("path", { class: `mark seat-${seat}`, d: `M${x} ${y - 13}l13 13-13 13-13-13z` }));
      }
    });
    for (const point of lifted === null ? sources.keys() : [lifted]) {
      const look = `source seat-${this.near}${lifted === null ? "" : " lifted"}`;
      drawn.push(circle(look, top(this.near, point, 0), CHECKER / 2 - 8));
    }
    for (const point of new Set(targets)) {
      drawn.push(circle("target", top(this.near, point, point === OFF ? 2 : 1), 15));
    }
    return drawn;
  }

  /**
   * One button for each movable point, for keyboards and screen readers.
   * @param {Map<number, string>} sources
   */
  #showHandles(sources) {
    const focused = /** @type {SVGElement | null} */ (this.#handles.querySelector(":focus"));
    const handles = Array.from(sources, ([point, label]) => {
      const button = {
        class: "handle",
        role: "button",
        tabindex: 0,
        "aria-label": label,
        "data-point": point,
      };
      return svg("rect", { ...this.geometry.area(point), ...button, rx: 8 });
    });
    if (refill(this.#handles, handles) && focused)
      (handles.find((each) => each.dataset.point === focused.dataset.point) ?? handles[0])?.focus();
  }
}

/**
 * What is drawn already is left alone, since a finger or a screen reader may be on it.
 * @param {Element} layer
 * @param {Element[]} drawn
 * @returns {boolean} Whether anything changed.
 */
function refill(layer, drawn) {
  const { children } = layer;
  const same = drawn.length === children.length && drawn.every((each, n) => each.isEqualNode(children[n]));
  if (!same) layer.replaceChildren(...drawn);
  return !same;
}

/**
 * @param {number[][]} steps
 * @returns {number[][]} Where each checker began and ended, however many steps it took.
 */
function joined(steps) {
  /** @type {number[][]} */
  const journeys = [];
  for (const [from, to] of steps) {
    const begun = journeys.find(([, end]) => end === from);
    if (begun) begun[1] = to;
    else journeys.push([from, to]);
  }
  return journeys;
}
