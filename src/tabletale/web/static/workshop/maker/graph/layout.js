/**
 * Lays a graph out in layers, so that every way leads onward unless it closes a loop. It knows no pixels: `along`
 * counts layers, and `across` the breadths of a node. Apart from sorting each layer, it takes linear time.
 */

/** @typedef {{along: number, across: number}} Spot */
/** @typedef {Spot & {breadth: number, above: Cell[]}} Cell A node, or the lane that a long way keeps through a layer. */
/** @typedef {{from: string, to: string, via: Spot[], isFree: boolean}} Line A free line is too long to keep a lane. */

const LANE = 0.25;
const LONGEST_LANE = 6;
const LOST_ABREAST = 3;

/**
 * @param {Map<string, string[]>} ways Where each node leads, each target once.
 * @param {string} start
 */
export function layOut(ways, start) {
  const reached = inOrder(ways, [start], new Set());
  const lost = inOrder(ways, [...ways.keys()].reverse(), new Set(reached));
  /** @type {Map<string, Cell>} */
  const spots = new Map();
  /** @type {Cell[][]} */
  const layers = [];
  /** @type {Line[]} */
  const lines = [];
  const cell = (/** @type {number} */ along, /** @type {number} */ breadth, /** @type {Cell[]} */ above) => {
    layers[along] ??= [];
    return layers[along][layers[along].push({ along, across: 0, breadth, above }) - 1];
  };
  for (const group of [reached, lost]) {
    const depths = depthsOf(ways, group, layers.length, group === lost ? LOST_ABREAST : 1);
    /** @type {Map<string, Cell[]>} */
    const arriving = new Map(group.map((key) => [key, []]));
    for (const from of group) {
      const here = cell(depths.get(from) ?? 0, 1, arriving.get(from) ?? []);
      spots.set(from, here);
      for (const to of ways.get(from) ?? []) {
        const earlier = spots.get(to);
        const span = earlier ? here.along - earlier.along : (depths.get(to) ?? 0) - here.along;
        const isFree = span < 1 || span > LONGEST_LANE;
        const via = [earlier ?? here];
        while (!isFree && via.length < span) via.push(cell(via[0].along + via.length, LANE, via.slice(-1)));
        if (!isFree && !earlier) arriving.get(to)?.push(via[via.length - 1]);
        lines.push({ from, to, via: earlier ? via.slice(1).reverse() : via.slice(1), isFree });
      }
    }
  }
  layers.forEach(spread);
  const cells = layers.flat();
  const least = cells.reduce((edge, one) => Math.min(edge, one.across - one.breadth / 2), 0);
  for (const one of cells) one.across -= least;
  const breadth = cells.reduce((edge, one) => Math.max(edge, one.across + one.breadth / 2), 0);
  return { spots: /** @type {Map<string, Spot>} */ (spots), lines, layers: layers.length, breadth };
}

/**
 * Those that the roots reach, each before all that it leads to unless they lead back to it.
 * @param {Map<string, string[]>} ways @param {string[]} roots @param {Set<string>} seen
 */
function inOrder(ways, roots, seen) {
  const finished = [];
  // A stack of its own, for a book may be one long corridor.
  const stack = [{ key: "", left: roots.filter((key) => ways.has(key)).reverse() }];
  while (stack.length) {
    const top = stack[stack.length - 1];
    const next = top.left.pop();
    if (next === undefined) finished.push(stack.pop()?.key ?? "");
    else if (!seen.has(next)) {
      seen.add(next);
      stack.push({ key: next, left: [...(ways.get(next) ?? [])] });
    }
  }
  return finished.slice(0, -1).reverse();
}

/**
 * Each goes one layer beyond the furthest that leads to it. Those that nothing leads to stand a few abreast.
 * @param {Map<string, string[]>} ways @param {string[]} order @param {number} first @param {number} abreast
 */
function depthsOf(ways, order, first, abreast) {
  const waiting = new Set(order);
  /** @type {Map<string, number>} */
  const depths = new Map();
  let roots = 0;
  for (const key of order) {
    const depth = depths.get(key) ?? first + Math.floor(roots++ / abreast);
    depths.set(key, depth);
    waiting.delete(key);
    for (const to of ways.get(key) ?? [])
      if (waiting.has(to)) depths.set(to, Math.max(depths.get(to) ?? 0, depth + 1));
  }
  return depths;
}

/** Put each cell as nearly in line with those that lead to it as its neighbours allow. @param {Cell[]} layer */
function spread(layer) {
  for (const one of layer)
    one.across = one.above.reduce((sum, { across }) => sum + across, 0) / (one.above.length || 1);
  /** Runs of cells that touch. @type {{cells: Cell[], edge: number, breadth: number}[]} */
  const runs = [];
  for (const one of layer.sort((a, b) => a.across - b.across)) {
    let run = { cells: [one], edge: one.across - one.breadth / 2, breadth: one.breadth };
    for (let last = runs.at(-1); last && last.edge + last.breadth > run.edge; last = runs.at(-1)) {
      const breadth = last.breadth + run.breadth;
      last.edge = (last.edge * last.breadth + (run.edge - last.breadth) * run.breadth) / breadth;
      last.cells.push(...run.cells);
      run = Object.assign(last, { breadth });
      runs.pop();
    }
    runs.push(run);
  }
  for (const run of runs) {
    for (const one of run.cells) {
      one.across = run.edge + one.breadth / 2;
      run.edge += one.breadth;
    }
  }
}
