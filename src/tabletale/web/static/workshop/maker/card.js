/** An entry, edited on its own card. What it leaves at its defaults is one tap away, under More. */

import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";
import { addField, chip, isShown, spareFields, summary } from "./chips.js";
import { deleteThing } from "./deleting.js";
import { editor, isPicked, keyEditor, textEditor, tool } from "./fields.js";
import { mapFields } from "./map/index.js";
import { CARD_EDITORS } from "./module.js";
import { problemMark, problemNotes } from "./notes.js";
import { openEditingDialog, pick } from "./picking.js";
import { pickPicture } from "./pictures.js";
import { rollField } from "./rolls.js";
import { freshKey, pictureField, titleField } from "./shapes.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { EntryField, EntryType, Shape } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

/** @param {Draft} draft @param {Shape | undefined} shape */
export function isSentence(draft, shape) {
  return shape?.kind === "entry" && draft.maker.sentences.includes(shape.name);
}

/**
 * @param {Draft} draft
 * @param {Place} place
 * @param {{without?: (string | number)[], plain?: boolean, spread?: boolean}} [options]
 *   `plain` passes over a game's own editor. With `spread`, each entry within it is a card of its own.
 * @returns {Child}
 */
export function card(draft, place, { without = [], plain = false, spread = false } = {}) {
  const entry = draft.entryAt(place);
  if (!entry) return el("div", { class: "edit-card" }, editor(draft, place));
  if (CARD_EDITORS[entry.name] && !plain) return CARD_EDITORS[entry.name](draft, place);
  const [title, picture] = [titleField(entry), pictureField(entry)].map((one) =>
    one?.word.hidden ? undefined : one,
  );
  const isPart = typeof place.at(-1) === "number" && place.length > draft.thingAt(place).length;
  const hasWindow = picture && !without.includes("art") && (!isPart || draft.get([...place, "art"]));
  const isApart = (/** @type {EntryField} */ field) =>
    isPile(draft, field) || (spread && isShown(draft, place, field) && holdsCards(draft, field.shape));
  const piles = entry.fields.filter((field) => isApart(field) && !without.includes(field.key));
  const elsewhere = [title, hasWindow && picture, ...piles].flatMap((field) => (field ? [field.key] : []));
  const left = [...without, ...elsewhere];
  // Where many cards share a column, More goes up into the band.
  const isSlim = isPart || piles.length > 0;
  const spare = spareFields(
    draft,
    place,
    entry.fields.filter(({ key }) => !left.includes(key)),
  );
  const isKeyed = !title && draft.shapeAt(place.slice(0, -1))?.kind === "table";
  const band = el(
    "header",
    { class: "edit-band" },
    !hasWindow && art(draft.fieldAt(place)?.word.art ?? entry.word.art ?? draft.artOf(place)),
    title &&
      (isPart || place[0] === entry.name || (place.length > 1 && draft.fieldAt(place))) &&
      el("b", null, `${(draft.fieldAt(place) ?? entry).word.label}:`),
    title && textEditor(draft, [...place, title.key], { look: "is-title" }),
    title && !isSlim && icon("pencil"),
    !title &&
      (isKeyed
        ? keyEditor(draft, place)
        : el("b", { class: "grow" }, place.length ? (draft.fieldAt(place) ?? entry).word.label : "The rest")),
    isSlim &&
      spare.length > 0 &&
      tool("plus", `${entry.word.label}: more`, () => addField(draft, place, spare, "What else?")),
    menuButton(draft, place),
  );
  const own = el(
    "article",
    {
      class: "edit-card",
      "data-key": `${place}`,
      "data-tone": toneOf(draft, place),
      "aria-label": draft.nameOf(place),
    },
    band,
    hasWindow && pictureButton(draft, [...place, "art"], "edit-window"),
    body(draft, place, entry, left, { piles, hasMore: !isSlim, unseen: without }),
  );
  const pile = (/** @type {EntryField} */ { key }) => editor(draft, [...place, key], { asCards: true });
  return piles.length ? el("div", { class: "card-pile", "data-key": `${place}` }, own, piles.map(pile)) : own;
}

/** A list of several kinds of entry is a pile of cards under the card. @param {Draft} draft @param {EntryField} field */
function isPile(draft, { shape }) {
  const item = shape.kind === "list" ? shape.parts?.[0] : undefined;
  return (
    item?.kind === "either" && item.parts?.every((one) => one.kind === "entry" && !isSentence(draft, one))
  );
}

/** @param {Draft} draft @param {Shape} shape */
function holdsCards(draft, shape) {
  const item = shape.kind === "list" ? shape.parts?.[0] : shape;
  return (
    item?.kind === "entry" &&
    !isSentence(draft, item) &&
    (item === shape ||
      (item.name && draft.description.entries[item.name].fields.some(({ key }) => key === "text")))
  );
}

/** Each kind in a pile has a colour. @param {Draft} draft @param {Place} place */
function toneOf(draft, place) {
  return draft.declaredShapeAt(place)?.parts?.findIndex(({ name }) => name === draft.entryAt(place)?.name);
}

/** @param {Draft} draft @param {Place} place @param {string} look */
function pictureButton(draft, place, look) {
  const picture = draft.value(place);
  const props = { class: look, "aria-label": "Change the picture", onclick: () => pickPicture(draft, place) };
  return el(
    "button",
    props,
    picture && art(`${picture}`),
    el("span", { class: "edit-camera" }, icon("camera")),
  );
}

/**
 * @param {Draft} draft
 * @param {Place} place
 * @param {EntryType} entry
 * @param {(string | number)[]} without
 * @param {{piles?: EntryField[], hasMore?: boolean, unseen?: (string | number)[]}} [options]
 *   The problems of `piles` and of the `unseen` fields are shown elsewhere.
 */
function body(draft, place, entry, without, { piles = [], hasMore = true, unseen = [] } = {}) {
  const fields = entry.fields.filter(({ key }) => !without.includes(key));
  const present = fields.filter((field) => isShown(draft, place, field));
  const spare = spareFields(draft, place, fields);
  const isChip = (/** @type {EntryField} */ { word, shape, required }) =>
    !(required || word.front) && (word.says || shape.kind === "flag");
  const rows = present.filter((field) => !isChip(field));
  const further = [...[...rows, ...piles].map(({ key }) => key), ...unseen];
  const title = `${entry.word.label}: more`;
  const more = {
    class: "add",
    "data-key": "more",
    "aria-label": title,
    onclick: () => addField(draft, place, spare, "What else?"),
  };
  const ordered = [...rows.filter(({ key }) => key === "text"), ...rows.filter(({ key }) => key !== "text")];
  return [
    problemNotes(
      draft,
      place,
      (problem) => place.length > 0 && !further.includes(`${problem.place[place.length]}`),
    ),
    ordered.map((field) => fieldRow(draft, [...place, field.key], field)),
    el(
      "div",
      { class: "sentence", "data-key": "also" },
      present.filter(isChip).map((field) => chip(draft, [...place, field.key], field)),
      hasMore && spare.length > 0 && el("button", more, icon("plus"), "More"),
    ),
  ];
}

/** @param {Draft} draft @param {Place} place @param {EntryField} field */
function fieldRow(draft, place, field) {
  const { key, word, required } = field;
  const shape = draft.shapeAt(place) ?? field.shape;
  const item = shape.parts?.at(-1);
  const isRow = shape.kind === "entry" && !isSentence(draft, shape);
  const holdsRows =
    item && (item.parts ?? [item]).every((one) => one.kind === "entry" && !isSentence(draft, one));
  const isShort = ["number", "flag", "picture"].includes(shape.kind) || isPicked(shape, word);
  const isSaid = isSentence(draft, shape);
  const isPlain =
    (shape.kind === "text" && (key === "text" || key === "blurb")) ||
    (holdsRows && required && Boolean(word.adds));
  const isBare = isRow || isPlain || isSaid;
  const notes =
    !isRow && problemNotes(draft, place, (one) => !holdsRows || one.place.length === place.length);
  const remove =
    !required &&
    !word.front &&
    !isRow &&
    !isSaid &&
    tool("close", `${word.label}: take out`, () => draft.remove(place));
  const label = !isBare && el("span", { class: "field-label" }, word.art && art(word.art), word.label);
  return el(
    "div",
    { class: ["field", isShort || isBare ? "is-short" : "is-long"], "data-key": key },
    isShort || isBare
      ? [label, editor(draft, place), remove]
      : [el("div", { class: "row apart" }, label, remove), editor(draft, place)],
    notes,
  );
}

/**
 * An entry within a card: its name or its words on one line, which unfolds for the rest.
 * @param {Draft} draft
 * @param {Place} place
 */
export function entryRow(draft, place) {
  const entry = /** @type {EntryType} */ (draft.entryAt(place));
  const [picture, field] = [pictureField(entry), draft.fieldAt(place)];
  const isText = (/** @type {EntryField} */ { key }) =>
    (key === "text" || key === "then") && draft.shapeAt([...place, key])?.kind === "text";
  const lead =
    titleField(entry) ??
    entry.fields.find(
      (one) =>
        one.required &&
        one.shape.kind === "text" &&
        one.key !== "id" &&
        !isPicked(one.shape, one.word) &&
        !one.word.editor,
    ) ??
    entry.fields.find(isText) ??
    entry.fields.find((one) => one.required && one.shape.kind === "link");
  const isOpen = Boolean(draft.ui.unfolded?.[`${place}`]);
  const toggle = () => {
    draft.ui.unfolded = { ...draft.ui.unfolded, [`${place}`]: !isOpen };
    draft.redraw();
  };
  const name =
    field?.word.label ??
    (lead?.shape.kind === "text" ? draft.get([...place, lead.key]) : draft.nameOf(place));
  const unfolder = {
    class: "mini unfolder",
    "aria-expanded": isOpen,
    "aria-label": `More about ${name}`,
    onclick: toggle,
  };
  const roll = rollField(draft, place.slice(0, -1));
  const rest = entry.fields.filter((one) => ![lead, picture, roll].includes(one));
  const leadEditor = (/** @type {EntryField} */ { key, shape, word }) =>
    shape.kind === "text" || shape.kind === "either"
      ? textEditor(draft, [...place, key], { look: "is-row", label: field?.word.label ?? word.label })
      : editor(draft, [...place, key]);
  return el(
    "div",
    {
      class: ["entry-row", isOpen && "is-open", draft.problemsAt(place).length && "is-wrong"],
      "data-key": `${place.at(-1)}`,
    },
    el(
      "div",
      { class: "entry-head" },
      picture
        ? pictureButton(draft, [...place, "art"], "entry-picture")
        : art(field?.word.art ?? entry.word.art ?? ""),
      el(
        "div",
        { class: "grow" },
        (field || !lead) && el("small", null, field?.word.label ?? draft.nameOf(place)),
        lead && leadEditor(lead),
        !isOpen &&
          el(
            "div",
            { class: "summary" },
            rest.map((one) => summary(draft, [...place, one.key], one)),
          ),
      ),
      !isOpen && problemMark(draft, place),
      isOpen && menuButton(draft, place),
      el("button", unfolder, icon("down")),
    ),
    isOpen &&
      body(
        draft,
        place,
        entry,
        [lead, picture, roll].map((one) => one?.key ?? ""),
      ),
  );
}

/** Unfold every row on the way to a place. @param {Draft} draft @param {Place} place */
function unfoldTo(draft, place) {
  draft.ui.unfolded ??= {};
  for (let depth = 1; depth <= place.length; depth++) draft.ui.unfolded[`${place.slice(0, depth)}`] = true;
  draft.redraw();
}

/**
 * Bring a place into view, with the cursor in its first words.
 * @param {Draft} draft
 * @param {Place} place
 */
export function reveal(draft, place) {
  unfoldTo(draft, place);
  const start = JSON.stringify(place).slice(0, -1);
  const boxes = [
    ...(document.querySelector("dialog:last-of-type[open]") ?? document).querySelectorAll("[data-place]"),
  ];
  const box = boxes.find((one) =>
    [`${start}]`, `${start},`].some((text) => one.getAttribute("data-place")?.startsWith(text)),
  );
  if (!(box instanceof HTMLElement)) return;
  (box.closest(".entry-row, .edit-card") ?? box).scrollIntoView({ block: "nearest" });
  box.focus();
}

/** Moving, copying and deleting. @param {Draft} draft @param {Place} place */
export function menuButton(draft, place) {
  const [above, field] = [place.slice(0, -1), draft.fieldAt(place)];
  if (place.length < 2 || field?.required || `${place}` === `${draft.only}`) return null;
  return tool("menu", `${draft.nameOf(place)}: move, copy or delete`, async () => {
    const keys = draft.keys(above);
    const position = keys.indexOf(place[place.length - 1]);
    const isBorrowed = place.length === 2 && draft.isBorrowed(place);
    const roll = rollField(draft, above);
    const mayMove =
      !field &&
      !roll &&
      !isBorrowed &&
      !keys.some((key) => draft.isBorrowed([...above, key]) && place.length === 2);
    const mayGo = field || keys.length > (draft.shapeAt(above)?.least ?? 0);
    const follow = (/** @type {number} */ to) => {
      draft.move(place, to);
      if (typeof place.at(-1) === "number") draft.ui.renamed?.(place, [...above, to]);
    };
    const options = [
      mayMove && position > 0 && { label: "Move it earlier", art: "⬆️", value: () => follow(position - 1) },
      mayMove &&
        position < keys.length - 1 && { label: "Move it later", art: "⬇️", value: () => follow(position + 1) },
      !field &&
        !isPicked(draft.shapeAt(above)?.parts?.[0] ?? { kind: "text" }) &&
        (!roll || roll.word.adds) && { label: "Make a copy", art: "📋", value: () => copy(draft, place) },
      mayGo && !isBorrowed && { label: "Delete it", art: "🗑️", value: () => deleteThing(draft, place) },
      isBorrowed &&
        draft.isChanged(place) && {
          label: "Go back to the box’s own",
          art: "📦",
          value: () => draft.remove(place),
        },
    ];
    (
      await pick(
        draft.nameOf(place),
        options.flatMap((option) => option || []),
      )
    )?.();
  });
}

/** @param {Draft} draft @param {Place} place */
function copy(draft, place) {
  const value = structuredClone(draft.get(place));
  const ids = draft.find(draft.thingAt(place), ({ field }) => field?.key === "id").map((one) => one.value);
  const inner = place.length > 2 ? draft.find(place, ({ field }) => field?.key === "id") : [];
  for (const { place: at, value: id } of inner) {
    ids.push(freshKey(id, ids));
    at.slice(place.length, -1).reduce((part, step) => part[step], value).id = ids.at(-1);
  }
  const entry = draft.entryAt(place);
  const title = entry && titleField(entry);
  if (title && value[title.key])
    value[title.key] = `${value[title.key]} 2`.slice(0, title.shape.most ?? undefined);
  const above = place.slice(0, -1);
  const key = place[place.length - 1];
  const copied = draft.insert(
    [...above, typeof key === "number" ? key + 1 : freshKey(key, draft.keys(above).map(String))],
    value,
  );
  draft.ui.renamed?.(place, copied);
}

/**
 * A card in a dialog, for changing one thing while working on another.
 * @param {Draft} draft
 * @param {Place} place
 * @param {string[]} [without]
 */
export function openCard(draft, place, without = mapFields({ draft, thing: place })) {
  const content = () => draft.get(place) !== undefined && card(draft, place, { without });
  openEditingDialog(draft, draft.entryAt(place)?.word.label ?? "", content).classList.add("is-card");
}
