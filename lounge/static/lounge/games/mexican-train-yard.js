/** The felt of Mexican Train: the station, the trains, and the last round's tiles. */

import { animate, html, svg } from "../../live/dom.js";
import { domino, swatch } from "../dominoes.js";
import { button } from "../pieces.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {Map<number, () => void>} Targets For each train that takes the picked tile, how to play it there. */

/** How the reader likes the table. Unlike the draft, it outlasts a move. */
export const shown = { numerals: false, whole: false, result: false };

/**
 * @param {Scene} scene
 * @param {number} train
 */
export function trainName({ view, names, seat }, train) {
  if (train < names.length) return train === seat ? "your train" : `${names[train]}'s train`;
  if (train === names.length) return "the Mexican train";
  return train < view.trains.length ? `siding ${train - names.length + 1}` : "a new siding";
}

/** @param {string} text */
export function capital(text) {
  return text[0].toUpperCase() + text.slice(1);
}

function marker() {
  const engine = "M1 2h9v2H9v3h6V5l-1-3h5l-1 3v2h2v5l3 3H2V4H1zM4 4v3h3V4z";
  const wheels = [6, 12, 17].map((cx) => svg("circle", { cx, cy: 15.5, r: 2.5 }));
  const attributes = { class: "marker", viewBox: "0 0 24 19", role: "img", "aria-label": "marked" };
  return svg("svg", attributes, svg("path", { d: engine, "fill-rule": "evenodd" }), ...wheels);
}

/**
 * @param {Scene} scene
 * @param {number} train
 */
function track(scene, train) {
  const { view } = scene;
  /** @type {{tiles: number[][], end: number}} */
  const { tiles, end } = view.trains[train] ?? { tiles: [], end: view.station };
  const cars = tiles.map((tile) => domino(tile, shown));
  if (train === view.latest) cars.at(-1)?.classList.add("latest");
  if (scene.news.some((news) => news.train === train)) {
    const slide = { transform: ["translateX(1.2em) scale(1.3)", "none"], opacity: [0, 1] };
    animate(cars.at(-1), slide, 320);
  }
  const needs = html("span", { class: "needs" }, html("span", { class: "unseen" }, "needs "), swatch(end));
  return html(
    "div",
    { class: `track${train === view.double ? " waiting" : ""}` },
    html("div", { class: "cars" }, html("div", {}, ...cars)),
    view.trains[train]?.marked ? marker() : "",
    needs,
  );
}

/**
 * A button that covers the train, if it takes the picked tile.
 * @param {Scene} scene
 * @param {number} train
 * @param {Targets} targets
 */
function coupling(scene, train, targets) {
  const [press, label] = [targets.get(train), `Lay it on ${trainName(scene, train)}`];
  return press ? button({ id: `track-${train}`, press, label, look: "piece coupling" }) : "";
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Targets} targets
 */
function seatTrain(scene, seat, targets) {
  const { view } = scene;
  const held = view.held[seat];
  const count = held === 1 ? html("b", {}, "1 tile") : `${held} tiles`;
  const total = view.result ? html("span", {}, ` · ${view.totals[seat]} pts`) : "";
  const facts = html("p", { class: "holding" }, count, total);
  const place = scene.place(seat, facts, track(scene, seat), coupling(scene, seat, targets));
  place.classList.add("train");
  return place;
}

/**
 * @param {Scene} scene
 * @param {number} train
 * @param {Targets} targets
 */
function siding(scene, train, targets) {
  const name = html("b", {}, capital(trainName(scene, train).replace(/^(the|a) /, "")));
  // It is the first siding, which is why the next is "Siding 2".
  if (train === scene.names.length) name.append(" ", html("small", {}, "siding 1"));
  const look = `train siding${train === scene.view.trains.length ? " unbuilt" : ""}`;
  return html("div", { class: look }, name, track(scene, train), coupling(scene, train, targets));
}

/**
 * @param {Scene} scene
 * @param {keyof typeof shown} name
 * @param {string} text
 */
function toggle(scene, name, text) {
  const press = () => {
    shown[name] = !shown[name];
    scene.redraw();
  };
  return button({ id: name, press, picked: shown[name] }, text);
}

/** @param {Scene} scene */
function lastRound({ view: { result, round }, names, finished }) {
  const ending = result.out === null ? "nobody could play" : `${names[result.out]} went out`;
  const rows = names.flatMap((name, seat) => {
    const tiles = result.hands[seat].map((/** @type {number[]} */ tile) => domino(tile, shown));
    if (!tiles.length) return [];
    return html("div", {}, html("dt", {}, `${name} +${result.scores[seat]}`), html("dd", {}, ...tiles));
  });
  const title = `Round ${finished ? round : round - 1}: ${ending}`;
  return html("div", { class: "last-round" }, html("b", {}, title), html("dl", {}, ...rows));
}

/**
 * @param {Scene} scene
 * @param {Targets} targets
 */
export function yard(scene, targets) {
  const { view, seat, names, finished } = scene;
  const station = html(
    "div",
    { class: "station" },
    domino([view.station, view.station], shown),
    html("p", {}, html("b", {}, `Round ${view.round} of ${view.rounds}`), `Boneyard ${view.boneyard}`),
  );
  const sidings = Array.from({ length: view.trains.length - names.length + 1 }, (_, n) => names.length + n);
  const trains = html(
    "div",
    { class: `trains${shown.whole ? " whole" : ""}${view.trains.length > 5 ? " crowded" : ""}` },
    seat === null ? "" : seatTrain(scene, seat, targets),
    ...scene.others.map((other) => seatTrain(scene, other, targets)),
    ...sidings.map((train) => siding(scene, train, targets)),
  );
  const fresh = finished || view.first_turn;
  const toggles = html(
    "div",
    { class: "toggles" },
    toggle(scene, "numerals", "Numerals"),
    toggle(scene, "whole", "All tiles"),
    view.result && !fresh ? toggle(scene, "result", "Result") : "",
  );
  const result = view.result && (fresh || shown.result) ? [lastRound(scene)] : [];
  return [html("div", { class: "yard" }, station, toggles, ...result, trains)];
}
