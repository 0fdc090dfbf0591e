/** A map of a few named rooms, with ways between them. */

import { bounds, isInside } from "../../../lib/plane.js";
import { along } from "./shapes.js";

/** @import { Area, Point } from "../../../lib/types.js" */
/** @import { Brush, Change, Plan, Rooms, Slot } from "./types.js" */

/**
 * @param {Rooms} layout
 * @param {(...path: (string | number)[]) => any} value A part of the map, or its default.
 * @param {(key: string) => boolean} isOccupied Whether any piece is in a room.
 * @returns {Plan}
 */
export function rooms(layout, value, isOccupied) {
  const { areas: path, slots } = layout;
  const all = Object.keys(value(path) ?? {}).map((key) => {
    const isIn = (/** @type {Slot} */ { fields }) =>
      Object.entries(fields).every(([name, wanted]) => value(path, key, name) === wanted);
    return { key, name: String(value(path, key, "name")), slot: slots.find(isIn) ?? slots[0] };
  });
  const free = slots.filter((slot) => !all.some((room) => overlap(room.slot, slot)));
  const gaps = free.filter(
    (slot) => !free.some((other) => tallness(other) < tallness(slot) && overlap(other, slot)),
  );
  const roomAt = (/** @type {Point} */ point) => all.findLast(({ slot }) => isInside(point, [slot.outline]));
  const under = (/** @type {Point[]} */ points) => [
    ...new Set(along(points, 20).flatMap((point) => roomAt(point) ?? [])),
  ];
  /** @type {(key: string, list: string) => string[]} */
  const listOf = (key, list) => value(path, key, list) ?? [];
  /** @type {(key: string, list: string, item: string) => Change[]} */
  const without = (key, list, item) =>
    listOf(key, list).includes(item) ? [["remove", [path, key, list, listOf(key, list).indexOf(item)]]] : [];

  /** The gap that a stroke starts in, or the tall slot whose two gaps it crosses. @param {Point[]} points */
  function slotFor(points) {
    const crossed = gaps.filter((gap) => points.some((point) => isInside(point, [gap.outline])));
    const first = crossed.find((gap) => isInside(points[0], [gap.outline]));
    const spans = (/** @type {Slot} */ slot) => crossed.filter((gap) => overlap(gap, slot)).length > 1;
    return first && (free.find((slot) => overlap(slot, first) && spans(slot)) ?? first);
  }

  /** A new room opens on to the nearest one, so that it can be reached at once. @type {(slot: Slot, brush: Brush) => Change} */
  function build(slot, brush) {
    const away = (/** @type {Slot} */ other) =>
      Math.hypot(...middle(other).map((one, axis) => one - middle(slot)[axis]));
    const [nearest] = [...all].sort((one, other) => away(one.slot) - away(other.slot));
    let number = all.length + 1;
    while (all.some(({ key }) => key === `area-${number}`)) number += 1;
    const ways = nearest ? { [layout.ways]: [nearest.key] } : {};
    const room = { name: `Area ${number}`, ...slot.fields, [layout.floor]: brush.value, ...ways };
    return ["set", [path, `area-${number}`], room];
  }

  /** @type {Record<Brush["does"], (brush: Brush, points: Point[]) => Change[]>} */
  const strokes = {
    paint(brush, points) {
      const slot = slotFor(points);
      if (slot) return [build(slot, brush)];
      return under(points).map(({ key }) => ["set", [path, key, layout.floor], brush.value]);
    },
    tag(brush, points) {
      const touched = under(points).map(({ key }) => key);
      const has = (/** @type {string} */ key) => listOf(key, layout.tags).includes(brush.value);
      if (touched.length > 0 && has(touched[0]))
        return touched.flatMap((key) => without(key, layout.tags, brush.value));
      return touched.filter((key) => !has(key)).map((key) => ["push", [path, key, layout.tags], brush.value]);
    },
    join(_, points) {
      const [from, to] = [roomAt(points[0])?.key, roomAt(points[points.length - 1])?.key];
      if (!from || !to || from === to) return [];
      const closing = [...without(from, layout.ways, to), ...without(to, layout.ways, from)];
      return closing.length > 0 ? closing : [["push", [path, from, layout.ways], to]];
    },
    erase(_, [point]) {
      const gone = roomAt(point)?.key;
      if (!gone || isOccupied(gone)) return [];
      return [...all.flatMap(({ key }) => without(key, layout.ways, gone)), ["remove", [path, gone]]];
    },
  };

  /** @type {(id: string, label: string, slot: Slot) => Area} */
  const area = (id, label, slot) => ({ id, label, centre: middle(slot), outline: slot.outline });
  const empty = gaps.map((slot) => area(`gap ${slot.label}`, slot.label, slot));
  return {
    width: layout.width,
    height: layout.height,
    areas: [...all.map(({ key, name, slot }) => ({ ...area(key, name, slot), caption: name })), ...empty],
    empty,
    locate: (point) => roomAt(point)?.key,
    stroke: (brush, points) => strokes[brush.does](brush, points),
    wet(brush, points) {
      const slot = brush.does === "paint" && slotFor(points);
      const touched =
        brush.does === "join" ? [points[0], points[points.length - 1]].map(roomAt) : under(points);
      return slot ? [slot.outline] : touched.flatMap((room) => (room ? [room.slot.outline] : []));
    },
    cardAt(point) {
      const room = roomAt(point);
      return room && [path, room.key];
    },
  };
}

/** @type {(one: Slot, other: Slot) => boolean} */
function overlap(one, other) {
  const [a, b] = [bounds(one.outline), bounds(other.outline)];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** @param {Slot} slot */
function tallness({ outline }) {
  return bounds(outline).bottom - bounds(outline).top;
}

/** @type {(slot: Slot) => Point} */
function middle({ outline }) {
  const { left, right, top, bottom } = bounds(outline);
  return [(left + right) / 2, (top + bottom) / 2];
}
