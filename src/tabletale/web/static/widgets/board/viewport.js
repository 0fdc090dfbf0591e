/** A window on a board. It pans by the browser's own scrolling, and zooms by the size of a square. */

import { setStyle } from "../../lib/dom.js";
import { mayMove } from "../../lib/motion.js";
import { watchGestures } from "./gestures.js";

/** @import { Spot } from "./squares.js" */

const SMALLEST = { finger: 44, mouse: 36, watching: 20 };
const LARGEST = 130;
const UNCRAMPED = 64;

export class Viewport {
  #frame;
  #extent = { columns: 1, rows: 1, watching: false };
  #zoom = 1;
  #square = 0;
  /** @type {Spot | null} */
  #subject = null;

  /**
   * @param {HTMLElement} frame What scrolls. Its `scroll-padding` is the room that the axes take.
   * @param {(target: EventTarget | null) => void} onHold Called on a long press.
   */
  constructor(frame, onHold) {
    this.#frame = frame;
    watchGestures(frame, (factor, x, y) => this.zoom(factor, x, y), onHold);
    new ResizeObserver(() => {
      this.#resize();
      if (this.#subject) this.#scrollTo(this.#subject, 0, "instant");
    }).observe(frame);
  }

  /** @param {{columns: number, rows: number, watching: boolean}} extent */
  fit(extent) {
    if (JSON.stringify(extent) === JSON.stringify(this.#extent)) return;
    this.#extent = extent;
    this.#zoom = 1;
    this.#resize();
  }

  /**
   * Zoom about a point of the screen, or about the middle.
   * @param {number} factor
   * @param {number} [clientX]
   * @param {number} [clientY]
   */
  zoom(factor, clientX, clientY) {
    const frame = this.#frame;
    const box = frame.getBoundingClientRect();
    const x = (clientX ?? box.left + box.width / 2) - box.left - this.#axis;
    const y = (clientY ?? box.top + box.height / 2) - box.top - this.#axis;
    const [before, left, top] = [this.#square, frame.scrollLeft, frame.scrollTop];
    const zoom = this.#zoom;
    this.#zoom *= factor;
    this.#resize();
    const grown = this.#square / before;
    this.#zoom = zoom * grown;
    frame.scrollTo((left + x) * grown - x, (top + y) * grown - y);
  }

  /**
   * Bring a square to the middle, unless it is in sight already with `margin` squares around it.
   * @param {Spot} spot
   * @param {number} margin
   */
  reveal(spot, margin) {
    const first = this.#subject === null;
    this.#subject = spot;
    this.#scrollTo(spot, margin, mayMove() && !first ? "smooth" : "instant");
  }

  /**
   * How many squares are in sight on each side of one.
   * @param {Spot} spot
   */
  roomAround({ x, y }) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#frame;
    const [left, above] = [x - scrollLeft / this.#square, y - scrollTop / this.#square];
    const across = Math.min((clientWidth - this.#axis) / this.#square, this.#extent.columns);
    const down = Math.min((clientHeight - this.#axis) / this.#square, this.#extent.rows);
    return { left, above, right: across - left - 1, below: down - above - 1 };
  }

  get #axis() {
    return Number.parseFloat(getComputedStyle(this.#frame).scrollPaddingLeft) || 0;
  }

  /**
   * @param {Spot} spot
   * @param {number} margin
   * @param {ScrollBehavior} behavior
   */
  #scrollTo(spot, margin, behavior) {
    const { left, right, above, below } = this.roomAround(spot);
    const shift = (/** @type {number} */ before, /** @type {number} */ after) =>
      Math.min(before, after) < margin - 0.1 ? ((before - after) / 2) * this.#square : 0;
    const by = { left: shift(left, right), top: shift(above, below) };
    if (by.left || by.top) this.#frame.scrollBy({ ...by, behavior });
  }

  /** Show the whole board if its squares stay big enough to tap, and otherwise as much as does. */
  #resize() {
    const { columns, rows, watching } = this.#extent;
    const [width, height] = [this.#frame.clientWidth - this.#axis, this.#frame.clientHeight - this.#axis];
    const byFinger = matchMedia("(any-pointer: coarse), (max-width: 899px)").matches;
    const smallest = SMALLEST[watching ? "watching" : byFinger ? "finger" : "mouse"];
    const whole = Math.min(width / columns, height / rows, LARGEST);
    const usual = whole >= smallest ? whole : Math.max(smallest, Math.min(width / columns, UNCRAMPED));
    this.#square = Math.min(Math.max(usual * this.#zoom, smallest, whole), LARGEST);
    setStyle(this.#frame, { "--square": `${this.#square}px` });
  }
}
