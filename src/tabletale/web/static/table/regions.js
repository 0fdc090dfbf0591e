/** The regions of a view, each holding its widgets from one update to the next. */

import { find } from "../lib/dom.js";
import { arrange } from "../lib/patch.js";
import { createWidget } from "../widgets/registry.js";

/** @import { GameEvent, View } from "../lib/types.js" */
/** @import { Pointer, Scene, Widget } from "../widgets/widget.js" */

export const REGIONS = /** @type {const} */ (["top", "party", "stage", "side", "hand"]);
const SQUEEZES = ["is-snug", "is-tight", "is-packed"];

export class Regions {
  /** @type {Map<string, Widget<unknown>>} */
  #widgets = new Map();

  /**
   * @param {View} view
   * @param {Scene} scene
   */
  show(view, scene) {
    const before = this.#widgets;
    this.#widgets = new Map();
    const placed = REGIONS.flatMap((region) => {
      const widgets = (view[region] ?? []).map((data, place) => {
        const key = `${data.type} ${data.id ?? `${region} ${place}`}`;
        const element = before.get(key) ?? createWidget(data.type);
        this.#widgets.set(key, element);
        return { element, data };
      });
      arrange(
        find(`#${region}`),
        widgets.map(({ element }) => element),
      );
      return widgets;
    });
    for (const { element, data } of placed) element.show(data, scene);
    for (const column of ["#party", "#side"]) squeeze(find(column));
  }

  /**
   * @param {GameEvent} event
   * @param {AbortSignal} skip
   */
  act(event, skip) {
    return Promise.all([...this.#widgets.values()].map((widget) => widget.act(event, skip)));
  }

  /** @param {Pointer} pointer */
  showPointer(pointer) {
    const place = [...this.#widgets.values()].map((widget) => widget.showPointer(pointer)).find(Boolean);
    find("#announcements").append(`${pointer.name} points at ${place ?? "the map"}. `);
  }
}

/**
 * Have a crowded column leave out a little more at each step, until it fits. See css/crowding.css.
 * @param {HTMLElement} column
 */
function squeeze(column) {
  column.classList.remove(...SQUEEZES);
  for (const step of SQUEEZES) if (column.scrollHeight > column.clientHeight + 1) column.classList.add(step);
}
