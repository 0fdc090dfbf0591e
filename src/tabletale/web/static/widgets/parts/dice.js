/** Dice as they fell, and the arithmetic that follows. */

import { el, svg } from "../../lib/dom.js";
import { tag } from "./small.js";

/** @import { Die, Sum } from "../../lib/types.js" */

const INK = "#2c2018";

/** The spots of each face of a d6, as places in a three by three grid. */
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Die} fallen */
export function die({ sides, face }) {
  const drawing = sides === 4 ? pyramid(face) : sides === 6 ? cube(face) : gem(face);
  const label = `d${sides} showing ${face}`;
  return svg("svg", { class: "die", viewBox: "0 0 60 60", role: "img", "aria-label": label }, drawing);
}

/** @param {Sum} roll */
export function sum(roll) {
  return el(
    "div",
    { class: "sum" },
    el("span", { class: "dice" }, roll.dice.map(die)),
    roll.terms.map((term) =>
      el("span", { class: "term" }, term.value, term.label && el("small", null, term.label)),
    ),
    tag(roll.result),
  );
}

/**
 * A roll as one line of text: "12 rolled > 4 defense: Hit".
 * @param {Sum} roll
 */
export function sumInWords(roll) {
  const terms = roll.terms.map((term) => `${term.value} ${term.label ?? ""}`.trim());
  return `${terms.join(" ")}: ${roll.result.text}`;
}

/** @param {number} face */
function pyramid(face) {
  return [
    facet("M30 3 58 50 30 58 2 50z", "#1f5fae", INK),
    facet("M30 10 51 48H9z", "#eaf4ff"),
    svg("text", { x: 30, y: 44 }, face),
  ];
}

/** @param {number} face */
function cube(face) {
  const spot = (/** @type {number} */ place) =>
    svg("circle", { cx: 17 + 13 * (place % 3), cy: 16 + 12 * Math.floor(place / 3), r: 4.6, fill: INK });
  return [
    svg("rect", { x: 4, y: 4, width: 52, height: 53, rx: 12, fill: "#cdbb98", stroke: INK }),
    svg("rect", { x: 5, y: 5, width: 50, height: 45, rx: 11, fill: "#fffdf7" }),
    SPOTS[face - 1]?.map(spot),
  ];
}

/** @param {number} face */
function gem(face) {
  return [
    facet("M30 1 56 15v30L30 59 4 45V15z", "#a3271d", INK),
    facet("M30 2 55 15.5 30 9 5 15.5z", "#e9705c"),
    facet("M5 16 30 9 9 44zM55 16 30 9l21 35z", "#cf4434"),
    facet("M8 44l22 13 22-13", "#bb3427"),
    facet("M30 8 52 44H8z", "#fff3dc"),
    svg("text", { x: 30, y: 40 }, face),
  ];
}

/**
 * @param {string} d
 * @param {string} fill
 * @param {string} [stroke]
 */
function facet(d, fill, stroke) {
  return svg("path", { d, fill, stroke });
}
