/** Poker Dice: the pot and the latest roll in the middle, and each hand at its seat. */

import { html } from "../../live/dom.js";
import { handful, picked, tray } from "../picking.js";
import { button, tokens } from "../pieces.js";
import { offer } from "../scene.js";

/** @typedef {import("../scene.js").Scene} Scene */

/** @type {import("../scene.js").Draw} */
export function draw(scene) {
  const chosen = picked(scene);
  const places = scene.names.map((_, seat) => place(scene, seat));
  return {
    felt: [html("div", { class: "places dice-places" }, ...places), middle(scene, chosen)],
    controls: controls(scene, chosen),
    prompt: prompt(scene),
  };
}

/**
 * A hand from the last showdown stays, faded, until its player rolls again.
 * @param {Scene} scene
 * @param {number} seat
 */
function place(scene, seat) {
  const { hands, showdown, playing, leaders, chips } = scene.view;
  const hand = hands[seat] ?? showdown?.hands[seat];
  const live = Boolean(hands[seat]) && playing.includes(seat);
  // The kind of hand is enough beside its dice, and fits on a line.
  let note = hands[seat]?.name.split(",")[0] ?? "yet to roll";
  if (!playing.includes(seat)) note = hands[seat] || chips[seat] ? "dropped out" : "out of chips";
  const dice = html("div", { class: `poker-hand${live ? "" : " past"}` }, hand ? handful(hand.dice) : "");
  if (!live) dice.setAttribute("aria-hidden", "true");
  const said = leaders.includes(seat) ? html("b", { class: "poker-best" }, `Best: ${note}`) : note;
  const stack = { class: "poker-chips", role: "img", "aria-label": `Chips: ${chips[seat]}` };
  return scene.place(
    seat,
    html("span", stack, tokens(chips[seat], "", "")),
    dice,
    html("small", { class: "poker-note" }, said),
  );
}

/**
 * @param {Scene} scene
 * @param {number[]} chosen
 */
function middle(scene, chosen) {
  const { latest, number, pot } = scene.view;
  const stake = scene.turn === null ? [] : [`Pot ${number} of ${scene.options.pots} `, tokens(pot, "chip")];
  if (scene.options.wild) stake.push(html("small", { class: "poker-best" }, `${scene.options.wild}s wild`));
  return html(
    "div",
    { class: "dice-middle" },
    html("p", { class: "poker-pot" }, ...stake),
    tray(scene, latest?.hand.dice ?? [], chosen),
    html("p", {}, latest ? `${scene.names[latest.seat]}: ${latest.hand.name}` : ""),
    html("p", { class: "poker-result" }, result(scene)),
  );
}

/** @param {Scene} scene */
function result({ view: { showdown }, names }) {
  if (!showdown) return "";
  const [first, ...tied] = showdown.best;
  const hand = showdown.hands[first].name;
  if (!tied.length) return `Last pot: ${names[first]} won ${showdown.pot} with ${hand}.`;
  const who = new Intl.ListFormat("en").format(
    showdown.best.map((/** @type {number} */ seat) => names[seat]),
  );
  return `${who} tied with ${hand}, so this pot is being played again.`;
}

/**
 * @param {Scene} scene
 * @param {number[]} chosen
 */
function controls(scene, chosen) {
  if (!scene.moves.length) return [];
  const roll = offer(scene, "roll");
  if (roll) return [button({ id: "roll", key: "r", look: "primary", press: roll }, "Roll")];
  const again = offer(scene, "reroll", { dice: chosen });
  return [
    button(
      { id: "reroll", key: "r", look: again ? "primary" : "", press: again },
      again ? `Roll ${chosen.length} again` : "Roll again",
    ),
    button({ id: "stand", key: "s", look: again ? "" : "primary", press: offer(scene, "stand") }, "Stand"),
    button({ id: "drop", key: "d", press: offer(scene, "drop") }, "Drop out"),
  ];
}

/** @param {Scene} scene */
function prompt({ view, moves, names, seat, turn, options }) {
  if (turn === null) return "";
  const wild = options.wild ? ` ${options.wild}s are wild.` : "";
  const best = view.leaders.length ? ` To beat: ${view.hands[view.leaders[0]].name}.` : "";
  if (seat === null || !moves.length)
    return `${names[turn]} is ${view.hands[turn] ? "deciding" : "to roll"}.${best}`;
  if (!view.hands[seat]) return `Roll the dice.${best}${wild}`;
  const again = moves.some((move) => move.dice)
    ? "Stand, or pick dice to roll for a chip."
    : "You have no chip for another roll.";
  return again + best + wild;
}
