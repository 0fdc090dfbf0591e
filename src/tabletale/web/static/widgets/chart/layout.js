/** Where everything on a chart stands, in the chart's own units. */

import { bounds, distance, isInside } from "../../lib/plane.js";
import { placeBadges } from "./badges.js";
import { crowd, hasFlatTop } from "./crowd.js";
import { placeTags } from "./nametags.js";

/** @import { Area, Chart as ChartData, Place, Point } from "../../lib/types.js" */
/** @import { Placement } from "./crowd.js" */

export class Layout {
  /** @type {Placement[]} */
  placements;

  /**
   * @param {ChartData} chart
   * @param {{fontSize: number, badge: number}} sizes The size of a caption's letters, and of a badge.
   */
  constructor(chart, { fontSize, badge }) {
    const { pieces = [], areas = [], piece_size: size } = chart;
    this.chart = chart;
    this.areas = areas;
    this.size = size;
    this.fontSize = fontSize;
    const within = (/** @type {Area} */ area) => pieces.filter((piece) => piece.at === area.id);
    const inAreas = areas.flatMap((area) => crowd(area, within(area), { size, fontSize }));
    const loose = pieces.flatMap((piece) =>
      typeof piece.at === "string" ? [] : { piece, point: piece.at, scale: 1, captioned: true },
    );
    this.placements = [...inAreas, ...loose];
    /** @type {Point} */
    const extent = [chart.width, chart.height];
    this.tags = placeTags(this.placements, { size, fontSize }, extent);
    const tagged = [...this.tags.values()].filter((box) => box !== undefined);
    this.badgeOffsets = placeBadges(this.placements, { size, badge }, tagged, extent);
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
    return Array.isArray(place) ? place : (this.placement(place)?.point ?? this.area(place)?.centre);
  }

  /** @param {Point} point */
  areaAt(point) {
    return this.areas.findLast((area) => isInside(point, [area.outline]));
  }

  /**
   * The piece that covers a point, or else the nearest within reach of it.
   * @param {Point} point
   * @param {number} reach
   */
  placementAt(point, reach) {
    const away = (/** @type {Placement} */ placement) => distance(placement.point, point);
    return this.placements
      .filter((placement) => away(placement) <= Math.max(reach, (placement.scale * this.size) / 2))
      .sort((one, other) => away(one) - away(other))[0];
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
    return { left: `${(100 * x) / this.chart.width}%`, top: `${(100 * y) / this.chart.height}%` };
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
