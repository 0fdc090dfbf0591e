/** Conditions and effects, as a row of chips that reads as a sentence. */

import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";
import { addTo, newValue } from "./adding.js";
import { choiceOption } from "./blanks.js";
import { isSentence, reveal } from "./card.js";
import { editor, isPicked, shown, tool } from "./fields.js";
import { pick } from "./picking.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { EntryField } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

/**
 * @param {Draft} draft
 * @param {Place} place An entry, or a list of them.
 * @returns {Child}
 */
export function chips(draft, place) {
  const entry = draft.entryAt(place);
  if (!entry) return editor(draft, place);
  const present = entry.fields.filter((field) => isShown(draft, place, field));
  const spare = spareFields(draft, place, entry.fields);
  const title = draft.fieldAbove(place)?.word.label ?? "";
  const add = {
    class: "add",
    "data-key": "add",
    "aria-label": `${title}: add`,
    onclick: () => addField(draft, place, spare, title),
  };
  return el(
    "div",
    { class: "sentence" },
    present.length > 0 && draft.fieldAt(place) && el("b", { class: "sentence-start" }, title),
    present.map((field) => chip(draft, [...place, field.key], field)),
    spare.length > 0 && el("button", add, icon("plus"), present.length === 0 && title),
  );
}

/** @param {Draft} draft @param {Place} place @param {EntryField} field */
export function isShown(draft, place, { key, word, required }) {
  return !word.hidden && key !== "id" && (required || word.front || draft.get([...place, key]) !== undefined);
}

/** @param {Draft} draft @param {Place} place @param {EntryField} field */
export function chip(draft, place, field) {
  const { word, shape, required } = field;
  const isPlain = shape.kind === "flag" && field.default === false && draft.get(place) === true;
  const [before, after] = (word.says ?? word.label ?? "").split("{}");
  const problems = draft.problemsAt(place).length;
  const above = place.slice(0, -1);
  const rivals =
    draft.entryAt(above)?.fields.filter((one) => word.needs && one.word.needs === word.needs) ?? [];
  const unused = rivals.filter((one) => !isShown(draft, above, one));
  const isNeeded = rivals.length - unused.length === 1;
  const swap = {
    class: "picked",
    "data-key": "rival",
    onclick: () => addField(draft, above, unused, "What should it say?", field),
  };
  return el(
    "div",
    { class: ["chip", problems && "is-wrong"], "data-key": field.key },
    word.art && art(word.art),
    before && (word.needs ? el("button", swap, before) : el("span", null, before)),
    !isPlain && (isNames(field) ? names(draft, place) : editor(draft, place)),
    after && el("span", null, after),
    !required &&
      !isNeeded &&
      !isLead(draft, above, field) &&
      tool("close", `${word.label}: take out`, () => removeField(draft, place)),
  );
}

/** A chip that names several things, which takes one more as its field is added again. @param {EntryField} field */
function isNames({ shape, word }) {
  return (
    Boolean(word.says) && shape.kind === "list" && Boolean(shape.parts && isPicked(shape.parts[0], word))
  );
}

/** @param {Draft} draft @param {Place} place */
function names(draft, place) {
  return draft.keys(place).map((n) => [n !== 0 && el("span", null, "and"), editor(draft, [...place, n])]);
}

/** Whether it says what kind of entry this is, and so stays for as long as the entry. @param {Draft} draft @param {Place} place @param {EntryField} field */
function isLead(draft, place, { word }) {
  return Boolean(word.group) && word.group === draft.entryAt(place)?.fields[0].word.group;
}

/**
 * Those of an entry's fields that could be added to it.
 * @param {Draft} draft
 * @param {Place} place
 * @param {EntryField[]} fields
 */
export function spareFields(draft, place, fields) {
  const fits = (/** @type {EntryField} */ field) =>
    !(field.word.hidden || field.key === "id" || isLead(draft, place, field)) &&
    (!field.word.needs || draft.get([...place, field.word.needs]) !== undefined);
  return fields.filter((field) => fits(field) && (!isShown(draft, place, field) || isNames(field)));
}

/** A sentence that has lost its last chip goes too. @param {Draft} draft @param {Place} place */
export function removeField(draft, place) {
  const above = place.slice(0, -1);
  const isLast = Object.keys(draft.get(above) ?? {}).length === 1 && isSentence(draft, draft.shapeAt(above));
  draft.remove(isLast && draft.fieldAt(above)?.required === false && above.length > 2 ? above : place);
}

/**
 * Ask which of these fields an entry should have as well, and give it a first value.
 * @param {Draft} draft
 * @param {Place} place
 * @param {EntryField[]} fields
 * @param {string} title
 * @param {EntryField} [old] It takes the place of this one, and its amount too.
 * @returns {Promise<void>}
 */
export async function addField(draft, place, fields, title, old) {
  const options = fields.map((field) => ({
    value: field,
    label: `${field.word.label}`,
    art: field.word.art ?? "✨",
  }));
  /** @type {EntryField | null} */
  const field = await pick(title, options);
  if (!field) return;
  const { key, shape, word } = field;
  const at = [...place, key];
  const inner = draft.entryAt(at);
  if (inner && isSentence(draft, shape) && !inner.fields.some(({ required }) => required))
    return addField(draft, at, spareFields(draft, at, inner.fields), `${word.label}`);

  if ((shape.kind === "list" || shape.kind === "table") && word.first === undefined && !shape.least) {
    if (!(await addTo(draft, at))) return;
  } else {
    const amount = old && typeof word.first === "number" && draft.get([...place, old.key]);
    const value = typeof amount === "number" ? amount : await firstValue(draft, at, field);
    if (value === null) return;
    const rivals = draft.entryAt(place)?.fields.filter((one) => word.group && one.word.group === word.group);
    draft.together(() => {
      for (const rival of [...(rivals ?? []), ...(old ? [old] : [])]) draft.remove([...place, rival.key]);
      draft.set(at, value);
    });
    if (value === "" || value === "…" || inner) reveal(draft, at);
  }
}

/** Something other than its default, or adding it would seem to do nothing. @param {Draft} draft @param {Place} place @param {EntryField} field */
function firstValue(draft, place, { shape, word, default: usual }) {
  if (word.first !== undefined) return newValue(draft, shape, place, word);
  if (shape.kind === "flag") return !usual;
  if (shape.kind === "number" && typeof usual === "number")
    return usual + (usual < (shape.most ?? 1e9) ? 1 : -1);
  return usual instanceof Object && Object.keys(usual).length ? usual : newValue(draft, shape, place, word);
}

/**
 * A sentence's chips as small tags, for where it is folded away.
 * @param {Draft} draft
 * @param {Place} place
 * @param {EntryField} field
 * @returns {Child}
 */
export function summary(draft, place, { shape, word }) {
  const value = draft.get(place);
  if (value === undefined) return null;
  const entry = draft.entryAt(place);
  if (entry)
    return isSentence(draft, shape) && entry.fields.map((one) => summary(draft, [...place, one.key], one));
  if (shape.kind === "list" && shape.parts?.[0].parts?.some((part) => isSentence(draft, part))) {
    const named = draft.find(place, (one) => isPicked(one.shape, one.field?.word));
    const labels = named.map((one) => shown(draft, place, one.shape, one.field?.word, one.value).label);
    return el(
      "span",
      { class: "tag" },
      art(word.art ?? ""),
      el("span", null, `${word.label}: ${labels.join(", ")}`),
    );
  }
  const item = shape.kind === "list" ? (shape.parts?.[0] ?? shape) : shape;
  const names =
    isPicked(item, word) && [value].flat().map((one) => shown(draft, place, item, word, one).label);
  const words = names ? names.join(", ") : typeof value === "number" ? value : value === true && word.label;
  return (
    word.art &&
    words &&
    el(
      "span",
      { class: "tag", title: word.label },
      art((shape.kind === "choice" && choiceOption(draft, value).art) || word.art),
      el("span", null, words),
    )
  );
}
