/** What a new value starts as, and what a field can be. */

import { freshKey, inWords, isPlaceholder, memberOf, titleField } from "./shapes.js";

/** @import { Shape, Word } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */
/** @typedef {{value: any, label: string, art?: string, drawn?: () => HTMLElement, note?: string, place?: Place}} Option */

/**
 * A value that works as it is: what is `given`, then the game's blank, then the least that its type needs.
 * @param {Draft} draft
 * @param {Shape} declared
 * @param {Place} place Where it will be, or the list that it will be in.
 * @param {any} [given]
 * @param {Word} [word]
 * @returns {any}
 */
export function blank(draft, declared, place, given, word) {
  const shape = memberOf(draft.description, declared, given ?? word?.first);
  const { kind, parts = [], least } = shape;
  if (kind === "entry") return blankEntry(draft, shape.name ?? "", place, given ?? word?.first);
  const value = structuredClone(given ?? word?.first);
  if (kind === "list") {
    const items = value ?? Array.from({ length: least ?? 0 });
    return items.map((/** @type {unknown} */ item) => blank(draft, parts[0], place, item, without(word)));
  }
  if (kind === "table") {
    const pairs = Object.entries(value ?? {});
    return Object.fromEntries(pairs.map(([key, item]) => [key, blank(draft, parts[1], place, item)]));
  }
  if (value !== undefined && value !== null) return value;
  if (kind === "row") return parts.map((part) => blank(draft, part, place));
  if (kind === "number") return Math.min(Math.max(1, least ?? 1), shape.most ?? 1e9);
  if (kind === "flag") return true;
  if (kind === "picture") return shape.file_only ? "" : "⭐";
  return optionsFor(draft, shape, place, word)?.[0]?.value ?? (least ? "…" : "");
}

/** @param {Word} [word] */
function without(word) {
  return word && { ...word, first: undefined };
}

/**
 * @param {Draft} draft
 * @param {string} name
 * @param {Place} place
 * @param {Record<string, any>} [given]
 */
function blankEntry(draft, name, place, given) {
  const entry = draft.description.entries[name];
  const start = { ...draft.maker.blanks[name], ...given };
  /** @type {Record<string, any>} */
  const value = { ...entry.tag };
  for (const field of entry.fields) {
    const { key, shape, word, required } = field;
    if (key === "id" && !start.id) {
      const ids = draft.find(draft.thingAt(place), (one) => one.field?.key === "id").map((one) => one.value);
      value.id = freshKey(start.name ?? start.label ?? entry.word.label, ids);
    } else if (field === titleField(entry) && required) {
      value[key] = start[key] ?? entry.word.label?.slice(0, shape.most ?? undefined);
    } else if (key === "art" && required) {
      value.art = start.art ?? (entry.word.art || "⭐");
    } else if (required || (start[key] ?? undefined) !== undefined) {
      value[key] = blank(draft, shape, place, start[key], word);
    }
  }
  return value;
}

/**
 * All that a value can be, if it is picked and not typed.
 * @param {Draft} draft
 * @param {Shape} shape
 * @param {Place} place
 * @param {Word} [word]
 * @returns {Option[] | undefined}
 */
export function optionsFor(draft, shape, place, word) {
  const option = (/** @type {Place} */ at, value = at.at(-1)) => ({
    value,
    label: draft.nameOf(at),
    art: draft.artOf(at),
    place: at,
  });
  if (shape.kind === "choice") return shape.values?.map((value) => choiceOption(draft, value));
  const kind = linkedKind(shape, word);
  if (kind) {
    const keys = draft.keys([kind]).filter((key) => `${[kind, key]}` !== `${draft.only}`);
    const own = keys.filter((key) => !draft.isBorrowed([kind, key]));
    return [...new Set([...own, ...keys])].map((key) => option([kind, key]));
  }
  const { filled_from: named } = draft.maker;
  if (isPlaceholder(shape)) return draft.keys([named]).map((key) => option([named, key], `{${key}}`));
  if (shape.kind !== "text" || !word) return undefined;
  if (word.among?.startsWith("/")) {
    const kinds = word.among.split("/").slice(1);
    return kinds.flatMap((each) => draft.keys([each]).map((key) => option([each, key])));
  }
  if (word.among) {
    const thing = draft.thingAt(place);
    if (!draft.description.entries[word.among])
      return draft.keys([...thing, word.among]).map((key) => option([...thing, `${word.among}`, key]));
    const found = draft.find(thing, (one) => one.shape.kind === "entry" && one.shape.name === word.among);
    return found.map((one) => option(one.place, one.value.id));
  }
  if (word.pool) {
    const found = draft.find(
      [],
      (one) => one.field?.word.pool === word.pool && typeof one.value === "string",
    );
    return [...new Set([...draft.pooled, ...found.map(({ value }) => value)])]
      .sort()
      .map((value) => choiceOption(draft, value));
  }
  if (word.editor !== "adventure" && word.editor !== "library") return undefined;
  return draft.neighbours
    .filter(({ id, library }) => id !== draft.doc.pack?.id && !(library && word.editor === "adventure"))
    .map(({ id, name, art }) => ({ value: id, label: name, art }));
}

/**
 * The top-level key whose entries a value names, if any.
 * @param {Shape} shape
 * @param {Word} [word]
 */
export function linkedKind(shape, word) {
  if (shape.kind === "link") return shape.name;
  return shape.kind === "text" && word?.among?.lastIndexOf("/") === 0 ? word.among.slice(1) : undefined;
}

/**
 * @param {Draft} draft
 * @param {string | number} value
 * @returns {Option}
 */
export function choiceOption(draft, value) {
  const [label, art] = Object.hasOwn(draft.maker.options, value)
    ? draft.maker.options[value]
    : [inWords(value)];
  return { value, label, art };
}
