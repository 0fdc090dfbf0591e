/** Where everything on a chart is drawn: in the chart's own units, but turned if the chart is upright. */

import { bounds, distance, isInside } from "../../lib/plane.js";
import { placeBadges } from "./badges.js";
import { crowd, hasFlatTop } from "./crowd.js";
import { onTwoLines, placeTags, tagBox } from "./nametags.js";
import { spread } from "./spreading.js";

/** @import { Area, Chart as ChartData, Place, Point } from "../../lib/types.js" */
/** @import { Placement } from "./crowd.js" */

/** With more named pieces than this, names are in small print. */
export const CROWD = 7;

export class Layout {
  /** @type {Placement[]} */
  placements;

  /**
   * @param {ChartData} chart
   * @param {{fontSize: number, badge: number, growth?: number, upright?: boolean}} how The size of a caption's
   * letters and of a badge, and how much larger than life the pieces are.
   */
  constructor(chart, { fontSize, badge, growth = 1, upright = false }) {
    const { pieces = [], areas = [], piece_size: size } = chart;
    this.chart = chart;
    this.upright = upright;
    this.stretch = chart.upright_stretch ?? 1;
    this.width = upright ? chart.height * this.stretch : chart.width;
    this.height = upright ? chart.width : chart.height;
    this.size = size;
    this.fontSize = fontSize;
    /** @type {Area[]} */
    this.areas = areas.map((area) => ({
      ...area,
      outline: area.outline.map((point) => this.drawn(point)),
      centre: this.drawn(area.centre),
      caption_at: area.caption_at && this.drawn(area.caption_at),
    }));
    const within = (/** @type {Area} */ area) => pieces.filter((piece) => piece.at === area.id);
    const inAreas = this.areas
      .flatMap((area) => crowd(area, within(area), { size: size * growth, fontSize }))
      .map((placement) => ({ ...placement, scale: placement.scale * growth }));
    const crowded = pieces.filter((piece) => piece.caption).length > CROWD;
    const loose = pieces.flatMap((piece) => {
      if (typeof piece.at === "string") return [];
      const named = crowded && piece.caption ? { ...piece, caption: onTwoLines(piece.caption) } : piece;
      return { piece: named, point: this.drawn(piece.at), scale: piece.art ? growth : 1, captioned: true };
    });
    this.placements = [...inAreas, ...loose];
    /** @type {Point} */
    const extent = [this.width, this.height];
    this.tags = placeTags(this.placements, { size, fontSize }, extent);
    if (chart.fills && fontSize > 0)
      this.#makeRoom(loose.filter(({ piece }) => piece.base !== "none" || piece.caption));
    const tagged = [...this.tags.values()].filter((box) => box !== undefined);
    const pictured = this.placements.filter(({ piece }) => piece.art || piece.badge);
    this.badgeOffsets = placeBadges(pictured, { size, badge }, tagged, extent);
  }

  /**
   * Gives each of these pieces its name, and moves them until none covers another.
   * @param {Placement[]} placements
   */
  #makeRoom(placements) {
    const named = placements.filter(({ piece }) => piece.caption);
    const tags = new Map(named.map((one) => [one, tagBox(one, this.tags.get(one)?.side ?? "under", this)]));
    const boxesOf = (/** @type {Placement} */ placement) => {
      const [[x, y], across] = [placement.point, 1.12 * placement.scale * this.size];
      const [body, tag] = [{ x, y, width: across, height: across }, tags.get(placement)];
      return tag ? [body, tag()] : [body];
    };
    spread(placements, boxesOf, [this.width, this.height]);
    for (const [placement, tag] of tags) this.tags.set(placement, tag());
  }

  /**
   * Where one of the game's points is drawn.
   * @param {Point} point
   * @returns {Point}
   */
  drawn([x, y]) {
    return this.upright ? [y * this.stretch, this.chart.width - x] : [x, y];
  }

  /**
   * The game's point for one that is drawn.
   * @param {Point} point
   * @returns {Point}
   */
  inGame([x, y]) {
    return this.upright ? [this.chart.width - y, x / this.stretch] : [x, y];
  }

  /** @param {Place | undefined} id */
  area(id) {
    return this.areas.find((area) => area.id === id);
  }

  /** @param {Place | undefined} id */
  placement(id) {
    return this.placements.find(({ piece }) => piece.id === id);
  }

  /** @param {Place | undefined} place A point, or the id of a piece or an area. */
  pointOf(place) {
    return Array.isArray(place)
      ? this.drawn(place)
      : (this.placement(place)?.point ?? this.area(place)?.centre);
  }

  /** @param {Point} point */
  areaAt(point) {
    return this.areas.findLast((area) => isInside(point, [area.outline]));
  }

  /**
   * The piece that covers a point, or else the nearest within reach of it. A figure hides what it stands on.
   * @param {Point} point
   * @param {number} reach
   */
  placementAt(point, reach) {
    const away = (/** @type {Placement} */ placement) => distance(placement.point, point);
    const covers = (/** @type {Placement} */ one) => away(one) <= (one.scale * this.size) / 2;
    const near = this.placements.filter((one) => covers(one) || away(one) <= reach);
    const figures = near.filter((one) => covers(one) && one.piece.base !== "none");
    return (figures.length > 0 ? figures : near).sort((one, other) => away(one) - away(other))[0];
  }

  /**
   * The square, one piece wide, whose middle is at a point.
   * @param {Point} point
   */
  spotOf([x, y]) {
    return { x: x / this.size - 0.5, y: y / this.size - 0.5 };
  }

  /**
   * The style that puts an element's top left corner on a point.
   * @param {Point} point
   */
  styleAt([x, y]) {
    return { left: `${(100 * x) / this.width}%`, top: `${(100 * y) / this.height}%` };
  }

  /**
   * A room's caption hangs under its top wall. A shape with no such wall has it low down.
   * @param {Area} area
   * @returns {Point}
   */
  captionPoint(area) {
    if (area.caption_at) return area.caption_at;
    const { top, bottom } = bounds(area.outline);
    const [x, y] = area.centre;
    if (hasFlatTop(area)) return [x, top + 1.15 * this.fontSize];
    const occupied = this.placements.some(({ piece }) => piece.at === area.id);
    return [x, y + (bottom - y) * (occupied ? 0.86 : 0.5)];
  }
}
