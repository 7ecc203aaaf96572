/** Tells a signed-in player, on any page, about the matches that are waiting for them. */

import { find, html } from "../live/dom.js";
import { LiveSocket } from "../live/socket.js";

/**
 * @typedef {object} OpenMatch
 * @property {string} url
 * @property {string} status
 * @property {string} opponent
 * @property {string} game
 * @property {string | null} event
 * @property {boolean} challenged
 * @property {boolean} ready
 */

const MOST_SHOWN = 3;
const title = document.title;
let shown = "";

/** @param {OpenMatch} match */
function headline({ status, event, challenged, ready, opponent }) {
  if (status !== "waiting") return "Your match is under way";
  if (ready) return `Waiting for ${opponent}`;
  if (event) return "Your match is ready";
  return challenged ? `${opponent} challenges you` : "Your challenge is open";
}

/** @param {OpenMatch[]} matches */
function show(matches) {
  const onBoard = Boolean(document.querySelector("#match"));
  // Only an event's match may interrupt another game.
  const elsewhere = matches.filter((match) => match.url !== location.pathname && (match.event || !onBoard));
  if (JSON.stringify(elsewhere) === shown) return;
  shown = JSON.stringify(elsewhere);
  const notices = elsewhere.slice(0, onBoard ? 1 : MOST_SHOWN).map((match) => {
    const detail = `${match.event ?? match.game}, against ${match.opponent}`;
    const text = html("span", {}, html("b", {}, headline(match)), " ", html("span", {}, detail));
    return html(
      "div",
      { class: "notice" },
      text,
      html("a", { class: "button", href: match.url }, "Go to the board"),
    );
  });
  find("#notices").replaceChildren(...notices);
  const due = elsewhere.find((match) => !match.ready && (match.event || match.challenged));
  if (!onBoard) document.title = due ? `● ${headline(due)} · ${title}` : title;
}

new LiveSocket("/ws/me/", { onMessage: (message) => message.type === "matches" && show(message.matches) });
