/** Pieces that share an area stand in rows about its centre, as large as there is room for. */

import { bounds } from "../../lib/plane.js";
import { tagWidth } from "./nametags.js";

/** @import { Area, Piece, Point } from "../../lib/types.js" */

/** @typedef {{piece: Piece, point: Point, scale: number, captioned: boolean}} Placement Where a piece is drawn, and how large. */
/** @typedef {{size: number, fontSize: number}} Measures The width of a piece, and the size of its caption's letters. */
/** @typedef {{x: number, y: number, width: number, height: number}} Box `x` and `y` are its centre. */

/** From one piece to the next, in piece widths. */
const SPACING = 1.04;
/** Pieces give up their captions rather than shrink to less than this. */
const SMALLEST_NAMED = 0.7;

/**
 * @param {Area} area
 * @param {Piece[]} pieces
 * @param {Measures} measures
 * @returns {Placement[]}
 */
export function crowd(area, pieces, measures) {
  const box = usableBox(area, measures);
  const best = (/** @type {number} */ fontSize) =>
    pieces
      .map((_, extra) => arrange(inRows(pieces, extra + 1), box, { ...measures, fontSize }))
      .sort((one, other) => other.scale - one.scale)[0];
  const captioned = best(measures.fontSize);
  return (captioned && captioned.scale >= SMALLEST_NAMED ? captioned : best(0))?.placements ?? [];
}

/** @param {Area} area */
export function hasFlatTop({ outline }) {
  const { top, bottom } = bounds(outline);
  return outline.filter(([, y]) => y - top < (bottom - top) / 50).length > 1;
}

/**
 * Where in an area pieces may stand, clear of its walls and its caption.
 * @param {Area} area
 * @param {Measures} measures
 * @returns {Box}
 */
function usableBox(area, { size, fontSize }) {
  const { left, right, top, bottom } = bounds(area.outline);
  const [x, y] = area.centre;
  const width = 2 * Math.min(x - left, right - x) * 0.94;
  if (!hasFlatTop(area)) return { x, y: y - size / 12, width, height: (bottom - top) * 0.78 };
  const ceiling = area.caption && !area.caption_at ? top + Math.min(2 * fontSize, (bottom - top) / 2) : top;
  return { x, y: Math.max(y, (ceiling + bottom) / 2), width, height: (bottom - ceiling) * 0.96 };
}

/**
 * Short rows come first, so that three make a triangle.
 * @param {Piece[]} pieces
 * @param {number} depth
 */
function inRows(pieces, depth) {
  const waiting = [...pieces];
  return Array.from({ length: depth }, (_, row) =>
    waiting.splice(0, Math.floor((pieces.length + row) / depth)),
  );
}

/**
 * Captions do not shrink with their pieces, so a row whose captions are too long has a scale of 0.
 * @param {Piece[][]} rows
 * @param {Box} box
 * @param {Measures} measures With `fontSize` 0, no captions are shown.
 */
function arrange(rows, box, { size, fontSize }) {
  const under = rows.flat().some((piece) => piece.caption) ? 1.6 * fontSize : 0;
  const longest = Math.max(...rows.map((row) => row.length));
  const step = Math.min(SPACING * size, box.width / longest, box.height / rows.length - under);
  const scale = step / (SPACING * size);
  const widthOf = (/** @type {Piece} */ { caption }) =>
    Math.max(step, caption ? tagWidth(caption, fontSize) : 0);
  const across = (/** @type {Piece[]} */ row) => row.reduce((total, piece) => total + widthOf(piece), 0);
  const placements = rows.flatMap((row, down) =>
    row.map((piece, index) => {
      const x = box.x - across(row) / 2 + across(row.slice(0, index)) + widthOf(piece) / 2;
      const y = box.y + (down - (rows.length - 1) / 2) * (step + under) - under / 2;
      return { piece, point: /** @type {Point} */ ([x, y]), scale, captioned: fontSize > 0 };
    }),
  );
  const fits = rows.every((row) => row.length === 1 || across(row) <= box.width * 1.05);
  return { placements, scale: fits ? scale : 0 };
}
