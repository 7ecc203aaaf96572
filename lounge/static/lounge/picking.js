/** Dice on the table, and the picking of some for a move. A move's `dice` are places in the roll. */

import { html } from "../live/dom.js";
import { button, die } from "./pieces.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * The places of the dice that are picked now, in rising order.
 * @param {Scene} scene
 * @param {number[]} [suggested] Those that are picked until the player chooses.
 * @returns {number[]}
 */
export function picked({ draft, moves, view }, suggested = []) {
  // A turn that times out changes the dice, and leaves the draft as it was.
  const about = JSON.stringify(view);
  if (draft.about !== about) Object.assign(draft, { about, dice: moves.length ? suggested : [] });
  return draft.dice;
}

/**
 * The latest roll. Those that have just been thrown tumble in; those that some move names can be picked.
 * @param {Scene} scene
 * @param {number[]} faces
 * @param {number[]} chosen From `picked`.
 */
export function tray(scene, faces, chosen) {
  const thrown = scene.news.flatMap((news) => news.thrown ?? []);
  const open = scene.moves.flatMap((move) => move.dice ?? []);
  const dice = faces.map((face, at) => {
    const drawn = die(face, thrown.includes(at));
    if (!open.length) return drawn;
    const toggle = () => {
      scene.draft.dice = [...faces.keys()].filter((each) => chosen.includes(each) !== (each === at));
      scene.redraw();
    };
    const how = {
      id: `die-${at}`,
      key: String(at + 1),
      look: "piece",
      label: `Die ${at + 1}, showing ${face}`,
    };
    return button(
      { ...how, picked: chosen.includes(at), press: open.includes(at) ? toggle : undefined },
      drawn,
    );
  });
  return html("div", { class: "pieces dice-tray" }, ...dice);
}

/**
 * Small dice, which a screen reader hears as one.
 * @param {number[]} faces
 */
export function handful(faces) {
  const attributes = { class: "handful", role: "img", "aria-label": faces.join(", ") };
  return html("span", attributes, ...faces.map((face) => die(face)));
}
