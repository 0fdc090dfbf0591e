/** A button for every named place, area and piece: what a keyboard and a screen reader find on a chart. */

import { el } from "../../lib/dom.js";
import { bounds, distance } from "../../lib/plane.js";

/** @import { Area, Place, Point } from "../../lib/types.js" */
/** @import { Scene } from "../widget.js" */
/** @import { Placement } from "./crowd.js" */
/** @import { Layout } from "./layout.js" */

/**
 * @typedef {object} Target
 * @property {string} key
 * @property {"place" | "area" | "piece"} kind
 * @property {string} label
 * @property {string[]} ids What a tap on it covers, from the top down.
 * @property {Place} at
 * @property {Point} point
 */

/**
 * In reading order: the places that a field names, each area with those in it, and the other pieces.
 * @param {Layout} layout
 * @param {Scene} scene
 * @returns {Target[]}
 */
export function targetsOf(layout, { aim }) {
  /** @returns {Target} */
  const ofPiece = (/** @type {Placement} */ { piece: { id, label, at }, point }) => {
    return { key: id, kind: "piece", label, ids: typeof at === "string" ? [id, at] : [id], at, point };
  };
  /** @returns {Target[]} */
  const ofArea = (/** @type {Area} */ { id, label, centre }) => [
    { key: id, kind: "area", label, ids: [id], at: id, point: centre },
    ...layout.placements.filter(({ piece }) => piece.at === id).map(ofPiece),
  ];
  /** @type {Target[]} */
  const places = (aim?.field.places ?? []).flatMap(({ value, label }, place) => {
    const at = /** @type {Place} */ (value);
    const point = layout.pointOf(at);
    return point ? { key: `place ${place}`, kind: "place", label, ids: [], at, point } : [];
  });
  const loose = layout.placements.filter(({ piece }) => typeof piece.at !== "string");
  return [...places, ...layout.areas.flatMap(ofArea), ...loose.map(ofPiece)];
}

/**
 * @param {Layout} layout
 * @param {Scene} scene
 * @param {Target} target
 * @param {boolean} isCursor Whether it is the one that Tab stops at.
 */
export function drawTarget(layout, scene, { key, kind, label, ids, point }, isCursor) {
  const offer = ids.length > 0 ? scene.offered(ids) : undefined;
  const area = kind === "area" && layout.area(key);
  const movable = kind === "piece" && scene.movable(key);
  const props = {
    class: ["target", `for-${kind}`, offer && "is-offered", movable && "is-movable"],
    tabindex: isCursor ? 0 : -1,
    "data-key": key,
    "data-id": key,
    "aria-label": offer ?? label,
    "aria-description": offer && label,
    "aria-current": scene.picked[0] === key || undefined,
    style: area ? boxOf(layout, area) : { ...layout.styleAt(point), "--scale": layout.placement(key)?.scale },
  };
  // Buttons overlap in a crowd, so only the part that is the thing's own shape takes the pointer.
  const shape = el("i", { style: { "clip-path": area ? clipOf(area) : null } });
  return el("button", props, shape, kind === "place" && el("span", { class: "nametag is-now" }, label));
}

/**
 * Left and right go through them all in order. Up and down go to the nearest that way.
 * @param {Target[]} targets
 * @param {Target} from
 * @param {string} key
 */
export function targetAfterKey(targets, from, key) {
  const place = targets.indexOf(from);
  const nearest = (/** @type {number} */ way) =>
    targets
      .filter(({ point }) => (point[1] - from.point[1]) * way > Math.abs(point[0] - from.point[0]) / 2)
      .sort((one, other) => distance(one.point, from.point) - distance(other.point, from.point))[0] ?? from;
  const moves = {
    ArrowLeft: targets.at(place - 1),
    ArrowRight: targets[(place + 1) % targets.length],
    ArrowUp: nearest(-1),
    ArrowDown: nearest(1),
    Home: targets[0],
    End: targets.at(-1),
  };
  return new Map(Object.entries(moves)).get(key);
}

/**
 * @param {Layout} layout
 * @param {Area} area
 */
function boxOf(layout, { outline }) {
  const { left, right, top, bottom } = bounds(outline);
  const { left: width, top: height } = layout.styleAt([right - left, bottom - top]);
  return { ...layout.styleAt([(left + right) / 2, (top + bottom) / 2]), width, height };
}

/** @param {Area} area */
function clipOf({ outline }) {
  const { left, right, top, bottom } = bounds(outline);
  const corners = outline.map(
    ([x, y]) => `${(100 * (x - left)) / (right - left)}% ${(100 * (y - top)) / (bottom - top)}%`,
  );
  return `polygon(${corners.join()})`;
}
