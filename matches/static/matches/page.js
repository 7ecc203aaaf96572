/** The board page. */

import { find, pageData } from "../live/dom.js";
import { Table } from "./table.js";

new Table(pageData("setup"));

find("#open-more").addEventListener("click", () => {
  const open = find("#more").classList.toggle("open");
  find("#open-more").setAttribute("aria-expanded", open);
  find("#log").scrollTop = find("#log").scrollHeight;
});
