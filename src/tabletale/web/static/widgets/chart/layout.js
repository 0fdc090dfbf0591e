/** Where everything on a chart stands, in the chart's own units. */

import { bounds, distance, isInside } from "../../lib/plane.js";

/** @import { Place, Point } from "../../lib/types.js" */
/** @import { Area, ChartData } from "../chart.js" */
/** @import { Piece } from "../map/pieces.js" */

/** @typedef {{piece: Piece, point: Point, scale: number, named: boolean}} Stand */

/** The room that a piece needs among others, in piece widths, without its caption and with it. */
const BARE = { across: 1.04, down: 0.94 };
const NAMED = { across: 1.75, down: 1.5 };
/** Pieces give up their captions rather than shrink to less than this. */
const SMALLEST_NAMED = 0.7;

export class Layout {
  /** @type {Stand[]} */
  stands;

  /** @param {ChartData} chart */
  constructor(chart) {
    const { pieces = [], areas = [], piece_size: size } = chart;
    this.chart = chart;
    this.areas = areas;
    this.size = size;
    const inAreas = areas.flatMap((area) =>
      crowd(
        area,
        pieces.filter((piece) => piece.at === area.id),
        size,
      ),
    );
    const loose = pieces.flatMap((piece) =>
      typeof piece.at === "string" ? [] : { piece, point: piece.at, scale: 1, named: true },
    );
    this.stands = [...inAreas, ...loose];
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
    if (hasFlatTop(area)) return [x, top + Math.min(0.36 * this.size, (y - top) / 2)];
    const occupied = this.stands.some(({ piece }) => piece.at === area.id);
    return [x, y + (bottom - y) * (occupied ? 0.86 : 0.5)];
  }
}

/** @param {Area} area */
function hasFlatTop({ outline }) {
  const { top, bottom } = bounds(outline);
  return outline.filter(([, y]) => y - top < (bottom - top) / 50).length > 1;
}

/**
 * Pieces that share an area stand in rows about its centre, as large as there is room for.
 * @param {Area} area
 * @param {Piece[]} pieces
 * @param {number} size
 * @returns {Stand[]}
 */
function crowd(area, pieces, size) {
  if (pieces.length === 0) return [];
  const floor = floorOf(area, size);
  const room = { across: floor.width / size, down: floor.height / size };
  const withNames = bestRows(pieces.length, room, NAMED);
  const named = pieces.some((piece) => piece.caption) && withNames.scale >= SMALLEST_NAMED;
  const { rows, scale, cell } = named ? withNames : bestRows(pieces.length, room, BARE);
  const lift = named ? (NAMED.down - 1) / 2 : 0;
  const offsets = rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => ({
      x: (column - (length - 1) / 2) * cell.across,
      y: (row - (rows.length - 1) / 2) * cell.down - lift,
    })),
  );
  return pieces.map((piece, place) => {
    const { x = 0, y = 0 } = offsets[place] ?? {};
    return { piece, point: [floor.x + x * scale * size, floor.y + y * scale * size], scale, named };
  });
}

/**
 * The box in an area where pieces may stand, by its middle: clear of the walls and the caption.
 * @param {Area} area
 * @param {number} size
 */
function floorOf(area, size) {
  const { left, right, top, bottom } = bounds(area.outline);
  const [x, y] = area.centre;
  const width = 2 * Math.min(x - left, right - x) * 0.92;
  if (!hasFlatTop(area)) return { x, y: y - size / 20, width, height: (bottom - top) * 0.74 };
  const ceiling = area.caption && !area.caption_at ? top + Math.min(0.56 * size, (bottom - top) / 3) : top;
  const height = (bottom - ceiling) * 0.94;
  return { x, y: Math.max(y, (ceiling + bottom) / 2), width, height };
}

/**
 * How many go in each row. Short rows come first, so that three make a triangle.
 * @param {number} count
 * @param {{across: number, down: number}} room
 * @param {{across: number, down: number}} cell
 */
function bestRows(count, room, cell) {
  const ways = Array.from({ length: count }, (_, extra) => {
    const depth = extra + 1;
    const rows = Array.from({ length: depth }, (_, row) => Math.floor((count + row) / depth));
    const scale = Math.min(
      1,
      room.across / (Math.max(...rows) * cell.across),
      room.down / (depth * cell.down),
    );
    return { rows, scale, cell };
  });
  return ways.reduce((best, way) => (way.scale > best.scale ? way : best));
}
