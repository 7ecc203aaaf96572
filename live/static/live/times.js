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
const TIME_ONLY = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });

/** @param {ParentNode} within */
export function localise(within) {
  for (const time of within.querySelectorAll("time")) {
    const when = new Date(time.dateTime);
    const underItsDay = new Date(`${time.dataset.day}T12:00`).toDateString() === when.toDateString();
    const whole = when.getFullYear() === new Date().getFullYear() ? FORMAT : WITH_YEAR;
    time.textContent = (underItsDay ? TIME_ONLY : whole).format(when);
  }
}
