/** Whoever has a bubble but is out of sight waits at the map's edge, on the side where they are. */

import { art } from "../../lib/art.js";
import { el } from "../../lib/dom.js";
import { spotOf } from "./squares.js";

/** @import { BoardData } from "../board.js" */
/** @import { Viewport } from "../map/viewport.js" */

const BEACON_PIXELS = 46;

/**
 * @param {BoardData} board
 * @param {Viewport} viewport
 * @param {(square: string) => void} onpick
 */
export function beacons(board, viewport, onpick) {
  const sides = { above: [], below: [], left: [], right: [] };
  const size = BEACON_PIXELS / viewport.square;
  for (const piece of board.pieces.filter(({ bubble }) => bubble)) {
    const room = viewport.roomAround(spotOf(piece.at));
    const side = /** @type {(keyof typeof sides)[]} */ (Object.keys(sides)).find(
      (one) => room[one] < -size / 2,
    );
    const button = {
      class: "beacon",
      "data-key": piece.id,
      "aria-label": `Show ${piece.label}`,
      onclick: () => onpick(piece.at),
    };
    if (side)
      /** @type {Element[]} */ (sides[side]).push(
        el("button", button, art(piece.art), art(piece.bubble ?? "")),
      );
  }
  return Object.entries(sides).map(([side, buttons]) => el("div", { class: `is-${side}` }, buttons));
}
