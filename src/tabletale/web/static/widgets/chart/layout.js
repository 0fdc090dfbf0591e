/** Where everything on a chart stands, in the chart's own units. */

import { bounds, distance, isInside } from "../../lib/plane.js";
import { pinBadges } from "./badges.js";
import { crowd, hasFlatTop } from "./crowd.js";
import { placeTags } from "./nametags.js";

/** @import { Area, Chart as ChartData, Place, Point } from "../../lib/types.js" */
/** @import { Stand } from "./crowd.js" */

export class Layout {
  /** @type {Stand[]} */
  stands;

  /**
   * @param {ChartData} chart
   * @param {{words: number, badge: number}} lettering The size of a caption's letters, and of a badge.
   */
  constructor(chart, { words, badge }) {
    const { pieces = [], areas = [], piece_size: size } = chart;
    this.chart = chart;
    this.areas = areas;
    this.size = size;
    this.words = words;
    const within = (/** @type {Area} */ area) => pieces.filter((piece) => piece.at === area.id);
    const inAreas = areas.flatMap((area) => crowd(area, within(area), { size, words }));
    const loose = pieces.flatMap((piece) =>
      typeof piece.at === "string" ? [] : { piece, point: piece.at, scale: 1, named: true },
    );
    this.stands = [...inAreas, ...loose];
    /** @type {Point} */
    const extent = [chart.width, chart.height];
    this.tags = placeTags(this.stands, { size, words }, extent);
    const tagged = [...this.tags.values()].filter((box) => box !== undefined);
    this.pins = pinBadges(this.stands, { size, badge }, tagged, extent);
  }

  /** @param {Place | undefined} id */
  area(id) {
    return this.areas.find((area) => area.id === id);
  }

  /** @param {Place | undefined} id */
  stand(id) {
    return this.stands.find(({ piece }) => piece.id === id);
  }

  /** @param {Place | undefined} place A point, or the id of a piece or an area. */
  pointOf(place) {
    return Array.isArray(place) ? place : (this.stand(place)?.point ?? this.area(place)?.centre);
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
  standAt(point, reach) {
    const away = (/** @type {Stand} */ stand) => distance(stand.point, point);
    return this.stands
      .filter((stand) => away(stand) <= Math.max(reach, (stand.scale * this.size) / 2))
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
  pin([x, y]) {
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
    if (hasFlatTop(area)) return [x, top + 1.15 * this.words];
    const occupied = this.stands.some(({ piece }) => piece.at === area.id);
    return [x, y + (bottom - y) * (occupied ? 0.86 : 0.5)];
  }
}
