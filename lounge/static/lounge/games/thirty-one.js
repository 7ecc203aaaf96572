/** Aunt Barbra's 31: the hands round the table, the deck and the pile, and the last showdown. */

import { html } from "../../live/dom.js";
import { arriving, deck, spot, stack } from "../dealing.js";
import { button, card, cardName, tokens } from "../pieces.js";
import { offer } from "../scene.js";

/** @typedef {import("../scene.js").Scene} Scene */

/** @type {import("../scene.js").Draw} */
export function draw(scene) {
  const prompt = promptOf(scene);
  if (scene.finished) return { felt: [showdown(scene)], controls: [], prompt };
  const seats = scene.seat === null ? scene.others : [scene.seat, ...scene.others];
  const places = html("div", { class: "places barbra-places" }, ...seats.map((seat) => place(scene, seat)));
  const controls = scene.turn !== null && scene.view.hand.length ? [hand(scene), actions(scene)] : [];
  // Below the hand, which then stays under the thumb from one round to the next.
  if (scene.view.showdown) controls.push(showdown(scene));
  return { felt: [places, middle(scene)], controls, prompt };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function place({ view, place: box }, seat) {
  const [held, left] = [view.held[seat], view.tokens[seat]];
  if (!left) return box(seat, "Out");
  const backs = Array.from({ length: held }, () => card(null));
  return box(
    seat,
    html("span", { class: "fan", role: "img", "aria-label": `${held} cards` }, ...backs),
    html("span", { role: "img", "aria-label": `Tokens: ${left}` }, tokens(left, "", "")),
    ...(view.knocker === seat ? [html("strong", { class: "knocked" }, "Knocked")] : []),
  );
}

/** @param {Scene} scene */
function middle(scene) {
  const { view, news } = scene;
  const top = view.pile ? card(view.pile) : stack(0);
  if (news.some(({ discarded }) => discarded === view.pile)) arriving(top);
  const pileLabel = view.pile ? `Pile: ${cardName(view.pile)}` : "Pile: empty";
  const pile = button({ id: "pile", look: "piece", press: offer(scene, "take"), label: pileLabel }, top);
  return html(
    "div",
    { class: "barbra-middle" },
    spot(deck(scene), `${view.turned_over ? "Last deck" : "Deck"}: ${view.deck}`),
    spot(pile, "Pile"),
    html(
      "div",
      { class: "pot" },
      html("b", {}, `Round ${view.round}`),
      "In the pot",
      tokens(view.pot, "token"),
    ),
  );
}

/** @param {Scene} scene */
function hand(scene) {
  const { view, draft } = scene;
  const cards = view.hand.map((/** @type {string} */ code, /** @type {number} */ index) => {
    const press = offer(scene, "discard", { card: code });
    const label = `${press ? "Discard the " : ""}${cardName(code)}`;
    const face = card(code);
    if (index === 3 && !draft.arrived) arriving(face);
    return button({ id: `card-${code}`, look: "piece", key: String(index + 1), press, label }, face);
  });
  draft.arrived = cards.length > 3;
  const worth = html("p", { class: "worth" }, html("b", {}, String(view.score)), " points");
  return html(
    "div",
    { class: "pieces barbra-hand", role: "group", "aria-label": "Your hand" },
    ...cards,
    worth,
  );
}

/** @param {Scene} scene */
function actions(scene) {
  return html(
    "div",
    { class: "pieces" },
    button({ id: "draw", key: "d", look: "primary", press: offer(scene, "draw") }, "Draw"),
    button({ id: "take", key: "t", press: offer(scene, "take") }, "Take"),
    button({ id: "knock", key: "k", press: offer(scene, "knock") }, "Knock"),
  );
}

/** @param {Scene} scene */
function showdown({ view, names, finished }) {
  const { round, hands, scores, payers } = view.showdown;
  const lines = names.flatMap((name, seat) => {
    const paid = payers.includes(seat);
    if (!paid && !hands[seat].length) return [];
    const cards = hands[seat].length ? hands[seat] : [null, null, null];
    const won = finished && view.tokens[seat];
    const fate = paid ? (view.tokens[seat] ? "paid" : "out") : won ? "wins" : "safe";
    return html(
      "li",
      { class: paid ? "paid" : "" },
      html("span", { class: "whose" }, name),
      html("span", { class: "shown" }, ...cards.map(card)),
      html("span", {}, html("b", {}, String(scores[seat] ?? "")), ` ${fate}`),
    );
  });
  const title = finished ? "The final showdown" : `How round ${round} ended`;
  const look = `barbra-showdown${finished ? " final" : ""}`;
  return html("div", { class: look }, html("p", {}, title), html("ul", { "aria-label": title }, ...lines));
}

/** @param {Scene} scene */
function promptOf({ view, turn, seat, names, moves }) {
  if (turn === null) return "";
  const knock =
    view.knocker === null ? "" : `${view.knocker === seat ? "You" : names[view.knocker]} knocked. `;
  if (!moves.length) {
    const out = seat !== null && !view.tokens[seat] ? "You are out. " : "";
    return `${out}${knock}${names[turn]} is ${view.held[turn] > 3 ? "discarding" : "to play"}.`;
  }
  if (moves[0].type === "discard") {
    return `You ${view.taken ? "took" : "drew"} the ${cardName(view.hand[3])}. Choose a card to discard.`;
  }
  const take = `take the ${cardName(view.pile)}`;
  return knock ? `${knock}Last turn: draw, or ${take}.` : `You have ${view.score}. Draw, ${take}, or knock.`;
}
