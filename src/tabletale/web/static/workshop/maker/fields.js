/** The editor of any one value, by its type. */

import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";
import { stepper } from "../../panels/controls.js";
import { blank, choiceOption, linkedKind, optionsFor } from "./blanks.js";
import { card, entryRow, isSentence, reveal } from "./card.js";
import { chips } from "./chips.js";
import { MAP_EDITORS } from "./map/index.js";
import { NOTATION_EDITORS } from "./module.js";
import { pick, pickValue } from "./picking.js";
import { choosePicture, pickPicture } from "./pictures.js";
import { inWords, titleField } from "./shapes.js";
import { addRollRow, SPECIAL_EDITORS } from "./special.js";

export { chips } from "./chips.js";
export { problemNotes } from "./notes.js";

/** @import { Child, FieldEvent } from "../../lib/dom.js" */
/** @import { Shape, Word } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

const KIND_WORDS = {
  text: ["Words", "✏️"],
  number: ["A number", "🔢"],
  flag: ["Yes or no", "✅"],
  choice: ["One of a few", "👆"],
  picture: ["A picture", "🖼️"],
  link: ["Just this", "👆"],
  list: ["Several parts", "📋"],
  row: ["A pair", "📋"],
  table: ["A table", "📋"],
  entry: ["A card", "🃏"],
  either: ["Anything", "❓"],
};

/**
 * @param {Draft} draft
 * @param {Place} place
 * @param {{asCards?: boolean}} [options] Entries are whole cards, and not rows that unfold.
 * @returns {Child}
 */
export function editor(draft, place, { asCards = false } = {}) {
  const [shape, declared] = [draft.shapeAt(place), draft.declaredShapeAt(place)];
  if (!shape) return null;
  const word = draft.fieldAbove(place)?.word;
  if (asCards)
    return shape.kind === "entry" ? card(draft, place) : collectionEditor(draft, place, shape, word, true);
  const special = { ...SPECIAL_EDITORS, ...MAP_EDITORS, ...NOTATION_EDITORS }[word?.editor ?? ""];
  if (special && shape.kind !== "list") return special(draft, place);
  const own = isPicked(shape, word)
    ? pickedEditor(draft, place, shape, word)
    : EDITORS[shape.kind](draft, place, shape, word);
  if (declared?.kind !== "either" || (shape.kind === "entry" && !draft.fieldAt(place))) return own;
  if (typeof place.at(-1) === "number" && declared.parts?.some(({ kind }) => kind === "entry")) return own;
  const change = async () => {
    const member = await pickMember(draft, declared, "What kind of thing is it?");
    if (member && member !== shape) draft.set(place, converted(draft, place, member));
  };
  return el("span", { class: "either" }, own, tool("swap", `${word?.label}: another kind`, change));
}

/** @type {Record<string, (draft: Draft, place: Place, shape: Shape, word?: Word) => Child>} */
const EDITORS = {
  text: (draft, place) => textEditor(draft, place),
  number: numberEditor,
  flag: (draft, place, _, word) => {
    const on = Boolean(draft.value(place));
    const props = { class: "picked", role: "switch", "aria-checked": on, "aria-label": word?.label };
    return el(
      "button",
      { ...props, onclick: () => draft.set(place, !on) },
      icon(on ? "check" : "close"),
      on ? "Yes" : "No",
    );
  },
  picture: (draft, place, _, word) =>
    el(
      "button",
      { class: "picked is-picture", "aria-label": word?.label, onclick: () => pickPicture(draft, place) },
      draft.value(place) ? art(`${draft.value(place)}`) : icon("camera"),
    ),
  row: (draft, place, { parts = [] }) =>
    el(
      "span",
      { class: "several" },
      parts.map((_, n) => editor(draft, [...place, n])),
    ),
  list: collectionEditor,
  table: collectionEditor,
  entry: (draft, place) =>
    isSentence(draft, draft.shapeAt(place)) ? chips(draft, place) : entryRow(draft, place),
};

/**
 * @param {Shape} shape
 * @param {Word} [word]
 */
export function isPicked({ kind }, word) {
  const named = word?.pool || word?.among || word?.editor === "adventure" || word?.editor === "library";
  return kind === "link" || kind === "choice" || (kind === "text" && Boolean(named));
}

/**
 * A small button with only a sign on it.
 * @param {Parameters<typeof icon>[0]} sign
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function tool(sign, label, onclick) {
  return el(
    "button",
    { class: "mini", "aria-label": label, title: label, "data-key": sign, onclick },
    icon(sign),
  );
}

/**
 * @param {Draft} draft
 * @param {Place} place
 * @param {{look?: string, label?: string}} [options]
 */
export function textEditor(draft, place, { look = "", label } = {}) {
  const field = draft.fieldAbove(place);
  const { most, pattern, wanted } = draft.shapeAt(place) ?? {};
  const text = `${draft.value(place) ?? ""}`;
  const isLine = Boolean(look || pattern) || (most ?? 999) < 60;
  const oninput = (/** @type {FieldEvent} */ { currentTarget: box }) => {
    const typed = isLine ? box.value.replaceAll("\n", " ") : box.value;
    box.parentElement?.setAttribute("data-text", typed);
    draft.set(place, typed);
  };
  const box = el("textarea", {
    rows: 1,
    value: text,
    maxlength: most,
    placeholder: wanted || label || field?.word.label,
    "aria-label": label ?? field?.word.label,
    "data-place": JSON.stringify(place),
    oninput,
    onkeydown: (/** @type {KeyboardEvent} */ event) =>
      isLine && event.key === "Enter" && event.preventDefault(),
    // The words that a new thing came with are there to be typed over.
    onfocus: (/** @type {FieldEvent} */ { currentTarget: box }) =>
      isFresh(draft, place, text) && box.select(),
  });
  const fills = Object.entries({ ...field?.word.fills, ...(field?.word.fills && storyFills(draft)) });
  const fill = (/** @type {[string, string]} */ [name, blank]) => {
    const onclick = (/** @type {FieldEvent} */ { currentTarget: button }) => {
      const area = button.closest(".typed")?.querySelector("textarea");
      area?.setRangeText(blank, area.selectionStart, area.selectionEnd, "end");
      area?.focus();
      area?.dispatchEvent(new Event("input"));
    };
    const onpointerdown = (/** @type {Event} */ event) => event.preventDefault();
    return el("button", { class: "tag", onclick, onpointerdown }, icon("plus"), name);
  };
  return el(
    "div",
    { class: ["typed", look], "data-key": `${place.at(-1)}` },
    el("div", { class: "typed-box", "data-text": text }, box),
    !look && fills.length > 0 && el("div", { class: "fills" }, fills.slice(0, 8).map(fill)),
  );
}

/** @param {Draft} draft */
function storyFills(draft) {
  const kind = draft.maker.filled_from;
  return Object.fromEntries((kind ? draft.keys([kind]) : []).map((key) => [inWords(key), `{${key}}`]));
}

/** @param {Draft} draft @param {Place} place @param {string} text */
function isFresh(draft, place, text) {
  const label = draft.entryAt(place.slice(0, -1))?.word.label;
  return (
    text === "…" || text === label || JSON.stringify(draft.maker.blanks).includes(`:${JSON.stringify(text)}`)
  );
}

/** @param {Draft} draft @param {Place} place @param {Shape} shape @param {Word} [word] */
function numberEditor(draft, place, { least, most, fraction }, word) {
  const [value, label] = [Number(draft.value(place)) || 0, word?.label ?? ""];
  const onchange = (/** @type {number} */ number) => draft.set(place, number);
  if (!fraction) return stepper({ label, value, least: least ?? -999_999, most: most ?? 999_999, onchange });
  const oninput = (/** @type {FieldEvent} */ { currentTarget: { valueAsNumber } }) =>
    Number.isFinite(valueAsNumber) && onchange(valueAsNumber);
  return el("input", { class: "picked", type: "number", step: "any", "aria-label": label, value, oninput });
}

/**
 * What a picked value is called, and its picture.
 * @param {Draft} draft @param {Place} place @param {Shape} shape @param {Word | undefined} word @param {any} value
 */
export function shown(draft, place, shape, word, value) {
  const kind = linkedKind(shape, word);
  if (kind && draft.get([kind, value]))
    return { label: draft.nameOf([kind, value]), art: draft.artOf([kind, value]) };
  const named =
    !kind && !word?.pool && optionsFor(draft, shape, place, word)?.find((one) => one.value === value);
  return (
    named ||
    (value === undefined || value === "" ? { label: "Pick one", art: "" } : choiceOption(draft, value))
  );
}

/** @param {Draft} draft @param {Place} place @param {Shape} shape @param {Word} [word] */
export function pickedEditor(draft, place, shape, word) {
  const chosen = draft.value(place);
  const { label, art: picture } = shown(draft, place, shape, word, chosen);
  const onclick = async () => {
    const list = typeof place.at(-1) === "number" && draft.shapeAt(place.slice(0, -1));
    const maySpare =
      list && list.kind === "list" && draft.keys(place.slice(0, -1)).length > Math.max(1, list.least ?? 0);
    const remove = maySpare ? () => draft.remove(place) : undefined;
    const value = await pickValue(draft, shape, place, word, { chosen, remove });
    if (value !== null) draft.set(place, value);
  };
  return el(
    "button",
    { class: "picked", "aria-label": `${word?.label}: ${label}`, onclick },
    picture && art(picture),
    el("span", null, label),
  );
}

/** @param {Draft} draft @param {Place} place @param {Shape} shape @param {Word} [word] */
function collectionEditor(draft, place, shape, word, areCards = false) {
  const { parts = [], least, most } = shape;
  const [keys, item] = [draft.keys(place), parts[parts.length - 1]];
  const members = item.parts && item.kind === "either" ? item.parts : [item];
  const isInline =
    shape.kind === "list" &&
    members.every(
      (one) => isPicked(one, word) || one.kind === "picture" || (one.kind === "text" && word?.editor),
    );
  const one = (/** @type {string | number} */ key) => {
    const at = [...place, key];
    const kind = draft.shapeAt(at);
    if (areCards) return card(draft, at);
    if (kind?.kind === "entry" && !isSentence(draft, kind)) return entryRow(draft, at);
    const remove = () =>
      draft.remove(keys.length === 1 && JSON.stringify(draft.fieldAt(place)?.default) === "[]" ? place : at);
    return el(
      "div",
      { class: "item", "data-key": key },
      shape.kind === "table" && keyEditor(draft, at, parts[0]),
      editor(draft, at),
      keys.length > (least ?? 0) && tool("close", `${word?.label}: take out`, remove),
    );
  };
  const label =
    word?.adds ?? (members.length === 1 && draft.description.entries[item.name ?? ""]?.word.label);
  const add = el(
    "button",
    {
      class: "add",
      "data-key": "add",
      "aria-label": word?.adds ?? `${word?.label}: add`,
      onclick: () => addTo(draft, place),
    },
    icon("plus"),
    !isInline && (label || "Add one"),
  );
  return el(
    "div",
    { class: isInline ? "several" : areCards ? "card-pile" : "items" },
    keys.map(one),
    keys.length < (most ?? 1e9) && add,
  );
}

/** @param {Draft} draft @param {Place} place @param {Shape} shape Of the key. */
function keyEditor(draft, place, shape) {
  const key = `${place.at(-1)}`;
  if (!isPicked(shape)) return nameEditor(draft, place);
  const { label, art: picture } = shown(draft, place, shape, undefined, key);
  return el("span", { class: "item-key" }, picture && art(picture), label);
}

/**
 * For what is known by its key. It is renamed once the name is finished, as all that names it must follow.
 * @param {Draft} draft
 * @param {Place} place
 */
export function nameEditor(draft, place) {
  const name = inWords(place[place.length - 1]);
  const onchange = (/** @type {FieldEvent} */ { currentTarget: input }) => {
    const wanted = input.value.trim();
    if (!wanted || draft.keys(place.slice(0, -1)).some((key) => inWords(key) === inWords(wanted)))
      input.value = name;
    else {
      const renamed = draft.rename(place, wanted);
      draft.ui.renamed?.(place, renamed);
    }
  };
  const onfocus = (/** @type {FieldEvent} */ { currentTarget: input }) => input.select();
  const props = { value: name, maxlength: 60, "aria-label": "Name", "data-place": JSON.stringify(place) };
  return el("input", { class: "key-name", ...props, onchange, onfocus });
}

/**
 * Add to a list or a table, asking only what cannot be filled in.
 * @param {Draft} draft
 * @param {Place} place
 * @returns {Promise<Place | undefined>}
 */
export async function addTo(draft, place) {
  const shape = draft.shapeAt(place);
  const [word, parts] = [draft.fieldAbove(place)?.word, shape?.parts ?? []];
  const key = shape?.kind === "table" ? await newKey(draft, place, parts[0], word) : undefined;
  if (key === null) return undefined;
  const value = await newValue(draft, parts[parts.length - 1], place, word && { ...word, first: word.each });
  if (value === null) return undefined;
  const roll = draft.entryAt([...place, 0])?.fields.find((field) => field.word.editor === "roll");
  const added = roll ? addRollRow(draft, place, roll.key, value) : draft.add(place, value, key);
  reveal(draft, added);
  return added;
}

/** @param {Draft} draft @param {Place} place @param {Shape} shape @param {Word} [word] */
async function newKey(draft, place, shape, word) {
  const keys = draft.keys(place);
  if (isPicked(shape)) return pickValue(draft, shape, place, { label: word?.label }, { except: keys });
  const numbered =
    shape.kind === "number" || (keys.length > 0 && keys.every((key) => /^\d+$/.test(`${key}`)));
  return numbered ? `${Math.max(0, ...keys.map(Number)) + 1}` : undefined;
}

/**
 * The first value of a field or an item, or null if nothing was picked.
 * @param {Draft} draft
 * @param {Shape} declared
 * @param {Place} place
 * @param {Word} [word]
 * @returns {Promise<any>}
 */
export async function newValue(draft, declared, place, word) {
  if (word?.first !== undefined) return blank(draft, declared, place, undefined, word);
  const shape =
    declared.kind === "either"
      ? await pickMember(draft, declared, word?.adds ?? word?.label ?? "")
      : declared;
  if (!shape) return null;
  if (isPicked(shape, word)) return pickValue(draft, shape, place, word);
  if (shape.kind === "picture")
    return choosePicture(draft, { fileOnly: shape.file_only, cutout: !shape.file_only });
  const entry = shape.kind === "entry" ? draft.description.entries[shape.name ?? ""] : undefined;
  const first = entry && !titleField(entry) ? entry.fields[0] : undefined;
  if (entry && first?.word.group) {
    const leads = entry.fields.filter((one) => one.word.group === first.word.group);
    const lead = await pick(
      word?.label ?? "",
      leads.map((one) => ({ value: one, label: `${one.word.label}`, art: one.word.art })),
    );
    const value =
      lead &&
      (await newValue(
        draft,
        lead.shape.kind === "list" ? lead.shape.parts[0] : lead.shape,
        place,
        lead.word,
      ));
    if (value === null) return null;
    return {
      [lead.key]: lead.shape.kind === "list" ? [value] : value,
      ...draft.maker.blanks[`${entry.name}.${lead.key}`],
    };
  }
  if (first?.required && isPicked(first.shape, first.word)) {
    const value = await pickValue(draft, first.shape, place, first.word);
    return value === null ? null : blank(draft, shape, place, { [first.key]: value });
  }
  return blank(draft, shape, place, undefined, word);
}

/** @param {Draft} draft @param {Shape} either @param {string} title @returns {Promise<Shape | null>} */
function pickMember(draft, { parts = [] }, title) {
  const option = (/** @type {Shape} */ shape) => {
    const word = shape.kind === "entry" ? draft.description.entries[shape.name ?? ""].word : undefined;
    const linked = shape.kind === "link" ? draft.fieldAt([shape.name ?? ""])?.word : undefined;
    const [label, picture] = shape.fraction ? ["A number with a fraction", "➗"] : KIND_WORDS[shape.kind];
    return { value: shape, label: (word ?? linked)?.label ?? label, art: (word ?? linked)?.art ?? picture };
  };
  return pick(title, parts.map(option));
}

/** What is there already is kept, as far as the other kind can hold it. @param {Draft} draft @param {Place} place @param {Shape} shape */
function converted(draft, place, shape) {
  const old = draft.value(place);
  if (shape.kind === "list") return old === undefined ? [] : [old];
  if (shape.kind === "text" && Array.isArray(old))
    return old.filter((part) => typeof part === "string").join("");
  const first = draft.description.entries[shape.name ?? ""]?.fields[0];
  if (first?.shape.kind === "text" && typeof old === "string")
    return blank(draft, shape, place, { [first.key]: old });
  if (shape.kind === "text" && old instanceof Object) return `${Object.values(old)[0]}`;
  return shape.fraction ? 0.5 : blank(draft, shape, place);
}
