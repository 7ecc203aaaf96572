/** The match in sentences, for the eye and for screen readers. */

import { mustLose } from "./draft.js";
import { BAR, OFF, pips } from "./position.js";

/** @import {Entry, Setup, Sides, Snapshot} from "./types.js" */

/** @param {number} count */
export function points(count) {
  return `${count} point${count === 1 ? "" : "s"}`;
}

/** @param {Entry} entry That ended a game. */
function excuse({ forced, seat, result }) {
  return forced && seat !== result.winner ? " The play was forced." : "";
}

export class Words {
  /** @param {Setup} setup */
  constructor({ seat, snapshot, variants }) {
    this.seat = seat;
    this.names = snapshot.names;
    this.variants = variants;
  }

  /** @param {number} seat */
  who(seat) {
    return seat === this.seat ? "You" : this.names[seat];
  }

  /** @param {string} text From the log, which says {0} and {1} for the players. */
  named(text) {
    return text.replace(/\{([01])\}/g, (_, seat) => this.names[seat]);
  }

  /** @param {string} slug */
  game(slug) {
    return this.variants[slug]?.name ?? slug;
  }

  /**
   * @param {Entry} entry
   * @returns {string} What was done, or nothing where the verdict says it all.
   */
  deed(entry) {
    const who = this.who(entry.seat);
    switch (entry.type) {
      case "roll":
        return this.#roll(entry);
      case "play":
        if (!entry.play) return `${who} could not move.`;
        return `${who} ${entry.forced && entry.result?.winner === 1 - entry.seat ? "had to play" : "played"} ${entry.play}.`;
      case "choose":
        return `${who} chose ${this.game(entry.variant)}.`;
      case "double":
        return `${who} doubled to ${entry.value}.`;
      case "take":
        return `${who} took the cube.`;
      case "resign":
        return entry.result ? "" : `${who} offered to resign for ${points(entry.points)}.`;
      case "refuse":
        return `${who} refused the resignation.`;
      default:
        return "";
    }
  }

  /** @param {Entry} entry */
  #roll({ dice, opening, mover }) {
    const roll = [...dice].sort().reverse().join("-");
    if (!opening) return `${this.who(mover)} rolled ${roll}.`;
    return mover === null
      ? `Both threw ${dice[0]}, and throw again.`
      : `${this.who(mover)} won the opening roll: ${roll}.`;
  }

  /** @param {Entry} entry That ended a game. */
  verdict(entry) {
    const { result, why } = entry;
    const prize = result.wins === "match" ? "the match" : points(result.points);
    return `${this.names[result.winner]} wins ${prize}: ${this.named(why)}.${excuse(entry)}`;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Entry | undefined} last
   */
  ending({ ending }, last) {
    return ending && last?.result ? ending + excuse(last) : ending;
  }

  /** @param {Snapshot} snapshot */
  prompt(snapshot) {
    const { phase, turn, cube, offer, seeds } = snapshot;
    if (snapshot.ending) return snapshot.ending;
    if (turn === null) {
      const awaited = [0, 1].filter((seat) => !seeds[seat]);
      if (this.seat !== null && awaited.includes(this.seat)) return "Ready to play?";
      return `Waiting for ${awaited.map((seat) => this.names[seat]).join(" and ")}.`;
    }
    const [name, other, stake] = [this.names[turn], this.names[1 - turn], cube?.value ?? 1];
    const lines = {
      roll: ["Roll, or double.", `${name} to roll.`],
      double: [`${other} doubles to ${stake * 2}. Take or drop?`, `${name} to take or drop.`],
      choose: ["Choose the new rules for you both.", `${name} is choosing new rules.`],
      play: [this.#yourMove(snapshot), `${name} to move.`],
      resign: [
        `${other} offers to resign for ${points((offer?.points ?? 1) * stake)}.`,
        `${name} to accept or refuse.`,
      ],
    };
    return lines[/** @type {keyof typeof lines} */ (phase)]?.[turn === this.seat ? 0 : 1] ?? "";
  }

  /** @param {Snapshot} snapshot */
  #yourMove(snapshot) {
    if (mustLose(snapshot)) return "Your move. This roll forces you to lose.";
    return snapshot.plays.length === 1 ? "Your move. There is only one play." : "Your move.";
  }

  /**
   * @param {Sides} sides
   * @param {number} near The seat whose point numbers are used.
   */
  position(sides, near) {
    /** @param {number} seat */
    const side = (seat) => {
      const stacks = sides[seat].flatMap((count, point) => {
        if (!count) return [];
        if (point === BAR || point === OFF) return `${count} ${point ? "on the bar" : "off"}`;
        return `${count} on ${seat === near ? point : BAR - point}`;
      });
      return `${this.who(seat)}: ${stacks.reverse().join(", ")}; ${pips(sides[seat])} pips.`;
    };
    return `${side(near)} ${side(1 - near)}`;
  }
}
