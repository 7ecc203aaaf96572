/** The thirty checkers. Each keeps its element, so that any change of position can be seen as a glide. */

import { animate, svg } from "../live/dom.js";
import { CHECKER } from "./geometry.js";
import { BAR, OFF } from "./position.js";

/** @import {Sides} from "./types.js" */
/** @import {Geometry} from "./geometry.js" */

export const GLIDE = 240;

export class Checkers {
  /** @type {SVGElement[][][]} By seat, point and height. */
  #stacks;

  /** @param {SVGElement} layer */
  constructor(layer) {
    this.layer = layer;
    this.#stacks = [0, 1].map((seat) =>
      Array.from({ length: BAR + 1 }, (_, point) =>
        Array.from({ length: point === OFF ? 15 : 0 }, () => draw(seat)),
      ),
    );
    layer.append(...this.#stacks.flat(2));
  }

  /**
   * @param {Sides} sides
   * @param {Geometry} geometry
   * @param {number} near The seat at the bottom.
   * @param {boolean} glide
   */
  show(sides, geometry, near, glide) {
    this.#stacks.forEach((stacks, seat) => {
      const lifted = stacks.flatMap((stack, point) => stack.splice(sides[seat][point]));
      stacks.forEach((stack, point) => {
        const landing = lifted.splice(0, sides[seat][point] - stack.length);
        stack.push(...landing);
        this.layer.append(...landing);
        stack.forEach((checker, index) => {
          checker.dataset.point = String(point);
          checker.classList.toggle("off", point === OFF);
          const counted = index === stack.length - 1 && stack.length > 5 && point !== OFF;
          /** @type {Element} */ (checker.lastChild).textContent = counted ? String(stack.length) : "";
          put(checker, geometry.place(seat === near, point, index, stack.length), glide);
        });
      });
    });
  }

  /**
   * Hold the top checker of a point under the pointer, until the next `show`.
   * @param {number} seat
   * @param {number} point
   * @param {{x: number, y: number}} spot
   */
  carry(seat, point, spot) {
    const checker = this.#stacks[seat][point].at(-1);
    if (!checker) return;
    if (this.layer.lastChild !== checker) this.layer.append(checker);
    put(checker, spot, false);
  }
}

/** @param {number} seat */
function draw(seat) {
  return svg(
    "g",
    { class: `checker seat-${seat}`, "data-seat": seat },
    svg("circle", { class: "disc", r: CHECKER / 2 - 0.8 }),
    svg("circle", { class: "groove", r: CHECKER / 2 - 11 }),
    svg("rect", { class: "edge", x: -23, y: -6, width: 46, height: 12, rx: 4 }),
    svg("text"),
  );
}

/**
 * @param {SVGElement} checker
 * @param {{x: number, y: number}} spot
 * @param {boolean} glide
 */
function put(checker, { x, y }, glide) {
  const [from, to] = [checker.style.transform, `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`];
  checker.style.transform = to;
  if (glide && from && from !== checker.style.transform) {
    animate(checker, { transform: [from, to] }, GLIDE, "cubic-bezier(.2,.7,.3,1)");
  }
}
