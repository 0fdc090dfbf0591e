/** Picking one of a pack's numbers, and other values to try for it. */

import { el } from "../lib/dom.js";
import { redraw, tiles } from "../panels/controls.js";
import { finder } from "./parts.js";
import { matches } from "./words.js";

/** @typedef {{address: string, names: string[], value: number}} PackNumber */
/** @typedef {{search?: string, address?: string, values?: string}} Sweep */

const MOST_OFFERED = 6;

/**
 * @param {PackNumber[]} numbers
 * @param {Sweep} sweep Filled in as the designer chooses.
 */
export function sweepChoice(numbers, sweep) {
  const found = el("div");
  const values = el("input", { class: "writing", maxlength: 200, value: sweep.values ?? "" });
  values.oninput = () => Object.assign(sweep, { values: values.value });
  const pick = (/** @type {string} */ address) => {
    const now = numbers.find((number) => number.address === address)?.value ?? 0;
    values.value = neighbours(now).join(", ");
    Object.assign(sweep, { address, values: values.value });
  };
  const show = (/** @type {string} */ search) => {
    sweep.search = search;
    const all = numbers.filter(({ names }) => search.split(" ").every((word) => matches(word, ...names)));
    const some = all.slice(0, MOST_OFFERED);
    const chosen = numbers.filter((number) => number.address === sweep.address && !some.includes(number));
    const options = [...chosen, ...some].map(({ address, names, value }) => ({
      value: address,
      label: `${names.at(-1)}: ${value}`,
      note: names.slice(0, -1).join(" › "),
    }));
    const rest = all.length - some.length;
    redraw(
      found,
      tiles({ label: "Which number?", options, value: sweep.address, onchange: pick, look: "rows" }),
      all.length === 0 && el("small", null, "No number goes by that name."),
      rest > 0 && el("small", null, `And ${rest.toLocaleString("en")} more. Type a name to find one.`),
    );
  };
  show(sweep.search ?? "");
  return [
    finder("Find a number by its name, or by whose it is", sweep.search ?? "", show),
    found,
    el("label", { class: "blank" }, el("span", { class: "blank-label" }, "Values to try"), values),
  ];
}

/**
 * One either side, far enough off to tell. Few numbers may fall from 1 or from 0, so those only rise.
 * @param {number} now
 */
function neighbours(now) {
  const step = Math.max(1, Math.round(Math.abs(now) / 4));
  return now === 0 || now === 1 ? [now + 1, now + 2] : [now - step, now + step];
}
