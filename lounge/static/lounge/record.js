/** The running account, and the score sheet. */

import { find, html } from "../live/dom.js";

const MOST_LINES = 300;

/**
 * @param {import("./scene.js").News[]} news
 * @param {boolean} afresh
 */
export function tell(news, afresh) {
  const account = find("#account");
  const atFoot = afresh || account.scrollHeight - account.scrollTop - account.clientHeight < 40;
  // A screen reader would read the old lines out again.
  account.setAttribute("aria-live", afresh ? "off" : "polite");
  if (afresh) account.replaceChildren();
  account.append(...news.map(({ text }) => html("p", {}, text)));
  while (account.children.length > MOST_LINES) account.firstChild.remove();
  find("#latest").textContent = account.lastChild?.textContent ?? "";
  if (atFoot) account.scrollTop = account.scrollHeight;
}

/** @param {{sheet: {label: string, cells: (number | string)[]}[], seats: {name: string}[]}} table */
export function drawSheet({ sheet, seats }) {
  const names = seats.map(({ name }) => html("th", { scope: "col" }, html("bdi", {}, name)));
  const rows = sheet.map(({ label, cells }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      ...cells.map((cell) => html("td", {}, cell.toLocaleString())),
    ),
  );
  const holder = find("#sheet");
  const atFoot = holder.scrollHeight - holder.scrollTop - holder.clientHeight < 40;
  find("#scores").hidden = !sheet.length;
  holder.replaceChildren(
    html("table", {}, html("thead", {}, html("tr", {}, html("td"), ...names)), html("tbody", {}, ...rows)),
  );
  if (atFoot) holder.scrollTop = holder.scrollHeight;
}
