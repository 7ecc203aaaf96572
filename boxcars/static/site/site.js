/** What every page does: times in the reader's zone, regions that keep themselves fresh, and asking first. */

import { copy } from "../live/clipboard.js";

const REFRESH = 3000;
const COPIED_FOR = 2000;
/** @type {Intl.DateTimeFormatOptions} */
const PARTS = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
};
const FORMAT = new Intl.DateTimeFormat(undefined, PARTS);
const WITH_YEAR = new Intl.DateTimeFormat(undefined, { ...PARTS, year: "numeric" });

/** @param {ParentNode} within */
function localise(within) {
  for (const time of within.querySelectorAll("time")) {
    const when = new Date(time.dateTime);
    time.textContent = (when.getFullYear() === new Date().getFullYear() ? FORMAT : WITH_YEAR).format(when);
  }
}

/** @param {Element} region */
function fingerprint(region) {
  // Django masks the CSRF token afresh for each response.
  return region.innerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");
}

/** @param {Element} region */
function fields(region) {
  return /** @type {HTMLInputElement[]} */ (
    Array.from(region.querySelectorAll("select, input:not([type=hidden])"))
  );
}

/** @param {HTMLInputElement} field */
function identity(field) {
  return `${field.name} ${field.id} ${field.getAttribute("aria-label")}`;
}

/** @param {Element} region */
function keepFresh(region) {
  let known = fingerprint(region);
  region.addEventListener("input", (/** @type {any} */ { target }) => {
    target.dataset.touched = "yes";
  });
  /** @returns {boolean} Whether replacing the region would take something from under the reader's hands. */
  const inUse = () =>
    Boolean(region.querySelector("input:focus, select:focus, details[open] .link, :active")) &&
    document.hasFocus();
  async function refresh() {
    if (document.hidden || region.getAttribute("data-fresh") === "final") return;
    const response = await fetch(location.href);
    const fresh = new DOMParser()
      .parseFromString(await response.text(), "text/html")
      .querySelector("[data-fresh]");
    if (!fresh || fingerprint(fresh) === known || inUse()) return;
    known = fingerprint(fresh);
    const scrolled = region.querySelector(".bracket")?.scrollLeft ?? 0;
    localise(fresh);
    const entered = new Map(fields(region).map((field) => [identity(field), field]));
    const focused = region.querySelector(":focus");
    region.replaceChildren(...fresh.childNodes);
    region.setAttribute("data-fresh", fresh.getAttribute("data-fresh") ?? "");
    for (const field of fields(region)) {
      const old = entered.get(identity(field));
      if (old?.dataset.touched) Object.assign(field, { value: old.value }).dataset.touched = "yes";
    }
    region.querySelector(".bracket")?.scrollTo(scrolled, 0);
    const stops = /** @type {HTMLElement[]} */ (
      Array.from(region.querySelectorAll("a, button, summary, [tabindex]"))
    );
    if (focused) stops.find((stop) => stop.outerHTML === focused.outerHTML)?.focus({ preventScroll: true });
    document.dispatchEvent(new Event("refreshed"));
  }
  // A failed request needs nothing done: the next one is three seconds away.
  const repeat = () => setTimeout(() => refresh().then(repeat, repeat), REFRESH);
  repeat();
}

const region = document.querySelector("[data-fresh]");
if (region) keepFresh(region);
localise(document);

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches(".link")) target.select();
});

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement && target.matches("[data-copy-link]"))) return;
  if (!(await copy(/** @type {HTMLInputElement} */ (target.previousElementSibling)))) return;
  target.textContent = "Copied";
  setTimeout(() => target.replaceChildren("Copy"), COPIED_FOR);
});

const zone = /** @type {HTMLSelectElement | null} */ (
  document.querySelector("[data-guess-zone] [name=time_zone]")
);
if (zone) zone.value = FORMAT.resolvedOptions().timeZone;
if (zone && !zone.value) zone.value = "UTC";
