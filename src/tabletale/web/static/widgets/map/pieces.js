/** Pieces, each one square big, for any kind of map to place. */

import { art, seatColour } from "../../lib/art.js";
import { el, svg } from "../../lib/dom.js";
import { translateTo } from "./viewport.js";

/** @import { Piece, Point } from "../../lib/types.js" */
/** @import { BadgeOffsets } from "../chart/badges.js" */
/** @import { Side } from "../chart/nametags.js" */
/** @import { Scene } from "../widget.js" */
/** @import { Spot } from "./viewport.js" */

const SPIKES = Array.from({ length: 24 }, (_, corner) => {
  const [reach, angle] = [corner % 2 ? 22 : 26, (corner * Math.PI) / 12];
  return `${(reach * Math.sin(angle)).toFixed(1)} ${(reach * Math.cos(angle)).toFixed(1)}`;
});

const BASES = {
  round: "M0-23a23 23 0 1 0 .01 0z",
  spiked: `M${SPIKES.join(" ")}z`,
  heart: "M0 27C-44 2-24-38 0-19c24-19 44 21 0 46z",
  octagon: "M-10.5-25h21L25-10.5v21L10.5 25h-21L-25 10.5v-21z",
  cube: "M-22-22h44v44h-44z",
  cylinder: "M-21-18a21 8 0 0 1 42 0v36a21 8 0 0 1-42 0zm0 0a21 8 0 0 0 42 0",
  none: "",
};

/**
 * @param {Piece} piece
 * @param {{spot?: Spot, scale?: number, aimed?: string, tag?: Side, badgeOffsets?: BadgeOffsets}} [placement]
 */
export function drawPiece(piece, { spot, scale, aimed, tag, badgeOffsets } = {}) {
  const base = piece.base ?? "round";
  const states = [piece.now && "is-now", piece.down && "is-down", piece.ghost && "is-ghost"];
  return el(
    "div",
    {
      class: ["piece", `is-${base}`, aimed && `is-${aimed}`, ...states],
      "data-key": piece.id,
      style: {
        translate: spot && translateTo(spot),
        "--x": spot?.x,
        "--y": spot?.y,
        "--scale": scale,
        ...seatColour(piece.colour),
      },
    },
    svg(
      "svg",
      { viewBox: "-29 -29 58 58" },
      svg("circle", { class: "ring", r: 29 }),
      svg("path", { class: "sights", d: "M-39 0h10M29 0h10M0-39v10M0 29v10" }),
      svg("path", { class: "base", d: BASES[base] }),
    ),
    art(piece.art),
    piece.health !== undefined && heart(piece.health),
    piece.letter &&
      el(
        "b",
        { class: ["letter", piece.art && "is-aside"], style: offsetStyle(badgeOffsets?.letter) },
        piece.letter,
      ),
    piece.badge && el("b", { class: "badge", style: offsetStyle(badgeOffsets?.badge) }, piece.badge),
    piece.status?.length
      ? el(
          "span",
          { class: "status" },
          piece.status.map((one) => art(one)),
        )
      : null,
    piece.bubble && el("span", { class: "bubble" }, art(piece.bubble)),
    tag && el("span", { class: ["nametag", `is-${tag}`] }, piece.caption),
  );
}

/**
 * "hit" if the previewed move reaches a piece, "aim" if it can be aimed at, and otherwise "".
 * @param {Piece} piece
 * @param {Scene} scene
 */
export function aimState(piece, { preview, marks }) {
  if (preview?.hits?.includes(piece.id)) return "hit";
  return marks.get(piece.id) === "aim" ? "aim" : "";
}

/** @param {Point} [offset] */
function offsetStyle(offset) {
  return { "--across": offset?.[0].toFixed(3), "--down": offset?.[1].toFixed(3) };
}

/** @param {number} health */
function heart(health) {
  return svg(
    "svg",
    { class: "health", viewBox: "-29 -29 58 58" },
    svg("path", { d: "M19 31C-2 19 8 1 19 10c11-9 21 9 0 21z" }),
    svg("text", { x: 19, y: 24 }, health),
  );
}
