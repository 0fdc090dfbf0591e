/** A chart too big for its frame says who is out of sight, on a button that shows the whole of it. */

import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";

/** @import { Viewport } from "../map/viewport.js" */
/** @import { Layout } from "./layout.js" */

const MOST_FACES = 3;

/**
 * @param {Layout} layout
 * @param {Viewport} viewport
 */
export function overview(layout, viewport) {
  if (viewport.isZoomedOut) {
    return el("button", { class: "btn", onclick: () => viewport.reset() }, icon("plus"), "Closer");
  }
  const hidden = layout.placements.filter(
    ({ piece, point }) =>
      piece.art && Math.min(...Object.values(viewport.roomAround(layout.spotOf(point)))) < -0.6,
  );
  const faces = [...new Set(hidden.map(({ piece }) => piece.art))].slice(0, MOST_FACES);
  return (
    hidden.length > 0 &&
    el(
      "button",
      { class: "btn", onclick: () => viewport.zoom(0) },
      el(
        "span",
        null,
        faces.map((face) => art(face)),
      ),
      "See all",
    )
  );
}
