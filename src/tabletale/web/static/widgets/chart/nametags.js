/** Which side of its piece each name goes, so that no two overlap. */

/** @import { Point } from "../../lib/types.js" */
/** @import { Box, Measures, Stand } from "./crowd.js" */

/** In ems, as in chart.css. A longer name ends in an ellipsis. */
const LONGEST_TAG = 8;

/** @typedef {"under" | "over" | undefined} Side With no room on either, a piece goes unnamed. */

const ruler = document.createElement("canvas").getContext("2d");

/**
 * How wide a name tag is, with its padding and its edge.
 * @param {string} caption
 * @param {number} words The size of its letters.
 */
export function tagWidth(caption, words) {
  if (ruler) ruler.font = `700 100px ${getComputedStyle(document.body).getPropertyValue("--title")}`;
  const letters = (ruler?.measureText(caption).width ?? 55 * caption.length) / 100;
  return (Math.min(letters, LONGEST_TAG) + 1.4) * words;
}

/**
 * Whoever is acting chooses first. A tag keeps off other pieces too, and on open ground it must.
 * @param {Stand[]} stands
 * @param {Measures} measures
 * @param {Point} extent The chart's width and height.
 * @returns {Map<Stand, (Box & {side: Side}) | undefined>}
 */
export function placeTags(stands, { size, words }, [width, height]) {
  /** @type {Box[]} */
  const taken = [];
  const placeOf = (/** @type {Stand} */ stand) => {
    const { piece, point, scale } = stand;
    const across = tagWidth(piece.caption ?? "", words);
    const x = Math.min(Math.max(point[0], across / 2), width - across / 2);
    const drop = (scale * size) / 2 + 0.7 * words;
    const places = /** @type {const} */ (["under", "over"])
      .map((side) => ({
        side,
        x,
        y: point[1] + (side === "under" ? drop : -drop),
        width: across,
        height: 1.7 * words,
      }))
      .filter((box) => box.y > 0 && box.y < height && !taken.some((other) => overlap(box, other)));
    const bodies = stands
      .filter((other) => other !== stand)
      .map(({ point: [x, y], scale }) => ({ x, y, width: 0.6 * scale * size, height: 0.6 * scale * size }));
    const clear = places.find((box) => !bodies.some((body) => overlap(box, body)));
    const place = clear ?? (typeof piece.at === "string" ? places[0] : undefined);
    if (place) taken.push(place);
    return place;
  };
  const named = stands.filter(({ piece, named }) => named && piece.caption);
  named.sort((one, other) => Number(other.piece.now ?? 0) - Number(one.piece.now ?? 0));
  return new Map(named.map((stand) => [stand, placeOf(stand)]));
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
