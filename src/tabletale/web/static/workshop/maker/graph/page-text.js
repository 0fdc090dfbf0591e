/** A page's words, of which some may be read only if something is so. */

import { el, icon } from "../../../lib/dom.js";
import { reveal } from "../card.js";
import { editor, textEditor, tool } from "../fields.js";
import { addCondition, memoryChips } from "./remembering.js";

/** @import { Draft } from "../draft.js" */
/** @import { Place } from "../shapes.js" */
/** @import { Graph } from "./types.js" */

/** @param {Draft} draft @param {Place} place @param {Graph} graph */
export function pageText(draft, place, graph) {
  const text = draft.get(place);
  const part = (/** @type {unknown} */ one, /** @type {number} */ n) =>
    typeof one === "string"
      ? textEditor(draft, [...place, n], { label: n ? "And then?" : "What happens?" })
      : alternative(draft, [...place, n], graph);
  return el(
    "div",
    { class: "page-words" },
    Array.isArray(text) ? text.map(part) : textEditor(draft, place, { label: "What happens?" }),
  );
}

/** @param {Draft} draft @param {Place} place @param {Graph} graph */
function alternative(draft, place, graph) {
  const words = (/** @type {string} */ key, /** @type {string} */ label) =>
    Array.isArray(draft.get([...place, key]))
      ? editor(draft, [...place, key])
      : textEditor(draft, [...place, key], { label });
  const more = {
    class: "add",
    "aria-label": "Another condition",
    onclick: () => addCondition(draft, graph, () => place),
  };
  return el(
    "div",
    { class: "page-alternative", "data-key": place.at(-1), role: "group", "aria-label": "Words that depend" },
    el(
      "div",
      { class: "memory-chips" },
      memoryChips(draft, place),
      el("button", more, icon("plus")),
      tool("bin", "Take these words out", () => removeAlternative(draft, place)),
    ),
    words("then", "What do they read then?"),
    words("else", "And if not? This can stay empty."),
  );
}

/** The empty words that follow it go too. @param {Draft} draft @param {Place} place */
function removeAlternative(draft, place) {
  const text = place.slice(0, -1);
  draft.together(() => {
    draft.remove(place);
    if (draft.get(place) === "") draft.remove(place);
    const [first = "", second] = draft.get(text);
    if (second === undefined && typeof first === "string") draft.set(text, first);
  });
}

/** @param {Draft} draft @param {Place} place @param {Graph} graph */
export function addAlternative(draft, place, graph) {
  return addCondition(draft, graph, () => {
    const text = draft.get(place);
    if (!Array.isArray(text)) draft.set(place, [text]);
    const added = draft.push(place, { if: [] });
    draft.push(place, "");
    setTimeout(() => reveal(draft, [...added, "then"]));
    return added;
  });
}
