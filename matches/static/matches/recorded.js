/** The page that replays a match played elsewhere. It has the whole log from the start, and no socket. */

import { find, pageData } from "../live/dom.js";
import { preferences } from "../live/preferences.js";
import { Log } from "./log.js";
import { openDrawer, setUpPanel } from "./panel.js";
import { decode } from "./position.js";
import { frames, Replay } from "./replay.js";
import { Stage } from "./stage.js";
import { Words } from "./words.js";

const START = "4HPwATDgc/ABMA";
/** @type {Record<string, string>} The button that each key presses. */
const BUTTONS = {
  ArrowLeft: '[data-go="-1"]',
  ArrowRight: '[data-go="1"]',
  Home: "#to-start",
  End: "#to-end",
};

/** As much of a `Table` as a `Replay` needs. */
class Recorded extends EventTarget {
  /** @param {import("./types.js").Setup & {entries: import("./types.js").Entry[]}} setup */
  constructor(setup) {
    super();
    const words = new Words(setup);
    this.snapshot = setup.snapshot;
    this.stage = new Stage(setup, words);
    this.log = new Log(0, find("#log"), words);
    this.log.add(setup.entries);
  }

  /** The end of the record. */
  show() {
    const { stage, snapshot } = this;
    const last = frames(this.log.entries).at(-1);
    stage.draw(last?.scene ?? { sides: decode(START, 0) });
    stage.showRules(last?.rules ?? snapshot.variant, stage.words.named(last?.line ?? ""));
    stage.showScore(snapshot.score);
    stage.showVerdict(snapshot.ending);
    stage.prompt(snapshot.ending ?? "");
    this.dispatchEvent(new CustomEvent("shown"));
  }
}

const table = new Recorded(pageData("setup"));
const turnBoard = () => table.stage.board.layOut(preferences.home_on_left);

turnBoard();
setUpPanel(turnBoard);
new Replay(table);
table.show();
find("#to-start").click();
find("#read-position").addEventListener("click", () => table.stage.readPosition());
addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey) return;
  if (key === "Escape") openDrawer(false);
  else if (BUTTONS[key]) find(BUTTONS[key]).click();
});
