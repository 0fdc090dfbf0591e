/** Editors for text that has a form of its own, so that none of it is typed. */

import { el } from "../../lib/dom.js";
import { stepper } from "../../panels/controls.js";
import { pick } from "./picking.js";

/** @import { Child, FieldEvent } from "../../lib/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

const LANGUAGES =
  "ar bn ca cs cy da de el en es fa fi fr ga he hi hu id is it ja ko nb nl pl pt pt-BR ro ru sv sw ta th tr uk ur vi zh";

/** By a field's `editor`. @type {Record<string, (draft: Draft, place: Place) => Child>} */
export const SPECIAL_EDITORS = { dice: diceEditor, colour: colourEditor, language: languageEditor };

/** @param {Draft} draft @param {Place} place */
function diceEditor(draft, place) {
  const [count, sides] = `${draft.get(place)}`.split("d").map(Number);
  return el(
    "div",
    { class: "several" },
    stepper({
      label: "Dice",
      value: count,
      least: 1,
      most: 4,
      onchange: (n) => draft.set(place, `${n}d${sides}`),
    }),
    "dice of",
    stepper({
      label: "Sides",
      value: sides,
      least: 2,
      most: 20,
      onchange: (n) => draft.set(place, `${count}d${n}`),
    }),
    "sides",
  );
}

/** @param {Draft} draft @param {Place} place */
function colourEditor(draft, place) {
  const onchange = (/** @type {FieldEvent} */ event) => draft.set(place, event.currentTarget.value);
  return el("input", {
    class: "picked",
    type: "color",
    "aria-label": "Colour",
    value: draft.get(place),
    onchange,
  });
}

/** @param {Draft} draft @param {Place} place */
function languageEditor(draft, place) {
  const names = new Intl.DisplayNames(["en"], { type: "language" });
  const chosen = `${draft.value(place)}`;
  const codes = LANGUAGES.split(" ");
  const onclick = async () => {
    const options = codes.map((value) => ({ value, label: `${names.of(value)}` }));
    const code = await pick("Which language?", options, { chosen });
    if (code) draft.set(place, code);
  };
  return el("button", { class: "picked", onclick }, codes.includes(chosen) ? names.of(chosen) : chosen);
}
