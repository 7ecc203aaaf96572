/** The reader's settings: kept with the account, or in this browser for a visitor. */

import { csrfHeader, pageData } from "./dom.js";

const account = document.querySelector("#preferences") ? pageData("preferences") : null;

/** @returns {object} */
function remembered() {
  try {
    return JSON.parse(localStorage.getItem("preferences") ?? "{}");
  } catch {
    return {};
  }
}

/** @type {Record<string, any>} */
export const preferences = account ?? { theme: "device", sound: true, home_on_left: false, ...remembered() };

/**
 * It takes effect at once, whether or not it can be saved.
 * @param {string} name
 * @param {unknown} value
 * @returns {Promise<boolean>} Whether it was saved.
 */
export async function setPreference(name, value) {
  preferences[name] = value;
  try {
    if (!account) {
      localStorage.setItem("preferences", JSON.stringify(preferences));
      return true;
    }
    const headers = csrfHeader();
    const body = JSON.stringify({ [name]: value });
    return (await fetch("/api/v1/me/", { method: "PATCH", headers, body, keepalive: true })).ok;
  } catch {
    return false;
  }
}
