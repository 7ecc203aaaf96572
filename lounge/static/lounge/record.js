/** The running account, and the score sheet. */

import { appendLines, find, html } from "../live/dom.js";

const MOST_LINES = 300;

/**
 * @param {import("./scene.js").News[]} news
 * @param {boolean} afresh
 */
export function tell(news, afresh) {
  const account = find("#account");
  // A screen reader would read the old lines out again.
  account.setAttribute("aria-live", afresh ? "off" : "polite");
  if (afresh) account.replaceChildren();
  appendLines(account, ...news.map(({ text }) => html("p", {}, text)));
  while (account.children.length > MOST_LINES) account.firstChild.remove();
  find("#latest").textContent = account.lastChild?.textContent ?? "";
}

/**
 * A line for each player, the latest figures first: however many play, how things stand is in sight.
 * @param {{sheet: {label: string, cells: (number | string)[]}[], seats: {name: string}[]}} table
 */
export function drawSheet({ sheet, seats }) {
  const columns = [...sheet].reverse();
  const labels = columns.map(({ label }) => html("th", { scope: "col" }, label));
  const rows = seats.map(({ name }, seat) => {
    const cells = columns.map(({ cells }) => html("td", {}, cells[seat].toLocaleString()));
    return html("tr", {}, html("th", { scope: "row" }, html("bdi", {}, name)), ...cells);
  });
  const head = html("thead", {}, html("tr", {}, html("td"), ...labels));
  find("#scores").hidden = !sheet.length;
  find("#sheet").replaceChildren(html("table", {}, head, html("tbody", {}, ...rows)));
}
