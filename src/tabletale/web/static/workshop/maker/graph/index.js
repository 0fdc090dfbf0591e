/** Pages, places and scenes as a graph, as engine/maker_graph.py describes them. */

import { book } from "./book.js";
import { strip } from "./strip.js";

/** @import { Child } from "../../../lib/dom.js" */
/** @import { View } from "../stage.js" */

/** @param {View} view */
export function graphStrip(view) {
  return view.draft.maker.graph?.kind === view.shelf.key ? strip(view) : null;
}

/** @param {View} view @param {Child} [hardness] */
export function wholeView(view, hardness) {
  const { graph } = view.draft.maker;
  return graph?.kind === view.shelf.key && graph.scenery ? book(view, hardness) : null;
}
