/** Which side of its piece each name goes, so that no two overlap. */

import { overlapDepth } from "./spreading.js";

/** @import { Point } from "../../lib/types.js" */
/** @import { Box, Measures, Placement } from "./crowd.js" */

/** In ems, as in chart.css. A longer name ends in an ellipsis. */
const LONGEST_TAG = 9;
/** In ems. In a crowd, a longer name takes two lines. */
const LONGEST_IN_A_CROWD = 6.5;

/** @typedef {"under" | "over" | undefined} Side With no room on either, a piece goes unnamed. */

const measurer = document.createElement("canvas").getContext("2d");
/** @type {Map<string, number>} In ems, by line. */
const widths = new Map();
document.fonts.addEventListener("loadingdone", () => widths.clear());

/** @param {string} line */
function widthOf(line) {
  if (measurer && widths.size === 0) {
    measurer.font = `700 100px ${getComputedStyle(document.body).getPropertyValue("--title")}`;
  }
  const width = widths.get(line) ?? (measurer?.measureText(line).width ?? 55 * line.length) / 100;
  widths.set(line, width);
  return width;
}

/**
 * How wide a name tag is, with its padding and its edge.
 * @param {string} caption
 * @param {number} fontSize The size of its letters.
 */
export function tagWidth(caption, fontSize) {
  return (Math.min(Math.max(...caption.split("\n").map(widthOf)), LONGEST_TAG) + 1.4) * fontSize;
}

/**
 * A long name, broken at the space nearest its middle.
 * @param {string} caption
 */
export function onTwoLines(caption) {
  const offCentre = (/** @type {number} */ at) => Math.abs(2 * at - caption.length);
  const spaces = [...caption.matchAll(/ /g)].map((space) => space.index);
  const [at] = spaces.sort((one, other) => offCentre(one) - offCentre(other));
  const short = at === undefined || tagWidth(caption, 1) <= LONGEST_IN_A_CROWD;
  return short ? caption : `${caption.slice(0, at)}\n${caption.slice(at + 1)}`;
}

/**
 * Where a piece's name is, as the piece moves.
 * @param {Placement} placement
 * @param {Side} side
 * @param {Measures} measures
 * @returns {() => Box & {side: Side}}
 */
export function tagBox(placement, side, { size, fontSize }) {
  const { caption = "" } = placement.piece;
  const [width, height] = [tagWidth(caption, fontSize), (0.5 + 1.15 * caption.split("\n").length) * fontSize];
  const drop = (side === "under" ? 1 : -1) * (0.52 * placement.scale * size + height / 2);
  return () => ({ side, x: placement.point[0], y: placement.point[1] + drop, width, height });
}

/**
 * The acting piece is placed first. A tag avoids other pieces too, and outside areas is dropped if it cannot.
 * @param {Placement[]} placements
 * @param {Measures} measures
 * @param {Point} extent The chart's width and height.
 * @returns {Map<Placement, (Box & {side: Side}) | undefined>}
 */
export function placeTags(placements, measures, [width, height]) {
  /** @type {Box[]} */
  const taken = [];
  const isClear = (/** @type {Box} */ box, /** @type {Box[]} */ others) =>
    others.every((other) => overlapDepth(box, other) <= 0);
  const placeOf = (/** @type {Placement} */ placement) => {
    const places = /** @type {const} */ (["under", "over"])
      .map((side) => tagBox(placement, side, measures)())
      .map((box) => ({ ...box, x: Math.min(Math.max(box.x, box.width / 2), width - box.width / 2) }))
      .filter((box) => box.y > 0 && box.y < height && isClear(box, taken));
    const bodies = placements
      .filter((other) => other !== placement && other.piece.art)
      .map(({ point: [x, y], scale }) => {
        const across = 0.6 * scale * measures.size;
        return { x, y, width: across, height: across };
      });
    const place =
      places.find((box) => isClear(box, bodies)) ??
      (typeof placement.piece.at === "string" ? places[0] : undefined);
    if (place) taken.push(place);
    return place;
  };
  const captioned = placements.filter(({ piece, captioned }) => captioned && piece.caption);
  captioned.sort((one, other) => Number(other.piece.now ?? 0) - Number(one.piece.now ?? 0));
  return new Map(captioned.map((placement) => [placement, placeOf(placement)]));
}
