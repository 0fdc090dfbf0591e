/** Which side of its piece each name goes, so that no two overlap. */

/** @import { Point } from "../../lib/types.js" */
/** @import { Box, Measures, Placement } from "./crowd.js" */

/** In ems, as in chart.css. A longer name ends in an ellipsis. */
const LONGEST_TAG = 8;

/** @typedef {"under" | "over" | undefined} Side With no room on either, a piece goes unnamed. */

const measurer = document.createElement("canvas").getContext("2d");

/**
 * How wide a name tag is, with its padding and its edge.
 * @param {string} caption
 * @param {number} fontSize The size of its letters.
 */
export function tagWidth(caption, fontSize) {
  if (measurer) measurer.font = `700 100px ${getComputedStyle(document.body).getPropertyValue("--title")}`;
  const letters = (measurer?.measureText(caption).width ?? 55 * caption.length) / 100;
  return (Math.min(letters, LONGEST_TAG) + 1.4) * fontSize;
}

/**
 * The acting piece is placed first. A tag avoids other pieces too, and outside areas is dropped if it cannot.
 * @param {Placement[]} placements
 * @param {Measures} measures
 * @param {Point} extent The chart's width and height.
 * @returns {Map<Placement, (Box & {side: Side}) | undefined>}
 */
export function placeTags(placements, { size, fontSize }, [width, height]) {
  /** @type {Box[]} */
  const taken = [];
  const placeOf = (/** @type {Placement} */ placement) => {
    const { piece, point, scale } = placement;
    const across = tagWidth(piece.caption ?? "", fontSize);
    const x = Math.min(Math.max(point[0], across / 2), width - across / 2);
    const drop = (scale * size) / 2 + 0.7 * fontSize;
    const places = /** @type {const} */ (["under", "over"])
      .map((side) => ({
        side,
        x,
        y: point[1] + (side === "under" ? drop : -drop),
        width: across,
        height: 1.7 * fontSize,
      }))
      .filter((box) => box.y > 0 && box.y < height && !taken.some((other) => overlap(box, other)));
    const bodies = placements
      .filter((other) => other !== placement)
      .map(({ point: [x, y], scale }) => ({ x, y, width: 0.6 * scale * size, height: 0.6 * scale * size }));
    const clear = places.find((box) => !bodies.some((body) => overlap(box, body)));
    const place = clear ?? (typeof piece.at === "string" ? places[0] : undefined);
    if (place) taken.push(place);
    return place;
  };
  const captioned = placements.filter(({ piece, captioned }) => captioned && piece.caption);
  captioned.sort((one, other) => Number(other.piece.now ?? 0) - Number(one.piece.now ?? 0));
  return new Map(captioned.map((placement) => [placement, placeOf(placement)]));
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  const apart = (/** @type {"x" | "y"} */ axis, /** @type {"width" | "height"} */ length) =>
    2 * Math.abs(one[axis] - other[axis]) >= 0.99 * (one[length] + other[length]);
  return !apart("x", "width") && !apart("y", "height");
}
