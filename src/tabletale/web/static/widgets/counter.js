/** One number that the table shares. */

import { face } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { pickable } from "./parts/pickable.js";
import { Widget } from "./widget.js";

/** @import { Counter as CounterData } from "../lib/types.js" */
/** @import { Scene } from "./widget.js" */

/** @extends {Widget<CounterData>} */
export default class Counter extends Widget {
  /**
   * @param {CounterData} counter
   * @param {Scene} scene
   */
  draw(counter, scene) {
    return pickable(
      counter.id,
      scene,
      "counter",
      el(
        "span",
        { class: "heap" },
        (counter.faces?.length ? counter.faces : [{ art: counter.art }]).map((one) => face(one)),
      ),
      el("span", { class: "words grow" }, counter.label),
      el("b", { "data-key": counter.value }, counter.value),
      counter.unit && el("span", { class: "words" }, counter.unit),
    );
  }
}
