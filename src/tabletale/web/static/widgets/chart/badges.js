/** Where on its piece's rim each number and letter sits, so that in a crowd it hides as little as it can. */

/** @import { Point } from "../../lib/types.js" */
/** @import { Box, Placement } from "./crowd.js" */

/** @typedef {{badge?: Point, letter?: Point}} BadgeOffsets From the piece's middle, in piece widths. */

/** In twelfths of a turn from the usual corner, nearest first. */
const TURNS = [0, -3, 3, -1, 1, -2, 2, -4, 4, 6, -5, 5];
/** In piece widths. With no room outside, a badge covers the edge of its own picture. */
const RADII = [0.56, 0.42];
const CORNERS = { badge: Math.PI / 4, letter: -Math.PI / 4 };
/** Covering text or leaving the chart costs more than covering part of a picture. */
const COSTS = { label: 8, neighbour: 4, own: 1, edge: 8 };

/**
 * @param {Placement[]} placements
 * @param {{size: number, badge: number}} measures The widths of a piece and of a badge.
 * @param {Box[]} nametags
 * @param {Point} extent The chart's width and height.
 * @returns {Map<Placement, BadgeOffsets>}
 */
export function placeBadges(placements, { size, badge }, nametags, [width, height]) {
  // With room for the ring that a piece wears when it can be aimed at.
  const bodies = placements.map(({ point, scale }) => boxAt(point, 1.2 * scale * size));
  const hearts = placements
    .filter(({ piece }) => piece.health !== undefined)
    .map(({ point: [x, y], scale }) => boxAt([x + 0.38 * scale * size, y + 0.38 * scale * size], badge));
  const statuses = placements
    .filter(({ piece }) => piece.status?.length)
    .map(({ point: [x, y], scale }) => boxAt([x - 0.5 * scale * size, y - 0.5 * scale * size], badge));
  const labels = [...nametags, ...hearts, ...statuses];
  const whole = { x: width / 2, y: height / 2, width, height };

  const pin = (/** @type {Placement} */ placement, /** @type {keyof BadgeOffsets} */ kind) => {
    const { piece, point, scale } = placement;
    const own = bodies[placements.indexOf(placement)];
    const across = badge * (0.55 + 0.45 * (piece[kind]?.length ?? 1));
    const candidates = rimOffsets(CORNERS[kind]).map((offset) => {
      const [x, y] = [point[0] + offset[0] * scale * size, point[1] + offset[1] * scale * size];
      const box = { x, y, width: across, height: badge };
      const cost =
        sum(labels, (label) => COSTS.label * fraction(box, label)) +
        sum(bodies, (body) => (body === own ? 0 : COSTS.neighbour * fraction(box, body))) +
        COSTS.own * (RADII[0] - Math.hypot(...offset)) +
        COSTS.edge * (1 - fraction(box, whole));
      return { offset, box, cost };
    });
    const best = candidates.reduce((best, candidate) =>
      candidate.cost < best.cost - 0.02 ? candidate : best,
    );
    labels.push(best.box);
    return best.offset;
  };

  // Every number has its place before any letter does.
  const numbers = placements.map((placement) =>
    placement.piece.badge ? pin(placement, "badge") : undefined,
  );
  return new Map(
    placements.map((placement, n) => {
      const letter = placement.piece.letter && placement.piece.art ? pin(placement, "letter") : undefined;
      return [placement, { badge: numbers[n], letter }];
    }),
  );
}

/**
 * @param {number} corner
 * @returns {Point[]}
 */
function rimOffsets(corner) {
  const angles = TURNS.map((turn) => corner + (turn * Math.PI) / 6);
  return RADII.flatMap((reach) =>
    angles.map((angle) => /** @type {Point} */ ([reach * Math.cos(angle), reach * Math.sin(angle)])),
  );
}

/**
 * @param {Point} middle
 * @param {number} width
 */
function boxAt([x, y], width) {
  return { x, y, width, height: width };
}

/**
 * How much of one box lies in another, from 0 to 1.
 * @param {Box} one
 * @param {Box} other
 */
function fraction(one, other) {
  const along = (/** @type {"x" | "y"} */ axis, /** @type {"width" | "height"} */ length) => {
    const common = (one[length] + other[length]) / 2 - Math.abs(one[axis] - other[axis]);
    return Math.max(0, Math.min(common, one[length], other[length])) / one[length];
  };
  return along("x", "width") * along("y", "height");
}

/**
 * @param {Box[]} boxes
 * @param {(box: Box) => number} cost
 */
function sum(boxes, cost) {
  return boxes.reduce((total, box) => total + cost(box), 0);
}
