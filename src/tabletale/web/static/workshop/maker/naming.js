/** What names a thing, by a link or in the middle of a text, so that it can follow a rename or be told of a deletion. */

import { freshKey } from "./shapes.js";

/** @import { Draft } from "./draft.js" */
/** @import { Notation } from "./module/rows.js" */
/** @import { Place } from "./shapes.js" */

const NOTATION_FORMS = ["cost", "effect", "action", "rows"];

/** The places that link to this thing, or to this part of a thing. @param {Draft} draft @param {Place} target */
export function usesOf(draft, target) {
  const [list, key] = target.slice(-2);
  const isThing = target.length === 2;
  const name = isThing || typeof key === "string" ? key : draft.get([...target, "id"]);
  const among = typeof key === "string" ? list : draft.entryAt(target)?.name;
  const found = draft.find(
    isThing ? [] : draft.thingAt(target),
    ({ value, shape, field }) =>
      value === name &&
      ((isThing && shape.kind === "link" && shape.name === list) ||
        (among && field?.word.among?.split("/").includes(`${among}`))),
  );
  return found.map(({ place }) => place);
}

/**
 * The texts that name a thing, each split at its name: a story's placeholders, and the rules of a notation.
 * @param {Draft} draft
 * @param {Place} thing
 */
export function mentionsOf(draft, [kind, key, deeper]) {
  const term = termFor(draft, kind);
  if (deeper !== undefined || !(term || draft.maker.filled_from === kind)) return [];
  const name = `${key}`.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const verbs = [term?.written, term?.says].map((wording) => wording?.replace(" {}", "")).join("|");
  const outsideQuotes = '(?=(?:[^"]*"[^"]*")*[^"]*$)';
  const pattern = term
    ? new RegExp(`(?<=\\b(?:${verbs})\\s+)${name}(?![\\p{L}\\p{N}_-])${outsideQuotes}`, "iu")
    : new RegExp(`(?<=\\{)${name}(?=\\})`);
  const texts = draft.find(
    [],
    ({ value, field, isKey }) =>
      typeof value === "string" &&
      !isKey &&
      (!term || NOTATION_FORMS.includes(`${field?.word.editor}`)) &&
      pattern.test(value),
  );
  return texts.map(({ place, value }) => ({ place, parts: `${value}`.split(pattern) }));
}

/** The notation's term that names one of these. @param {Draft} draft @param {Place[number]} kind */
function termFor(draft, kind) {
  /** @type {Notation | null} */
  const notation = draft.maker.notation;
  return notation?.effects.find(({ among }) => among === kind);
}

/** The key for a thing that is known by its key. A notation can name only one word. @param {Draft} draft @param {Place} collection @param {string} name */
export function keyFor(draft, collection, name) {
  return collection.length === 1 && termFor(draft, collection[0]) ? freshKey(name, []) : name;
}

/** Gives its new place. @param {Draft} draft @param {Place} place @param {string} name */
export function rename(draft, place, name) {
  const above = place.slice(0, -1);
  const key = keyFor(draft, above, name);
  if (draft.keys(above).includes(key)) return place;
  draft.together(() => {
    for (const use of usesOf(draft, place).reverse()) {
      if (draft.get(use) === place.at(-1)) draft.set(use, key);
      else draft.rename(use, key);
    }
    for (const mention of mentionsOf(draft, place)) draft.set(mention.place, mention.parts.join(key));
    draft.rename(place, key);
  });
  return [...above, key];
}
