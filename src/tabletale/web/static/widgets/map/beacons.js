/** Whoever a player is looking for, but cannot see, waits at the map's edge on the side where they are. */

import { art } from "../../lib/art.js";
import { el } from "../../lib/dom.js";

/** @import { Piece } from "../../lib/types.js" */
/** @import { Spot, Viewport } from "./viewport.js" */
/** @typedef {{piece: Piece, spot: Spot}} Placed */

const BEACON_PIXELS = 46;
const SIDES = /** @type {const} */ (["above", "below", "left", "right"]);

/**
 * Those who stand against a piece, the nearest first. Heroes have round bases, and their friends hearts.
 * @param {Placed[]} placed
 * @param {string | undefined} id
 */
export function rivalsOf(placed, id) {
  const own = placed.find(({ piece }) => piece.id === id);
  if (!own) return [];
  const isHero = (/** @type {Piece} */ { base = "round" }) => base === "round";
  const away = (/** @type {Placed} */ { spot }) => Math.hypot(spot.x - own.spot.x, spot.y - own.spot.y);
  return placed
    .filter(({ piece }) => !piece.down && piece.base !== "none" && piece.base !== "heart")
    .filter(({ piece }) => isHero(piece) !== isHero(own.piece))
    .sort((one, other) => away(one) - away(other));
}

/**
 * One for everyone with a bubble, and for the nearest rival of whoever acts while none is in sight.
 * @param {Placed[]} placed
 * @param {string | undefined} acting
 * @param {Viewport} viewport
 * @param {(piece: Piece) => void} onpick
 */
export function beacons(placed, acting, viewport, onpick) {
  const beyond = (/** @type {Placed} */ { spot }) => {
    const room = viewport.roomAround(spot);
    return SIDES.find((side) => room[side] < -BEACON_PIXELS / viewport.square / 2);
  };
  const rivals = rivalsOf(placed, acting);
  const sought = placed.filter((one) => one.piece.bubble || (one === rivals[0] && rivals.every(beyond)));
  const beacon = (/** @type {Placed} */ { piece }) =>
    el(
      "button",
      {
        class: "beacon",
        "data-key": piece.id,
        "aria-label": `Show ${piece.label}`,
        onclick: () => onpick(piece),
      },
      art(piece.art),
      piece.bubble && art(piece.bubble),
    );
  return SIDES.map((side) =>
    el("div", { class: `is-${side}` }, sought.filter((one) => beyond(one) === side).map(beacon)),
  );
}
