/** What a preview draws on a board of squares: the zone and the route. */

import { svg } from "../../lib/dom.js";
import { spotOf, UNIT } from "./squares.js";

/** @import { Preview } from "../../lib/types.js" */

/**
 * @param {{columns: number, rows: number}} board
 * @param {Preview | null} preview
 */
export function marks(board, preview) {
  const routes = [preview?.path, preview?.line].map((squares = []) => {
    const points = squares.map(spotOf).map(({ x, y }) => `${(x + 0.5) * UNIT},${(y + 0.5) * UNIT}`);
    return (
      points.length > 1 &&
      ["halo", "route"].map((look) => svg("polyline", { class: look, points: points.join(" ") }))
    );
  });
  return svg(
    "svg",
    {
      class: ["marks", preview?.refusal && "is-refused"],
      viewBox: `0 0 ${board.columns * UNIT} ${board.rows * UNIT}`,
      "aria-hidden": true,
    },
    zone(preview?.zone ?? []),
    routes,
  );
}

/**
 * The squares filled, with a line round their outer edge only.
 * @param {string[]} squares
 */
function zone(squares) {
  const spots = squares.map(spotOf);
  const inside = new Set(spots.map(({ x, y }) => `${x} ${y}`));
  const edges = spots.flatMap(({ x, y }) => [
    inside.has(`${x} ${y - 1}`) ? "" : `M${x} ${y}h1`,
    inside.has(`${x} ${y + 1}`) ? "" : `M${x} ${y + 1}h1`,
    inside.has(`${x - 1} ${y}`) ? "" : `M${x} ${y}v1`,
    inside.has(`${x + 1} ${y}`) ? "" : `M${x + 1} ${y}v1`,
  ]);
  return svg(
    "g",
    { transform: `scale(${UNIT})` },
    svg("path", { class: "zone", d: spots.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("") }),
    svg("path", { class: "zone-edge", d: edges.join("") }),
  );
}
