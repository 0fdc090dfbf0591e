/** What the editor draws over a map: its photograph, wet paint, problems, and the picked piece's buttons. */

import { art } from "../../../lib/art.js";
import { el, icon, svg } from "../../../lib/dom.js";
import { bounds } from "../../../lib/plane.js";
import { pathOf } from "../../../widgets/chart/marks.js";
import { openCard } from "../card.js";
import { inPlainWords } from "../notes.js";
import { box } from "./shapes.js";

/** @import { Child, FieldEvent } from "../../../lib/dom.js" */
/** @import { Point } from "../../../lib/types.js" */
/** @import { Painting } from "./painting.js" */
/** @import { Path, Placed, Plan } from "./types.js" */
/** @typedef {{message: string, point?: Point, piece?: Placed}} Trouble */

/**
 * @param {Painting} painting
 * @param {Plan} plan
 * @param {Placed[]} pieces
 * @param {boolean} busy During a drag no bubble gets in the way.
 * @returns {[Child, Child]} Below the pieces, and above them.
 */
export function layers(painting, plan, pieces, busy) {
  const { draft, view, maker, stroke, tool } = painting;
  const photo = draft.get([...view.thing, maker.picture]);
  const wet = stroke ? [{ art: stroke.brush.art, outlines: plan.wet(stroke.brush, stroke.points) }] : [];
  const picked = pieces.find(({ id }) => id === painting.picked);
  const troubles = troublesOf(painting, pieces);
  const guides = (photo && plan.empty ? plan.areas : plan.empty) ?? [];
  const carried = pieces.filter((one) => one.outline && (one === picked || one.piece.at !== one.at));
  const under = [
    photo && el("div", { class: ["map-photo", tool && "brush" in tool && "is-faint"] }, art(photo)),
    svg(
      "svg",
      { class: "map-ink", viewBox: `0 0 ${plan.width} ${plan.height}`, preserveAspectRatio: "none" },
      svg("path", { class: "guides", d: pathOf(guides.map(({ outline }) => outline)) }),
      (painting.terrain.picture.isBehind ? [...painting.drying, ...wet] : []).map(
        ({ art: swatch, outlines }) => outlines.map((outline) => dab(plan.areas ? "" : swatch, outline)),
      ),
      svg("path", {
        class: "stroke",
        d: pathOf([...wet.flatMap((one) => one.outlines), ...carried.map(outlineNow)]),
      }),
    ),
  ];
  const ring = (/** @type {Trouble} */ { point }) =>
    point && el("i", { class: "map-trouble", style: styleAt(plan, point) });
  const trouble = picked ? troubles.find(({ piece }) => piece === picked) : troubles[0];
  const point = picked ? painting.surface.pointOf(picked.id) : trouble?.point;
  // A piece that is off the map cannot be tapped.
  const handled = picked ?? (point ? undefined : trouble?.piece);
  const quiet = busy || (tool && "moving" in tool) || !(picked || trouble);
  const look = [trouble && "is-trouble", (!point || point[1] < plan.height / 2) && "is-below"];
  const bubble = el(
    "div",
    { class: ["map-callout", ...look], style: styleAt(plan, point ?? [plan.width / 2, 0]) },
    point && el("i"),
    el(
      "div",
      { class: "map-bubble" },
      trouble && troubleWords(painting, plan, pieces, trouble),
      handled && pieceButtons(painting, handled),
    ),
  );
  return [under, [troubles.map(ring), !quiet && bubble]];
}

/** @type {(swatch: string, outline: Point[]) => Child} */
function dab(swatch, outline) {
  if (!swatch) return svg("path", { class: "dab", d: pathOf([outline]) });
  const { left: x, top: y, right, bottom } = bounds(outline);
  return svg("image", {
    href: swatch,
    x,
    y,
    width: right - x,
    height: bottom - y,
    preserveAspectRatio: "none",
  });
}

/** @param {Placed} piece */
function outlineNow({ outline = [], piece }) {
  const { left, top, right, bottom } = bounds(outline);
  return box(/** @type {Point} */ (piece.at), [right - left, bottom - top]);
}

/** @type {(plan: Plan, point: Point) => Record<string, string>} */
function styleAt({ width, height }, [x, y]) {
  return { "--left": `${(100 * x) / width}%`, "--top": `${(100 * y) / height}%` };
}

/**
 * The problems of the map and of what is on it. Those of the story are left to its cards.
 * @param {Painting} painting
 * @param {Placed[]} pieces
 * @returns {Trouble[]}
 */
function troublesOf({ draft, view, maker, surface }, pieces) {
  const own = [...maker.drawn, ...maker.pieces.map(({ path }) => path[0])];
  return draft.problemsAt(view.thing).flatMap((problem) => {
    const [{ place }, message] = [problem, inPlainWords(draft, problem)];
    const piece = pieces.find((one) => one.place.every((key, index) => String(key) === String(place[index])));
    if (piece) return { message, piece, point: surface.pointOf(piece.id) };
    /** @type {Path} */
    const [name, ...rest] = place.slice(view.thing.length);
    const point = rest.map((key) => surface.pointOf(String(key))).find(Boolean);
    return own.includes(String(name)) ? { message, point } : [];
  });
}

/** @type {(painting: Painting, plan: Plan, pieces: Placed[], trouble: Trouble) => Child} */
function troubleWords(painting, plan, pieces, { message, piece }) {
  const start = pieces.find(({ kind }) => kind?.form === "spots");
  const fix = start && piece && plan.wayBetween?.(start.at, piece.at);
  return el(
    "div",
    { class: "row", role: "status" },
    icon("warning"),
    el("p", { class: "grow" }, message),
    fix && el("button", { class: "btn", onclick: () => painting.apply(fix.changes) }, fix.label),
  );
}

/** @type {(painting: Painting, piece: Placed) => Child} */
function pieceButtons(painting, piece) {
  const { draft, surface } = painting;
  const button = (/** @type {Child} */ content, /** @type {() => void} */ act) => {
    const onclick = () => {
      surface.focus();
      act();
    };
    return el("button", { class: "btn", onclick }, content);
  };
  const rename = (/** @type {FieldEvent} */ { currentTarget: { value } }) =>
    value && draft.set(piece.place, value);
  return [
    piece.kind?.form === "keys" &&
      el("input", { "aria-label": "Its name", value: piece.name, oninput: rename }),
    el(
      "div",
      { class: "row", role: "group", "aria-label": piece.name },
      button([icon("move"), "Move"], () => painting.take({ moving: piece.id })),
      piece.kind?.link && button("When?", () => openCard(draft, piece.place)),
      piece.remove && button([icon("bin"), "Take off"], () => painting.remove(piece)),
    ),
  ];
}
