/** Points and outlines on a plane. A region is a list of outlines; where two overlap there is a hole. */

/** @import { Point } from "./types.js" */

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * The point that lies so far along the line from one to another, or beyond it.
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 * @returns {Point}
 */
export function towards(from, to, length) {
  const fraction = length / (distance(from, to) || 1);
  return [from[0] + (to[0] - from[0]) * fraction, from[1] + (to[1] - from[1]) * fraction];
}

/** @param {Point[]} points */
export function bounds(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/**
 * @param {Point} point
 * @param {Point[][]} region
 */
export function isInside([x, y], region) {
  const crossed = edges(region).filter(
    ([[x1, y1], [x2, y2]]) => y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1),
  );
  return crossed.length % 2 === 1;
}

/**
 * The point itself if it is in the region, and otherwise the nearest that is, a little in from the edge.
 * @param {Point} point
 * @param {Point[][]} region
 * @param {number} inset
 * @returns {Point}
 */
export function clampInside(point, region, inset) {
  if (isInside(point, region)) return point;
  const nearby = edges(region).flatMap((edge) => around(nearestOn(edge, point), inset));
  nearby.sort((one, other) => distance(one, point) - distance(other, point));
  return nearby.find((near) => isInside(near, region)) ?? point;
}

/**
 * @param {Point[][]} region
 * @returns {[Point, Point][]}
 */
function edges(region) {
  return region.flatMap((outline) =>
    outline.map((corner, index) => /** @type {[Point, Point]} */ ([outline.at(index - 1), corner])),
  );
}

/**
 * @param {[Point, Point]} edge
 * @param {Point} point
 */
function nearestOn([from, to], point) {
  const length = distance(from, to) || 1;
  const along =
    ((point[0] - from[0]) * (to[0] - from[0]) + (point[1] - from[1]) * (to[1] - from[1])) / length;
  return towards(from, to, Math.min(Math.max(along, 0), length));
}

/**
 * @param {Point} point
 * @param {number} radius
 * @returns {Point[]}
 */
function around([x, y], radius) {
  const angles = Array.from({ length: 8 }, (_, step) => (step * Math.PI) / 4);
  return angles.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
}
