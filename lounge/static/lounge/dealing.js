/** The deck, and cards that come off it, for the card games. */

import { animate, html } from "../live/dom.js";
import { button, card } from "./pieces.js";
import { offer } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene Whose view counts the `deck`. Pressing it makes the move "draw". */
export function deck(scene) {
  const count = scene.view.deck;
  const label = `Deck: ${count} left`;
  return button({ id: "deck", look: "piece", press: offer(scene, "draw"), label }, stack(count));
}

/** @param {number} count Of cards that lie face down. With none, it is their outline on the felt. */
export function stack(count) {
  const drawn = count ? card(null) : html("span", { class: "playing-card gap", role: "img" });
  drawn.classList.toggle("stacked", count > 1);
  drawn.setAttribute("aria-label", `${count} face down`);
  return drawn;
}

/** @param {Element} face A card that has just been turned up. */
export function arriving(face) {
  const from = "translate(-1.5em, -.5em) rotateY(80deg)";
  animate(face, { transform: [from, "none"] }, 260);
}

/**
 * @param {Node} cards
 * @param {string} caption
 */
export function spot(cards, caption) {
  return html("div", { class: "spot" }, cards, html("small", {}, caption));
}
