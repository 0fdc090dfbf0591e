/** Every widget in every state, with no table behind it. */

import { el, find } from "../lib/dom.js";
import board from "../widgets/board.js";
import chart from "../widgets/chart.js";
import { card } from "../widgets/parts/card.js";
import { die } from "../widgets/parts/dice.js";
import { createWidget, defineWidgets } from "../widgets/registry.js";
import { CARDS } from "./cards.js";
import { SAMPLES } from "./samples.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scene } from "../widgets/widget.js" */
/** @import { Sample } from "./samples.js" */

defineWidgets({ board, chart });
for (const type of Object.keys(SAMPLES)) {
  const shelf = addShelf(type);
  for (const sample of SAMPLES[type] ?? []) showSample(type, sample, shelf);
}
addShelf("cards").append(
  ...CARDS.map((one) =>
    figure(
      one,
      card(
        one.data,
        sceneFor(one, () => {}),
      ),
    ),
  ),
);
addShelf("dice").append(...[2, 4, 6, 20].map(allFaces));

/** @param {string} title */
function addShelf(title) {
  const shelf = el("div", { class: "shelf" });
  find("main").append(el("section", { "data-shelf": title }, el("h2", null, title), shelf));
  return shelf;
}

/**
 * A tap picks, and a long press points, as at a table.
 * @param {string} type
 * @param {Sample} sample
 * @param {HTMLElement} shelf
 */
function showSample(type, sample, shelf) {
  const widget = createWidget(type);
  shelf.append(figure(sample, widget));
  /** @type {Scene} */
  const scene = {
    ...sceneFor(sample, (picked) => widget.show(sample.data, { ...scene, picked, preview: null })),
    point: (at) => widget.showPointer({ at, name: "You", colour: 1 }),
  };
  widget.show(sample.data, scene);
}

/**
 * @param {Sample} sample
 * @param {Scene["pick"]} pick
 * @returns {Scene}
 */
function sceneFor({ offers = {}, blocked = [], scene }, pick) {
  return {
    offered: (ids) => ids.map((id) => offers[id]).find(Boolean),
    prominent: (id) => id in offers,
    tappable: (id) => id in offers || blocked.includes(id),
    marks: new Map(),
    picked: [],
    preview: null,
    log: [],
    watching: false,
    pick,
    point: () => {},
    movable: () => false,
    lift: () => {},
    place: () => {},
    ...scene,
  };
}

/**
 * @param {Pick<Sample, "name" | "size">} sample
 * @param {Child} content
 */
function figure({ name, size: [width, height] = [] }, content) {
  const style = { "--width": width && `${width}px`, "--height": height && `${height}px` };
  return el("figure", { style }, el("figcaption", null, name), content);
}

/** @param {number} sides */
function allFaces(sides) {
  const faces = Array.from({ length: sides }, (_, place) => die({ sides, face: place + 1 }));
  return figure({ name: `d${sides}`, size: [330] }, el("div", { class: "dice" }, faces));
}
