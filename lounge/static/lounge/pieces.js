/** Cards, dice, tokens and buttons, for every game's drawing. */

import { animate, html, svg } from "../live/dom.js";
import { dieFace } from "../live/pips.js";

/** @type {Record<string, [sign: string, name: string]>} */
const SUITS = { S: ["♠", "spades"], H: ["♥", "hearts"], D: ["♦", "diamonds"], C: ["♣", "clubs"] };
/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** @param {string} code Such as "TH". */
export function cardName([rank, suit]) {
  return rank === "*" ? "joker" : `${RANKS[rank] ?? rank} of ${SUITS[suit][1]}`;
}

/**
 * It is three em wide, so the font size of what holds it sets its size.
 * @param {string | null} code Null for a card that lies face down.
 */
export function card(code) {
  if (!code) return html("span", { class: "playing-card back", role: "img", "aria-label": "face-down card" });
  const [rank, suit] = code;
  const sign = rank === "*" ? "★" : `${SUITS[suit][0]}\ufe0e`;
  const corner = html("b", {}, { T: "10", "*": "Joker" }[rank] ?? rank);
  const look = `playing-card${"HDR".includes(suit) ? " red" : ""}${rank === "*" ? " joker" : ""}`;
  return html(
    "span",
    { class: look, role: "img", "aria-label": cardName(code) },
    corner,
    html("i", {}, sign),
  );
}

/**
 * It is three em wide.
 * @param {number} value
 * @param {boolean} [thrown] Whether it tumbles in.
 */
export function die(value, thrown = false) {
  const attributes = { class: "table-die", viewBox: "-52 -52 104 104", role: "img", "aria-label": value };
  const drawn = svg("svg", attributes, dieFace(value));
  if (thrown) {
    const from = `translateY(-1.5em) rotate(${value % 2 ? 250 : -290}deg) scale(.5)`;
    animate(drawn, { transform: [from, "none"], opacity: [0, 1, 1] }, 420);
  }
  return drawn;
}

/**
 * @param {number} count
 * @param {string} one Such as "penny".
 * @param {string} [many]
 */
export function tokens(count, one, many = `${one}s`) {
  const coins = Array.from({ length: Math.min(count, 4) }, () => html("i"));
  return html("span", { class: "tokens" }, ...coins, ` ${count} ${count === 1 ? one : many}`);
}

/**
 * @param {object} how
 * @param {string} how.id Unique in the scene. The focus stays with it when the scene is drawn again.
 * @param {(() => void) | undefined} how.press Without it, the button is disabled.
 * @param {string} [how.key] One character that presses it from the keyboard.
 * @param {string} [how.look] "primary", or "piece" for a card, die or tile that is itself the button.
 * @param {boolean} [how.picked] For one that toggles.
 * @param {string} [how.label] If its children don't say what it does.
 * @param {(Node | string)[]} children
 */
export function button({ id, press, key, look = "", picked, label }, ...children) {
  const made = html("button", { type: "button", class: look, "data-id": id }, ...children);
  if (label) made.setAttribute("aria-label", label);
  if (picked !== undefined) made.setAttribute("aria-pressed", String(picked));
  if (!press) made.setAttribute("disabled", "");
  else made.addEventListener("click", press);
  if (key && press) {
    made.setAttribute("aria-keyshortcuts", key.toUpperCase());
    made.append(html("kbd", { "aria-hidden": "true" }, key.toUpperCase()));
  }
  return made;
}
