/** A pack's maps, with all that stands on them, secrets too. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { tiles } from "../panels/controls.js";
import { editButton } from "./parts.js";
import { playFromHere } from "./playtest.js";

/** @import { Workspace } from "./workspace.js" */
/** @import { PaperMap, Pin } from "./types.js" */

/** Squares along a side, beyond which they are not named at all. */
const MOST_RULED = 60;
/** Along a longer side there is room to name only every other square. */
const MOST_NAMED = 26;
/** With more, a map is shown at the size at which they can be read, even if it must be scrolled. */
const MANY_LABELS = 8;
const PIN_MM = 14;
const ZOOMED_SQUARE_PIXELS = 48;
const MOST_PIXELS_ACROSS = 4000;

/** @param {Workspace} workspace */
export function mapsTab(workspace) {
  const { maps } = workspace.preview;
  workspace.state.map ??= { zoomed: false };
  /** @type {{id?: string, zoomed: boolean}} */
  const state = workspace.state.map;
  const map = maps.find(({ id }) => id === state.id) ?? maps[0];
  const options = maps.map(({ id, title, svg }) => ({ value: id, label: title, picture: art(svg) }));
  const onchange = (/** @type {string} */ id) => workspace.update(state, { id, zoomed: false });
  const onclick = () => workspace.update(state, { zoomed: !state.zoomed });
  return el(
    "div",
    { class: "atlas" },
    maps.length > 1 && tiles({ label: "Map", options, value: map.id, onchange, look: "rows" }),
    el(
      "div",
      { class: "stack grow", "data-key": map.id },
      el(
        "div",
        { class: "tab-tools" },
        el(
          "div",
          { class: "grow" },
          el("h3", { class: "blank-label" }, map.title),
          el("small", null, sizeOf(map)),
        ),
        el(
          "button",
          { class: "btn", "aria-label": "Look closer", "aria-pressed": state.zoomed, onclick },
          icon("lens"),
        ),
        editButton(workspace, workspace.spotOf(map.id)),
        playFromHere(workspace, map.id),
      ),
      el(
        "div",
        {
          class: ["felt plan-felt", state.zoomed && "is-close"],
          tabindex: 0,
          role: "group",
          "aria-label": "The map",
        },
        mapPicture(map),
      ),
    ),
  );
}

/** @param {PaperMap} map */
function sizeOf({ width, height, square }) {
  const [across, down] = [width, height].map((length) => Math.round(length / (square || 1)));
  return square ? `${across} by ${down} squares` : `${across} by ${down} mm on paper`;
}

/** @param {PaperMap} map */
function mapPicture({ title, svg, width, height, square = 0, pins = [] }) {
  const ruled = square > 0 && Math.max(width, height) / square <= MOST_RULED;
  const pin = (/** @type {Pin} */ { at: [x, y], label, art: picture, secret }) =>
    el(
      "span",
      {
        class: ["pin", secret && "is-secret"],
        title: label,
        style: { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` },
      },
      picture ? art(picture) : el("span", { class: "tag" }, label),
    );
  const ruler = (
    /** @type {string} */ side,
    /** @type {number} */ length,
    /** @type {(n: number) => string} */ name,
  ) =>
    el(
      "span",
      { class: `ruler is-${side}` },
      Array.from({ length: Math.round(length / square) }, (_, place) =>
        el("i", null, (length / square <= MOST_NAMED || place % 2 === 0) && name(place)),
      ),
    );
  const style = {
    "--shape": width / height,
    "--close": `${Math.min(MOST_PIXELS_ACROSS, (width / (square || PIN_MM)) * ZOOMED_SQUARE_PIXELS)}px`,
    "--pin": `${(100 * (square || PIN_MM)) / width}cqw`,
  };
  return el(
    "div",
    {
      class: ["plan", ruled && "is-ruled", pins.filter((one) => !one.art).length > MANY_LABELS && "is-wordy"],
      role: "img",
      "aria-label": `The map of ${title}`,
      style,
    },
    art(svg),
    pins.map(pin),
    ruled && [ruler("top", width, columnName), ruler("left", height, (place) => `${place + 1}`)],
  );
}

/**
 * @param {number} column
 * @returns {string}
 */
function columnName(column) {
  return (
    (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26))
  );
}
