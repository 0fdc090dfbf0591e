/** How large a chart is drawn, by what there is to see on it. */

import { distance } from "../../lib/plane.js";

/** @import { Chart as ChartData, Piece, Place } from "../../lib/types.js" */
/** @import { Scale } from "../map/viewport.js" */

/** @typedef {"areas" | "melee" | "distance"} Framing What must be visible. At a distance, pieces are smaller so that more of the map fits. */

export const PIECE_PIXELS = { smallest: 19, far: 23, small: 24, cramped: 30, roomy: 36 };

/**
 * Whether just one of them is a hero. Heroes have round bases.
 * @param {Piece} one
 * @param {Piece} other
 */
export function areRivals(one, other) {
  const bases = [one.base ?? "round", other.base ?? "round"];
  return !bases.includes("none") && bases.filter((base) => base === "round").length === 1;
}

/**
 * @param {ChartData} chart
 * @returns {Framing}
 */
export function framingOf(chart) {
  if (chart.areas?.length) return "areas";
  return isInMelee(chart) ? "melee" : "distance";
}

/**
 * Whether whoever is acting has a rival within a few steps.
 * @param {ChartData} chart
 */
function isInMelee({ pieces = [], follow, piece_size }) {
  const own = pieces.find((piece) => piece.id === follow);
  const isNear = (/** @type {Place} */ one, /** @type {Place} */ other) =>
    Array.isArray(one) && Array.isArray(other) && distance(one, other) < 3 * piece_size;
  return pieces.some((other) => own && areRivals(own, other) && isNear(own.at, other.at));
}

/**
 * The whole chart, unless its pieces would be too small to make out. Then it fills the frame, and pans.
 * @param {Parameters<Scale>[0]} fits
 * @param {Parameters<Scale>[1]} use
 * @param {Framing} framing
 */
export function scale({ across, down }, use, framing) {
  const { smallest, far, small, cramped, roomy } = PIECE_PIXELS;
  const whole = Math.min(across, down);
  const filling =
    framing === "distance" ? Math.max(whole, far) : Math.min(Math.max(across, down, cramped), roomy);
  // On a small screen, small pieces are worth it for a whole map, but not for a thin strip in an empty frame.
  const strip = use === "finger" && Math.max(across, down) > 1.8 * whole;
  const closeUp = use === "finger" && framing === "melee";
  const bigEnough = use === "watching" || whole >= (closeUp ? cramped : strip ? small : smallest);
  return { least: whole, usual: bigEnough ? whole : filling };
}
