/** The one map editor. A game describes its maps to it in Python: see engine/maker_map.py. */

import { art } from "../../../lib/art.js";
import { el, icon } from "../../../lib/dom.js";
import { stepper } from "../../../panels/controls.js";
import { nameOf, spotOf } from "../../../widgets/board/squares.js";
import { Painting } from "./painting.js";
import { palette, tray } from "./tray.js";

/** @import { Draft } from "../draft.js" */
/** @import { View } from "../stage.js" */
/** @import { MapMaker, Path } from "./types.js" */

const FIRST_SIZE = 5;

/** @param {View} view */
export function mapEditor(view) {
  if (!hasMap(view)) return null;
  const { draft } = view;
  const before = draft.ui.map;
  /** @type {Painting} */
  const painting = before && String(before.view.thing) === String(view.thing) ? before : new Painting(view);
  [draft.ui.map, painting.view] = [painting, view];
  if (isDealt(view)) return dealt(painting);
  painting.show();
  view.say(
    ...(painting.words ?? [
      "🖌️",
      "Paint the map",
      "Pick a brush and drag across it. Drag pieces on from the tray.",
    ]),
  );
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
    if (key !== "Escape") return;
    painting.picked = "";
    painting.take(null);
  };
  return el(
    "section",
    { class: ["map-editor", painting.tool && "is-painting"], "aria-label": "The map", onkeydown },
    el("div", { class: "map-easel paper" }, palette(painting), painting.surface.element),
    tray(painting),
  );
}

/**
 * What the map shows and changes, which the card beside it can leave out.
 * @param {Pick<View, "draft" | "thing">} view
 * @returns {string[]}
 */
export function mapFields(view) {
  if (!hasMap(view)) return [];
  /** @type {MapMaker} */
  const { drawn, pieces, picture } = view.draft.maker.map;
  return [...drawn.filter((key) => key !== "name"), ...pieces.map(({ path }) => path[0]), picture];
}

/** @type {Record<string, (draft: Draft, place: Path) => HTMLElement>} */
export const MAP_EDITORS = {
  /** It is dragged on the map too, where the map is in sight. */
  square(draft, place) {
    const { x, y } = spotOf(draft.get(place) || "A1");
    const most = draft.maker.map.layout.longest;
    const move = (/** @type {number} */ column, /** @type {number} */ row) =>
      draft.set(place, nameOf({ x: column - 1, y: row - 1 }));
    return el(
      "div",
      { class: "map-size stack" },
      stepper({ label: "Squares across", value: x + 1, least: 1, most, onchange: (to) => move(to, y + 1) }),
      stepper({ label: "Squares down", value: y + 1, least: 1, most, onchange: (to) => move(x + 1, to) }),
    );
  },
};

/** @param {Pick<View, "draft" | "thing">} view */
function hasMap({ draft, thing }) {
  return (
    thing[0] === draft.maker.map?.kind &&
    thing.length === draft.thingAt(thing).length &&
    Boolean(draft.entryAt(thing))
  );
}

/** @param {View} view */
function isDealt({ draft, thing }) {
  const { dealt: key } = draft.maker.map.layout;
  return Boolean(key && draft.get([...thing, key]));
}

/** @param {Painting} painting */
function dealt(painting) {
  const { draft, view } = painting;
  const onclick = () =>
    draft.together(() => {
      draft.remove([...view.thing, draft.maker.map.layout.dealt]);
      if (!painting.pieces().length) painting.resize(FIRST_SIZE, FIRST_SIZE);
    });
  return el(
    "section",
    { class: "map-dealt paper stack" },
    art("🎲"),
    el("h2", null, "This map is dealt afresh for every game"),
    el("button", { class: "btn", onclick }, icon("pencil"), "Paint one instead"),
  );
}
