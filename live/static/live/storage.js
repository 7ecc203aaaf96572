/** What this browser remembers. Its storage may be switched off, full or damaged. */

/**
 * @param {string} key
 * @returns {any} Null if there is nothing to read.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {object | null} value Null forgets it.
 * @returns {boolean} Whether it could be done.
 */
export function remember(key, value) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
