/** The buttons: which are offered, and what each does. */

import { find, html } from "../live/dom.js";
import { randomHex } from "../live/socket.js";
import { loses, mustLose } from "./draft.js";
import { writeSteps } from "./position.js";
import { ask, GUARD } from "./question.js";
import { points } from "./words.js";

/** @import {Setup, Snapshot} from "./types.js" */

/** @type {Record<string, string[]>} */
const BY_PHASE = {
  roll: ["roll", "double"],
  double: ["take", "drop"],
  play: ["undo", "confirm"],
  resign: ["accept", "refuse"],
};

export class Controls {
  /** @type {HTMLButtonElement[]} */
  #buttons = Array.from(document.querySelectorAll("#buttons [data-do]"));
  #offered = "";
  #guarded = false;
  #timer = 0;

  /**
   * @param {Setup} setup
   * @param {import("./mover.js").Mover} mover
   * @param {(action: object) => void} send
   */
  constructor(setup, mover, send) {
    this.setup = setup;
    this.snapshot = setup.snapshot;
    this.mover = mover;
    this.send = send;
    find("#match").addEventListener("click", (/** @type {any} */ event) => {
      const { do: name, variant } = event.target.closest("[data-do]")?.dataset ?? {};
      if (name) this.#press(name, variant);
    });
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} busy Whether an action is on its way, or the last one is still being shown.
   */
  show(snapshot, busy) {
    this.snapshot = snapshot;
    const { seat, challenge } = this.setup;
    const mine = seat !== null && snapshot.turn === seat && !busy;
    let names = mine ? (BY_PHASE[snapshot.phase ?? ""] ?? []) : [];
    if (snapshot.phase === "ready" && seat !== null && !busy) {
      names = [...(snapshot.seeds[seat] ? [] : ["ready"]), ...(challenge ? ["decline"] : [])];
    }
    const choices = mine ? snapshot.choices : [];
    const offered = String([names, choices]);
    const focused = document.activeElement;
    for (const button of this.#buttons) button.hidden = !names.includes(button.dataset.do ?? "");
    if (offered !== this.#offered) this.#offer(offered, choices);
    this.#enable();
    find("#after").hidden = !snapshot.result || busy;
    find("#resign").hidden = seat === null || Boolean(snapshot.result);
    // Never onto another button: a second Enter would press it.
    if (focused instanceof HTMLButtonElement && (focused.hidden || !focused.isConnected))
      find("#prompt").focus();
  }

  ready() {
    this.send({ type: "ready", seed: randomHex() });
  }

  async confirm() {
    const { draft } = this.mover;
    const play = draft?.play();
    if (!draft || !play) return;
    if (loses(play, this.snapshot) && !mustLose(this.snapshot)) {
      const text = `${writeSteps(draft.steps)} loses the game, and you have a play that doesn't.`;
      if (!(await ask(text, [["Play it and lose", true]]))) return;
    }
    this.send({ type: "play", play: writeSteps(draft.steps) });
  }

  /**
   * @param {string} offered
   * @param {string[]} choices
   */
  #offer(offered, choices) {
    this.#offered = offered;
    const menu = choices.map((slug) => {
      const { name, summary } = this.setup.variants[slug];
      return html(
        "button",
        { "data-do": "choose", "data-variant": slug },
        html("b", {}, name),
        html("small", {}, summary),
      );
    });
    find("#choices").replaceChildren(...menu);
    find("#choices").hidden = !menu.length;
    this.#guarded = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#guarded = false;
      this.#enable();
    }, GUARD);
  }

  #enable() {
    const { draft } = this.mover;
    for (const button of [...this.#buttons, ...find("#choices").children]) {
      const usable = { undo: Boolean(draft?.steps.length), confirm: Boolean(draft?.play()) };
      button.disabled = !(usable[/** @type {keyof typeof usable} */ (button.dataset.do)] ?? !this.#guarded);
    }
  }

  /**
   * @param {string} name
   * @param {string} variant
   */
  async #press(name, variant) {
    const stake = this.snapshot.cube?.value ?? 1;
    if (name === "undo") this.mover.undo();
    else if (name === "confirm") this.confirm();
    else if (name === "ready") this.ready();
    else if (name === "choose") this.send({ type: "choose", variant });
    else if (name === "resign") this.#resign(stake);
    else if (name !== "drop" || (await ask(`Drop, and lose ${points(stake)}?`, [["Drop", true]])))
      this.send({ type: name });
  }

  /** @param {number} stake */
  async #resign(stake) {
    const { turn, resignations } = this.snapshot;
    const kinds = ["", "this game", "a gammon", "a backgammon"];
    const offers = turn === this.setup.seat ? resignations : [];
    /** @type {[string, object][]} */
    const answers = offers.map((worth) => [
      `Resign ${kinds[worth]} (${points(worth * stake)})`,
      { type: "resign", points: worth },
    ]);
    const text = offers.length
      ? "What do you want to resign?"
      : "A single game can be resigned only on your turn.";
    const action = await ask(text, [...answers, ["Resign the whole match", { type: "resign-match" }]]);
    if (action) this.send(action);
  }
}
