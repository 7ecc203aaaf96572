/** The diagrams on a variant's page, drawn by the board that matches are played on. */

import { pageData } from "../live/dom.js";
import { preferences } from "../live/preferences.js";
import { Board } from "./board.js";
import { afterPlay, decode, readSteps } from "./position.js";
import { laidOut } from "./scenes.js";

const diagrams = pageData("diagrams");

for (const [index, space] of /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll(".diagram")
).entries()) {
  const { position, dice, play, marks } = diagrams[index];
  const [steps, sides] = [readSteps(play), afterPlay(decode(position, 0), 0, play)];
  new Board(space, 0, preferences.home_on_left).show({
    sides,
    marks,
    dice: dice ? laidOut(dice, 0) : [],
    trail: { seat: 0, steps },
  });
}
