/** The board page. */

import { find, pageData } from "../live/dom.js";
import { preferences } from "../live/preferences.js";
import { callAttention } from "./attention.js";
import { watchExtras } from "./extras.js";
import { watchKeys } from "./keys.js";
import { openDrawer, setUpPanel } from "./panel.js";
import { Replay } from "./replay.js";
import { Table } from "./table.js";

const setup = pageData("setup");
const table = new Table(setup);
const turnBoard = () => table.stage.board.layOut(preferences.home_on_left);

turnBoard();
setUpPanel(turnBoard);
watchKeys(table);
callAttention(table);
watchExtras(table, new Replay(table));
if (document.querySelector("#ask-hint")) import("./hint.js").then(({ offerHints }) => offerHints(table));
find("#read-position").addEventListener("click", () => table.stage.readPosition());
// On a small screen the drawer hides the board, and with it what became of a typed play.
find("#typed").addEventListener("blur", () => table.mover.draft || openDrawer(false));

// Accepting, or sending a challenge, means being ready. It is said from here, with this browser's own seed.
if (location.hash === "#ready") {
  history.replaceState(null, "", location.pathname);
  const fromThisSite = document.referrer.startsWith(`${location.origin}/`);
  if (fromThisSite && setup.seat !== null && table.snapshot.status === "waiting") table.controls.ready();
}
