/** The names of squares, and where they are. Marks are drawn in units of 58 to a square, like the terrain. */

export const UNIT = 58;

/** @import { Spot } from "../map/viewport.js" */

/**
 * A, B, … Z, AA, AB.
 * @param {number} x
 * @returns {string}
 */
export function columnName(x) {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));
}

/** @param {Spot} spot */
export function nameOf({ x, y }) {
  return `${columnName(x)}${y + 1}`;
}

/**
 * @param {string} name
 * @returns {Spot}
 */
export function spotOf(name) {
  const letters = name.replace(/\d+$/, "");
  const x = [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { x, y: Number(name.slice(letters.length)) - 1 };
}

/**
 * @param {string} name
 * @param {{columns: number, rows: number}} board
 */
export function isOn(name, board) {
  const { x, y } = spotOf(name);
  return /^[A-Z]+[1-9]\d*$/.test(name) && x < board.columns && y < board.rows;
}
