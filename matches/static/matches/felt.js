/** The empty board: frame, points and their numbers. */

import { svg } from "../live/dom.js";
import { CHECKER, HALF, RIM } from "./geometry.js";

/**
 * @param {import("./geometry.js").Geometry} geometry
 * @returns {SVGElement[]}
 */
export function drawFelt(geometry) {
  const { width, height, reach } = geometry;
  const field = { y: geometry.y(false, 0), height: height - 2 * geometry.y(false, 0), rx: 4 };
  const parts = [
    svg("rect", { class: "frame", width, height, rx: 14 }),
    svg("rect", { class: "felt", x: geometry.halfX(true) - HALF / 2, width: HALF, ...field }),
    svg("rect", { class: "felt", x: geometry.halfX(false) - HALF / 2, width: HALF, ...field }),
    ...geometry.trays().map((tray) => svg("rect", { class: "tray", ...tray, rx: 4 })),
  ];
  for (let point = 1; point <= 24; point++) {
    const [x, bottom, spread] = [geometry.x(point), point <= 12, CHECKER / 2 - 1];
    const [foot, tip] = [geometry.y(bottom, 0), geometry.y(bottom, reach - 8)];
    const points = `${x - spread},${foot} ${x + spread},${foot} ${x},${tip}`;
    parts.push(
      svg("polygon", { class: point % 2 ? "point odd" : "point even", points }),
      svg("text", { class: "number", x, y: geometry.y(bottom, -RIM / 2) }, String(point)),
    );
  }
  return parts;
}
