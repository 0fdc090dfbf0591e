/**
 * The controls that panels are made of. Each is a native input underneath, so keyboards just work,
 * and each can be patched.
 */

import { Refused } from "../lib/api.js";
import { el, icon, persistent } from "../lib/dom.js";

/** @import { Child, FieldEvent } from "../lib/dom.js" */
/** @typedef {{value: any, label: string, picture?: Child, note?: string}} Tile */

let groups = 0;

/**
 * One of several, picked by tapping its picture.
 * @param {object} choice
 * @param {string} choice.label
 * @param {string} [choice.note]
 * @param {Tile[]} choice.options
 * @param {unknown} choice.value
 * @param {(value: any) => void} choice.onchange
 * @param {"cards" | "rows" | "chips" | "stamps" | "crayons"} choice.look The last two hide their words.
 */
export function tiles({ label, note, options, value, onchange, look }) {
  const name = `tiles-${groups++}`;
  const radio = (/** @type {Tile} */ option) =>
    el("input", {
      type: "radio",
      name,
      checked: JSON.stringify(option.value) === JSON.stringify(value),
      onchange: () => onchange(option.value),
    });
  return picks(
    { label, note, look },
    options.map((option) => tile(option, radio(option))),
  );
}

/**
 * A few of several. One too many takes the place of the one that was picked first.
 * @param {Parameters<typeof tiles>[0]} choice
 * @param {number} most
 */
export function severalTiles({ label, note, options, value, onchange, look }, most) {
  let chosen = Array.isArray(value) ? value : [];
  const checkbox = (/** @type {Tile} */ option) => {
    const toggle = (/** @type {FieldEvent} */ { currentTarget: box }) => {
      const others = chosen.filter((one) => one !== option.value);
      chosen = box.checked ? [...others, option.value].slice(-most) : others;
      const boxes = box.closest(".picks")?.querySelectorAll("input") ?? [];
      for (const [place, one] of [...boxes].entries()) one.checked = chosen.includes(options[place].value);
      onchange(chosen);
    };
    return el("input", { type: "checkbox", checked: chosen.includes(option.value), onchange: toggle });
  };
  return picks(
    { label, note, look },
    options.map((option) => tile(option, checkbox(option))),
  );
}

/**
 * @param {{label: string, note?: string, look: string}} group
 * @param {Child} content
 */
function picks({ label, note, look }, content) {
  return el(
    "fieldset",
    { class: "blank", "data-key": label },
    el("legend", { class: "blank-label" }, label),
    note && el("small", null, note),
    el("div", { class: `picks is-${look}` }, content),
  );
}

/**
 * A picture that is ticked while its input is.
 * @param {Omit<Tile, "value"> & {value?: unknown}} option
 * @param {HTMLInputElement} input
 */
export function tile({ value, label, picture, note }, input) {
  return el(
    "label",
    { class: "pick", "data-key": JSON.stringify(value) },
    input,
    picture && el("span", { class: "pick-picture" }, picture),
    el("span", { class: "pick-words" }, el("b", null, label), note && el("small", null, note)),
    el("span", { class: "tick" }, icon("check")),
  );
}

/** What was last said of a number's range, which must outlast a redrawing of its form. */
let lastLimit = { label: "", value: 0, limit: "" };

/**
 * A number between a minus and a plus. It can be typed too. One beyond its range is brought back, with a word.
 * @param {{label: string, value: number, least: number, most: number, onchange: (value: number) => void}} number
 */
export function stepper({ label, value, least, most, onchange }) {
  /** @type {(wanted: number, control: Element, rewrite?: boolean) => void} */
  const set = (wanted, control, rewrite = true) => {
    const limit = wanted > most ? `The most is ${most}.` : wanted < least ? `The least is ${least}.` : "";
    if (Number.isFinite(wanted)) value = Math.min(most, Math.max(least, Math.round(wanted)));
    lastLimit = { label, value, limit };
    control.closest(".is-number")?.querySelector(".limit")?.replaceChildren(limit);
    const [less, input, more] = control.parentElement?.children ?? [];
    less.ariaDisabled = String(value <= least);
    more.ariaDisabled = String(value >= most);
    if (rewrite && input instanceof HTMLInputElement) input.valueAsNumber = value;
    onchange(value);
  };
  const step = (/** @type {number} */ by) => (/** @type {FieldEvent} */ event) =>
    set(value + by, event.currentTarget);
  const less = {
    class: "btn",
    "aria-label": `${label}: one less`,
    "aria-disabled": value <= least,
    onclick: step(-1),
  };
  const more = {
    class: "btn",
    "aria-label": `${label}: one more`,
    "aria-disabled": value >= most,
    onclick: step(1),
  };
  return el(
    "div",
    { class: "blank is-number", "data-key": label },
    el("span", { class: "blank-label" }, label),
    el(
      "div",
      { class: "stepper", style: { "--digits": Math.max(`${least}`.length, `${most}`.length) } },
      el("button", less, icon("minus")),
      el("input", {
        type: "number",
        min: least,
        max: most,
        value,
        "aria-label": label,
        onfocus: (/** @type {FieldEvent} */ { currentTarget: input }) => input.select(),
        oninput: (/** @type {FieldEvent} */ { currentTarget: input }) =>
          set(input.valueAsNumber, input, false),
        onchange: (/** @type {FieldEvent} */ { currentTarget: input }) => set(input.valueAsNumber, input),
      }),
      el("button", more, icon("plus")),
    ),
    el(
      "small",
      { class: "limit", role: "status" },
      lastLimit.label === label && lastLimit.value === value && lastLimit.limit,
    ),
  );
}

/**
 * A line for the server's refusals, and three ways to run a job that show its refusal there.
 */
export function problemLine() {
  const line = persistent(el("p", { class: "problem", role: "alert" }));
  /** @type {Promise<void> | undefined} */
  let running;

  /**
   * For loading, which must not hold up a tap.
   * @param {() => Promise<unknown>} job
   */
  async function report(job) {
    line.textContent = "";
    try {
      await job();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      line.textContent = error.message;
      line.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * For a tap. A second one, while the first is running, does nothing.
   * @param {() => Promise<unknown>} job
   */
  async function attempt(job) {
    if (running) return;
    running = report(job).finally(() => {
      running = undefined;
    });
    await running;
  }

  /**
   * For a chosen file, which is never a double tap, and so waits its turn.
   * @param {() => Promise<unknown>} job
   */
  async function queue(job) {
    while (running) await Promise.allSettled([running]);
    await attempt(job);
  }

  return { line, report, attempt, queue };
}

/**
 * A button that asks the device for a file.
 * @param {string} accept
 * @param {(file: File) => void} onfile
 * @param {...Child} content
 */
export function fileButton(accept, onfile, ...content) {
  const onchange = (/** @type {FieldEvent} */ { currentTarget: input }) => {
    const file = input.files?.[0];
    input.value = "";
    if (file) onfile(file);
  };
  return el("label", { class: "btn file-button" }, el("input", { type: "file", accept, onchange }), content);
}

/**
 * Put a bar under a dialog's body, where it stays in sight however long the body is.
 * @param {HTMLDialogElement} dialog
 * @param {...Child} content
 */
export function addFoot(dialog, ...content) {
  dialog.append(el("div", { class: "panel-foot" }, content));
}
