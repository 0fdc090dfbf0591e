/** A pack's maps, with all that stands on them, secrets too. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { redraw, tiles } from "../panels/controls.js";
import { changeIt } from "./parts.js";
import { playFromHere } from "./playtest.js";

/** @import { Bench } from "./bench.js" */
/** @import { PaperMap, Pin } from "./types.js" */

const MOST_RULED = 60;
/** Along a longer side there is room to name only every other square. */
const MOST_NAMED = 26;
/** With more, a map is shown at the size at which they can be read, even if it must be scrolled. */
const MANY_LABELS = 8;
const PIN_MM = 14;
const CLOSE_PIXELS = 48;
const MOST_PIXELS_ACROSS = 4000;

/** @param {Bench} bench */
export function mapsTab(bench) {
  const { maps } = bench.proofs;
  const shown = el("div", { class: "stack grow" });
  const show = (/** @type {string} */ id) => {
    const map = maps.find((each) => each.id === id) ?? maps[0];
    const felt = el(
      "div",
      { class: "felt plan-felt", tabindex: 0, role: "group", "aria-label": "The map" },
      plan(map),
    );
    const closer = el(
      "button",
      { class: "btn", "aria-label": "Look closer", "aria-pressed": false },
      icon("lens"),
    );
    closer.onclick = () => {
      closer.ariaPressed = `${felt.classList.toggle("is-close")}`;
    };
    bench.memory.map = map.id;
    redraw(
      shown,
      el(
        "div",
        { class: "tab-tools" },
        el(
          "div",
          { class: "grow" },
          el("h3", { class: "blank-label" }, map.title),
          el("small", null, measure(map)),
        ),
        closer,
        changeIt(bench, bench.spotOf(map.id)),
        playFromHere(bench, map.id),
      ),
      felt,
    );
  };
  show(bench.memory.map);
  const options = maps.map(({ id, title, svg }) => ({ value: id, label: title, picture: art(svg) }));
  const choice = tiles({ label: "Map", options, value: bench.memory.map, onchange: show, look: "rows" });
  return el("div", { class: "atlas" }, maps.length > 1 && choice, shown);
}

/** @param {PaperMap} map */
function measure({ width, height, square }) {
  const [across, down] = [width, height].map((length) => Math.round(length / (square || 1)));
  return `${across} by ${down} ${square ? "squares" : "mm on paper"}`;
}

/** @param {PaperMap} map */
function plan({ title, svg, width, height, square = 0, pins = [] }) {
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
    "--close": `${Math.min(MOST_PIXELS_ACROSS, (width / (square || PIN_MM)) * CLOSE_PIXELS)}px`,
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
    ruled && [ruler("top", width, letters), ruler("left", height, (place) => `${place + 1}`)],
  );
}

/**
 * @param {number} column
 * @returns {string}
 */
function letters(column) {
  return (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}
