/** What every map does, with squares or without: it pans and zooms, and its pieces slide, pop and are pointed at. */

import { seatColour } from "../../lib/art.js";
import { el } from "../../lib/dom.js";
import { mayMove, pause, tempo } from "../../lib/motion.js";
import { memoized } from "../../lib/patch.js";
import { Widget } from "../widget.js";
import { Controls } from "./controls.js";
import { drawPiece } from "./pieces.js";
import { translateTo, Viewport } from "./viewport.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { GameEvent, Piece, Place, Pop, Slide } from "../../lib/types.js" */
/** @import { Pointer, Scene } from "../widget.js" */
/** @import { Drag } from "./gestures.js" */
/** @import { Scale, Spot } from "./viewport.js" */

const STEP_MILLISECONDS = 120;
const LONGEST_WALK_MILLISECONDS = 1500;
const POP_MILLISECONDS = 1300;
const POINTER_MILLISECONDS = 4000;

/**
 * A map is measured in squares even if it has none: one square is the room that a piece takes.
 * @template {{pieces?: Piece[], follow?: string}} Data
 * @extends {Widget<Data>}
 */
export class MapWidget extends Widget {
  effects = el("div", { class: "effects", "aria-hidden": true });
  world = el("div", { class: "world" });
  frame = el("div", { class: "frame", tabindex: -1 });
  /** @type {{given: Data, map: Data, scene: Scene} | undefined} `map` is a copy for events to act on. */
  shown;
  /** @type {Map<string, (...inputs: Parameters<typeof drawPiece>) => Node>} By the piece's id. */
  #drawers = new Map();

  /** @param {Scale} scale */
  constructor(scale) {
    super();
    this.viewport = new Viewport(this.frame, scale, {
      hold: (press) => this.onHold(press),
      grab: (press) => this.onGrab(press),
    });
    this.controls = new Controls(this.viewport);
  }

  /**
   * @param {Data} given
   * @param {Scene} scene
   */
  show(given, scene) {
    const map = this.shown?.given === given ? this.shown.map : structuredClone(given);
    this.shown = { given, map, scene };
  }

  /** @abstract */
  redraw() {}

  /** @param {Parameters<typeof drawPiece>} inputs */
  drawPiece(...inputs) {
    const [{ id }] = inputs;
    const draw = this.#drawers.get(id) ?? memoized(drawPiece);
    this.#drawers.set(id, draw);
    return draw(...inputs);
  }

  /**
   * Where a place is, if it is on this map.
   * @abstract
   * @param {Place} _place A piece's id will do.
   * @returns {Spot | undefined}
   */
  locate(_place) {
    return undefined;
  }

  /**
   * What people call a place, if anything.
   * @abstract
   * @param {Place} _place
   * @returns {string | undefined}
   */
  nameOf(_place) {
    return undefined;
  }

  /**
   * @abstract
   * @param {PointerEvent} _press A long press.
   */
  onHold(_press) {}

  /**
   * The drag that a press starts, if any. With none, dragging pans.
   * @param {PointerEvent} _press
   * @returns {Drag | undefined}
   */
  onGrab(_press) {
    return undefined;
  }

  /**
   * @param {GameEvent} event
   * @param {AbortSignal} skip
   */
  async act(event, skip) {
    if (event.slide) await this.#slide(event.slide, skip);
    for (const pop of event.pops ?? []) this.#pop(pop);
  }

  /** @param {Pointer} pointer */
  showPointer({ at, name, colour }) {
    const [spot, place] = [this.locate(at), this.nameOf(at)];
    if (!spot) return undefined;
    const style = { translate: translateTo(spot), ...seatColour(colour) };
    const words = el("b", null, place ? `${name}: ${place}` : name);
    this.#showEffect(el("div", { class: "pointer", style }, words), POINTER_MILLISECONDS);
    this.viewport.reveal(spot, 0);
    return place;
  }

  /**
   * Words in a bubble, on the side away from any near edge.
   * @param {Spot} spot
   * @param {Child} words
   */
  callout(spot, words) {
    const room = this.viewport.roomAround(spot);
    const side = [
      room.above < 1.5 && "is-below",
      room.left < 1.2 && "is-right",
      room.right < 1.2 && "is-left",
    ];
    const place = { class: "spot", "aria-hidden": true, style: { translate: translateTo(spot) } };
    return words && el("div", place, el("div", { class: ["callout", ...side] }, words));
  }

  /**
   * @param {Slide} slide
   * @param {AbortSignal} skip
   */
  async #slide({ piece: id, path }, skip) {
    const [piece, start, last] = [this.#piece(id), this.locate(id), path.at(-1)];
    if (!piece || !start || !last || !this.locate(last)) return;
    const first = String(path[0]) === String(piece.at) ? start : this.locate(path[0] ?? last);
    piece.at = last;
    this.redraw();
    const end = this.locate(id) ?? start;
    this.viewport.reveal(end, 1);
    if (!mayMove() || path.length < 2) return;
    const between = path.slice(1, -1).flatMap((place) => this.locate(place) ?? []);
    const { steps, duration } = walkKeyframes([first ?? start, ...between, end]);
    const walking = this.#element(id)?.animate(steps, { duration, easing: "ease-in-out" });
    await pause(duration, skip);
    walking?.finish();
  }

  /** @param {Pop} pop */
  #pop({ piece: id, text, tone = "bad", health }) {
    const [piece, spot] = [this.#piece(id), this.locate(id)];
    if (!piece || !spot) return;
    if (health !== undefined) piece.health = health;
    this.redraw();
    this.viewport.reveal(spot, 0);
    const props = { class: ["pop", `is-${tone}`], style: { translate: translateTo(spot) } };
    this.#showEffect(el("div", props, el("b", null, text)), POP_MILLISECONDS);
    if (!mayMove()) return;
    const wobble = ["0deg", "-14deg", "11deg", "-6deg", "0deg"];
    this.#element(id)?.querySelector(".art")?.animate({ rotate: wobble }, 400);
  }

  /** @param {string} id */
  #piece(id) {
    return this.shown?.map.pieces?.find((piece) => piece.id === id);
  }

  /** @param {string} id */
  #element(id) {
    return this.querySelector(`.piece[data-key="${CSS.escape(id)}"]`);
  }

  /**
   * @param {HTMLElement} effect
   * @param {number} milliseconds
   */
  #showEffect(effect, milliseconds) {
    this.effects.append(effect);
    setTimeout(() => effect.remove(), milliseconds);
  }
}

/**
 * The keyframes that pass through these spots at an even pace.
 * @param {Spot[]} spots
 */
function walkKeyframes(spots) {
  let length = 0;
  const reached = spots.map((spot, place) => {
    const from = spots[place - 1] ?? spot;
    length += Math.hypot(spot.x - from.x, spot.y - from.y);
    return { spot, length };
  });
  return {
    steps: reached.map((stop) => ({
      translate: translateTo(stop.spot),
      offset: stop.length / (length || 1),
      zIndex: 2,
    })),
    duration: tempo() * Math.min(STEP_MILLISECONDS * (length + 1), LONGEST_WALK_MILLISECONDS),
  };
}
