/** What every widget is: an element that draws its data, and says when something on it is tapped. */

import { afterDrawing, patch } from "../lib/patch.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { GameEvent, Line, Place, Preview } from "../lib/types.js" */
/** @import { Aiming } from "../table/aiming.js" */

/**
 * All that a widget knows of the table around it.
 * @typedef {object} TableAccess
 * @property {(ids: string[]) => string | undefined} offered The label of the offer that a tap on these takes.
 * @property {(id: string) => boolean} tappable Whether a tap on it means anything, if only a reason why not.
 * @property {(id: string) => boolean} prominent Whether it has an offer that is not behind "More".
 * @property {Map<string, string>} marks How the verb in hand marks things, by id.
 * @property {string[]} picked The ids under the last tap.
 * @property {Preview | null} preview What confirming would do.
 * @property {Line[]} log
 * @property {boolean} watching True on a shared screen, which can only point.
 * @property {(ids: string[], at?: Place) => void} pick Report a tap, on a piece first and then on the place beneath it.
 * @property {(place: Place) => void} point Point at a place for all to see.
 */

/** @typedef {TableAccess & Aiming} Scene */
/** @typedef {{at: Place, name: string, colour: number}} Pointer */

/** @template Data */
export class Widget extends HTMLElement {
  /** @type {{found?: Element, after?: Element | null, height?: number}} */
  #lastScrolled = {};

  /**
   * Called on every change, with the same element for the same id.
   * @param {Data} data
   * @param {Scene} scene
   */
  show(data, scene) {
    patch(this, this.draw(data, scene));
  }

  /**
   * @abstract
   * @param {Data} _data
   * @param {Scene} _scene
   * @returns {Child}
   */
  draw(_data, _scene) {
    throw new Error(`${this.localName} does not say how to draw it.`);
  }

  /**
   * Scroll to the first element that matches, once for each change, so that a reader may scroll away.
   * @param {...string} selectors
   */
  keepVisible(...selectors) {
    const found = selectors.flatMap((selector) => this.querySelector(selector) ?? []).at(0);
    const after = found?.previousElementSibling;
    afterDrawing(() => {
      const [last, height] = [this.#lastScrolled, this.clientHeight];
      const changed = found !== last.found || after !== last.after || height !== last.height;
      if (changed) found?.scrollIntoView({ block: "nearest", inline: "nearest" });
      this.#lastScrolled = { found, after, height };
    });
  }

  /**
   * Act out its part in an event, before the view that follows from it is shown.
   * @param {GameEvent} _event
   * @param {AbortSignal} _skip
   */
  async act(_event, _skip) {}

  /**
   * Show where somebody is pointing.
   * @param {Pointer} _pointer
   * @returns {string | undefined} What the place is called.
   */
  showPointer(_pointer) {
    return undefined;
  }
}
