/** The editor of any one value, by its type. */

import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";
import { stepper } from "../../panels/controls.js";
import { addTo, converted, memberOption, pickMember } from "./adding.js";
import { choiceOption, linkedKind, optionsFor } from "./blanks.js";
import { card, entryRow, isSentence, reveal } from "./card.js";
import { chips } from "./chips.js";
import { MAP_EDITORS } from "./map/index.js";
import { NOTATION_EDITORS } from "./module.js";
import { rename } from "./naming.js";
import { pickValue } from "./picking.js";
import { pickPicture } from "./pictures.js";
import { keepPillsWhole, placeholderButtons, tintedCopy, withBraces, withPills } from "./placeholders.js";
import { rollField, rollTable } from "./rolls.js";
import { inWords, isPlaceholder } from "./shapes.js";
import { SPECIAL_EDITORS } from "./special.js";

/** @import { Child, FieldEvent } from "../../lib/dom.js" */
/** @import { Shape, Word } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

const MOST_ON_A_CARD = 5;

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
  const others = declared.parts?.filter((part) => part !== shape) ?? [];
  const change = async () => {
    const member =
      others.length === 1 ? others[0] : await pickMember(draft, declared, "What kind of thing is it?");
    if (!member || member === shape) return;
    const value = isPicked(member)
      ? await pickValue(draft, member, place, word)
      : converted(draft, place, member);
    if (value === null) return;
    draft.set(place, value);
    if (member.kind === "entry") reveal(draft, place);
  };
  if (others.length > 1)
    return el("span", { class: "either" }, own, tool("swap", `${word?.label}: another kind`, change));
  const swap = el(
    "button",
    { class: "add", "data-key": "swap", onclick: change },
    icon("swap"),
    memberOption(draft, others[0]).label,
  );
  return el("div", { class: "either is-worded" }, own, swap);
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
export function isPicked(shape, word) {
  const { kind } = shape;
  const named = word?.pool || word?.among || word?.editor === "adventure" || word?.editor === "library";
  return kind === "link" || kind === "choice" || (kind === "text" && Boolean(named)) || isPlaceholder(shape);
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
  const shownText = withPills(draft, text);
  const oninput = (/** @type {FieldEvent} */ { currentTarget: box }) =>
    draft.type(place, withBraces(draft, isLine ? box.value.replaceAll("\n", " ") : box.value));
  const box = el("textarea", {
    rows: 1,
    value: shownText,
    maxlength: most,
    placeholder: wanted || (look !== "is-row" && label) || field?.word.label,
    "aria-label": label ?? field?.word.label,
    "data-place": JSON.stringify(place),
    oninput,
    onbeforeinput: keepPillsWhole,
    onkeydown: (/** @type {KeyboardEvent} */ event) =>
      isLine && event.key === "Enter" && event.preventDefault(),
    // The words that a new thing came with are there to be typed over.
    onfocus: (/** @type {FieldEvent} */ { currentTarget: box }) =>
      isFresh(draft, place, text) && box.select(),
  });
  return el(
    "div",
    { class: ["typed", look], "data-key": `${place.at(-1)}` },
    el("div", { class: "typed-box" }, box, tintedCopy(shownText)),
    field?.word.fills && placeholderButtons(draft, field.word.fills),
  );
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
function pickedEditor(draft, place, shape, word) {
  const chosen = draft.value(place);
  if (isFewPictures(draft, place, shape)) return pictureChoices(draft, place, shape, word);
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

/** Such a choice is made on the card itself. @param {Draft} draft @param {Place} place @param {Shape} shape */
function isFewPictures(draft, place, { values = [] }) {
  const field = draft.fieldAt(place);
  const isPictured = values.length > 0 && values.every((value) => choiceOption(draft, value).art);
  return isPictured && values.length <= MOST_ON_A_CARD && field?.required && !field.word.says;
}

/** @param {Draft} draft @param {Place} place @param {Shape} shape @param {Word} [word] */
function pictureChoices(draft, place, { values = [] }, word) {
  const inOrder = Object.keys(draft.maker.options).filter((value) => values.includes(value));
  const tile = (/** @type {string | number} */ value) => {
    const { label, art: picture = "" } = choiceOption(draft, value);
    const onclick = () => draft.set(place, value);
    return el(
      "button",
      { class: "picked", "aria-pressed": value === draft.value(place), onclick },
      art(picture),
      label,
    );
  };
  return el("div", { class: "picture-choices", role: "group", "aria-label": word?.label }, inOrder.map(tile));
}

/** @param {Draft} draft @param {Place} place @param {Shape} shape @param {Word} [word] */
function collectionEditor(draft, place, shape, word, areCards = false) {
  const { parts = [], least, most } = shape;
  const [keys, item] = [draft.keys(place), parts[parts.length - 1]];
  const isRolled = rollField(draft, place) && !areCards;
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
      shape.kind === "table" && keyEditor(draft, at),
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
    isRolled ? rollTable(draft, place) : keys.map(one),
    keys.length < (most ?? 1e9) && add,
  );
}

/**
 * For what is known by its key. It is renamed once the name is finished, as all that names it must follow.
 * @param {Draft} draft
 * @param {Place} place
 */
export function keyEditor(draft, place) {
  const shape = draft.shapeAt(place.slice(0, -1))?.parts?.[0];
  if (shape && (isPicked(shape) || (place.length === 2 && draft.isBorrowed(place)))) {
    const { label, art: picture } = shown(draft, place, shape, undefined, `${place.at(-1)}`);
    return el("span", { class: "item-key" }, picture && art(picture), label);
  }
  const name = inWords(place[place.length - 1]);
  const onchange = (/** @type {FieldEvent} */ { currentTarget: input }) => {
    const wanted = input.value.trim();
    if (!wanted || draft.keys(place.slice(0, -1)).some((key) => inWords(key) === inWords(wanted)))
      input.value = name;
    else {
      const renamed = rename(draft, place, wanted);
      draft.ui.renamed?.(place, renamed);
    }
  };
  const onfocus = (/** @type {FieldEvent} */ { currentTarget: input }) => input.select();
  const props = { value: name, maxlength: 60, "aria-label": "Name", "data-place": JSON.stringify(place) };
  return el("input", { class: "key-name", ...props, onchange, onfocus });
}
