/** Every kind of widget. A type is drawn by the default export of widgets/TYPE.js, with css/widgets/TYPE.css. */

import book from "./book.js";
import counter from "./counter.js";
import guide from "./guide.js";
import hand from "./hand.js";
import log from "./log.js";
import sheet from "./sheet.js";
import steps from "./steps.js";

/** @type {Record<string, () => Promise<{default: CustomElementConstructor}>>} They are large, and few games have both. */
const MAPS = { board: () => import("./board.js"), chart: () => import("./chart.js") };

defineWidgets({ book, counter, guide, hand, log, sheet, steps });

/** @param {Record<string, CustomElementConstructor>} widgets By type. */
export function defineWidgets(widgets) {
  for (const [type, widget] of Object.entries(widgets)) {
    if (!customElements.get(`tt-${type}`)) customElements.define(`tt-${type}`, widget);
  }
}

/**
 * Fetch whichever of these a page does not start with.
 * @param {{type: string}[]} widgets
 */
export async function loadWidgets(widgets) {
  for (const { type } of widgets) {
    const load = !customElements.get(`tt-${type}`) && MAPS[type];
    if (load) defineWidgets({ [type]: (await load()).default });
  }
}

/** @param {string} type */
export function createWidget(type) {
  return /** @type {import("./widget.js").Widget<unknown>} */ (document.createElement(`tt-${type}`));
}
