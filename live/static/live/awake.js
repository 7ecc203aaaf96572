/** Keeping the screen on during a game, where the browser can. */

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let wanted = false;

function follow() {
  if (wanted && !document.hidden) {
    // A browser that is saving its battery refuses.
    if ("wakeLock" in navigator) lock ??= navigator.wakeLock.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  follow();
}

document.addEventListener("visibilitychange", follow);
