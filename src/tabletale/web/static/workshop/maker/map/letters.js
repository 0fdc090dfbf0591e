/** Maps that are written as rows of letters: squares and hexagons. */

import { distance } from "../../../lib/plane.js";
import { isOn, nameOf, spotOf } from "../../../widgets/board/squares.js";
import { along, box } from "./shapes.js";

/** @import { Point } from "../../../lib/types.js" */
/** @import { At, Brush, Change, Hexes, Plan, Squares } from "./types.js" */

/** On a map of more squares, looking for a way to offer would hold up each stroke. */
const MOST_SEARCHED = 2500;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * @param {Squares} layout
 * @param {any} map
 * @param {Brush[]} brushes
 * @returns {Plan}
 */
export function squares(layout, map, brushes) {
  const grid = letterGrid(layout, map, () => "");
  const { columns, rows } = grid;
  /** @type {string[]} */
  const walls = map[layout.walls] ?? [];
  const fits = (/** @type {string} */ wall, board = { columns, rows }) =>
    wall.split("/").every((square) => isOn(square, board));
  const wallIndex = (/** @type {string} */ wall) =>
    walls.findIndex((one) => one === wall || one === wall.split("/").reverse().join("/"));
  const locate = (/** @type {Point} */ [x, y]) =>
    x >= 0 && y >= 0 && x < columns && y < rows ? nameOf({ x: Math.floor(x), y: Math.floor(y) }) : undefined;
  const under = (/** @type {Point[]} */ points) => [
    ...new Set(along(points, 0.25).flatMap((point) => locate(point) ?? [])),
  ];
  /** @type {(gone: (wall: string, index: number) => boolean) => Change[]} */
  const removeWalls = (gone) =>
    walls
      .flatMap((wall, index) => (gone(wall, index) ? [index] : []))
      .map((index) => /** @type {Change} */ (["remove", [layout.walls, index]]))
      .reverse();
  const build = (/** @type {string} */ wall) => /** @type {Change} */ (["push", [layout.walls], wall]);

  /** A stroke that starts on a wall takes walls away. @param {string[]} touched */
  function toggleWalls(touched) {
    const indices = touched.map(wallIndex);
    if (indices[0] >= 0) return removeWalls((_, index) => indices.includes(index));
    return touched.filter((wall) => wallIndex(wall) < 0).map(build);
  }

  /** A key has no edge to aim at, so it goes round: east, south, both and neither. @param {Point} point */
  function nextWalls([x, y]) {
    const sides = [wallAt(Math.floor(x), Math.floor(y), true), wallAt(Math.floor(x), Math.floor(y), false)];
    const possible = sides.filter((wall) => fits(wall));
    const flipped = wallIndex(possible[0] ?? "") < 0 ? possible.slice(0, 1) : possible;
    const standing = flipped.map(wallIndex);
    const built = flipped.filter((wall) => wallIndex(wall) < 0);
    return [...removeWalls((_, index) => standing.includes(index)), ...built.map(build)];
  }

  return {
    width: columns,
    height: rows,
    locate,
    stroke(brush, points, byKey) {
      if (brush.does !== "join") return grid.paint(new Map(under(points).map((one) => [one, brush.value])));
      return byKey ? nextWalls(points[0]) : toggleWalls(edgesAlong(points).filter((wall) => fits(wall)));
    },
    wet(brush, points) {
      if (brush.does !== "join") return under(points).map((one) => box(middleOf(one), [1, 1]));
      return edgesAlong(points).map((wall) => {
        const [[x, y], [toX, toY]] = wall.split("/").map(middleOf);
        return box([(x + toX) / 2, (y + toY) / 2], y === toY ? [0.16, 1] : [1, 0.16]);
      });
    },
    size: grid.size,
    resize: (across, down) => [
      ...grid.resize(across, down),
      ...removeWalls((wall) => !fits(wall, { columns: across, rows: down })),
    ],
    within,
    clear: () => [...grid.clear(), ...removeWalls(() => true)],
    terrainAt: (square) =>
      isOn(square, grid) ? brushes.find(({ value }) => value === grid.letter(square))?.label : undefined,
    wayBetween(from, to) {
      if (columns * rows > MOST_SEARCHED) return undefined;
      const blocking = new Map(brushes.filter((one) => one.crossed_by).map((one) => [one.value, one]));
      const onward = (/** @type {string} */ square) =>
        besides(square).filter((next) => isOn(next, grid) && wallIndex(`${square}/${next}`) < 0);
      const blocker = (/** @type {string} */ square) => blocking.get(grid.letter(square));
      const blocked = cheapestWay(String(from), String(to), onward, blocker).filter(blocker);
      const painted = new Map(blocked.map((square) => [square, blocker(square)?.crossed_by ?? ""]));
      const label = blocked.length > 0 && blocker(blocked[0])?.crossing;
      return label ? { label, changes: grid.paint(painted) } : undefined;
    },
  };
}

/**
 * @param {Hexes} layout
 * @param {any} map
 * @param {Brush[]} brushes
 * @returns {Plan}
 */
export function hexes(layout, map, brushes) {
  const grid = letterGrid(layout, map, (y) => (y % 2 ? " " : ""));
  const { radius, margin, blank } = layout;
  const half = (radius * Math.sqrt(3)) / 2;
  /** @type {Record<string, string>} */
  const key = map[layout.key] ?? {};
  const areas = Array.from({ length: grid.columns * grid.rows }, (_, index) => {
    const [x, y] = [index % grid.columns, Math.floor(index / grid.columns)];
    const id = nameOf({ x, y });
    /** @type {Point} */
    const centre = [(2 * x + (y % 2) + 1) * half + margin, (1.5 * y + 1) * radius + margin];
    const corner = (/** @type {number} */ turn) =>
      /** @type {Point} */ ([
        centre[0] + radius * Math.sin((turn * Math.PI) / 3),
        centre[1] - radius * Math.cos((turn * Math.PI) / 3),
      ]);
    const brush = brushes.find((one) => one.value === (key[grid.letter(id)] ?? ""));
    return { id, label: `${id}, ${brush?.label ?? "?"}`, centre, outline: [0, 1, 2, 3, 4, 5].map(corner) };
  });
  const areaAt = (/** @type {Point} */ point) => {
    const away = areas.map(({ centre }) => distance(centre, point));
    return Math.min(...away) <= radius ? areas[away.indexOf(Math.min(...away))] : undefined;
  };
  const under = (/** @type {Point[]} */ points) => [
    ...new Set(along(points, radius / 3).flatMap((point) => areaAt(point) ?? [])),
  ];
  return {
    width: (2 * grid.columns + Number(grid.rows > 1)) * half + 2 * margin,
    height: (1.5 * grid.rows + 0.5) * radius + 2 * margin,
    areas,
    empty: areas.filter(({ id }) => grid.letter(id) === blank),
    locate: (point) => areaAt(point)?.id,
    stroke({ does, value }, points) {
      const known = does === "erase" ? blank : Object.keys(key).find((letter) => key[letter] === value);
      const free = [...value.toUpperCase(), ...LETTERS].find((one) => LETTERS.includes(one) && !key[one]);
      const letter = known ?? free ?? blank;
      const painted = grid.paint(new Map(under(points).map(({ id }) => [id, letter])));
      return known || painted.length === 0 ? painted : [["set", [layout.key, letter], value], ...painted];
    },
    wet: (_, points) => under(points).map(({ outline }) => outline),
    size: grid.size,
    resize: grid.resize,
    within,
  };
}

/**
 * Rows that are too short count as blank to the end, and come out even at the next change.
 * @param {Squares | Hexes} layout
 * @param {any} map
 * @param {(y: number) => string} indent
 */
function letterGrid(layout, map, indent) {
  const lines = String(map[layout.rows] ?? "").split("\n");
  const letters = lines.map((line) => [...line.replace(/\s/g, "")]).filter((row) => row.length > 0);
  const [columns, rows] = [Math.max(1, ...letters.map((row) => row.length)), Math.max(1, letters.length)];
  const at = (/** @type {number} */ x, /** @type {number} */ y) => letters[y]?.[x] ?? layout.blank;
  /** @type {(across: number, down: number, letterAt?: typeof at) => Change[]} */
  const write = (across, down, letterAt = at) => {
    const row = (/** @type {number} */ y) => Array.from({ length: across }, (_, x) => letterAt(x, y));
    const text = Array.from({ length: down }, (_, y) => `${indent(y)}${row(y).join(" ")}\n`).join("");
    return [["set", [layout.rows], text]];
  };
  const letter = (/** @type {string} */ name) => at(spotOf(name).x, spotOf(name).y);
  return {
    columns,
    rows,
    letter,
    size: { across: columns, down: rows, least: 2, most: layout.longest, step: 1 },
    resize: write,
    clear: () => write(columns, rows, () => layout.blank),
    /** @param {Map<string, string>} painted */
    paint(painted) {
      if ([...painted].every(([name, wanted]) => letter(name) === wanted)) return [];
      const bySpot = new Map(
        [...painted].map(([name, one]) => [spotOf(name).y * columns + spotOf(name).x, one]),
      );
      return write(columns, rows, (x, y) => bySpot.get(y * columns + x) ?? at(x, y));
    },
  };
}

/** @type {(at: At, across: number, down: number) => At} */
function within(at, across, down) {
  const { x, y } = spotOf(String(at));
  return nameOf({ x: Math.min(x, across - 1), y: Math.min(y, down - 1) });
}

/**
 * @param {string} square
 * @returns {Point}
 */
export function middleOf(square) {
  const { x, y } = spotOf(square);
  return [x + 0.5, y + 0.5];
}

/** @type {(x: number, y: number, east: boolean) => string} The wall to a square's east, or to its south. */
function wallAt(x, y, east) {
  return `${nameOf({ x, y })}/${nameOf(east ? { x: x + 1, y } : { x, y: y + 1 })}`;
}

/**
 * The walls that a stroke runs along. A wobble across the line, near a corner, builds nothing.
 * @param {Point[]} points
 */
function edgesAlong(points) {
  const offLine = (/** @type {number} */ value) => Math.abs(value - Math.round(value));
  const steps = along(points, 0.1);
  const walls = steps.flatMap(([x, y], index) => {
    const [from, to] = [steps[Math.max(index - 4, 0)], steps[Math.min(index + 4, steps.length - 1)]];
    const tap = distance(from, to) < 0.2;
    const upright = tap ? offLine(x) < offLine(y) : Math.abs(to[1] - from[1]) > Math.abs(to[0] - from[0]);
    const [column, row] = upright ? [Math.round(x) - 1, Math.floor(y)] : [Math.floor(x), Math.round(y) - 1];
    return column >= 0 && row >= 0 && (tap || offLine(upright ? y : x) > 0.3)
      ? wallAt(column, row, upright)
      : [];
  });
  return [...new Set(walls)];
}

/** @param {string} square */
function besides(square) {
  const { x, y } = spotOf(square);
  const spots = [1, -1].flatMap((step) => [
    { x: x + step, y },
    { x, y: y + step },
  ]);
  return spots.filter((spot) => spot.x >= 0 && spot.y >= 0).map(nameOf);
}

/**
 * The way that crosses the fewest blocked squares, from its end back. Empty if there is none.
 * @param {string} from
 * @param {string} to
 * @param {(square: string) => string[]} onward
 * @param {(square: string) => unknown} isBlocked
 */
function cheapestWay(from, to, onward, isBlocked) {
  const cameFrom = new Map([[from, ""]]);
  for (let reached = [from]; reached.length > 0 && !cameFrom.has(to); ) {
    const dearer = [];
    for (const square of reached) {
      for (const next of onward(square).filter((one) => !cameFrom.has(one))) {
        cameFrom.set(next, square);
        if (isBlocked(next)) dearer.push(next);
        else reached.push(next);
      }
    }
    reached = dearer;
  }
  const way = [];
  for (let square = to; cameFrom.has(square); square = cameFrom.get(square) ?? "") way.push(square);
  return way;
}
