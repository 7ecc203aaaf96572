/** Times in the reader's own zone. */

/** @type {Intl.DateTimeFormatOptions} */
const PARTS = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
};
export const FORMAT = new Intl.DateTimeFormat(undefined, PARTS);
const WITH_YEAR = new Intl.DateTimeFormat(undefined, { ...PARTS, year: "numeric" });

/** @param {ParentNode} within */
export function localise(within) {
  for (const time of within.querySelectorAll("time")) {
    const when = new Date(time.dateTime);
    time.textContent = (when.getFullYear() === new Date().getFullYear() ? FORMAT : WITH_YEAR).format(when);
  }
}
