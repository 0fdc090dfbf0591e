/** A point field on a chart: where it may go, and the piece or the circle that shows where it is. */

import { el, icon, svg } from "../../lib/dom.js";
import { outlinesOf, takesPoint } from "../../table/offers.js";
import { drawPiece } from "../map/pieces.js";
import { translateTo } from "../map/viewport.js";
import { pathOf } from "./marks.js";

/** @import { Point, PointField } from "../../lib/types.js" */
/** @import { Aim } from "../../table/aiming.js" */
/** @import { Layout } from "./layout.js" */

/**
 * Where a piece can go is lit. A circle can go most places, so where it cannot is in shadow.
 * @param {Layout} layout
 * @param {PointField} field
 */
export function drawRegion(layout, field) {
  const { width, height } = layout;
  const outlines = outlinesOf(field).map((outline) => outline.map((point) => layout.drawn(point)));
  const [look, whole] =
    field.shape === "circle" ? ["is-shadow", `M0 0H${width}V${height}H0z`] : ["is-range", ""];
  const path = svg("path", { d: whole + pathOf(outlines) });
  return outlines.length > 0 && svg("g", { class: ["mark", "region", look], "data-key": "region" }, path);
}

/**
 * @param {Aim} aim
 * @param {Point} point
 * @param {boolean} filled False when the preview draws a zone of its own.
 */
export function drawCircle({ field }, [cx, cy], filled) {
  const props = {
    class: ["reticle", filled && "is-filled"],
    "data-key": "reticle",
    cx,
    cy,
    r: field.radius ?? 0,
  };
  return field.shape === "circle" && svg("circle", props);
}

/**
 * The thing to drag, or to nudge with the arrow keys: the piece as it would stand, or else a knob.
 * @param {Layout} layout
 * @param {Aim} aim
 * @param {Point} point
 * @param {boolean} refused
 */
export function drawHandle(layout, { field, piece: id }, point, refused) {
  const piece = field.shape === "piece" && layout.placement(id)?.piece;
  if (!piece && !takesPoint(field)) return null;
  const props = {
    class: ["handle", refused && "is-refused"],
    "aria-label": field.label,
    "aria-description": "Move it with the arrow keys.",
  };
  const style = { translate: translateTo(layout.spotOf(point)) };
  const look = piece
    ? drawPiece({ ...piece, id: "", now: true, caption: "", badge: "", health: undefined })
    : el("span", { class: "knob" }, icon("move"));
  return el("div", { class: "spot", "data-key": "handle", style }, el("button", props, look));
}
