/** The diagrams on a variant's page or in a review, drawn by the board that matches are played on. */

import { findAll, pageData } from "../live/dom.js";
import { preferences } from "../live/preferences.js";
import { Board } from "./board.js";
import { afterPlay, decode, readSteps } from "./position.js";
import { laidOut } from "./scenes.js";

function draw() {
  const diagrams = pageData("diagrams");
  for (const [index, space] of findAll(".diagram").entries()) {
    if (space.childElementCount) continue;
    const { position, dice, play, marks, cube, seat = 0, near = seat } = diagrams[index];
    new Board(space, near, preferences.home_on_left).show({
      sides: afterPlay(decode(position, seat), seat, play),
      marks,
      cube,
      dice: dice ? laidOut(dice, seat) : [],
      trail: { seat, steps: readSteps(play) },
    });
  }
}

draw();
document.addEventListener("refreshed", draw);
