/** A map of labelled squares, with pieces on it. */

import { art } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { axes, grid, idsAt, piecesAt, squareAfterKey } from "./board/grid.js";
import { marks } from "./board/marks.js";
import { contains, visibleRange } from "./board/range.js";
import { isOn, nameOf, spotOf } from "./board/squares.js";
import { beacons, rivalsOf } from "./map/beacons.js";
import { pickedCallout } from "./map/callouts.js";
import { MapWidget } from "./map/map.js";
import { aimState } from "./map/pieces.js";

/** @import { Board as AnyBoard, Piece, Place } from "../lib/types.js" */
/** @import { Range } from "./board/range.js" */
/** @import { Scale } from "./map/viewport.js" */
/** @import { Scene } from "./widget.js" */
/** @typedef {Omit<AnyBoard, "pieces"> & {pieces: (Piece & {at: string})[]}} BoardData Its pieces stand on squares. */

const SQUARE_PIXELS = { finger: 44, mouse: 36, watching: 20, uncramped: 64 };

/** @extends {MapWidget<BoardData>} */
export default class Board extends MapWidget {
  #layers = el("div", { class: "layers" });
  #axes = el("div", { class: "axes" });
  #beacons = el("div", { class: "beacons" });
  #cursor = "A1";
  #followed = "";
  #picked = "";
  /** @type {Range | undefined} */
  #range;

  constructor() {
    super(scale);
  }

  /**
   * @param {BoardData} given
   * @param {Scene} scene
   */
  show(given, scene) {
    super.show(given, scene);
    if (!this.firstChild) this.#build();
    this.viewport.fit({ columns: given.columns, rows: given.rows, watching: scene.watching });
    if (!isOn(this.#cursor, given)) this.#cursor = "A1";
    this.redraw();
    this.#follow(given, scene);
    this.#pan();
  }

  /** @param {Place} place */
  locate(place) {
    const square = this.nameOf(place);
    return square ? spotOf(square) : undefined;
  }

  /** @param {Place} place */
  nameOf(place) {
    const board = this.shown?.map;
    if (!board || typeof place !== "string") return undefined;
    return isOn(place, board) ? place : board.pieces.find((piece) => piece.id === place)?.at;
  }

  redraw() {
    if (!this.shown) return;
    const { map: board, scene } = this.shown;
    const picked = pickedSquare(board, scene);
    const range = visibleRange(board, this.viewport, this.#range);
    this.#range = range;
    if (!contains(range, spotOf(this.#cursor))) {
      this.#cursor = nameOf({ x: (range.left + range.right) >> 1, y: (range.top + range.bottom) >> 1 });
    }
    patch(this.#axes, axes(board, picked));
    patch(
      this.#layers,
      art(board.backdrop),
      grid(board, scene, range, this.#cursor, (square) => this.#onTap(square)),
      marks(board, scene.preview),
      el(
        "div",
        { class: "pieces", "aria-hidden": true },
        board.pieces.map((piece) =>
          this.drawPiece(piece, { spot: spotOf(piece.at), aimed: aimState(piece, scene) }),
        ),
      ),
      picked && this.callout(spotOf(picked), pickedCallout(scene.preview, piecesAt(board, picked)[0]?.label)),
    );
  }

  /** @param {PointerEvent} press */
  onHold({ target }) {
    if (target instanceof HTMLElement && target.dataset.id) this.shown?.scene.point(target.dataset.id);
  }

  #build() {
    this.world.append(this.#layers, this.effects);
    this.frame.onkeydown = (event) => this.#onKey(event);
    this.frame.addEventListener("scroll", () => this.#pan());
    const resizing = new ResizeObserver(() => this.#pan());
    for (const element of [this.frame, this.world]) resizing.observe(element);
    this.frame.append(el("div", { class: "ruled" }, this.#axes, this.world));
    this.append(this.frame, this.#beacons, this.controls.element);
  }

  #pan() {
    const [board, before] = [this.shown?.map, this.#range];
    const range = board && visibleRange(board, this.viewport, before);
    if (JSON.stringify(range) !== JSON.stringify(before)) this.redraw();
    // With something picked, the player has found what they want, and the map needs its room.
    const searching = board && this.shown?.scene.picked.length === 0 && !this.shown.scene.watching;
    const onpick = (/** @type {Piece} */ { at }) => this.#onTap(String(at));
    patch(this.#beacons, searching && beacons(placed(board), board.follow, this.viewport, onpick));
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
      this.viewport.reveal(spotOf(leader.at), 2, rivalsOf(placed(board), leader.id)[0]?.spot);
      if (!this.contains(document.activeElement)) this.#moveCursor(leader.at);
    }
    if (picked && picked !== this.#picked) this.viewport.reveal(spotOf(picked), 0);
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
    if (!this.shown) return;
    const { map: board, scene } = this.shown;
    this.#moveCursor(square);
    if (this.controls.consumePointing() || scene.watching) scene.point(square);
    else scene.pick(idsAt(board, square));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.shown || event.ctrlKey || event.metaKey || event.altKey) return;
    const from = (event.target instanceof HTMLElement && event.target.dataset.id) || this.#cursor;
    if (event.key === "p") this.shown.scene.point(from);
    const square = squareAfterKey(this.shown.map, from, event.key);
    if (!square) return;
    event.preventDefault();
    if (!this.#button(square)) {
      this.viewport.jumpTo(spotOf(square));
      this.#pan();
    }
    this.#moveCursor(square);
    this.#button(square)?.focus();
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
 * The whole board if its squares stay big enough to tap, and otherwise as much as does.
 * @type {Scale}
 */
function scale({ across, down }, use) {
  const smallest = SQUARE_PIXELS[use];
  const whole = Math.min(across, down);
  const usual = whole >= smallest ? whole : Math.max(smallest, Math.min(across, SQUARE_PIXELS.uncramped));
  return { usual, least: Math.max(smallest, whole) };
}

/** @param {BoardData} board */
function placed({ pieces }) {
  return pieces.map((piece) => ({ piece, spot: spotOf(piece.at) }));
}
