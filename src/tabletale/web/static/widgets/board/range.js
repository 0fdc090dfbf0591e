/** Which squares get buttons: all of a small board, but of a large one only those in or near the viewport. */

/** @import { Spot, Viewport } from "../map/viewport.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Range `right` and `bottom` are exclusive. */
/** @typedef {{columns: number, rows: number}} Extent */

const MOST_BUTTONS = 900;
const OVERSCAN = 4;

/**
 * @param {Extent} board
 * @param {Viewport} viewport
 * @param {Range} [before] Reused while it covers the viewport, so that panning seldom redraws.
 * @returns {Range}
 */
export function visibleRange(board, viewport, before) {
  if (board.columns * board.rows <= MOST_BUTTONS) return around(board, { x: 0, y: 0 }, Infinity);
  const { left, above, right, below } = viewport.roomAround({ x: 0, y: 0 });
  const [first, last] = [
    { x: -left || 0, y: -above || 0 },
    { x: right || 0, y: below || 0 },
  ];
  const withMargin = (/** @type {number} */ margin) => {
    const { right, bottom } = around(board, last, margin);
    return { ...around(board, first, margin), right, bottom };
  };
  const needed = withMargin(1);
  const covers =
    before &&
    contains(before, { x: needed.left, y: needed.top }) &&
    contains(before, { x: needed.right - 1, y: needed.bottom - 1 }) &&
    before.right <= board.columns &&
    before.bottom <= board.rows;
  return covers ? before : withMargin(OVERSCAN);
}

/**
 * @param {Range} range
 * @param {Spot} spot
 */
export function contains({ left, top, right, bottom }, { x, y }) {
  return left <= x && x < right && top <= y && y < bottom;
}

/**
 * @param {Extent} board
 * @param {Spot} spot
 * @param {number} margin
 * @returns {Range}
 */
function around({ columns, rows }, { x, y }, margin) {
  return {
    left: Math.max(0, Math.floor(x) - margin),
    top: Math.max(0, Math.floor(y) - margin),
    right: Math.min(columns, Math.ceil(x) + 1 + margin),
    bottom: Math.min(rows, Math.ceil(y) + 1 + margin),
  };
}
