/** How large a chart and its pieces are drawn, and which way up. */

/** @import { Chart as ChartData } from "../../lib/types.js" */
/** @import { Scale } from "../map/viewport.js" */

export const PIECE_PIXELS = { smallest: 19, small: 24, cramped: 30, roomy: 36, finger: 48 };
/** Any larger than life, and a piece would seem to be somewhere else. */
const MOST_GROWTH = 1.6;

/**
 * It goes by the screen and not by the frame, which changes shape as the prompt bar grows.
 * @param {ChartData} chart
 */
export function isUpright({ upright, width, height }) {
  return Boolean(upright) && width > height && matchMedia("(max-width: 600px)").matches;
}

/**
 * How much larger than life a chart's pieces are drawn.
 * @param {ChartData} chart
 * @param {number} square A piece's true width, in pixels.
 */
export function growthOf({ fills }, square) {
  return fills ? Math.min(Math.max(PIECE_PIXELS.finger / square, 1), MOST_GROWTH) : 1;
}

/**
 * The whole chart, unless its pieces would be too small to make out. Then it fills the frame, and pans.
 * @param {Parameters<Scale>[0]} fits
 * @param {Parameters<Scale>[1]} use
 * @param {boolean} fills
 */
export function scale({ across, down }, use, fills) {
  const { smallest, small, cramped, roomy } = PIECE_PIXELS;
  const [whole, covering] = [Math.min(across, down), Math.max(across, down, cramped)];
  if (fills && use === "finger") return { least: whole, usual: covering };
  // On a small screen, small pieces are worth it for a whole map, but not for a thin strip in an empty frame.
  const strip = use === "finger" && Math.max(across, down) > 1.8 * whole;
  const bigEnough = use === "watching" || whole >= (strip ? small : smallest);
  return { least: whole, usual: bigEnough ? whole : Math.min(covering, roomy) };
}
