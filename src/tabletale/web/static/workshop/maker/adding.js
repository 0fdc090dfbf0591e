/** Making a new value, asking only what cannot be filled in. */

import { blank, linkedKind } from "./blanks.js";
import { reveal } from "./card.js";
import { isPicked } from "./fields.js";
import { pick, pickValue } from "./picking.js";
import { choosePicture } from "./pictures.js";
import { addRow, rollField } from "./rolls.js";
import { isPlaceholder, titleField } from "./shapes.js";

/** @import { Shape, Word } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

const KIND_WORDS = {
  text: ["Just words", "✏️"],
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
 * Add to a list or a table.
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
  const added = rollField(draft, place) ? addRow(draft, place, value) : draft.add(place, value, key);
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
export function pickMember(draft, { parts = [] }, title) {
  return pick(
    title,
    parts.map((shape) => memberOption(draft, shape)),
  );
}

/** @param {Draft} draft @param {Shape} shape */
export function memberOption(draft, shape) {
  const kind = isPlaceholder(shape) ? draft.maker.filled_from : linkedKind(shape);
  const { word } =
    (shape.kind === "entry" ? draft.description.entries[shape.name ?? ""] : draft.fieldAt([kind ?? ""])) ??
    {};
  const [label, picture] = shape.fraction ? ["A number with a fraction", "➗"] : KIND_WORDS[shape.kind];
  return { value: shape, label: word?.label ?? label, art: word?.art ?? picture };
}

/** What is there already is kept, as far as the other kind can hold it. @param {Draft} draft @param {Place} place @param {Shape} shape */
export function converted(draft, place, shape) {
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
