/** Tells a signed-in player, on any page, about the matches that are waiting for them. */

import { find, html } from "../live/dom.js";
import { LiveSocket } from "../live/socket.js";
import { sound } from "../live/sounds.js";

/**
 * @typedef {object} OpenMatch
 * @property {string} url
 * @property {string} status
 * @property {string} opponent
 * @property {string} game
 * @property {string | null} event
 * @property {boolean} challenged
 * @property {boolean} ready
 * @property {boolean} awaited
 * @property {boolean} timed
 */

const MOST_SHOWN = 2;
const title = document.title;
/** @type {string[] | null} Null until the first message, whose news is not new. */
let shown = null;

/**
 * @param {OpenMatch} match
 * @returns {string} Nothing for a match that can wait: the home page lists those.
 */
function headline({ status, event, challenged, ready, awaited, timed, opponent }) {
  if (status !== "waiting") return event || timed ? "Your match is under way." : "";
  if (event) return ready ? `Waiting for ${opponent}.` : "Your match is ready.";
  if (challenged && !ready) return `${opponent} challenges you.`;
  return awaited ? `${opponent} has accepted.` : "";
}

/** @param {OpenMatch[]} matches */
function show(matches) {
  const elsewhere = matches.filter((match) => match.url !== location.pathname && headline(match));
  const headlines = elsewhere.map((match) => match.url + headline(match));
  if (String(headlines) === String(shown ?? [])) {
    shown = headlines;
    return;
  }
  const notices = elsewhere.slice(0, MOST_SHOWN).map((match) => {
    const detail = match.event ? `${match.event}, against ${match.opponent}` : match.game;
    const text = html("span", {}, html("b", {}, headline(match)), " ", detail);
    // A challenge whose clock is running is as urgent as an event's match.
    const look = match.event || match.status !== "waiting" ? "notice" : "notice casual";
    return html(
      "div",
      { class: look },
      text,
      html("a", { class: "button", href: match.url }, "Go to the board"),
    );
  });
  find("#notices").replaceChildren(...notices);
  if (shown && notices.some((notice, index) => notice.offsetParent && !shown?.includes(headlines[index])))
    sound("turn");
  shown = headlines;
  const due = elsewhere.find((match) => !match.ready);
  if (!document.querySelector("#match")) document.title = due ? `● ${headline(due)} ${title}` : title;
}

new LiveSocket("/ws/me/", { onMessage: (message) => message.type === "matches" && show(message.matches) });
