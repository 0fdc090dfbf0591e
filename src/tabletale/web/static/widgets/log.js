/** The last roll with its arithmetic, and the latest things that happened in this place. */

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
    const sinceHeading = scene.log.slice(
      scene.log.findLastIndex(({ event }) => event.style === "heading") + 1,
    );
    const roll = sinceHeading.findLast(({ event }) => event.roll)?.event.roll;
    const events = sinceHeading.filter(({ event }) => event.style !== "story");
    const latest = events.slice(-2);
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
