/** Pieces, each one square big, for any kind of board to place. */

import { art, seatColour } from "../../lib/art.js";
import { el, svg } from "../../lib/dom.js";

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} at
 * @property {string} art
 * @property {string} label
 * @property {"round" | "spiked" | "heart" | "none"} [base]
 * @property {number} [colour]
 * @property {number} [health]
 * @property {boolean} [now]
 * @property {boolean} [down]
 * @property {boolean} [ghost]
 */

const SPIKES = Array.from({ length: 24 }, (_, corner) => {
  const [reach, angle] = [corner % 2 ? 22 : 26, (corner * Math.PI) / 12];
  return `${(reach * Math.sin(angle)).toFixed(1)} ${(reach * Math.cos(angle)).toFixed(1)}`;
});

const BASES = {
  round: "M0-23a23 23 0 1 0 .01 0z",
  spiked: `M${SPIKES.join(" ")}z`,
  heart: "M0 27C-44 2-24-38 0-19c24-19 44 21 0 46z",
  none: "",
};

/**
 * @param {Piece} piece
 * @param {string} translate Where it stands.
 * @param {"" | "aim" | "hit"} sights Whether it could be aimed at, or is in the way of what is picked.
 */
export function drawPiece(piece, translate, sights) {
  const base = piece.base ?? "round";
  const states = [piece.now && "is-now", piece.down && "is-down", piece.ghost && "is-ghost"];
  return el(
    "div",
    {
      class: ["piece", `is-${base}`, sights && `is-${sights}`, ...states],
      "data-key": piece.id,
      style: { translate, ...seatColour(piece.colour) },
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
  );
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
