/** The board page. */

import { find, pageData } from "../live/dom.js";
import { preferences } from "../live/preferences.js";
import { callAttention } from "./attention.js";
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
new Replay(table);
find("#read-position").addEventListener("click", () => table.stage.readPosition());
find("#typed").addEventListener("keyup", (/** @type {KeyboardEvent} */ event) => {
  // On a small screen the drawer hides the board, and with it what became of the typed play.
  if (event.key === "Enter" && !table.mover.draft) openDrawer(false);
});

// Accepting, or sending a challenge, means being ready. It is said from here, with this browser's own seed.
const meant = sessionStorage.getItem("ready");
sessionStorage.removeItem("ready");
const fresh = Date.now() - Number(meant) < 30_000;
if (fresh && setup.challenge && setup.seat !== null && table.snapshot.phase === "ready")
  table.controls.ready();
