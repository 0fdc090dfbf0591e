/** Lays a book out from left to right: a column for each number of turns from the first page. */

/** @import { Page } from "./types.js" */
/** @typedef {{page: Page, column: number, row: number, lost: boolean, from: Stop[], to: Stop[]}} Stop */

const TALLEST_HEAP = 12;

/**
 * Takes time in proportion to the pages and links, but for sorting each column.
 * @param {Page[]} pages
 */
export function layOut(pages) {
  /** @type {Map<string, Stop>} */
  const stops = new Map(
    pages.map((page) => [page.id, { page, column: -1, row: 0, lost: false, from: [], to: [] }]),
  );
  for (const stop of stops.values()) {
    stop.to = [...new Set(stop.page.links?.flatMap(({ to }) => stops.get(to) ?? []))];
    for (const next of stop.to) next.from.push(stop);
  }
  const [first] = stops.values();
  const columns = columnsFrom(first);
  const lost = [...stops.values()].filter(({ column }) => column < 0);
  for (const stop of lost) stop.lost = true;
  for (let place = 0; place < lost.length; place += TALLEST_HEAP) {
    columns.push(lost.slice(place, place + TALLEST_HEAP));
  }
  columns.forEach(arrange);
  const rows = [...stops.values()].map(({ row }) => row);
  const top = rows.reduce((least, row) => Math.min(least, row));
  for (const stop of stops.values()) stop.row -= top;
  return { stops, columns: columns.length, rows: rows.reduce((most, row) => Math.max(most, row)) - top + 1 };
}

/** @param {Stop} first */
function columnsFrom(first) {
  const columns = [];
  first.column = 0;
  for (let column = [first]; column.length; ) {
    columns.push(column);
    column = [...new Set(column.flatMap(({ to }) => to))].filter((stop) => stop.column < 0);
    for (const stop of column) stop.column = columns.length;
  }
  return columns;
}

/**
 * Put each page as nearly level with those that lead to it as its neighbours allow.
 * @param {Stop[]} column
 * @param {number} number
 */
function arrange(column, number) {
  for (const stop of column) {
    const earlier = stop.lost ? [] : stop.from.filter((each) => !each.lost && each.column < number);
    stop.column = number;
    stop.row = earlier.reduce((sum, { row }) => sum + row, 0) / (earlier.length || 1);
  }
  /** Runs of pages that touch. @type {{stops: Stop[], top: number}[]} */
  const runs = [];
  for (const stop of column.sort((one, other) => one.row - other.row)) {
    let run = { stops: [stop], top: stop.row };
    for (let above = runs.at(-1); above && above.top + above.stops.length > run.top; above = runs.at(-1)) {
      const [upper, lower] = [above.stops.length, run.stops.length];
      above.top = (above.top * upper + (run.top - upper) * lower) / (upper + lower);
      above.stops.push(...run.stops);
      run = above;
      runs.pop();
    }
    runs.push(run);
  }
  for (const { stops, top } of runs) for (const [place, stop] of stops.entries()) stop.row = top + place;
}
