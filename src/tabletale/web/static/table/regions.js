/** The regions of a view, each holding its widgets from one update to the next. */

import { find } from "../lib/dom.js";
import { afterDrawing, arrange } from "../lib/patch.js";
import { createWidget } from "../widgets/registry.js";

/** @import { GameEvent, View } from "../lib/types.js" */
/** @import { Pointer, Scene, Widget } from "../widgets/widget.js" */

export const REGIONS = /** @type {const} */ (["top", "party", "stage", "side", "hand"]);
const UNHURRIED_MILLISECONDS = 200;
const SQUEEZES = ["is-snug", "is-tight", "is-packed"];

export class Regions {
  /** @type {Map<string, Widget<unknown>>} */
  #widgets = new Map();
  /** @type {Map<string, {view: View, room: string}>} What each column was last squeezed for. */
  #squeezed = new Map();

  #later = 0;

  /** The widgets that this screen leaves out. Ask before drawing anything, while it costs nothing. */
  outOfSight() {
    return new Set([...this.#widgets.values()].filter((widget) => !widget.offsetParent));
  }

  /**
   * @param {View} view
   * @param {Scene} scene
   * @param {Set<Element>} [unhurried] Widgets that the next frame need not wait for.
   */
  show(view, scene, unhurried = new Set()) {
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
    const draw = (/** @type {boolean} */ late) => {
      for (const { element, data } of placed) if (unhurried.has(element) === late) element.show(data, scene);
    };
    draw(false);
    clearTimeout(this.#later);
    this.#later = setTimeout(() => draw(true), UNHURRIED_MILLISECONDS);
    afterDrawing(() => {
      for (const name of ["#party", "#side"]) this.#fit(name, view);
    });
  }

  /**
   * Each squeeze lays the page out again, so a column that has not changed keeps the one that it has.
   * @param {string} name
   * @param {View} view
   */
  #fit(name, view) {
    const [column, last] = [find(name), this.#squeezed.get(name)];
    const room = () => [column.clientWidth, column.clientHeight, column.scrollHeight].join();
    if (last?.view === view && last.room === room()) return;
    squeeze(column);
    this.#squeezed.set(name, { view, room: room() });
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
  // A passage that leads to a choice should be read to its end, so it counts as well as the column does.
  const boxes = [column, ...column.querySelectorAll(".told:has(+ .choices button)")];
  const overflows = (/** @type {Element} */ box) => box.scrollHeight > box.clientHeight + 1;
  for (const step of SQUEEZES) if (boxes.some(overflows)) column.classList.add(step);
}
