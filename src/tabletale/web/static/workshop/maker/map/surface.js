/** The table's own board or chart, with a layer over it for the editor, and taps given as points. */

import { el, persistent } from "../../../lib/dom.js";
import { patch } from "../../../lib/patch.js";
import { isOn } from "../../../widgets/board/squares.js";
import board from "../../../widgets/board.js";
import { Backdrop } from "../../../widgets/chart/backdrop.js";
import chart from "../../../widgets/chart.js";
import { createWidget, defineWidgets } from "../../../widgets/registry.js";
import { middleOf } from "./letters.js";

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Piece, Point } from "../../../lib/types.js" */
/** @import { Drag } from "../../../widgets/map/gestures.js" */
/** @import { MapWidget } from "../../../widgets/map/map.js" */
/** @import { Scene } from "../../../widgets/widget.js" */
/** @import { Plan } from "./types.js" */
/** @typedef {{point: Point, piece?: string, byKey: boolean}} Touch */
/** @typedef {{plan: Plan, label: string, backdrop: string, pieces: Piece[], pieceSize: number}} Shown */

export class Surface {
  element = persistent(el("div", { class: "map-surface" }));
  #under = el("div", { class: "map-layer is-under" });
  #over = el("div", { class: "map-layer is-over" });
  #terrain = new Backdrop();
  #drawn = "";
  #widget;
  /** @type {Shown | undefined} */
  #shown;
  /** @type {PointerEvent | undefined} The press behind the next tap. A key has none. */
  #press;
  #listeners;

  /**
   * @param {"board" | "chart"} type
   * @param {{tap: (touch: Touch) => void, grab: (touch: Touch) => Drag | undefined}} listeners
   */
  constructor(type, listeners) {
    this.#listeners = listeners;
    defineWidgets({ board, chart });
    const widget = /** @type {MapWidget<any>} */ (createWidget(type));
    widget.onHold = () => {};
    widget.onGrab = (press) => {
      if (press.composedPath().includes(this.#over)) return undefined;
      this.#press = press;
      return listeners.grab(this.#touchOf(press));
    };
    widget.addEventListener("keydown", () => (this.#press = undefined), true);
    widget.addEventListener("focusin", ({ target }) => {
      const terrain = target instanceof HTMLElement && this.#shown?.plan.terrainAt?.(target.dataset.id ?? "");
      if (terrain) target.setAttribute("aria-description", terrain);
    });
    for (const kind of ["click", "keydown"]) {
      this.#over.addEventListener(kind, (event) => event.stopPropagation());
    }
    this.#widget = widget;
    this.element.append(widget);
  }

  /** @param {Shown} shown */
  show(shown) {
    this.#shown = shown;
    const { plan, label, backdrop, pieceSize } = shown;
    const board = { columns: plan.width, rows: plan.height };
    const pieces = shown.pieces.filter(({ at }) => plan.areas || isOn(String(at), board));
    const shape = plan.areas
      ? { width: plan.width, height: plan.height, areas: plan.areas, piece_size: pieceSize }
      : board;
    /** @type {Scene} */
    const scene = {
      offered: () => undefined,
      tappable: () => false,
      prominent: () => false,
      movable: () => false,
      lift() {},
      place() {},
      marks: new Map(),
      picked: [],
      preview: null,
      log: [],
      // A board that is only watched is shown whole, however small its squares, and gives its taps to `point`.
      watching: !plan.areas,
      point: (at) => typeof at === "string" && this.#tap([at]),
      pick: (ids) => this.#tap(ids),
    };
    // A board has a button for every square, so it is left alone while only its terrain changes.
    const data = { id: "map", label, backdrop: plan.areas ? backdrop : "", pieces, ...shape };
    const drawn = JSON.stringify(data);
    if (drawn !== this.#drawn) this.#widget.show(data, scene);
    this.#drawn = drawn;
    if (!plan.areas) this.#terrain.show(backdrop);
    if (!this.#over.parentNode) this.#widget.world.append(this.#terrain.element, this.#under, this.#over);
  }

  /** @type {(under: Child, over: Child) => void} Below the pieces, and above them. */
  overlay(under, over) {
    patch(this.#under, under);
    patch(this.#over, over);
  }

  /** @type {(event: {clientX: number, clientY: number}) => Point} */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#widget.world.getBoundingClientRect();
    const plan = this.#shown?.plan ?? { width, height };
    return [((clientX - left) / width) * plan.width, ((clientY - top) / height) * plan.height];
  }

  /**
   * The middle of a piece, a square or an area, as it is drawn.
   * @param {string} id
   * @returns {Point | undefined}
   */
  pointOf(id) {
    const [spot, size] = [this.#widget.locate(id), this.#shown?.pieceSize ?? 1];
    return spot && [(spot.x + 0.5) * size, (spot.y + 0.5) * size];
  }

  /** Give the keyboard back to the map, after a button has put something in hand. */
  focus() {
    this.#widget
      .querySelector(/** @type {"button"} */ ('button[data-id][tabindex="0"]'))
      ?.focus({ preventScroll: true });
  }

  /** @param {string[]} ids */
  #tap([id = ""]) {
    if (this.#press) return this.#listeners.tap(this.#touchOf(this.#press));
    const piece = this.#shown?.pieces.findLast(
      (one) => one.id === id || (!this.#shown?.plan.areas && one.at === id),
    );
    this.#listeners.tap({ point: this.pointOf(id) ?? middleOf(id), piece: piece?.id, byKey: true });
  }

  /** @type {(press: PointerEvent) => Touch} */
  #touchOf(press) {
    const piece = [...this.element.querySelectorAll(".pieces > .piece")].findLast((one) => {
      const { left, right, top, bottom } = one.getBoundingClientRect();
      return left < press.clientX && press.clientX < right && top < press.clientY && press.clientY < bottom;
    });
    return { point: this.pointAt(press), piece: piece?.getAttribute("data-key") ?? undefined, byKey: false };
  }
}
