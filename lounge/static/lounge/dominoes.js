/** Dominoes, with a colour for each number up to 12. */

import { html, svg } from "../live/dom.js";

const COLOURS = [
  "#4a4a4a",
  "#0a78a3",
  "#1e8230",
  "#d21f26",
  "#7a4419",
  "#1b3fc4",
  "#946600",
  "#9328b8",
  "#00726b",
  "#34206e",
  "#c44d06",
  "#961244",
  "#33383d",
];

/** For each number, its rows of pips from the top; a row gives their columns, from 0 to 2. */
const ROWS = [
  [],
  ["1"],
  ["2", "0"],
  ["2", "1", "0"],
  ["02", "02"],
  ["02", "1", "02"],
  ["02", "02", "02"],
  ["02", "012", "02"],
  ["012", "02", "012"],
  ["012", "012", "012"],
  ["012", "02", "02", "012"],
  ["012", "02", "012", "012"],
  ["012", "012", "012", "012"],
];

/** @param {number} number */
function pips(number) {
  const rows = ROWS[number];
  const spread = [0, 0, 50, 28, 22][rows.length];
  const across = number === 2 || number === 4 || number === 6 ? 24 : 28;
  return rows.flatMap((columns, row) =>
    [...columns].map((column) =>
      svg("circle", {
        cx: (Number(column) - 1) * across,
        cy: (row - (rows.length - 1) / 2) * spread,
        r: rows.length > 3 ? 9 : 10.5,
      }),
    ),
  );
}

/**
 * @param {number} number
 * @param {string} transform
 * @param {boolean} numerals
 */
function half(number, transform, numerals) {
  const numeral = () =>
    svg("text", { y: 25, "font-size": 70, "font-weight": 700, "text-anchor": "middle" }, String(number));
  return svg("g", { transform, fill: COLOURS[number] }, ...(numerals ? [numeral()] : pips(number)));
}

/**
 * Each half is one em square, so the font size of what holds it sets its size.
 * @param {number[]} tile From the left, or from the top.
 * @param {{upright?: boolean, numerals?: boolean}} [how]
 */
export function domino([first, second], { upright = false, numerals = false } = {}) {
  const [width, height] = upright ? [100, 200] : [200, 100];
  const turn = upright || numerals ? "" : " rotate(90)";
  return svg(
    "svg",
    {
      class: "domino",
      width: `${width / 100}em`,
      height: `${height / 100}em`,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": `${first}-${second}`,
    },
    svg("rect", { width, height, rx: 13, fill: "#fffaec", stroke: "#cfc4a6", "stroke-width": 3 }),
    svg("path", { d: upright ? "M10 100H90" : "M100 10V90", stroke: "#9c9074", "stroke-width": 3 }),
    half(first, `translate(50 50)${turn}`, numerals),
    half(second, `translate(${width - 50} ${height - 50})${turn}`, numerals),
  );
}

/**
 * A number in the colour of its pips.
 * @param {number} number
 */
export function swatch(number) {
  const made = html("span", { class: "swatch" }, String(number));
  made.style.setProperty("--pips", COLOURS[number]);
  return made;
}
