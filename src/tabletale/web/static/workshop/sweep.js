/** Picking one of a pack's numbers, and other values to try for it. */

import { el } from "../lib/dom.js";
import { matches } from "../lib/text.js";
import { tiles } from "../panels/controls.js";
import { searchBox } from "./parts.js";

/** @import { FieldEvent } from "../lib/dom.js" */
/** @typedef {{address: string, names: string[], value: number}} PackNumber */
/** @typedef {{query?: string, address?: string, values?: string}} Sweep */

const MOST_OFFERED = 6;

/**
 * @param {PackNumber[]} numbers
 * @param {Sweep} sweep
 * @param {(changes: Sweep) => void} change
 */
export function sweepChoice(numbers, { query = "", address, values }, change) {
  const pick = (/** @type {string} */ picked) => {
    const now = numbers.find((number) => number.address === picked)?.value ?? 0;
    change({ address: picked, values: neighbours(now).join(", ") });
  };
  const found = numbers.filter(({ names }) => query.split(" ").every((word) => matches(word, ...names)));
  const shown = found.slice(0, MOST_OFFERED);
  const chosen = numbers.filter((number) => number.address === address && !shown.includes(number));
  const options = [...chosen, ...shown].map((number) => ({
    value: number.address,
    label: `${number.names.at(-1)}: ${number.value}`,
    note: number.names.slice(0, -1).join(" › "),
  }));
  const rest = found.length - shown.length;
  const oninput = (/** @type {FieldEvent} */ event) => change({ values: event.currentTarget.value });
  return [
    searchBox("Find a number by its name, or by whose it is", query, (typed) => change({ query: typed })),
    el(
      "div",
      null,
      tiles({ label: "Which number?", options, value: address, onchange: pick, look: "rows" }),
      found.length === 0 && el("small", null, "No number goes by that name."),
      rest > 0 && el("small", null, `And ${rest.toLocaleString("en")} more. Type a name to find one.`),
    ),
    el(
      "label",
      { class: "blank" },
      el("span", { class: "blank-label" }, "Values to try"),
      el("input", { class: "writing", maxlength: 200, value: values, oninput }),
    ),
  ];
}

/**
 * One value on either side, far enough off to tell apart. Few numbers may go below 0 or 1, so those only rise.
 * @param {number} now
 */
function neighbours(now) {
  const step = Math.max(1, Math.round(Math.abs(now) / 4));
  return now === 0 || now === 1 ? [now + 1, now + 2] : [now - step, now + step];
}
