/** Short sounds, made on the spot. */

import { preferences } from "./preferences.js";

/** @type {Record<string, [wave: OscillatorType, volume: number, seconds: number, hertz: number[]]>} */
const SOUNDS = {
  step: ["triangle", 0.25, 0.05, [220]],
  roll: ["triangle", 0.12, 0.04, [420, 330, 480, 300]],
  hit: ["square", 0.1, 0.11, [180, 110]],
  turn: ["sine", 0.2, 0.13, [660, 880]],
  rules: ["triangle", 0.25, 0.12, [523, 784, 523, 784]],
  low: ["square", 0.08, 0.12, [990, 990, 990]],
  click: ["square", 0.08, 0.02, [1800, 1400]],
  locomotive: ["sawtooth", 0.07, 0.22, [370, 466, 370, 466]],
  end: ["sine", 0.2, 0.17, [523, 659, 784]],
};

/** @type {AudioContext | undefined} */
let audio;

function wake() {
  audio ??= new AudioContext();
  audio.onstatechange = saySoon;
  if (audio.state !== "running") audio.resume();
  else saySoon();
}

/** Not at once, so that nothing moves under the finger that has just allowed it. */
function saySoon() {
  setTimeout(sayIfBlocked, 300);
}

function sayIfBlocked() {
  const blocked = preferences.sound && audio?.state !== "running";
  for (const note of document.querySelectorAll("[data-sound-blocked]"))
    note.toggleAttribute("hidden", !blocked);
}

// Browsers allow sound only once the page has been touched.
addEventListener("pointerup", wake);
addEventListener("keydown", wake);
if (navigator.userActivation?.hasBeenActive) {
  wake();
  saySoon();
} else sayIfBlocked();

/** @param {string} name */
export function sound(name) {
  if (!preferences.sound || !audio) return;
  const [type, volume, seconds, notes] = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * seconds;
    const [tone, loudness] = [
      new OscillatorNode(audio, { type, frequency }),
      new GainNode(audio, { gain: volume }),
    ];
    loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds * 1.6);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds * 1.6);
  }
}
