/** Problems, on the thing that has them. */

import { el, icon } from "../../lib/dom.js";
import { withWords } from "./placeholders.js";

/** @import { PlacedProblem } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

/**
 * @param {Draft} draft
 * @param {Place} place
 * @param {(problem: PlacedProblem) => boolean} [belongs] Leaves out those that are shown further in.
 */
export function problemNotes(draft, place, belongs = () => true) {
  const problems = draft.problemsAt(place).filter(belongs);
  const distinct = new Map(problems.map((problem) => [problem.message, problem]));
  return [...distinct.values()].map((problem) =>
    el(
      "p",
      { class: ["oops", problem.warning && "is-mild"], role: "note" },
      icon("warning"),
      el("span", null, inPlainWords(draft, problem)),
      problem.fix &&
        el("button", { class: "btn", onclick: () => applyFix(draft, problem) }, problem.fix.label),
    ),
  );
}

/** @param {Draft} draft @param {PlacedProblem} problem */
function applyFix(draft, problem) {
  const { place = [], value } = problem.fix ?? {};
  draft.problems = draft.problems.filter((other) => other !== problem);
  if (typeof place.at(-1) === "number" && value !== null) draft.add(place.slice(0, -1), value);
  else draft.set(place, value);
}

/** A mark for a thing that is folded away. @param {Draft} draft @param {Place} place */
export function problemMark(draft, place) {
  return (
    draft.problemsAt(place).length > 0 &&
    el("i", { class: "warn", role: "img", "aria-label": "Needs fixing" }, "!")
  );
}

/**
 * The checker quotes fields and things by their keys, which the Maker never shows.
 * @param {Draft} draft
 * @param {PlacedProblem} problem
 */
export function inPlainWords(draft, { place, message }) {
  const above = place.map((_, depth) => place.slice(0, place.length - depth));
  const nameFor = (/** @type {string} */ key) => {
    const fields = above.flatMap((one) => draft.entryAt(one)?.fields ?? []);
    const near = [...above, draft.thingAt(place)].flatMap((one) => [
      one,
      ...draft.keys(one).map((part) => [...one, part]),
    ]);
    const tables = [...near, ...Object.keys(draft.doc).map((kind) => [kind])];
    const table = tables.find(
      (one) => draft.shapeAt(one)?.kind === "table" && draft.get([...one, key]) !== undefined,
    );
    const field = fields.find((one) => one.key === key) ?? (table ? undefined : draft.fieldAt([key]));
    return field?.word.label ?? (table && draft.nameOf([...table, key]));
  };
  return withWords(draft, message).replace(/“([^”]+)”/g, (_, key) => `“${nameFor(key) ?? key}”`);
}
