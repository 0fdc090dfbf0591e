/** What is drawn over a chart's backdrop: its areas' edges, its marks and the preview's, and their words. */

import { el, svg } from "../../lib/dom.js";
import { bounds, distance, towards } from "../../lib/plane.js";

/** @import { Area, Mark, Point, Preview } from "../../lib/types.js" */
/** @import { Scene } from "../widget.js" */
/** @import { Layout } from "./layout.js" */

/** @typedef {Mark & {line: Point[], refused: boolean}} PlottedMark */

const BOTTOM_TO_TOP = ["range", "zone", "shade", "route", "arrow", "label"];

/**
 * The chart's marks and the preview's, with their places turned into points.
 * @param {Layout} layout
 * @param {Preview | null} preview
 * @returns {PlottedMark[]}
 */
export function plot(layout, preview) {
  const outlineOf = (/** @type {string} */ id) =>
    layout.chart.areas?.find((area) => area.id === id)?.outline ?? [];
  /** @type {Mark[]} */
  const proposed = [
    ...(preview?.marks ?? []),
    ...(preview?.zone ?? []).map((id) => /** @type {Mark} */ ({ look: "zone", points: outlineOf(id) })),
    { look: "route", points: preview?.path ?? [] },
    { look: "arrow", points: preview?.line ?? [] },
  ];
  return [...(layout.chart.marks ?? []), ...proposed]
    .map((mark) => ({
      ...mark,
      line: mark.points.map((place) => layout.pointOf(place)).filter((point) => point !== undefined),
      refused: Boolean(preview?.refusal) && proposed.includes(mark),
    }))
    .filter(({ line }) => line.length > 0)
    .sort((one, other) => BOTTOM_TO_TOP.indexOf(one.look) - BOTTOM_TO_TOP.indexOf(other.look));
}

/** @param {Point[][]} outlines */
export function pathOf(outlines) {
  return outlines.map((outline) => `M${outline.join(" ")}z`).join("");
}

/**
 * @param {Layout} layout
 * @param {Scene} scene
 */
export function drawAreas({ areas }, scene) {
  // Where the game marks some areas itself, those are the ones that matter.
  const chosen = scene.aim || areas.some(({ id }) => scene.marks.has(id));
  const markOn = (/** @type {Area} */ { id }) =>
    chosen ? scene.marks.get(id) : scene.prominent(id) && "step";
  const looks = (/** @type {Area} */ area) => [
    markOn(area) && `is-open is-${markOn(area)}`,
    area.now && "is-now",
    scene.picked[0] === area.id && "is-picked",
  ];
  const lit = areas.filter((area) => looks(area).some(Boolean));
  const weight = (/** @type {Area} */ area) => looks(area).findLastIndex(Boolean);
  return lit
    .sort((one, other) => weight(one) - weight(other))
    .map((area) =>
      svg(
        "g",
        { class: ["area", ...looks(area)], "data-key": area.id },
        ["edge", "glow"].map((part) => svg("path", { class: part, d: pathOf([area.outline]) })),
      ),
    );
}

/**
 * @param {Layout} layout
 * @param {PlottedMark} mark
 */
export function drawMark(layout, { look, line, refused }) {
  if (look === "label" || line.length < 2) return null;
  const parts = {
    route: () => dotted(line),
    arrow: () => arrow(layout, line),
    range: () => svg("path", { d: pathOf([line]) }),
  };
  const draw = look === "route" || look === "arrow" ? parts[look] : parts.range;
  return svg("g", { class: ["mark", `is-${look}`, refused && "is-refused"] }, draw());
}

/**
 * The captions of areas and the words of marks.
 * @param {Layout} layout
 * @param {PlottedMark[]} marks
 */
export function drawCaptions(layout, marks) {
  const words = (
    /** @type {string} */ text,
    /** @type {Point} */ point,
    /** @type {unknown[]} */ ...looks
  ) => {
    // Near a side, it slides inwards so as to stay whole.
    const fraction = point[0] / layout.width;
    const shift = 50 + (50 * (Math.max(0, fraction - 0.92) - Math.max(0, 0.08 - fraction))) / 0.08;
    const style = { ...layout.styleAt(point), "--lean": `${-shift}%` };
    return el("span", { class: ["nametag", ...looks], style }, text);
  };
  return [
    layout.areas.map((area) => area.caption && words(area.caption, layout.captionPoint(area))),
    marks.map((mark) => {
      const { text, look, tone = look === "arrow" ? "bad" : look === "shade" ? "dark" : "plain" } = mark;
      const round = text && text.length <= 2 && "is-round";
      return text && words(text, captionPoint(mark), `is-${tone}`, round, look === "arrow" && "is-raised");
    }),
  ];
}

/**
 * A line from each piece that has stepped far aside, to where it really stands.
 * @param {Layout} layout
 */
export function drawTethers(layout) {
  return layout.placements.map(({ piece: { at }, point, scale }) => {
    const truly = typeof at === "string" ? point : layout.drawn(at);
    const far = distance(truly, point) > (scale * layout.size) / 2;
    return far && svg("path", { class: "tether", d: `M${point}L${truly}` });
  });
}

/** @param {Point[]} line */
function dotted(line) {
  return ["halo", "route"].map((part) => svg("polyline", { class: part, points: line.join(" ") }));
}

/**
 * It stops short of a piece that it points at.
 * @param {Layout} layout
 * @param {Point[]} line
 */
function arrow(layout, line) {
  const [from, to] = /** @type {[Point, Point]} */ (line.slice(-2));
  const target = layout.placementAt(to, 0);
  const room = distance(from, to);
  const tip = towards(to, from, target ? Math.min(0.6 * layout.size * target.scale, room / 2) : 0);
  const neck = towards(tip, from, Math.min(0.42 * layout.size, room / 3));
  const [x, y] = [(tip[1] - neck[1]) / 2, (neck[0] - tip[0]) / 2];
  const head = [tip, [neck[0] + x, neck[1] + y], [neck[0] - x, neck[1] - y]];
  return [dotted([...line.slice(0, -1), neck]), svg("polygon", { class: "head", points: head.join(" ") })];
}

/**
 * A line has its words half way along, and a shape in its upper part.
 * @param {PlottedMark} mark
 * @returns {Point}
 */
function captionPoint({ look, line }) {
  const { left, right, top, bottom } = bounds(
    look === "label" ? line.slice(0, 1) : look === "route" || look === "arrow" ? middleOf(line) : line,
  );
  const down = look === "range" || look === "zone" ? 0.25 : 0.5;
  return [(left + right) / 2, top + (bottom - top) * down];
}

/**
 * A line's middle corner, or its middle two.
 * @param {Point[]} line
 */
function middleOf(line) {
  return line.slice(Math.floor((line.length - 1) / 2), Math.floor(line.length / 2) + 1);
}
