/** Reading a pack's values by their types. Nothing here draws or changes anything. */

/** @import { Description, EntryField, EntryType, Shape } from "../types.js" */
/** @typedef {(string | number)[]} Place */

/** @type {Record<string, Shape["kind"][]>} */
const KINDS = {
  boolean: ["flag"],
  number: ["number", "choice"],
  string: ["choice", "link", "picture", "text"],
};

/**
 * @param {any} data
 * @param {Place} place
 */
export function valueAt(data, place) {
  return place.reduce(
    (value, step) => (value instanceof Object && Object.hasOwn(value, step) ? value[step] : undefined),
    data,
  );
}

/**
 * @param {Place} place
 * @param {Place} above
 */
export function isWithin(place, above) {
  return above.every((step, depth) => place[depth] === step);
}

/**
 * Of an `either`, the member that this value is.
 * @param {Description} description
 * @param {Shape} shape
 * @param {any} value
 * @returns {Shape}
 */
export function memberOf({ entries }, shape, value) {
  if (shape.kind !== "either") return shape;
  const parts = shape.parts ?? [];
  const fits = (/** @type {Shape} */ { kind, name = "", values }) => {
    if (Array.isArray(value)) return kind === "list" || kind === "row";
    if (!(value instanceof Object))
      return KINDS[typeof value]?.includes(kind) && (values?.includes(value) ?? true);
    if (kind !== "entry") return kind === "table";
    return Object.entries(entries[name].tag).every(([key, tag]) => `${value[key]}`.toLowerCase() === tag);
  };
  const fitting = parts.filter(fits);
  return (
    (Number.isInteger(value) ? fitting[0] : fitting.find((part) => part.fraction)) ?? fitting[0] ?? parts[0]
  );
}

/**
 * The shape of what is one step inside a value.
 * @param {Description} description
 * @param {Shape} shape
 * @param {string | number} step
 * @returns {Shape | undefined}
 */
export function shapeWithin({ entries }, { kind, name = "", parts = [] }, step) {
  if (kind === "entry") return entries[name].fields.find(({ key }) => key === step)?.shape;
  return parts[kind === "row" ? Number(step) : kind === "table" ? 1 : 0];
}

/**
 * Visit every written value, with the field that it is in. A table's keys are visited too, as `isKey`.
 * @param {Description} description
 * @param {Shape} shape
 * @param {any} value
 * @param {Place} place
 * @param {(found: {place: Place, value: any, shape: Shape, field?: EntryField, isKey?: boolean}) => void} visit
 * @param {EntryField} [field]
 */
export function walk(description, shape, value, place, visit, field) {
  const member = memberOf(description, shape, value);
  visit({ place, value, shape: member, field });
  if (!(value instanceof Object)) return;
  const fields = member.kind === "entry" ? description.entries[member.name ?? ""].fields : undefined;
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const innerField = fields ? fields.find((each) => each.key === key) : field;
    const innerShape = shapeWithin(description, member, key);
    if (member.kind === "table" && member.parts)
      visit({ place: [...place, key], value: key, shape: member.parts[0], isKey: true });
    if (innerShape) walk(description, innerShape, inner, [...place, key], visit, innerField);
  }
}

/**
 * The field that people know an entry by. With none, they know it by its key.
 * @param {EntryType} entry
 */
export function titleField({ fields }) {
  const named = (/** @type {string} */ name) =>
    fields.find(({ key, shape }) => key === name && shape.kind === "text");
  return named("name") ?? named("title") ?? (named("label")?.required ? named("label") : undefined);
}

/** @param {EntryType} entry */
export function pictureField({ fields }) {
  return fields.find(({ key, shape }) => key === "art" && shape.kind === "picture");
}

/**
 * A key that nothing has yet, made from a name.
 * @param {string} name
 * @param {string[]} taken
 */
export function freshKey(name, taken) {
  const words = name
    .toLowerCase()
    .normalize("NFC")
    .match(/[\p{L}\p{N}]+/gu) ?? ["thing"];
  const stem = words.slice(0, 4).join("-");
  let key = stem;
  for (let number = 2; taken.includes(key); number++) key = `${stem}-${number}`;
  return key;
}

/** @param {string | number} key */
export function inWords(key) {
  const words = `${key}`.replace(/(?<=\p{L})[-_](?=[\p{L}\p{N}])/gu, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Whether it is one name in braces, where a number could also stand. @param {Shape} shape */
export function isPlaceholder({ pattern }) {
  return Boolean(pattern?.startsWith("^\\{"));
}
