/** A box's own settings. Where many are only on or off, those are folded away as its optional rules. */

import { el, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { tile } from "../panels/controls.js";
import { fieldControl } from "../panels/form.js";

/** @import { Field } from "../lib/types.js" */

const FEWEST_FOLDED = 3;

/**
 * @param {Field[]} fields
 * @param {Record<string, unknown>} settings Written into as the controls are used.
 */
export function settingControls(fields, settings) {
  const switches = fields.filter(isSwitch);
  const folded = switches.length >= FEWEST_FOLDED ? switches : [];
  return [
    fields.filter((field) => !folded.includes(field)).map((field) => fieldControl(field, settings)),
    folded.length > 0 && optionalRules(folded, settings),
  ];
}

/** @param {Field} field */
function isSwitch(field) {
  return field.type === "choice" && field.options.every(({ value }) => typeof value === "boolean");
}

/**
 * @param {Field[]} switches
 * @param {Record<string, unknown>} settings
 */
function optionalRules(switches, settings) {
  const isOn = (/** @type {Field} */ field) => Boolean(settings[field.key] ?? field.default);
  const tally = el("span", { class: "tag" });
  const count = () => patch(tally, `${switches.filter(isOn).length} of ${switches.length} on`);
  const rule = (/** @type {Field} */ field) => {
    const input = el("input", { type: "checkbox", checked: isOn(field) });
    input.onchange = () => {
      settings[field.key] = input.checked;
      count();
    };
    return tile(field, input);
  };
  count();
  return el(
    "details",
    {
      class: "optional-rules",
      ontoggle: (/** @type {{target: Element}} */ { target }) => target.scrollIntoView({ block: "nearest" }),
    },
    el("summary", { class: "btn" }, "Optional rules", tally, icon("down")),
    el("div", { class: "picks is-rows" }, switches.map(rule)),
  );
}
