/** The squares as a grid of buttons, which is what a finger, a keyboard and a screen reader all use. */

import { el } from "../../lib/dom.js";
import { columnName, isOn, nameOf, spotOf } from "./squares.js";

/** @import { BoardData } from "../board.js" */
/** @import { Range } from "./range.js" */
/** @import { Scene } from "../widget.js" */

/**
 * @param {BoardData} board
 * @param {Scene} scene
 * @param {Range} range
 * @param {string} cursor The one square that Tab stops at.
 * @param {(square: string) => void} onTap
 */
export function grid(board, scene, range, cursor, onTap) {
  const isHit = (/** @type {string} */ square) =>
    piecesAt(board, square).some(({ id }) => scene.preview?.hits?.includes(id));
  const cell = (/** @type {number} */ x, /** @type {number} */ y) => {
    const square = nameOf({ x, y });
    const about = describe(board, square);
    const offer = scene.offered(idsAt(board, square));
    const button = el("button", {
      class: [
        "square",
        scene.marks.has(square) && `is-${scene.marks.get(square)}`,
        scene.picked.includes(square) && !isHit(square) && "is-picked",
      ],
      tabindex: square === cursor ? 0 : -1,
      "data-id": square,
      "aria-label": offer ?? about,
      "aria-description": offer && about,
      onclick: () => onTap(square),
    });
    const position = { "data-key": x, "aria-colindex": x + 1 };
    return el(
      "div",
      { role: "gridcell", ...position, "aria-selected": scene.picked.includes(square) },
      button,
    );
  };
  const row = (/** @type {number} */ y) =>
    el(
      "div",
      { role: "row", "data-key": y, "aria-rowindex": y + 1 },
      indices(range.right, range.left).map((x) => cell(x, y)),
    );
  return el(
    "div",
    {
      class: "squares",
      role: "grid",
      "aria-label": board.label,
      "aria-colcount": board.columns,
      "aria-rowcount": board.rows,
      style: { "--first-column": range.left, "--first-row": range.top },
    },
    indices(range.bottom, range.top).map(row),
  );
}

/**
 * The letters along the top and the numbers down the side.
 * @param {BoardData} board
 * @param {string | undefined} picked
 */
export function axes(board, picked) {
  const spot = picked ? spotOf(picked) : null;
  const axis = (/** @type {string} */ side, /** @type {unknown[]} */ names, pickedIndex = -1) =>
    el(
      "div",
      { class: ["axis", side, names.length > 99 && "is-long"], "aria-hidden": true },
      names.map((name, index) =>
        el("span", null, el("b", { class: index === pickedIndex && "is-picked" }, String(name))),
      ),
    );
  return [
    el("div", { class: "axis corner" }),
    axis("across", indices(board.columns).map(columnName), spot?.x),
    axis(
      "down",
      indices(board.rows).map((y) => y + 1),
      spot?.y,
    ),
  ];
}

/**
 * What a tap on a square covers: its pieces from the top down, then the square.
 * @param {BoardData} board
 * @param {string} square
 */
export function idsAt(board, square) {
  return [...piecesAt(board, square).map((piece) => piece.id), square];
}

/**
 * @param {BoardData} board
 * @param {string} square
 */
export function piecesAt(board, square) {
  return board.pieces.filter((piece) => piece.at === square).reverse();
}

/**
 * The square that a key moves to, if it moves to any.
 * @param {BoardData} board
 * @param {string} from
 * @param {string} key
 */
export function squareAfterKey(board, from, key) {
  const { x, y } = spotOf(from);
  const moves = {
    ArrowLeft: { x: Math.max(x - 1, 0), y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    Home: { x: 0, y },
    End: { x: board.columns - 1, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: board.rows - 1 },
  };
  const spot = new Map(Object.entries(moves)).get(key);
  return spot && (isOn(nameOf(spot), board) ? nameOf(spot) : from);
}

/**
 * @param {BoardData} board
 * @param {string} square
 */
function describe(board, square) {
  const things = [square, ...piecesAt(board, square).map((piece) => piece.label), board.features?.[square]];
  return things.filter(Boolean).join(", ");
}

/** @param {number} end */
function indices(end, first = 0) {
  return Array.from({ length: end - first }, (_, index) => first + index);
}
