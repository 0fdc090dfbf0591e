/** Lays a book out from left to right: a column for each number of turns from the first page. */

/** @import { Page } from "./types.js" */
/** @typedef {{page: Page, name: string, column: number, row: number, unreachable: boolean, from: GraphNode[], to: GraphNode[]}} GraphNode */

const UNREACHABLE_PER_COLUMN = 12;

/**
 * Takes time in proportion to the pages and links, but for sorting each column.
 * @param {Page[]} pages
 * @param {Map<string, string>} names By id, for pages that have a better one than their title.
 */
export function layOut(pages, names) {
  /** @type {Map<string, GraphNode>} */
  const nodes = new Map(
    pages.map((page) => [
      page.id,
      {
        page,
        name: names.get(page.id) ?? (page.title || page.id),
        column: -1,
        row: 0,
        unreachable: false,
        from: [],
        to: [],
      },
    ]),
  );
  for (const node of nodes.values()) {
    node.to = [...new Set(node.page.links?.flatMap(({ to }) => nodes.get(to) ?? []))];
    for (const next of node.to) next.from.push(node);
  }
  const [first] = nodes.values();
  const columns = columnsFrom(first);
  const unreachable = [...nodes.values()].filter(({ column }) => column < 0);
  for (const node of unreachable) node.unreachable = true;
  for (let index = 0; index < unreachable.length; index += UNREACHABLE_PER_COLUMN) {
    columns.push(unreachable.slice(index, index + UNREACHABLE_PER_COLUMN));
  }
  columns.forEach(arrange);
  const rows = [...nodes.values()].map(({ row }) => row);
  const top = rows.reduce((least, row) => Math.min(least, row));
  for (const node of nodes.values()) node.row -= top;
  return {
    nodes: [...nodes.values()],
    columns: columns.length,
    rows: rows.reduce((most, row) => Math.max(most, row)) - top + 1,
  };
}

/** @param {GraphNode} first */
function columnsFrom(first) {
  const columns = [];
  first.column = 0;
  for (let column = [first]; column.length; ) {
    columns.push(column);
    column = [...new Set(column.flatMap(({ to }) => to))].filter((node) => node.column < 0);
    for (const node of column) node.column = columns.length;
  }
  return columns;
}

/**
 * Put each page as nearly level with those that lead to it as its neighbours allow.
 * @param {GraphNode[]} column
 * @param {number} number
 */
function arrange(column, number) {
  for (const node of column) {
    const earlier = node.unreachable
      ? []
      : node.from.filter((each) => !each.unreachable && each.column < number);
    node.column = number;
    node.row = earlier.reduce((sum, { row }) => sum + row, 0) / (earlier.length || 1);
  }
  /** Runs of pages that touch. @type {{nodes: GraphNode[], top: number}[]} */
  const runs = [];
  for (const node of column.sort((one, other) => one.row - other.row)) {
    let run = { nodes: [node], top: node.row };
    for (let above = runs.at(-1); above && above.top + above.nodes.length > run.top; above = runs.at(-1)) {
      const [upper, lower] = [above.nodes.length, run.nodes.length];
      above.top = (above.top * upper + (run.top - upper) * lower) / (upper + lower);
      above.nodes.push(...run.nodes);
      run = above;
      runs.pop();
    }
    runs.push(run);
  }
  for (const { nodes, top } of runs) for (const [index, node] of nodes.entries()) node.row = top + index;
}
