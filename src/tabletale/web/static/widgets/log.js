/** The last roll with its arithmetic, and the latest things that happened. */

import { art } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { sum } from "./parts/dice.js";
import { Widget } from "./widget.js";

/** @import { Scene } from "./widget.js" */

/** @extends {Widget<unknown>} */
export default class Log extends Widget {
  /**
   * @param {unknown} _log
   * @param {Scene} scene
   */
  draw(_log, scene) {
    const roll = scene.log.findLast(({ event }) => event.roll)?.event.roll;
    const deeds = scene.log.filter(({ event }) => event.style !== "story" && event.style !== "heading");
    const latest = deeds.slice(-2);
    this.hidden = latest.length === 0 && !roll;
    return [
      el("p", { class: "label" }, roll ? `Last roll · ${roll.title}` : "Just now"),
      roll && sum(roll),
      el(
        "ol",
        null,
        latest.map(({ n, event }) =>
          el("li", { "data-key": n }, art(event.art ?? ""), el("span", null, event.text)),
        ),
      ),
    ];
  }
}
