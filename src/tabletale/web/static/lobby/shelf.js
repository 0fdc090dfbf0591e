/** The game boxes. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { cover, themed } from "./boxes.js";
import { openSetup } from "./setup.js";

/** @import { Adventure, Box } from "../lib/types.js" */

const MOST_LAID_OUT = 4;

/**
 * A box that has the shelf to itself lies open, with its adventures laid out beside it.
 * @param {Box[]} boxes
 */
export function shelf(boxes) {
  const alone = boxes.length === 1;
  return el(
    "section",
    { class: ["shelf", alone && "is-open"], "aria-label": "Games" },
    boxes.map(gameBox),
    alone && contents(boxes[0]),
  );
}

/** @param {Box} box */
function gameBox(box) {
  const { fewest_players: fewest, most_players: most } = box;
  const players =
    fewest === most ? `${most} ${most === 1 ? "player" : "players"}` : `${fewest}–${most} players`;
  // Its click reaches the box, which can be tapped anywhere.
  const start = el("button", { class: "btn", "aria-label": `Start ${box.name}` }, icon("play"), "Start");
  return themed(
    box,
    el(
      "article",
      { class: "box", "data-key": box.id, onclick: () => openSetup(box) },
      cover(box),
      el("h2", { class: "box-name" }, twoLines(box.name)),
      el(
        "div",
        { class: "box-blurb" },
        el("p", null, box.blurb),
        el("div", { class: "box-foot" }, el("span", { class: "tag" }, icon("person"), players), start),
      ),
    ),
  );
}

/**
 * A name broken at the space nearest its middle, as it would be lettered on a lid.
 * @param {string} name
 */
function twoLines(name) {
  const offCentre = (/** @type {number} */ at) => Math.abs(at - (name.length - 1) / 2);
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [at] = spaces.sort((one, other) => offCentre(one) - offCentre(other) || other - one);
  return at ? [name.slice(0, at + 1), el("br"), name.slice(at + 1)] : name;
}

/** @param {Box} box */
function contents(box) {
  const card = (/** @type {Adventure} */ adventure) =>
    el(
      "button",
      {
        class: "leaflet",
        "data-key": `${box.id}/${adventure.id}`,
        onclick: () => openSetup(box, adventure),
      },
      el("span", { class: "leaflet-picture" }, adventure.art ? art(adventure.art) : cover(box)),
      el(
        "span",
        { class: "leaflet-words" },
        el("b", null, adventure.name),
        el("span", null, adventure.blurb),
      ),
    );
  return themed(
    box,
    el(
      "div",
      { class: "box-inside" },
      el("h2", { class: "on-mat" }, "In the box"),
      el("div", { class: "leaflets" }, box.adventures.slice(0, MOST_LAID_OUT).map(card)),
    ),
  );
}
