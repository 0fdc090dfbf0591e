/** The little geometry that strokes need. */

import { distance } from "../../../lib/plane.js";

/** @import { Point } from "../../../lib/types.js" */

/**
 * A stroke's points with more between them, since a quick finger skips whole squares.
 * @param {Point[]} points
 * @param {number} step
 * @returns {Point[]}
 */
export function along(points, step) {
  return points.flatMap((to, index) => {
    const from = points[index - 1] ?? to;
    const count = Math.max(1, Math.ceil(distance(from, to) / step));
    return Array.from({ length: count }, (_, part) => between(from, to, (part + 1) / count));
  });
}

/** @type {(from: Point, to: Point, share: number) => Point} */
export function between([x, y], [toX, toY], share) {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** @type {(centre: Point, size: Point) => Point[]} Clockwise from the top left. */
export function box([x, y], [width, height]) {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** @type {(value: number, least: number, most: number) => number} */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
