/** The brushes beside a map, and the tray of pieces under it. */

import { art } from "../../../lib/art.js";
import { el, icon, setStyle } from "../../../lib/dom.js";
import { drawPiece } from "../../../widgets/map/pieces.js";
import { pickLink } from "../picking.js";
import { openSize, photoButton } from "./sizing.js";

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Painting } from "./painting.js" */
/** @import { Brush, Pieces } from "./types.js" */
/** @typedef {{kind: Pieces, key?: string, name: string, art: string}} Spare */

const FIRST_BRUSHES = 5;
const MOST_OF_A_KIND = 3;
const DRAG_PIXELS = 8;

/** @param {Painting} painting */
export function palette(painting) {
  const { tool, brushes, allBrushes } = painting;
  const held = brushes.find(
    ({ does, value }) => tool && "brush" in tool && tool.brush.does === does && tool.brush.value === value,
  );
  const first = brushes.slice(0, FIRST_BRUSHES);
  const shown = held && !first.includes(held) ? [...first.slice(0, -1), held] : first;
  const brushTile = (/** @type {Brush} */ brush) =>
    tile(el("span", { class: ["swatch", brush.swatch && "is-drawn"] }, art(brush.art)), brush.label, {
      "aria-pressed": brush === held,
      onclick: () => painting.take({ brush }),
    });
  const fold = () => {
    painting.allBrushes = !allBrushes;
    painting.draft.redraw();
  };
  return el(
    "div",
    { class: ["map-brushes", allBrushes && "is-open"], role: "group", "aria-label": "Brushes" },
    tile(icon("move"), "Move", { "aria-pressed": !tool, onclick: () => painting.take(null) }),
    (allBrushes ? brushes : shown).map(brushTile),
    brushes.length > FIRST_BRUSHES &&
      tile(icon(allBrushes ? "back" : "down"), allBrushes ? "Fewer" : "More", {
        "data-key": "fold",
        "aria-expanded": allBrushes,
        onclick: fold,
      }),
  );
}

/** @param {Painting} painting */
export function tray(painting) {
  const { maker, plan } = painting;
  return el(
    "div",
    { class: "map-tray tray on-mat" },
    el(
      "div",
      { class: "spares", role: "group", "aria-label": "Pieces to put on the map" },
      el("b", { class: "how" }, icon("move"), "Drag to the map"),
      maker.pieces.flatMap((kind) => sparesOf(painting, kind)).map((one) => spare(painting, one)),
    ),
    maker.pieces.filter(({ among }) => among).map((kind) => another(painting, kind)),
    maker.played_in && inPlay(painting),
    plan.size &&
      tile(art("📐"), maker.ground ? "Size and ground" : "Size", { onclick: () => openSize(painting) }),
    photoButton(painting),
  );
}

/** @param {Painting} painting */
function inPlay({ draft, view, maker }) {
  const index = (draft.get([maker.played_in]) ?? []).indexOf(view.thing[1]);
  const onclick = () =>
    index < 0 ? draft.push([maker.played_in], view.thing[1]) : draft.remove([maker.played_in, index]);
  return tile(art(index < 0 ? "⚔️" : "✅"), "Fight here", { "aria-pressed": index >= 0, onclick });
}

/** @type {(picture: Child, label: string, props: Record<string, unknown>) => HTMLElement} */
function tile(picture, label, props) {
  return el("button", { class: "map-tile", "data-key": label, ...props }, picture, el("span", null, label));
}

/**
 * What is in hand, then what is on this map already, then the pack's own from the newest back, then the box's.
 * @param {Painting} painting
 * @param {Pieces} kind
 * @returns {Spare[]}
 */
function sparesOf(painting, kind) {
  const { draft, tool } = painting;
  if (!kind.among) return [{ kind, name: kind.label, art: kind.art }];
  const all = Object.keys(draft.get([kind.among]) ?? {});
  const wanted = [
    tool && "kind" in tool && tool.kind === kind && tool.key,
    ...painting.pieces().map((piece) => piece.kind === kind && piece.card?.[1]),
    ...all.filter((key) => !draft.isBorrowed([kind.among, key])).reverse(),
    ...(kind.link ? all : []),
  ];
  const keys = [...new Set(wanted.filter(Boolean))].slice(0, MOST_OF_A_KIND);
  return all.filter((key) => keys.includes(key)).map((key) => spareOf(painting, kind, key));
}

/** @type {(painting: Painting, kind: Pieces, key: string) => Spare} */
function spareOf({ draft }, kind, key) {
  return { kind, key, name: draft.nameOf([kind.among, key]), art: draft.artOf([kind.among, key]) };
}

/** @type {(painting: Painting, kind: Pieces) => Child} */
function another(painting, kind) {
  const onclick = async () => {
    const key = await pickLink(painting.draft, kind.among);
    if (!key) return;
    painting.take(spareOf(painting, kind, key));
    painting.view.show([kind.among, key]);
  };
  return tile(el("span", { class: "row" }, icon("plus"), art(kind.art)), kind.label, { onclick });
}

/** @type {(painting: Painting, spare: Spare) => Child} */
function spare(painting, one) {
  const { tool } = painting;
  const drawn = () => drawPiece({ id: "", at: "", art: one.art, label: one.name, base: one.kind.base });
  return el(
    "button",
    {
      class: "spare",
      title: one.name,
      "data-key": `${one.kind.label} ${one.key}`,
      "aria-pressed": Boolean(tool && "kind" in tool && tool.kind === one.kind && tool.key === one.key),
      onclick: (/** @type {MouseEvent} */ { detail }) => {
        painting.take(one);
        if (detail === 0) painting.surface.focus();
      },
      onpointerdown: (/** @type {PointerEvent} */ press) =>
        carry(press, el("div", { class: "map-carried" }, drawn()), (release) => {
          painting.take(one);
          painting.drop(painting.surface.pointAt(release));
        }),
    },
    drawn(),
    el("span", null, one.name),
  );
}

/**
 * Make a picture follow a press, once it has become a drag.
 * @param {PointerEvent} press
 * @param {HTMLElement} picture
 * @param {(release: PointerEvent) => void} ondrop
 */
function carry(press, picture, ondrop) {
  const watching = new AbortController();
  const move = (/** @type {PointerEvent} */ { clientX: x, clientY: y }) => {
    if (!picture.isConnected && Math.hypot(x - press.clientX, y - press.clientY) < DRAG_PIXELS) return;
    setStyle(picture, { left: `${x}px`, top: `${y}px` });
    if (!picture.isConnected) document.body.append(picture);
  };
  const end = (/** @type {PointerEvent} */ event) => {
    if (picture.isConnected && event.type === "pointerup") ondrop(event);
    picture.remove();
    watching.abort();
  };
  const { signal } = watching;
  addEventListener("pointermove", move, { signal });
  // Otherwise a quick drag counts as a fling, and the tap after it as stopping the fling.
  addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
