/** A map without squares: hexagons, joined areas or a free plane. */

import { el, setStyle, svg } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { drawCircle, drawHandle, drawRegion } from "./chart/aim.js";
import { Backdrop } from "./chart/backdrop.js";
import { growthOf, isUpright, PIECE_PIXELS, scale } from "./chart/framing.js";
import { ChartInput } from "./chart/input.js";
import { CROWD, Layout } from "./chart/layout.js";
import { drawAreas, drawCaptions, drawMark, drawTethers, plot } from "./chart/marks.js";
import { overview } from "./chart/overview.js";
import { drawTarget, targetAfterKey, targetsOf } from "./chart/targets.js";
import { beacons, rivalsOf } from "./map/beacons.js";
import { pickedCallout, pieceCallout } from "./map/callouts.js";
import { MapWidget } from "./map/map.js";
import { aimState } from "./map/pieces.js";
import { tag } from "./parts/small.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Chart as ChartData, Piece, Place } from "../lib/types.js" */
/** @import { Target } from "./chart/targets.js" */
/** @import { Scale } from "./map/viewport.js" */
/** @import { Scene } from "./widget.js" */

const FONT_PIXELS = { least: 11, most: 15 };
const BADGE_PIXELS = { least: 14, most: 24 };

/** @extends {MapWidget<ChartData>} */
export default class Chart extends MapWidget {
  #backdrop = new Backdrop((colour) => setStyle(this, { "--ground": colour }));
  #layers = el("div", { class: "layers" });
  #overview = el("div", { class: "overview" });
  #beacons = el("div", { class: "beacons" });
  #legend = el("div", { class: "legend" });
  #layout = new Layout(
    { type: "chart", id: "", label: "", width: 1, height: 1, backdrop: "", piece_size: 1 },
    { fontSize: 0, badge: 0 },
  );
  #layoutKey = "";
  /** @type {Target[]} */
  #targets = [];
  #cursor = "";
  #input = new ChartInput(this, () => this.#layout);
  #upright = false;
  /** The most room that the frame has had at its present width. */
  #room = { across: 0, down: 0 };
  #previous = { followed: "", picked: "", asked: "" };

  constructor() {
    super((fits, use) => this.#scale(fits, use));
  }

  /**
   * A chart that fills its frame keeps its size while the prompt bar grows and shrinks.
   * @type {Scale}
   */
  #scale(fits, use) {
    const fills = Boolean(this.shown?.map.fills);
    const down = fits.across === this.#room.across ? Math.max(fits.down, this.#room.down) : fits.down;
    this.#room = { across: fits.across, down };
    const { least, usual } = scale(fits, use, fills);
    return { least, usual: fills && use === "finger" ? scale(this.#room, use, fills).usual : usual };
  }

  /**
   * @param {ChartData} given
   * @param {Scene} scene
   */
  show(given, scene) {
    super.show(given, scene);
    if (!this.firstChild) this.#build();
    this.#upright = isUpright(given);
    this.classList.toggle("is-upright", this.#upright);
    this.classList.toggle("is-filling", Boolean(given.fills));
    const [across, down] = [given.width / given.piece_size, given.height / given.piece_size];
    const [columns, rows] = this.#upright ? [down * (given.upright_stretch ?? 1), across] : [across, down];
    this.#backdrop.show((this.#upright && given.upright) || given.backdrop);
    patch(this.#legend, given.legend?.map(tag));
    this.viewport.fit({ columns, rows, watching: scene.watching });
    this.redraw();
    this.#follow(scene);
  }

  /** @param {Place} place */
  locate(place) {
    const point = this.#layout.pointOf(place);
    const { width, height } = this.#layout;
    const isOn = point && Math.min(...point) >= 0 && point[0] <= width && point[1] <= height;
    return isOn ? this.#layout.spotOf(point) : undefined;
  }

  /** @param {Place} place */
  nameOf(place) {
    const point = this.#layout.pointOf(place);
    return (
      point && (this.#layout.placementAt(point, 0)?.piece.caption || this.#layout.areaAt(point)?.caption)
    );
  }

  redraw() {
    if (!this.shown) return;
    const { map, scene } = this.shown;
    const { aim, preview } = scene;
    const { square } = this.viewport;
    const [growth, distant] = [growthOf(map, square), square < PIECE_PIXELS.smallest];
    const crowded = map.fills && (map.pieces ?? []).filter((piece) => piece.caption).length > CROWD;
    const wanted = crowded ? 0 : map.fills ? (square * growth) / 3.7 : square / 3;
    const fontSize = Math.min(Math.max(wanted, FONT_PIXELS.least), FONT_PIXELS.most);
    const badge = Math.min(
      Math.max(square / 2, map.fills && !distant ? 20 : BADGE_PIXELS.least),
      BADGE_PIXELS.most,
    );
    setStyle(this, { "--words": `${fontSize}px`, "--badge": `${badge}px` });
    this.classList.toggle("is-distant", distant);
    const pixel = square > 0 ? map.piece_size / square : 0;
    const layout = this.#layOut(map, {
      fontSize: map.fills && distant ? 0 : fontSize * pixel,
      badge: badge * pixel,
      growth,
      upright: this.#upright,
    });
    this.#targets = targetsOf(layout, scene);
    const cursor = this.#target(this.#cursor) ?? this.#targets[0];
    const marks = plot(layout, preview);
    const handle = aim && (this.#input.dragPoint ?? layout.pointOf(aim.at));
    const field = aim?.field ?? (preview ? undefined : scene.groundField);
    const hasZone = Boolean(preview?.marks?.some((mark) => mark.look === "zone"));
    patch(
      this.#layers,
      svg(
        "svg",
        { class: "marks", viewBox: `0 0 ${layout.width} ${layout.height}`, "aria-hidden": true },
        drawAreas(layout, scene),
        field && drawRegion(layout, field),
        drawTethers(layout),
        marks.map((mark) => drawMark(layout, mark)),
        handle && drawCircle(aim, handle, !hasZone),
      ),
      el("div", { class: "pieces", "aria-hidden": true }, this.#pieces(scene), drawCaptions(layout, marks)),
      el(
        "div",
        { class: "targets", role: "toolbar", "aria-label": map.label },
        this.#targets.map((target) => drawTarget(layout, scene, target, target === cursor)),
      ),
      handle && drawHandle(layout, aim, handle, Boolean(preview?.refusal)),
      this.#callouts(scene),
    );
    this.#showOverview();
  }

  /** @param {PointerEvent} press */
  onHold(press) {
    this.shown?.scene.point(this.#layout.inGame(this.#input.pointAt(press)));
  }

  /** @param {PointerEvent} press */
  onGrab(press) {
    return this.#input.grab(press);
  }

  /**
   * Making room in a crowd is slow, and most taps move nobody.
   * @param {ConstructorParameters<typeof Layout>} plan
   */
  #layOut(...plan) {
    const key = JSON.stringify([plan, document.fonts.status]);
    if (key !== this.#layoutKey) [this.#layout, this.#layoutKey] = [new Layout(...plan), key];
    return this.#layout;
  }

  #build() {
    this.world.append(this.#backdrop.element, this.#layers, this.effects);
    this.world.onclick = (event) => this.#onClick(event);
    this.frame.onkeydown = (event) => this.#onKey(event);
    // Captions keep their size as the map zooms, so crowds must make room for them afresh.
    new ResizeObserver(() => this.redraw()).observe(this.world);
    new ResizeObserver(() => this.#showOverview()).observe(this.frame);
    this.frame.onscroll = () => this.#showOverview();
    // A callout may want another side now, but the frame that is due does not wait for that.
    this.frame.onscrollend = () => this.querySelector(".callout") && setTimeout(() => this.redraw());
    this.frame.append(this.world);
    this.append(this.frame, this.#legend, this.#overview, this.#beacons, this.controls.element);
  }

  #showOverview() {
    const [layout, scene] = [this.#layout, this.shown?.scene];
    patch(this.#overview, overview(layout, this.viewport));
    // Areas fill the frame with names, and their crossings already show the way.
    const searching =
      layout.areas.length === 0 && scene?.picked.length === 0 && !scene.aim && !scene.watching;
    const onpick = (/** @type {Piece} */ { id }) => {
      const target = this.#target(id);
      if (target) this.#input.tap(target, target.point);
    };
    patch(this.#beacons, searching && beacons(this.#placed, layout.chart.follow, this.viewport, onpick));
  }

  /** @param {Scene} scene */
  #pieces(scene) {
    return this.#layout.placements.map((placement) => {
      const { piece, point, scale } = placement;
      const aimed = aimState(piece, scene) || (scene.picked[0] === piece.id ? "picked" : "");
      return this.drawPiece(piece, {
        spot: this.#layout.spotOf(point),
        scale,
        aimed,
        tag: this.#layout.tags.get(placement)?.side,
        badgeOffsets: this.#layout.badgeOffsets.get(placement),
      });
    });
  }

  /**
   * The preview's words over pieces; failing those, its chance, or what a thing is that was only looked at.
   * @param {Scene} scene
   */
  #callouts({ preview, picked: [picked], aim }) {
    const over = (/** @type {string} */ id, /** @type {Child} */ words) => {
      const spot = this.locate(id);
      return spot && this.callout(spot, words);
    };
    const given = Object.entries(preview?.callouts ?? {});
    if (given.length > 0) return given.map(([id, words]) => over(id, pieceCallout(words)));
    if (!picked || aim || (preview && preview.chance === undefined)) return null;
    return over(picked, pickedCallout(preview, this.#target(picked)?.label));
  }

  /**
   * Keep in sight the acting piece and whatever is picked, but only when they change: the player may pan.
   * @param {Scene} scene
   */
  #follow({ picked: [first], aim, preview }) {
    const { follow = "" } = this.#layout.chart;
    const chosen = this.locate(aim?.at ?? aim?.piece ?? first ?? "");
    const [leader, subject] = [this.locate(follow), chosen ?? this.locate(preview?.hits?.[0] ?? "")];
    const now = {
      followed: JSON.stringify([follow, leader]),
      picked: JSON.stringify(subject) ?? "",
      asked: aim && !aim.at ? aim.field.key : "",
    };
    if (leader && now.followed !== this.#previous.followed) {
      this.viewport.reveal(
        leader,
        this.#layout.areas.length > 0 ? 2 : 3.5,
        rivalsOf(this.#placed, follow)[0]?.spot,
      );
      if (!this.contains(document.activeElement)) this.#moveCursor(follow);
    }
    if (subject && !this.#input.dragPoint && now.picked !== this.#previous.picked) {
      // A map that slid under a finger which is placing something would spoil its aim.
      this.viewport.reveal(subject, 0, aim ? undefined : leader);
    } else if (leader && this.#previous.picked && !now.picked) this.viewport.reveal(leader, 0);
    if (now.asked && now.asked !== this.#previous.asked) queueMicrotask(() => this.#focusFirstPlace());
    this.#previous = now;
  }

  get #placed() {
    return this.#layout.placements.map(({ piece, point }) => ({ piece, spot: this.#layout.spotOf(point) }));
  }

  /** For a keyboard user who must now place something. */
  #focusFirstPlace() {
    const region = this.shown?.scene.aim?.field.region ?? [];
    const first = this.#targets.find(({ kind, key }) => kind === "place" || region.includes(key));
    if (first && document.activeElement?.matches(":focus-visible")) this.#moveCursor(first.key)?.focus();
  }

  /**
   * A pointer picks whatever is nearest to it. A click by keyboard (`detail` is 0) picks the focused button.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    const scene = this.shown?.scene;
    const byKey = event.detail === 0;
    const target = byKey ? this.#targetOf(event) : this.#target(this.#input.idAt(event));
    const point = byKey ? target?.point : this.#input.pointAt(event);
    if (!scene || !point) return;
    if (target) this.#moveCursor(target.key);
    if (this.controls.consumePointing() || scene.watching) scene.point(this.#layout.inGame(point));
    else this.#input.tap(target, point);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const scene = this.shown?.scene;
    if (!scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const from = this.#targetOf(event);
    if (from && event.key === "p") scene.point(this.#layout.inGame(from.point));
    const next = from && targetAfterKey(this.#targets, from, event.key);
    if (next) this.#moveCursor(next.key)?.focus();
    if (next || (!from && this.#input.nudge(event))) event.preventDefault();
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
