/** Pieces that are drawn larger than life step apart, until each can be seen whole with its name. */

/** @import { Point } from "../../lib/types.js" */
/** @import { Box, Placement } from "./crowd.js" */

const PASSES = 80;

/**
 * Moves the placements' points.
 * @param {Placement[]} placements
 * @param {(placement: Placement) => Box[]} boxesOf What must stay clear, where the piece now is.
 * @param {Point} extent The chart's width and height.
 */
export function spread(placements, boxesOf, extent) {
  for (let pass = 0, crowded = true; crowded && pass < PASSES; pass++) {
    crowded = false;
    for (const [place, one] of placements.entries()) {
      for (const other of placements.slice(place + 1)) {
        const [x, y] = wayApart(boxesOf(one), boxesOf(other), one.point, other.point);
        one.point = [one.point[0] - x, one.point[1] - y];
        other.point = [other.point[0] + x, other.point[1] + y];
        crowded ||= x !== 0 || y !== 0;
      }
      for (const box of boxesOf(one)) {
        const [x, y] = [overhang(box.x, box.width, extent[0]), overhang(box.y, box.height, extent[1])];
        if (x || y) one.point = [one.point[0] - x, one.point[1] - y];
      }
    }
  }
}

/**
 * A step for the second piece, away from the first along the line between them, so that a crowd keeps its shape.
 * @param {Box[]} boxes
 * @param {Box[]} others
 * @param {Point} from
 * @param {Point} to
 * @returns {Point}
 */
function wayApart(boxes, others, from, to) {
  const depth = Math.max(0, ...boxes.flatMap((box) => others.map((other) => overlapDepth(box, other))));
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const step = depth && 0.5 * depth + (boxes[0]?.width ?? 0) / 100;
  return [step * Math.cos(angle), step * Math.sin(angle)];
}

/**
 * How far two boxes must move to be clear of each other. It is negative if they are clear already.
 * @param {Box} one
 * @param {Box} other
 */
export function overlapDepth(one, other) {
  return Math.min(
    0.495 * (one.width + other.width) - Math.abs(one.x - other.x),
    0.495 * (one.height + other.height) - Math.abs(one.y - other.y),
  );
}

/**
 * @param {number} middle
 * @param {number} length
 * @param {number} room
 */
function overhang(middle, length, room) {
  return Math.min(0, middle - length / 2) + Math.max(0, middle + length / 2 - room);
}
