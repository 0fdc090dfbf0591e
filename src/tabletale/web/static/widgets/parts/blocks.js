/** The blocks that a guide or a book is written in. */

import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";
import { odds, sum } from "./dice.js";
import { row } from "./pickable.js";
import { pips } from "./small.js";

/** @import { Block, Passage } from "../../lib/types.js" */
/** @import { Scene } from "../widget.js" */

/**
 * @param {Block} part
 * @param {Scene} scene
 */
export function block(part, scene) {
  switch (part.type) {
    case "row":
      return row(part, scene);
    case "heading":
      return el("h3", null, part.text);
    case "secret":
      return el(
        "div",
        { class: "secret" },
        el("p", { class: "label" }, icon("lock"), "Only you see this"),
        part.text,
      );
    case "passage":
      return passage(part);
    case "pips":
      return pips(part);
    case "odds":
      return odds(part);
    case "sum":
      return el("div", { class: "reckoning" }, part.title && el("small", null, part.title), sum(part));
  }
}

/** @param {Passage} words */
function passage({ text, art: picture, speaker }) {
  return el(
    "div",
    { class: "aloud" },
    picture && art(picture),
    el("p", { class: ["label", !speaker && "is-usual"] }, icon("speaker"), speaker || "Read aloud"),
    el("p", { class: "story" }, text),
  );
}
