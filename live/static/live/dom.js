/** Finding and making elements. Text goes in as text, never as markup. */

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {any} The element, which the page is known to have.
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {any[]}
 */
export function findAll(selector, within = document) {
  return Array.from(within.querySelectorAll(selector));
}

/**
 * @template {Element} T
 * @param {T} made
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {T}
 */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Setting the same text again would make a screen reader repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} id Of an element written by Django's `json_script`.
 * @returns {any}
 */
export function pageData(id) {
  return JSON.parse(find(`#${id}`).textContent);
}

/**
 * It does nothing for a reader whose device asks for reduced motion.
 * @param {Element | null | undefined} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} duration In milliseconds.
 * @param {string} [easing]
 */
export function animate(element, frames, duration, easing = "ease-out") {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element?.animate(frames, { duration, easing });
}

/**
 * The list follows its newest line, unless the reader has scrolled back.
 * @param {Element} list
 * @param {Node[]} lines
 */
export function appendLines(list, ...lines) {
  const atFoot = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  list.append(...lines);
  if (atFoot) list.scrollTop = list.scrollHeight;
}

/** @returns {Record<string, string>} What a signed-in page's own requests must carry. */
export function csrfHeader() {
  return { "X-CSRFToken": find('meta[name="csrf-token"]').content };
}

/**
 * @param {number} milliseconds
 * @returns {AbortSignal} As `AbortSignal.timeout`, which Safari 15 lacks.
 */
export function givingUpAfter(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
