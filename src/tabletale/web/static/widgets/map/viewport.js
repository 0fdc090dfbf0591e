/** A window on a map. It pans by the browser's own scrolling, and zooms by the size of a square. */

import { setStyle } from "../../lib/dom.js";
import { mayMove } from "../../lib/motion.js";
import { watchGestures } from "./gestures.js";

/** @import { Presses } from "./gestures.js" */

/** @typedef {{x: number, y: number}} Spot A square's place, counted in squares from the top left, from 0. */
/**
 * The usual and the smallest size of a square in pixels, given the sizes at which the map would just
 * fit across and down.
 * @typedef {(fits: {across: number, down: number}, use: "finger" | "mouse" | "watching") => {usual: number, least: number}} Scale
 */

const LARGEST_SQUARE_PIXELS = 130;
/** How near the edge the target may go, to keep its companion visible. It leaves room for a name. */
const EDGE_PIXELS = 48;

/**
 * The `translate` that puts something one square big on a spot.
 * @param {Spot} spot
 */
export function translateTo({ x, y }) {
  return `${x * 100}% ${y * 100}%`;
}

export class Viewport {
  #frame;
  #scale;
  #extent = { columns: 1, rows: 1, watching: false };
  #zoom = 1;
  #square = 0;
  /** The frame as it was last measured. Asking it in the middle of drawing would lay the page out once more. */
  #window = { left: 0, top: 0, width: 0, height: 0 };
  /** @type {Spot | null} */
  #target = null;
  /** @type {Spot | undefined} */
  #companion;

  /**
   * @param {HTMLElement} frame What scrolls. Its `scroll-padding` is the room that the axes take.
   * @param {Scale} scale
   * @param {Presses} presses
   */
  constructor(frame, scale, presses) {
    this.#frame = frame;
    this.#scale = scale;
    watchGestures(frame, (factor, x, y) => this.zoom(factor, x, y), presses);
    frame.addEventListener("scroll", () => this.#measure());
    new ResizeObserver(() => {
      this.#resize();
      // A target on its own may be under a finger, so for that the map moves as little as it can.
      const margin = this.#companion ? EDGE_PIXELS / 2 / this.#square : 0;
      if (this.#target) this.#scrollTo(this.#target, margin, "instant", this.#companion);
    }).observe(frame);
  }

  /** @param {{columns: number, rows: number, watching: boolean}} extent */
  fit(extent) {
    if (JSON.stringify(extent) === JSON.stringify(this.#extent)) return;
    this.#extent = extent;
    this.#zoom = 1;
    setStyle(this.#frame, { "--columns": extent.columns, "--rows": extent.rows });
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
    const x = (clientX ?? box.left + box.width / 2) - box.left - this.#axisPixels;
    const y = (clientY ?? box.top + box.height / 2) - box.top - this.#axisPixels;
    const [before, left, top] = [this.#square, frame.scrollLeft, frame.scrollTop];
    const zoom = this.#zoom;
    this.#zoom *= factor;
    this.#resize();
    const grown = this.#square / before;
    this.#zoom = zoom * grown;
    frame.scrollTo((left + x) * grown - x, (top + y) * grown - y);
    this.#measure();
  }

  /**
   * Bring a square to the middle, unless it is in sight already with `margin` squares around it.
   * @param {Spot} spot
   * @param {number} margin
   * @param {Spot} [companion] Kept visible too if there is room; otherwise the view shifts towards it.
   */
  reveal(spot, margin, companion) {
    const first = this.#target === null;
    [this.#target, this.#companion] = [spot, companion];
    this.#scrollTo(spot, margin, mayMove() && !first ? "smooth" : "instant", companion);
  }

  /** @param {Spot} spot */
  jumpTo(spot) {
    this.#scrollTo(spot, 1, "instant");
  }

  /**
   * How many squares are in sight on each side of one.
   * @param {Spot} spot
   */
  roomAround({ x, y }) {
    const [left, above] = [x - this.#window.left / this.#square, y - this.#window.top / this.#square];
    const across = Math.min(this.#window.width / this.#square, this.#extent.columns);
    const down = Math.min(this.#window.height / this.#square, this.#extent.rows);
    return { left, above, right: across - left - 1, below: down - above - 1 };
  }

  get isZoomedOut() {
    return this.#zoom < 0.95;
  }

  /** Back to the usual size, about whatever was last brought into sight. */
  reset() {
    this.#zoom = 1;
    this.#resize();
    if (this.#target) this.#scrollTo(this.#target, Infinity, "instant", this.#companion);
  }

  /** The size of a square, in pixels. */
  get square() {
    return this.#square;
  }

  get #axisPixels() {
    return Number.parseFloat(getComputedStyle(this.#frame).scrollPaddingLeft) || 0;
  }

  /**
   * @param {Spot} spot
   * @param {number} margin
   * @param {ScrollBehavior} behavior
   * @param {Spot} [companion]
   */
  #scrollTo(spot, margin, behavior, companion = spot) {
    const { left, right, above, below } = this.roomAround(spot);
    const shift = (
      /** @type {number} */ before,
      /** @type {number} */ after,
      /** @type {number} */ apart,
    ) => {
      const visible =
        Math.min(before, after) >= margin - 0.1 && Math.min(before + apart, after - apart) > -0.1;
      const slack = Math.max(0, (before + after) / 2 - EDGE_PIXELS / this.#square);
      const lean = Math.min(Math.max(apart / 2, -slack), slack);
      return visible ? 0 : ((before - after) / 2 + lean) * this.#square;
    };
    const by = {
      left: shift(left, right, companion.x - spot.x),
      top: shift(above, below, companion.y - spot.y),
    };
    if (!by.left && !by.top) return;
    this.#frame.scrollBy({ ...by, behavior });
    this.#measure();
  }

  #measure() {
    const [{ scrollLeft, scrollTop, clientWidth, clientHeight }, axis] = [this.#frame, this.#axisPixels];
    this.#window = {
      left: scrollLeft,
      top: scrollTop,
      width: clientWidth - axis,
      height: clientHeight - axis,
    };
    return this.#window;
  }

  #resize() {
    const { columns, rows, watching } = this.#extent;
    const { width, height } = this.#measure();
    const byFinger = matchMedia("(any-pointer: coarse), (max-width: 899px)").matches;
    const use = watching ? "watching" : byFinger ? "finger" : "mouse";
    const { usual, least } = this.#scale({ across: width / columns, down: height / rows }, use);
    this.#square = Math.min(
      Math.max(Math.min(usual, LARGEST_SQUARE_PIXELS) * this.#zoom, least),
      LARGEST_SQUARE_PIXELS,
    );
    setStyle(this.#frame, { "--square": `${this.#square}px` });
    this.#measure();
  }
}
