/** Dice: how they may fall, how they fell, and the arithmetic that follows. */

import { art, isEmoji } from "../../lib/art.js";
import { el, svg } from "../../lib/dom.js";
import { tag } from "./small.js";

/** @import { Die, Odds, Side, Sum } from "../../lib/types.js" */

const INK = "#2c2018";

/** Halves go to the even number, as they do in the sentences that Python writes. */
const PERCENT = new Intl.NumberFormat("en", { style: "percent", roundingMode: "halfEven" });

/** The spots of each face of a d6, as places in a three by three grid. */
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Die} rolled */
export function die({ sides, face, shows }) {
  if (shows) return pictureDie(shows, sides);
  const drawing = ({ 2: coin, 4: pyramid, 6: cube }[sides] ?? gem)(face);
  const label = `d${sides} showing ${face}`;
  return svg("svg", { class: "die", viewBox: "0 0 60 60", role: "img", "aria-label": label }, drawing);
}

/**
 * A die, and under a special one, what its picture means.
 * @param {Die} rolled
 */
export function namedDie(rolled) {
  if (!rolled.shows) return die(rolled);
  return el(
    "span",
    { class: "named" },
    die(rolled),
    el("small", { "aria-hidden": true }, rolled.shows.label),
  );
}

/** @param {Odds} odds */
export function odds({ label, chances, note }) {
  const outcome = (/** @type {Odds["chances"][number]} */ { faces, chance, result }) =>
    el(
      "li",
      { style: { "--full": `${100 * chance}%` } },
      el("small", null, faces),
      el("b", null, percent(chance)),
      el("span", null, result),
    );
  return el(
    "div",
    { class: "odds" },
    label && el("p", { class: "label" }, label),
    el("ul", null, chances.map(outcome)),
    note && el("small", null, note),
  );
}

/**
 * Only what is impossible or certain is called 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const doubt = Math.min(chance, 1 - chance);
  if (doubt > 1e-9 && (chance <= 0.005 || chance >= 0.995)) return chance < 0.5 ? "<1%" : ">99%";
  return PERCENT.format(chance);
}

/** @param {Sum} roll */
export function sum(roll) {
  return el(
    "div",
    { class: "sum" },
    el("span", { class: "dice" }, roll.dice.map(namedDie)),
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
  const pictures = roll.dice.flatMap(({ shows }) => (shows ? `${shows.label},` : []));
  return `${[...pictures, ...terms].join(" ")}: ${roll.result.text}`;
}

/**
 * An emoji is printed on a blank die or coin. Any other picture is the whole face.
 * @param {Side} side
 * @param {number} sides
 */
function pictureDie({ art: picture, label }, sides) {
  const blank = isEmoji(picture) && (sides === 2 ? "is-coin" : "is-cube");
  return el("span", { class: ["die", blank], role: "img", "aria-label": label }, art(picture));
}

/** @param {number} face */
function coin(face) {
  return [
    svg("circle", { cx: 30, cy: 30, r: 27, fill: "#f0b95a", stroke: INK }),
    svg("circle", { cx: 30, cy: 30, r: 20, fill: "#fbdc9c" }),
    svg("text", { x: 30, y: 36 }, face),
  ];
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
  const spot = (/** @type {number} */ index) =>
    svg("circle", { cx: 17 + 13 * (index % 3), cy: 16 + 12 * Math.floor(index / 3), r: 4.6, fill: INK });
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
