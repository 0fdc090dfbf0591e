/** A map that is a free plane, with pieces of terrain of any size on it. */

import { isInside } from "../../../lib/plane.js";
import { nameOf } from "../../../widgets/board/squares.js";
import { along, between, box, clamp } from "./shapes.js";

/** @import { Point } from "../../../lib/types.js" */
/** @import { Brush, Change, Field, Plan } from "./types.js" */

/** A keyboard has no pointer, so it moves among this many patches each way. */
const PATCHES = 7;
const THINNEST = 6;

/**
 * @param {Field} layout
 * @param {(...path: (string | number)[]) => any} value A part of the map, or its default.
 * @returns {Plan}
 */
export function field(layout, value) {
  /** @type {Point} */
  const [width, height] = value(layout.size);
  /** @type {{kind: string, at: Point}[]} */
  const written = value(layout.features) ?? [];
  const features = written.map(({ kind, at }, index) => {
    const path = [layout.features, index];
    return { path, at, value: kind, outline: box(at, value(...path, "size")) };
  });
  /** @type {(point: Point, across?: number, down?: number) => Point} */
  const within = ([x, y], across = width, down = height) => [
    Math.round(clamp(x, 0, across)),
    Math.round(clamp(y, 0, down)),
  ];
  const rubbed = (/** @type {Point[]} */ points) => {
    const hit = along(points, 2).map((point) => features.findLast((one) => isInside(point, [one.outline])));
    return features.filter((one) => hit.includes(one));
  };
  /** @type {(brush: Brush, points: Point[]) => {at: Point, size: Point}} */
  const drawn = (brush, points) => {
    const [from, to] = [within(points[0]), within(points[points.length - 1])];
    const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
    const tapped = Math.max(across, down) < THINNEST && brush.size;
    const size = tapped || [Math.max(across, THINNEST), Math.max(down, THINNEST)];
    return { at: within(between(from, to, 0.5)), size };
  };
  const remove = (/** @type {typeof features} */ gone) =>
    gone.map(({ path }) => /** @type {Change} */ (["remove", path])).reverse();
  return {
    width,
    height,
    features,
    areas: Array.from({ length: PATCHES ** 2 }, (_, index) => {
      const [x, y] = [index % PATCHES, Math.floor(index / PATCHES)];
      /** @type {Point} */
      const centre = [((x + 0.5) * width) / PATCHES, ((y + 0.5) * height) / PATCHES];
      const id = nameOf({ x, y });
      return { id, label: id, centre, outline: box(centre, [width / PATCHES, height / PATCHES]) };
    }),
    locate: ([x, y]) => (x >= 0 && y >= 0 && x <= width && y <= height ? within([x, y]) : undefined),
    stroke(brush, points) {
      if (brush.does === "erase") return remove(rubbed(points));
      return [["push", [layout.features], { kind: brush.value, ...drawn(brush, points) }]];
    },
    wet(brush, points) {
      if (brush.does === "erase") return rubbed(points).map(({ outline }) => outline);
      const { at, size } = drawn(brush, points);
      return [box(at, size)];
    },
    size: { across: width, down: height, least: layout.shortest, most: layout.longest, step: 10 },
    resize: (across, down) => [["set", [layout.size], [across, down]]],
    within: (at, across, down) => (typeof at === "string" ? at : within(at, across, down)),
    clear: () => remove(features),
  };
}
