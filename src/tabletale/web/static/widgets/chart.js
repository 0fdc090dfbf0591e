/** A map without squares: hexagons, joined areas or a free plane. */

import { el, setStyle, svg } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { isInside } from "../lib/plane.js";
import { outlinesOf, takesPoint } from "../table/offers.js";
import { answerAt, drawCircle, drawHandle, drawRegion, rounded } from "./chart/aim.js";
import { Backdrop } from "./chart/backdrop.js";
import { Layout } from "./chart/layout.js";
import { drawAreas, drawMark, drawWords, plot } from "./chart/marks.js";
import { drawTarget, targetAfterKey, targetsOf } from "./chart/targets.js";
import { calloutWords, pieceCallout } from "./map/callouts.js";
import { MapWidget } from "./map/map.js";
import { drawPiece, sightsOn } from "./map/pieces.js";
import { tag } from "./parts/small.js";

/** @import { Mark, Place, Point, Tag } from "../lib/types.js" */
/** @import { Target } from "./chart/targets.js" */
/** @import { Drag } from "./map/gestures.js" */
/** @import { Piece } from "./map/pieces.js" */
/** @import { Scale } from "./map/viewport.js" */
/** @import { Scene } from "./widget.js" */

/**
 * @typedef {object} Area
 * @property {string} id
 * @property {string} label
 * @property {Point} centre
 * @property {Point[]} outline
 * @property {string} [caption]
 * @property {Point} [caption_at]
 * @property {boolean} [now]
 */

/**
 * @typedef {object} ChartData
 * @property {string} id
 * @property {string} label
 * @property {number} width
 * @property {number} height
 * @property {string} backdrop
 * @property {number} piece_size
 * @property {Piece[]} [pieces]
 * @property {Area[]} [areas]
 * @property {Mark[]} [marks]
 * @property {Tag[]} [legend]
 * @property {string} [follow]
 */

/** Half of the smallest thing that a finger can be asked to hit. */
const FINGER_PIXELS = 22;
const PIECE_PIXELS = { smallest: 24, cramped: 30, roomy: 42 };
/** @type {Map<string, Point>} */
const NUDGES = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** @extends {MapWidget<ChartData>} */
export default class Chart extends MapWidget {
  #backdrop = new Backdrop((colour) => setStyle(this, { "--ground": colour }));
  #layers = el("div", { class: "layers" });
  #legend = el("div", { class: "legend" });
  #layout = new Layout({ id: "", label: "", width: 1, height: 1, backdrop: "", piece_size: 1 });
  /** @type {Target[]} */
  #targets = [];
  #cursor = "";
  /** @type {Point | undefined} Where the handle is while it is dragged, ahead of the table. */
  #held;
  #was = { followed: "", picked: "", asked: "" };

  constructor() {
    super(scale);
  }

  /**
   * @param {ChartData} given
   * @param {Scene} scene
   */
  show(given, scene) {
    super.show(given, scene);
    if (!this.firstChild) this.#build();
    const [columns, rows] = [given.width / given.piece_size, given.height / given.piece_size];
    this.#backdrop.show(given.backdrop);
    patch(this.#legend, given.legend?.map(tag));
    this.viewport.fit({ columns, rows, watching: scene.watching });
    this.redraw();
    this.#follow(scene);
  }

  /** @param {Place} place */
  locate(place) {
    const point = this.#layout.pointOf(place);
    const { width, height } = this.#layout.chart;
    const isOn = point && Math.min(...point) >= 0 && point[0] <= width && point[1] <= height;
    return isOn ? this.#layout.spotOf(point) : undefined;
  }

  /** @param {Place} place */
  nameOf(place) {
    const point = this.#layout.pointOf(place);
    return point && (this.#layout.standAt(point, 0)?.piece.caption || this.#layout.areaAt(point)?.caption);
  }

  redraw() {
    if (!this.shown) return;
    const { map, scene } = this.shown;
    const { aim, preview } = scene;
    const layout = new Layout(map);
    [this.#layout, this.#targets] = [layout, targetsOf(layout, scene)];
    const cursor = this.#target(this.#cursor) ?? this.#targets[0];
    const marks = plot(layout, preview);
    const handle = aim && (this.#held ?? layout.pointOf(aim.at));
    const field = aim?.field ?? (preview ? undefined : scene.groundField);
    const hasZone = Boolean(preview?.marks?.some((mark) => mark.look === "zone"));
    patch(
      this.#layers,
      svg(
        "svg",
        { class: "marks", viewBox: `0 0 ${map.width} ${map.height}`, "aria-hidden": true },
        drawAreas(layout, scene),
        field && drawRegion(field),
        marks.map((mark) => drawMark(layout, mark)),
        handle && drawCircle(aim, handle, !hasZone),
      ),
      el("div", { class: "pieces", "aria-hidden": true }, this.#pieces(scene), drawWords(layout, marks)),
      el(
        "div",
        { class: "targets", role: "toolbar", "aria-label": map.label },
        this.#targets.map((target) => drawTarget(layout, scene, target, target === cursor)),
      ),
      handle && drawHandle(layout, aim, handle, Boolean(preview?.refusal)),
      this.#callouts(scene),
    );
  }

  /** @param {PointerEvent} press */
  onHold(press) {
    this.shown?.scene.point(this.#pointAt(press));
  }

  /**
   * A press takes the handle or its circle, or a piece that may move. A mouse may draw in the region too.
   * @param {PointerEvent} press
   */
  onGrab(press) {
    const [scene, layout, point] = [this.shown?.scene, this.#layout, this.#pointAt(press)];
    if (!scene || !(press.target instanceof Element)) return undefined;
    const { aim } = scene;
    const handle = layout.pointOf(aim?.at);
    if (handle && press.target.closest(".handle, .reticle")) return this.#drag(point, handle);
    const stand = layout.standAt(point, this.#finger);
    if (stand && scene.movable(stand.piece.id)) return this.#drag(point, stand.point, stand.piece.id);
    const draws = aim && press.pointerType === "mouse" && isInside(point, outlinesOf(aim.field));
    return draws ? this.#drag(point, point) : undefined;
  }

  #build() {
    this.world.append(this.#backdrop.element, this.#layers, this.effects);
    this.world.onclick = (event) => this.#onClick(event);
    this.frame.onkeydown = (event) => this.#onKey(event);
    this.frame.append(this.world);
    this.append(this.frame, this.#legend, this.controls.element);
  }

  /** @param {Scene} scene */
  #pieces(scene) {
    return this.#layout.stands.map(({ piece, point, scale, named }) => {
      const sights = sightsOn(piece, scene) || (scene.picked[0] === piece.id ? "picked" : "");
      return drawPiece(named ? piece : { ...piece, caption: "" }, {
        spot: this.#layout.spotOf(point),
        scale,
        sights,
      });
    });
  }

  /**
   * The preview's words over pieces; failing those, its chance, or what a thing is that was only looked at.
   * @param {Scene} scene
   */
  #callouts({ preview, picked: [picked], aim }) {
    const over = (/** @type {string} */ id, /** @type {import("../lib/dom.js").Child} */ words) => {
      const spot = this.locate(id);
      return spot && this.callout(spot, words);
    };
    const given = Object.entries(preview?.callouts ?? {});
    if (given.length > 0) return given.map(([id, words]) => over(id, pieceCallout(words)));
    if (!picked || aim || (preview && preview.chance === undefined)) return null;
    return over(picked, calloutWords(preview, this.#target(picked)?.label));
  }

  /**
   * Keep in sight the acting piece and whatever is picked, but only when they change: the player may pan.
   * @param {Scene} scene
   */
  #follow({ picked: [first], aim }) {
    const { follow = "" } = this.#layout.chart;
    const [leader, subject] = [this.locate(follow), this.locate(aim?.at ?? aim?.piece ?? first ?? "")];
    const now = {
      followed: JSON.stringify([follow, leader]),
      picked: JSON.stringify(subject) ?? "",
      asked: aim && !aim.at ? aim.field.key : "",
    };
    if (leader && now.followed !== this.#was.followed) {
      this.viewport.reveal(leader, 2);
      if (!this.contains(document.activeElement)) this.#moveCursor(follow);
    }
    if (subject && !this.#held && now.picked !== this.#was.picked) this.viewport.reveal(subject, 0);
    if (now.asked && now.asked !== this.#was.asked) queueMicrotask(() => this.#invite());
    this.#was = now;
  }

  /** Someone who asked by keyboard to place something is brought to the first place that will do. */
  #invite() {
    const region = this.shown?.scene.aim?.field.region ?? [];
    const first = this.#targets.find(({ kind, key }) => kind === "place" || region.includes(key));
    if (first && document.activeElement?.matches(":focus-visible")) this.#moveCursor(first.key)?.focus();
  }

  /**
   * A finger means whatever is nearest to it. A key, which leaves no `detail`, means the button it is on.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    if (event.detail === 0) {
      const target = this.#targetOf(event);
      if (target) this.#tap(target, target.point, 0);
      return;
    }
    const [layout, point] = [this.#layout, this.#pointAt(event)];
    const covered = layout.standAt(point, 0);
    const near = layout.standAt(point, this.#finger);
    // Only a piece worth tapping draws a finger that has missed it.
    const worth = near && (this.shown?.scene.tappable(near.piece.id) || layout.areas.length === 0);
    const key = (worth ? near : covered)?.piece.id ?? layout.areaAt(point)?.id;
    this.#tap(this.#target(key), point, this.#finger);
  }

  /**
   * @param {Target | undefined} target
   * @param {Point} point
   * @param {number} pull How far from a field's region still counts as in it.
   */
  #tap(target, point, pull) {
    if (!this.shown) return;
    const { scene } = this.shown;
    if (target) this.#moveCursor(target.key);
    if (this.controls.takeTap() || scene.watching) return scene.point(point);
    const field = scene.aim?.field ?? (target ? undefined : scene.groundField);
    // Tapping another piece in the middle of a move is a change of mind, if something can be done with it.
    const elsewhere = field?.shape === "piece" && target?.kind === "piece" && target.key !== scene.aim?.piece;
    if (!field || (elsewhere && scene.tappable(target.key))) {
      // A piece with nothing to be done about it is no obstacle to the area that it stands in.
      const meant = target?.ids.filter((id) => scene.tappable(id)) ?? [];
      const ids = meant.length > 0 ? meant : (target?.ids ?? []);
      return scene.pick(ids, typeof target?.at === "string" ? target.at : point);
    }
    const named = target?.kind === "place" || (target && !takesPoint(field) && typeof target.at === "string");
    const answer = named ? target.at : answerAt(this.#layout, field, point, pull);
    if (answer) scene.place(answer, "tap");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const scene = this.shown?.scene;
    if (!scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const from = this.#targetOf(event);
    if (from && event.key === "p") scene.point(from.point);
    const next = from && targetAfterKey(this.#targets, from, event.key);
    if (next) this.#moveCursor(next.key)?.focus();
    if (next || (!from && this.#nudge(scene, event))) event.preventDefault();
  }

  /**
   * @param {Scene} scene
   * @param {KeyboardEvent} event
   */
  #nudge({ aim, place }, { key, shiftKey }) {
    const way = NUDGES.get(key);
    if (!way || !Array.isArray(aim?.at)) return false;
    const step = this.#layout.size * (shiftKey ? 2 : 0.5);
    const point = /** @type {Point} */ ([aim.at[0] + way[0] * step, aim.at[1] + way[1] * step]);
    place(answerAt(this.#layout, aim.field, point, Infinity) ?? point, "drop");
    return true;
  }

  /**
   * @param {Point} grip Where the press began.
   * @param {Point} start Where the thing held was then.
   * @param {string} [piece] The piece whose move this starts.
   * @returns {Drag}
   */
  #drag(grip, start, piece) {
    /** @type {Place | undefined} */
    let answer;
    return {
      begin: () => piece && this.shown?.scene.lift(piece),
      move: (event) => {
        const [scene, [x, y]] = [this.shown?.scene, this.#pointAt(event)];
        if (!scene?.aim) return;
        const point = /** @type {Point} */ ([start[0] + x - grip[0], start[1] + y - grip[1]]);
        const next = answerAt(this.#layout, scene.aim.field, point, Infinity) ?? answer;
        this.#held = Array.isArray(next) ? next : point;
        if (next && String(next) !== String(answer)) scene.place(next, "drag");
        answer = next;
        this.redraw();
      },
      end: () => {
        this.#held = undefined;
        if (answer && this.shown?.scene.aim) this.shown.scene.place(answer, "drop");
        this.redraw();
      },
    };
  }

  /** A finger's reach, in the chart's units. */
  get #finger() {
    return (FINGER_PIXELS * this.#layout.chart.width) / this.world.clientWidth;
  }

  /** @param {{clientX: number, clientY: number}} event */
  #pointAt({ clientX, clientY }) {
    const { left, top, width } = this.world.getBoundingClientRect();
    const units = this.#layout.chart.width / width;
    return rounded(this.#layout, [(clientX - left) * units, (clientY - top) * units]);
  }

  /** @param {string | null | undefined} key */
  #target(key) {
    return this.#targets.find((target) => target.key === key);
  }

  /** @param {Event} event */
  #targetOf({ target }) {
    return target instanceof Element
      ? this.#target(target.closest(".target")?.getAttribute("data-id"))
      : undefined;
  }

  /** @param {string} key */
  #moveCursor(key) {
    const button = this.querySelector(`.target[data-id="${CSS.escape(key)}"]`);
    if (!(button instanceof HTMLElement)) return undefined;
    this.querySelector('.target[tabindex="0"]')?.setAttribute("tabindex", "-1");
    this.#cursor = key;
    button.tabIndex = 0;
    return button;
  }
}

/**
 * The whole chart, unless its pieces would be too small to make out. Then it fills the frame, and pans.
 * @type {Scale}
 */
function scale({ across, down }, watching) {
  const { smallest, cramped, roomy } = PIECE_PIXELS;
  const whole = Math.min(across, down);
  const filling = Math.min(Math.max(across, down, cramped), roomy);
  return { least: whole, usual: whole >= smallest || watching ? whole : filling };
}
