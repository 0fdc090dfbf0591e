/** The buttons in a map's corner, folded away so that they hide nothing. */

import { el, icon } from "../../lib/dom.js";
import { patch } from "../../lib/patch.js";

/** @import { Viewport } from "./viewport.js" */

const ZOOM_STEP = 1.25;

export class Controls {
  element = el("div", { class: "map-controls" });
  #viewport;
  #open = false;
  #pointing = false;

  /** @param {Viewport} viewport */
  constructor(viewport) {
    this.#viewport = viewport;
    this.#set(false, false);
  }

  /** Whether this tap on the map is to point. The buttons fold away after it. */
  consumePointing() {
    const pointing = this.#pointing;
    this.#set(false, false);
    return pointing;
  }

  /**
   * @param {boolean} open
   * @param {boolean} pointing
   */
  #set(open, pointing) {
    [this.#open, this.#pointing] = [open, pointing];
    const zoom = (/** @type {string} */ label, /** @type {number} */ factor) =>
      el(
        "button",
        { class: "btn", "aria-label": label, onclick: () => this.#viewport.zoom(factor) },
        icon(factor > 1 ? "plus" : "minus"),
      );
    patch(
      this.element,
      el(
        "button",
        {
          class: "fold",
          "aria-label": "Zoom and point",
          "aria-expanded": open,
          onclick: () => this.#set(!this.#open, false),
        },
        icon(open ? "close" : "lens"),
      ),
      open && [
        zoom("Zoom in", ZOOM_STEP),
        zoom("Zoom out", 1 / ZOOM_STEP),
        el(
          "button",
          { class: "btn", "aria-pressed": pointing, onclick: () => this.#set(true, !this.#pointing) },
          icon("pin"),
          pointing ? "Tap the map" : "Point",
        ),
      ],
    );
  }
}
