/** Every kind of widget. A type is drawn by the default export of widgets/TYPE.js, with css/widgets/TYPE.css. */

import { el } from "../lib/dom.js";

// biome-ignore format: one to a line
export const WIDGET_TYPES = [
  "board",
  "book",
  "chart",
  "counter",
  "guide",
  "hand",
  "log",
  "sheet",
  "steps",
];

/** Define each type as the element `tt-TYPE`. Styles are awaited too, since a board measures itself. */
export async function loadWidgets() {
  await Promise.all(WIDGET_TYPES.flatMap((type) => [define(type), loadStyle(type)]));
}

/** @param {string} type */
export function createWidget(type) {
  return /** @type {import("./widget.js").Widget<unknown>} */ (document.createElement(`tt-${type}`));
}

/** @param {string} type */
async function define(type) {
  customElements.define(`tt-${type}`, (await import(`./${type}.js`)).default);
}

/** @param {string} type */
function loadStyle(type) {
  return new Promise((onload, onerror) => {
    document.head.append(
      el("link", { rel: "stylesheet", href: `/static/css/widgets/${type}.css`, onload, onerror }),
    );
  });
}
