/** What a tap, a drag or a nudge on a chart means. */

import { setStyle } from "../../lib/dom.js";
import { clampInside, distance, isInside } from "../../lib/plane.js";
import { outlinesOf, takesPoint } from "../../table/offers.js";

/** @import { Place, Point, PointField } from "../../lib/types.js" */
/** @import Chart from "../chart.js" */
/** @import { Drag } from "../map/gestures.js" */
/** @import { Scene } from "../widget.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Target } from "./targets.js" */

/** Half of the smallest thing that a finger can be asked to hit. */
const FINGER_PIXELS = 22;
/** @type {Record<string, Point>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class ChartInput {
  /** @type {Point | undefined} Where the handle is while it is dragged, before the selection has caught up. */
  dragPoint;
  #chart;
  #layout;

  /**
   * @param {Chart} chart
   * @param {() => Layout} layout
   */
  constructor(chart, layout) {
    this.#chart = chart;
    this.#layout = layout;
  }

  get #scene() {
    return this.#chart.shown?.scene;
  }

  /** A fingertip's radius, in the chart's units. */
  get #fingerRadius() {
    return (FINGER_PIXELS * this.#layout().width) / this.#chart.world.clientWidth;
  }

  /** @param {MouseEvent} event */
  pointAt({ clientX, clientY }) {
    const { left, top, width } = this.#chart.world.getBoundingClientRect();
    const units = this.#layout().width / width;
    return rounded(this.#layout(), [(clientX - left) * units, (clientY - top) * units]);
  }

  /**
   * The piece or the area that was tapped. A near miss snaps to a piece only if that piece is tappable.
   * @param {MouseEvent} event
   */
  idAt(event) {
    const [layout, point] = [this.#layout(), this.pointAt(event)];
    const under = layout.placementAt(point, 0)?.piece.id ?? this.#nametagAt(event);
    if (this.#scene?.aim) return under ?? layout.areaAt(point)?.id;
    const near = layout.placementAt(point, this.#fingerRadius)?.piece.id;
    const snapped = near && this.#scene?.tappable(near) ? near : undefined;
    const named = this.#nametagAt(event) === under ? under : undefined;
    return named ?? snapped ?? under ?? layout.areaAt(point)?.id;
  }

  /**
   * The piece whose name tag is under a finger.
   * @param {MouseEvent} event
   */
  #nametagAt({ clientX: x, clientY: y }) {
    const tag = [...this.#chart.querySelectorAll(".piece .nametag")].find((one) => {
      const { left, right, top, bottom } = one.getBoundingClientRect();
      return left < x && x < right && top < y && y < bottom;
    });
    return tag?.parentElement?.dataset.key;
  }

  /**
   * @param {Target | undefined} target
   * @param {Point} point
   */
  async tap(target, point) {
    const scene = this.#scene;
    if (!scene) return;
    const area = typeof target?.at === "string" ? target.at : undefined;
    const field = fieldFor(scene, target);
    if (!field) {
      // A tap goes through a piece that has no offer, to the area beneath it.
      const { ids = [] } = target ?? {};
      return scene.pick(
        area && scene.tappable(area) ? ids.filter((id) => scene.tappable(id)) : ids,
        area ?? this.#layout().inGame(point),
      );
    }
    const named = target?.kind === "place" ? target.at : takesPoint(field) ? undefined : area;
    const built = field.stub && scene.built ? await scene.built(field) : field;
    const answer = named ?? answerAt(this.#layout(), built, point, this.#fingerRadius);
    if (answer) scene.place(answer, "tap");
  }

  /**
   * Move the handle by an arrow key, if that is what this is.
   * @param {KeyboardEvent} event
   */
  nudge({ key, shiftKey }) {
    const [aim, way] = [this.#scene?.aim, NUDGES[key]];
    if (!way || !Array.isArray(aim?.at)) return false;
    const layout = this.#layout();
    const [step, [x, y]] = [layout.size * (shiftKey ? 2 : 0.5), layout.drawn(aim.at)];
    const point = /** @type {Point} */ ([x + way[0] * step, y + way[1] * step]);
    this.#scene?.place(answerAt(layout, aim.field, point, Infinity) ?? layout.inGame(point), "drop");
    return true;
  }

  /**
   * A press can drag the handle, its circle or a movable piece. A mouse can also drag anywhere in the region.
   * @param {PointerEvent} press
   */
  grab(press) {
    const [scene, layout, point] = [this.#scene, this.#layout(), this.pointAt(press)];
    if (!scene || !(press.target instanceof Element)) return undefined;
    const { aim } = scene;
    const handle = layout.pointOf(aim?.at);
    if (handle && press.target.closest(".handle, .reticle")) return this.#drag(point, handle);
    const placement =
      layout.placementAt(point, this.#fingerRadius) ?? layout.placement(this.#nametagAt(press));
    if (placement && scene.movable(placement.piece.id))
      return this.#drag(point, placement.point, placement.piece.id);
    const draws =
      aim && press.pointerType === "mouse" && isInside(layout.inGame(point), outlinesOf(aim.field));
    return draws ? this.#drag(point, point) : undefined;
  }

  /**
   * @param {Point} pressedAt Where the press began.
   * @param {Point} start Where the thing held was then.
   * @param {string} [piece] The piece whose move this starts.
   * @returns {Drag}
   */
  #drag(pressedAt, start, piece) {
    /** @type {Place | undefined} */
    let answer;
    return {
      begin: () => {
        // The prompt bar grows and shrinks with the preview, which must not move the map under a finger.
        setStyle(this.#chart, { flex: `0 0 ${this.#chart.offsetHeight}px` });
        if (piece) this.#scene?.lift(piece);
      },
      move: (event) => {
        const [scene, [x, y]] = [this.#scene, this.pointAt(event)];
        if (!scene?.aim) return;
        const point = /** @type {Point} */ ([start[0] + x - pressedAt[0], start[1] + y - pressedAt[1]]);
        const next = answerAt(this.#layout(), scene.aim.field, point, Infinity);
        this.dragPoint = Array.isArray(next) ? this.#layout().drawn(next) : point;
        // Areas that are only crossed on the way are no answer.
        const counts = Array.isArray(next) || (next && scene.aim.field.region.includes(next));
        if (counts && String(next) !== String(answer)) scene.place(next, "drag");
        answer = next ?? answer;
        this.#chart.redraw();
      },
      end: () => {
        this.dragPoint = undefined;
        setStyle(this.#chart, { flex: null });
        if (answer && this.#scene?.aim) this.#scene.place(answer, "drop");
        this.#chart.redraw();
      },
    };
  }
}

/**
 * The point field that a tap answers, if it answers one.
 * @param {Scene} scene
 * @param {Target | undefined} target
 */
function fieldFor({ aim, groundField, tappable }, target) {
  if (!aim) {
    const bare = !target || (groundField?.region.includes(target.key) && !tappable(target.key));
    return bare ? groundField : undefined;
  }
  // Tapping another piece in the middle of a move is a change of mind, if something can be done with it.
  const other = aim.field.shape === "piece" && target?.kind === "piece" && target.key !== aim.piece;
  return other && tappable(target.key) ? undefined : aim.field;
}

/**
 * What a field is given for a point of the chart: the area there, or the point, snapped into the region if it
 * is within `snapDistance` of it.
 * @param {Layout} layout
 * @param {PointField} field
 * @param {Point} point
 * @param {number} snapDistance
 * @returns {Place | undefined}
 */
function answerAt(layout, field, point, snapDistance) {
  if (!takesPoint(field)) return layout.areaAt(point)?.id;
  const wanted = layout.inGame(point);
  const near = clampInside(wanted, outlinesOf(field), layout.size / 40);
  return rounded(layout, distance(near, wanted) <= snapDistance ? near : wanted);
}

/**
 * To about a hundredth of a piece, which is finer than any finger.
 * @param {Layout} layout
 * @param {Point} point
 * @returns {Point}
 */
function rounded({ size }, [x, y]) {
  const digits = Math.max(0, Math.ceil(Math.log10(200 / size)));
  return [Number(x.toFixed(digits)), Number(y.toFixed(digits))];
}
