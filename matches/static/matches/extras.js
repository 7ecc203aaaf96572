/** The Dice and Export tabs, whose scripts are fetched only once they are needed. */

import { find } from "../live/dom.js";

/**
 * @param {import("./table.js").Table} table
 * @param {import("./replay.js").Replay} replay
 */
export function watchExtras(table, replay) {
  /** @param {string} name */
  const isOpen = (name) => !find(`[data-pane="${name}"]`).hidden;
  async function prove() {
    if (table.snapshot.secret || isOpen("dice")) (await import("./proof.js")).showProof(table);
  }
  async function identify() {
    if (!isOpen("export")) return;
    (await import("./copying.js")).showIds(table.snapshot.id, replay.seq ?? table.snapshot.seq);
  }
  table.addEventListener("shown", prove);
  find('[data-tab="dice"]').addEventListener("click", prove);
  table.addEventListener("shown", identify);
  replay.addEventListener("stepped", identify);
  find('[data-tab="export"]').addEventListener("click", identify);
}
