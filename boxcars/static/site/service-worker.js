/** Shows pushes, and opens their pages. It answers no request, so nothing can be served stale. */

const worker = /** @type {any} */ (self);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, url } = event.data.json();
  const look = { icon: "/static/site/icon-192.png", badge: "/static/site/badge.png" };
  event.waitUntil(worker.registration.showNotification(title, { ...look, body, tag: url, renotify: true }));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(open(new URL(event.notification.tag, location.origin).href));
});

/**
 * A window that shows something else is left alone, since it may hold a match.
 * @param {string} url
 */
async function open(url) {
  const windows = await worker.clients.matchAll({ type: "window" });
  const showing = windows.find((/** @type {{url: string}} */ each) => each.url === url);
  return showing ? showing.focus() : worker.clients.openWindow(url);
}
