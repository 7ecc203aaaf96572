/** Swagger UI takes its dark colours from a class, so the reader's setting, or else their device's, sets that. */

const page = document.documentElement;
const device = matchMedia("(prefers-color-scheme: dark)");

function follow() {
  const { theme } = page.dataset;
  page.classList.toggle("dark-mode", theme === "dark" || (theme !== "light" && device.matches));
}

device.addEventListener("change", follow);
follow();
