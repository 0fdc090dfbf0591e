/** Every kind of widget. A type is drawn by the default export of widgets/TYPE.js, with css/widgets/TYPE.css. */

import board from "./board.js";
import book from "./book.js";
import chart from "./chart.js";
import counter from "./counter.js";
import guide from "./guide.js";
import hand from "./hand.js";
import log from "./log.js";
import sheet from "./sheet.js";
import steps from "./steps.js";

export const WIDGETS = { board, book, chart, counter, guide, hand, log, sheet, steps };

for (const [type, widget] of Object.entries(WIDGETS)) customElements.define(`tt-${type}`, widget);

/** @param {string} type */
export function createWidget(type) {
  return /** @type {import("./widget.js").Widget<unknown>} */ (document.createElement(`tt-${type}`));
}
