/** A track to walk along: the rounds of a game, or the steps of one. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { memoized } from "../lib/patch.js";
import { Widget } from "./widget.js";

/** @import { Step, Steps as StepsData } from "../lib/types.js" */

/** @extends {Widget<StepsData>} */
export default class Steps extends Widget {
  #track = memoized(track);

  /** @param {StepsData} data */
  draw(data) {
    return this.#track(data);
  }
}

/** @param {StepsData} data */
function track({ steps, title, note, look = "tiles" }) {
  return el(
    "div",
    { class: ["steps", `is-${look}`] },
    (title || note) && el("header", null, title && el("h2", null, title), el("p", null, note)),
    el("ol", { "aria-label": title || "Steps" }, steps.map(step)),
  );
}

/** @param {Step} one */
function step({ text, note, art: picture, look = "ahead" }) {
  const done = look === "done";
  return el(
    "li",
    { class: `is-${look}`, "aria-current": look === "now" ? "step" : null },
    el("b", null, text),
    picture ? art(picture) : done && icon("check"),
    (note || done) && el("small", { class: (picture || done) && "unseen" }, note || "done"),
  );
}
