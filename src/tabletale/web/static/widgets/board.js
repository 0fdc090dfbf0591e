/** A map of labelled squares, with pieces on it. */

import { art, seatColour } from "../lib/art.js";
import { el, setStyle } from "../lib/dom.js";
import { mayMove, pause } from "../lib/motion.js";
import { patch } from "../lib/patch.js";
import { Controls } from "./board/controls.js";
import { axes, grid, idsAt, piecesAt, squareAfterKey } from "./board/grid.js";
import { calloutWords, marks } from "./board/marks.js";
import { drawPiece } from "./board/pieces.js";
import { isOn, placing, spotOf } from "./board/squares.js";
import { Viewport } from "./board/viewport.js";
import { Widget } from "./widget.js";

/** @import { GameEvent, Pop, Slide } from "../lib/types.js" */
/** @import { Piece } from "./board/pieces.js" */
/** @import { Pointer, Scene } from "./widget.js" */

/**
 * @typedef {object} BoardData
 * @property {string} id
 * @property {string} label
 * @property {number} columns
 * @property {number} rows
 * @property {string} backdrop
 * @property {Piece[]} pieces
 * @property {Record<string, string>} [features]
 * @property {string} [follow]
 */

const STEP_MILLISECONDS = 120;
const POP_MILLISECONDS = 1300;
const POINTER_MILLISECONDS = 4000;

/** @extends {Widget<BoardData>} */
export default class Board extends Widget {
  #layers = el("div", { class: "layers" });
  #effects = el("div", { class: "effects", "aria-hidden": true });
  #axes = el("div", { class: "axes" });
  #frame = el(
    "div",
    { class: "frame", tabindex: -1, onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event) },
    el("div", { class: "chart" }, this.#axes, el("div", { class: "world" }, this.#layers, this.#effects)),
  );
  #viewport = new Viewport(this.#frame, (target) => this.#onHold(target));
  #controls = new Controls(this.#viewport);
  /** @type {{given: BoardData, board: BoardData, scene: Scene} | undefined} `board` is a copy for events to act on. */
  #shown;
  #cursor = "A1";
  #followed = "";
  #picked = "";

  /**
   * @param {BoardData} given
   * @param {Scene} scene
   */
  show(given, scene) {
    const board = this.#shown?.given === given ? this.#shown.board : structuredClone(given);
    this.#shown = { given, board, scene };
    if (!this.firstChild) this.append(this.#frame, this.#controls.element);
    setStyle(this, { "--columns": board.columns, "--rows": board.rows });
    this.#viewport.fit({ columns: board.columns, rows: board.rows, watching: scene.watching });
    if (!isOn(this.#cursor, board)) this.#cursor = "A1";
    this.#redraw();
    this.#follow(given, scene);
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
    if (!this.#shown || !isOn(at, this.#shown.board)) return;
    const style = { translate: placing(at), ...seatColour(colour) };
    this.#flash(
      el("div", { class: "pointer", style }, el("b", null, `${name}: ${at}`)),
      POINTER_MILLISECONDS,
    );
    this.#viewport.reveal(spotOf(at), 0);
  }

  #redraw() {
    if (!this.#shown) return;
    const { board, scene } = this.#shown;
    const picked = pickedSquare(board, scene);
    patch(this.#axes, axes(board, picked));
    patch(
      this.#layers,
      art(board.backdrop),
      grid(board, scene, this.#cursor, (square) => this.#onTap(square)),
      marks(board, scene.preview),
      el(
        "div",
        { class: "pieces", "aria-hidden": true },
        board.pieces.map((piece) => drawPiece(piece, placing(piece.at), sightsOn(piece, scene))),
      ),
      picked && this.#callout(board, scene, picked),
    );
  }

  /**
   * It leans away from whichever edge is near.
   * @param {BoardData} board
   * @param {Scene} scene
   * @param {string} square
   */
  #callout(board, scene, square) {
    const words = calloutWords(scene.preview, piecesAt(board, square)[0]?.label);
    const room = this.#viewport.roomAround(spotOf(square));
    const lean = [
      room.above < 1.5 && "is-below",
      room.left < 1.2 && "is-right",
      room.right < 1.2 && "is-left",
    ];
    const place = { class: "spot", "aria-hidden": true, style: { translate: placing(square) } };
    return words && el("div", place, el("div", { class: ["callout", ...lean] }, words));
  }

  /**
   * Keep the acting piece in sight, and whatever is picked, but only when they change: the player may pan.
   * @param {BoardData} board
   * @param {Scene} scene
   */
  #follow(board, scene) {
    const leader = board.pieces.find((piece) => piece.id === board.follow);
    const followed = `${leader?.id} ${leader?.at} ${board.backdrop}`;
    const picked = pickedSquare(board, scene) ?? "";
    if (leader && followed !== this.#followed) {
      this.#viewport.reveal(spotOf(leader.at), 2);
      if (!this.contains(document.activeElement)) this.#moveCursor(leader.at);
    }
    if (picked && picked !== this.#picked) this.#viewport.reveal(spotOf(picked), 0);
    [this.#followed, this.#picked] = [followed, picked];
  }

  /** @param {string} square */
  #moveCursor(square) {
    this.#button(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cursor = square;
    this.#button(square)?.setAttribute("tabindex", "0");
  }

  /** @param {string} square */
  #button(square) {
    return /** @type {HTMLElement | null} */ (this.querySelector(`[data-id="${square}"]`));
  }

  /** @param {string} square */
  #onTap(square) {
    if (!this.#shown) return;
    const { board, scene } = this.#shown;
    this.#moveCursor(square);
    if (this.#controls.takeTap() || scene.watching) scene.point(square);
    else scene.pick(idsAt(board, square));
  }

  /** @param {EventTarget | null} target */
  #onHold(target) {
    if (target instanceof HTMLElement && target.dataset.id) this.#shown?.scene.point(target.dataset.id);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#shown || event.ctrlKey || event.metaKey || event.altKey) return;
    const from = (event.target instanceof HTMLElement && event.target.dataset.id) || this.#cursor;
    if (event.key === "p") this.#shown.scene.point(from);
    const square = squareAfterKey(this.#shown.board, from, event.key);
    if (!square) return;
    event.preventDefault();
    this.#moveCursor(square);
    this.#button(square)?.focus();
  }

  /**
   * @param {Slide} slide
   * @param {AbortSignal} skip
   */
  async #slide({ piece: id, path }, skip) {
    const [piece, end] = [this.#piece(id), path.at(-1)];
    if (!piece || !end) return;
    piece.at = end;
    this.#redraw();
    this.#viewport.reveal(spotOf(end), 1);
    if (!mayMove() || path.length < 2) return;
    const duration = STEP_MILLISECONDS * path.length;
    const steps = path.map((square) => ({ translate: placing(square), zIndex: 2 }));
    const element = this.querySelector(`.piece[data-key="${CSS.escape(id)}"]`);
    const walk = element?.animate(steps, { duration, easing: "ease-in-out" });
    await pause(duration, skip);
    walk?.finish();
  }

  /** @param {Pop} pop */
  #pop({ piece: id, text, tone = "bad", health }) {
    const piece = this.#piece(id);
    if (!piece) return;
    if (health !== undefined) piece.health = health;
    this.#redraw();
    this.#viewport.reveal(spotOf(piece.at), 0);
    const props = { class: ["pop", `is-${tone}`], style: { translate: placing(piece.at) } };
    this.#flash(el("div", props, el("b", null, text)), POP_MILLISECONDS);
    if (!mayMove()) return;
    const wobble = ["0deg", "-14deg", "11deg", "-6deg", "0deg"];
    this.querySelector(`.piece[data-key="${CSS.escape(id)}"] .art`)?.animate({ rotate: wobble }, 400);
  }

  /** @param {string} id */
  #piece(id) {
    return this.#shown?.board.pieces.find((piece) => piece.id === id);
  }

  /**
   * @param {HTMLElement} effect
   * @param {number} milliseconds
   */
  #flash(effect, milliseconds) {
    this.#effects.append(effect);
    setTimeout(() => effect.remove(), milliseconds);
  }
}

/**
 * @param {BoardData} board
 * @param {Scene} scene
 */
function pickedSquare(board, { picked }) {
  return picked.find((id) => isOn(id, board)) ?? board.pieces.find((piece) => picked.includes(piece.id))?.at;
}

/**
 * @param {Piece} piece
 * @param {Scene} scene
 */
function sightsOn(piece, { preview, marks }) {
  if (preview?.hits?.includes(piece.id)) return "hit";
  return marks.get(piece.id) === "aim" ? "aim" : "";
}
