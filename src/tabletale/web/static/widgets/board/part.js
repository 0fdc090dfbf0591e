/** The part of a board that has buttons: all of it, or of a large one what is in sight and a little more. */

/** @import { Spot, Viewport } from "../map/viewport.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Part Its right and bottom are outside it. */
/** @typedef {{columns: number, rows: number}} Extent */

const MOST_BUTTONS = 900;
const SPARE = 4;

/**
 * @param {Extent} board
 * @param {Viewport} viewport
 * @param {Part} [before] Kept for as long as it will do, so that panning seldom redraws.
 * @returns {Part}
 */
export function partInSight(board, viewport, before) {
  if (board.columns * board.rows <= MOST_BUTTONS) return around(board, { x: 0, y: 0 }, Infinity);
  const { left, above, right, below } = viewport.roomAround({ x: 0, y: 0 });
  const [first, last] = [
    { x: -left || 0, y: -above || 0 },
    { x: right || 0, y: below || 0 },
  ];
  const reaching = (/** @type {number} */ spare) => {
    const { right, bottom } = around(board, last, spare);
    return { ...around(board, first, spare), right, bottom };
  };
  const needed = reaching(1);
  const willDo =
    before &&
    holds(before, { x: needed.left, y: needed.top }) &&
    holds(before, { x: needed.right - 1, y: needed.bottom - 1 }) &&
    before.right <= board.columns &&
    before.bottom <= board.rows;
  return willDo ? before : reaching(SPARE);
}

/**
 * @param {Part} part
 * @param {Spot} spot
 */
export function holds({ left, top, right, bottom }, { x, y }) {
  return left <= x && x < right && top <= y && y < bottom;
}

/**
 * @param {Extent} board
 * @param {Spot} spot
 * @param {number} spare
 * @returns {Part}
 */
function around({ columns, rows }, { x, y }, spare) {
  return {
    left: Math.max(0, Math.floor(x) - spare),
    top: Math.max(0, Math.floor(y) - spare),
    right: Math.min(columns, Math.ceil(x) + 1 + spare),
    bottom: Math.min(rows, Math.ceil(y) + 1 + spare),
  };
}
