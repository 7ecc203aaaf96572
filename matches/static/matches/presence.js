/** Whether each player is connected. */

import { find, setText } from "../live/dom.js";

const BLINK = 2000; // A reload, or a quick reconnection, is not worth reporting.

export class Presence {
  #timers = [0, 0];
  #here = [false, false];

  /** @param {(seat: number, connected: boolean) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /**
   * After connecting, whoever is there says so; after losing the socket, nothing is known of the others.
   * @param {boolean} connected
   * @param {number | null} mine
   */
  reset(connected, mine) {
    for (const seat of [0, 1]) {
      clearTimeout(this.#timers[seat]);
      this.#here[seat] = false;
      if (seat === mine) this.#show(seat, connected ? "here" : "away");
      else if (connected) this.set(seat, false);
      else this.#show(seat, "unknown");
    }
  }

  /**
   * @param {number} seat
   * @param {boolean} connected
   */
  set(seat, connected) {
    this.#here[seat] = connected;
    clearTimeout(this.#timers[seat]);
    if (connected) this.#show(seat, "here");
    else this.#timers[seat] = setTimeout(() => this.#show(seat, "away"), BLINK);
  }

  /** @param {number} seat */
  isHere(seat) {
    return this.#here[seat];
  }

  /**
   * @param {number} seat
   * @param {"here" | "away" | "unknown"} state
   */
  #show(seat, state) {
    const badge = find(`.player[data-seat="${seat}"] .presence`);
    const before = badge.dataset.state;
    if (before === "bot") return;
    badge.dataset.state = state;
    setText(find("span", badge), { here: "connected", away: "offline", unknown: "" }[state]);
    if (before !== state && before !== "unknown" && state !== "unknown")
      this.onChange(seat, state === "here");
  }
}
