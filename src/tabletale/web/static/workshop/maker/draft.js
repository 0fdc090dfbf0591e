/** A pack as it is being edited. An edit shows at once; `saving.js` takes it to the server afterwards. */

import { blank } from "./blanks.js";
import { withWords } from "./placeholders.js";
import { freshKey, inWords, isWithin, memberOf, shapeWithin, titleField, valueAt, walk } from "./shapes.js";

/** @import { Description, DraftView, EntryField, PlacedProblem, Shape } from "../types.js" */
/** @import { Place } from "./shapes.js" */
/**
 * @typedef {object} Edit
 * @property {"set" | "insert" | "remove" | "move" | "rename"} op
 * @property {Place} place
 * @property {any} [value]
 * @property {number} [position]
 * @property {unknown[]} [seen]
 * @property {string | number} [was]
 * @property {boolean} [typed]
 */

const MOST_UNDOS = 200;

export class Draft {
  /** What the editors keep between drawings: what is unfolded, a brush, a search. @type {Record<string, any>} */
  ui = {};
  /** @type {PlacedProblem[]} */
  problems = [];
  /** For each step, the edits that take it back. @type {Edit[][]} */
  undos = [];
  /** Counts the edits, so that an answer from before one can be told from an answer from after it. */
  version = 0;
  /** The game's other packs, to follow or to use. @type {{id: string, name: string, art: string, library: boolean}[]} */
  neighbours = [];
  /** At the table, the one card that is being invented. The rest can only be named. @type {Place | undefined} */
  only;
  /** At the table, the words of the cards that are not here, to pick from. @type {string[]} */
  pooled = [];
  /** @type {(edits: Edit[]) => void} */
  onedit = () => {};
  /** Called whenever there is something new to draw. @type {() => void} */
  onchange = () => {};
  /** So are these, for dialogs. @type {Set<() => void>} */
  watchers = new Set();
  /** @type {(picture: Blob, options: {cutout: boolean}) => Promise<string>} */
  upload = async () => "";
  /** Asks the game what it makes of a sketch. @type {(what: string, sketch?: unknown) => Promise<any>} */
  ask = async () => undefined;
  /** @type {Pick<DraftView, "order" | "borrowed" | "changed">} */
  #origins = { order: {}, borrowed: {}, changed: {} };
  /** @type {{edits: Edit[], undo: Edit[]} | undefined} */
  #step;
  #typingAt = "";

  /**
   * @param {Description} description
   * @param {Record<string, any>} doc
   */
  constructor(description, doc) {
    this.description = description;
    /** @type {any} */
    this.maker = description.maker;
    this.doc = doc;
  }

  /** Take the server's values, which may hold another editor's changes. @param {DraftView} view */
  receive(view) {
    const same = (/** @type {Place} */ place) =>
      JSON.stringify(this.get(place)) === JSON.stringify(valueAt(view.doc, place));
    // A position in a list that someone else has changed may now be that of something else.
    const holds = (/** @type {Edit} */ { place }) =>
      place.every((step) => typeof step === "string") || same(place.slice(0, 2));
    this.undos = this.undos.filter((step) => step.every(holds));
    this.doc = view.doc;
    this.problems = view.problems;
    this.#origins = view;
  }

  // Looking

  /** As it is written. @param {Place} place */
  get(place) {
    return valueAt(this.doc, place);
  }

  /** As the game will read it. @param {Place} place @returns {any} */
  value(place) {
    const written = this.get(place);
    if (written !== undefined || place.length === 0) return written;
    return (
      valueAt(this.value(place.slice(0, -1)), place.slice(-1)) ?? this.fieldAt(place)?.default ?? undefined
    );
  }

  /** The keys or positions within a value, in the pack's order. @param {Place} place @returns {Place} */
  keys(place) {
    const value = this.value(place) ?? {};
    if (Array.isArray(value)) return [...value.keys()];
    const keys = Object.keys(value);
    const order = place.length === 1 && /^\d+$/.test(keys[0]) ? (this.#origins.order[place[0]] ?? []) : [];
    return [...new Set([...order.filter((key) => Object.hasOwn(value, key)), ...keys])];
  }

  /** Its type, which may be an `either`. @param {Place} place @returns {Shape | undefined} */
  declaredShapeAt(place) {
    if (place.length === 0) return { kind: "entry", name: this.description.root };
    const above = this.shapeAt(place.slice(0, -1));
    return above && shapeWithin(this.description, above, place[place.length - 1]);
  }

  /** @param {Place} place @returns {Shape | undefined} */
  shapeAt(place) {
    const shape = this.declaredShapeAt(place);
    return shape?.kind === "either" ? memberOf(this.description, shape, this.value(place)) : shape;
  }

  /** @param {Place} place */
  entryAt(place) {
    const shape = this.shapeAt(place);
    return shape?.kind === "entry" ? this.description.entries[shape.name ?? ""] : undefined;
  }

  /** The field that this place is. @param {Place} place @returns {EntryField | undefined} */
  fieldAt(place) {
    return this.entryAt(place.slice(0, -1))?.fields.find(({ key }) => key === place.at(-1));
  }

  /** The nearest field that this place is, or is in. @param {Place} place @returns {EntryField | undefined} */
  fieldAbove(place) {
    return place.length ? (this.fieldAt(place) ?? this.fieldAbove(place.slice(0, -1))) : undefined;
  }

  /** The top-level entry that a place is in. @param {Place} place */
  thingAt(place) {
    const top = this.shapeAt(place.slice(0, 1));
    if (top?.kind === "table" && top.parts?.[1].kind === "list" && this.entryAt([place[0], "", 0]))
      return place.slice(0, 3);
    return place.slice(
      0,
      top?.kind === "table" || (top?.kind === "list" && this.entryAt([place[0], 0])) ? 2 : 1,
    );
  }

  /** @param {Place} place @returns {string} */
  nameOf(place) {
    const entry = this.entryAt(place);
    const title = entry && titleField(entry);
    const [key] = place.slice(-1);
    const owner = this.#keyedBy(place);
    if (owner) return this.nameOf(owner);
    const [text] = title && !title.required ? [this.get([...place, "text"])].flat() : [];
    // A page need not have a title, and is then known by its first words.
    const opening =
      typeof text === "string" && text.trim().replace(/^((?:\S+\s+){3}\S+?)[,;:.]?\s.*/s, "$1…");
    const written = (title && this.get([...place, title.key])) || opening;
    const name = (written && withWords(this, `${written}`)) || this.fieldAt(place)?.word.label;
    return `${name || (typeof key === "string" ? inWords(key) : (entry?.word.label ?? key + 1))}`;
  }

  /** @param {Place} place @returns {string} */
  artOf(place) {
    const own = this.value([...(this.#keyedBy(place) ?? place), "art"]) || this.get([...place, "picture"]);
    return `${own || this.fieldAt(place)?.word.art || this.entryAt(place)?.word.art || "🃏"}`;
  }

  /** The thing that this one's key links to, as a foe's nature is keyed by the foe. @param {Place} place */
  #keyedBy(place) {
    const { kind, parts: [key] = [] } = (place.length > 1 && this.shapeAt(place.slice(0, -1))) || {};
    return kind === "table" && key.kind === "link" ? [`${key.name}`, place[place.length - 1]] : undefined;
  }

  /** @param {Place} thing */
  isBorrowed([kind, key]) {
    return this.#origins.borrowed[kind]?.includes(`${key}`) ?? false;
  }

  /** Whether it is borrowed, and this pack has its own version. @param {Place} thing */
  isChanged([kind, key]) {
    return this.#origins.changed[kind]?.includes(`${key}`) ?? false;
  }

  /** @param {Place} place */
  problemsAt(place) {
    return this.problems.filter((problem) => isWithin(problem.place, place));
  }

  /**
   * Every written value at or under a place that passes a test.
   * @param {Place} place
   * @param {(found: Parameters<Parameters<typeof walk>[4]>[0]) => unknown} test
   */
  find(place, test) {
    /** @type {Parameters<typeof test>[0][]} */
    const found = [];
    const shape = this.declaredShapeAt(place);
    if (shape) walk(this.description, shape, this.get(place), place, (one) => test(one) && found.push(one));
    return found;
  }

  // Changing

  /** @param {Place} place @param {unknown} value */
  set(place, value) {
    if (value === undefined || value === null) this.remove(place);
    else if (JSON.stringify(value) !== JSON.stringify(this.get(place))) this.#do({ op: "set", place, value });
  }

  /** As `set`, for words that are being typed, which are undone together. @param {Place} place @param {string} value */
  type(place, value) {
    if (value !== this.get(place)) this.#do({ op: "set", place, value, typed: true });
  }

  /** @param {Place} place */
  remove(place) {
    if (this.value(place) === undefined || (this.fieldAt(place) && this.get(place) === undefined)) return;
    this.#do({ op: "remove", place });
  }

  /** @param {Place} place @param {unknown} value */
  insert(place, value) {
    this.#do({ op: "insert", place, value });
    return place;
  }

  /** @param {Place} list @param {unknown} value */
  push(list, value) {
    return this.insert([...list, this.keys(list).length], value);
  }

  /** In a list or among named entries. @param {Place} place @param {number} position */
  move(place, position) {
    this.#do({ op: "move", place, value: position });
  }

  /** Its key alone; `naming.js` makes all that names it follow. @param {Place} place @param {string} key */
  rename(place, key) {
    this.#do({ op: "rename", place, value: key });
  }

  /**
   * A new entry of a list or a table, filled in so that it works as it is.
   * @param {Place} collection
   * @param {any} [fields]
   * @param {string} [key]
   * @returns {Place}
   */
  add(collection, fields, key) {
    const shape = this.shapeAt(collection);
    const item = shape?.parts?.at(-1) ?? { kind: "text" };
    const value = blank(this, item, collection, fields);
    if (shape?.kind !== "table") return this.push(collection, value);
    const kind = this.description.entries[item.name ?? ""]?.word.label ?? "new";
    const name = fields?.name ?? fields?.title ?? kind;
    return this.insert([...collection, key ?? freshKey(name, this.keys(collection).map(String))], value);
  }

  /** Several edits as one step, which is saved whole and undone whole. @template T @param {() => T} edit */
  together(edit) {
    if (this.#step) return edit();
    const step = { edits: /** @type {Edit[]} */ ([]), undo: /** @type {Edit[]} */ ([]) };
    this.#step = step;
    try {
      return edit();
    } finally {
      this.#step = undefined;
      if (step.edits.length) this.#finish(step.edits, step.undo);
    }
  }

  /** Gives the place that it changed. */
  undo() {
    const edits = this.undos.pop() ?? [];
    const kept = [...this.undos];
    this.together(() => {
      for (const edit of edits) {
        const taken = edit.op === "insert" && typeof edit.place.at(-1) === "string" && this.get(edit.place);
        const parent = this.get(edit.place.slice(0, -1));
        const stands = edit.op === "insert" || edit.op === "set" ? parent : this.get(edit.place);
        if (stands !== undefined) this.#do(taken ? { ...edit, op: "set" } : edit);
      }
    });
    this.undos = kept;
    this.#typingAt = "";
    this.onedit([]);
    this.redraw();
    return edits[0]?.place;
  }

  redraw() {
    if (this.#step) return;
    this.onchange();
    for (const watcher of this.watchers) watcher();
  }

  /** @param {Edit[]} edits @param {Edit[]} undo */
  #finish(edits, undo) {
    const { op, place } = edits[0];
    const isTyping = document.activeElement?.matches("textarea, input:not([type=radio], [type=checkbox])");
    const typingAt = isTyping && op === "set" ? `${edits.at(-1)?.place ?? place}` : "";
    if (!typingAt || typingAt !== this.#typingAt) this.undos = [...this.undos.slice(1 - MOST_UNDOS), undo];
    this.#typingAt = typingAt;
    this.version++;
    this.onedit(edits);
    this.redraw();
  }

  /** @param {Edit} edit */
  #do(edit) {
    this.together(() => {
      const { op, place } = edit;
      // A default is not written, so what is inside one can be changed only once it is.
      const depth = place.findIndex((_, n) => this.get(place.slice(0, n + 1)) === undefined);
      if (depth >= 0 && depth < place.length - 1) {
        const above = place.slice(0, depth + 1);
        this.set(above, this.value(above) ?? (typeof place[depth + 1] === "number" ? [] : {}));
        return this.#do(edit);
      }
      const items = place.flatMap((step, n) =>
        typeof step === "number" ? [this.get(place.slice(0, n + 1))] : [],
      );
      const seen = op === "insert" && typeof place.at(-1) === "number" ? items.slice(0, -1) : items;
      const old = op === "set" ? (this.get(place) ?? (edit.typed && "")) : undefined;
      const was = typeof old === "string" || typeof old === "number" ? old : undefined;
      this.#step?.edits.push(structuredClone({ ...edit, seen, was }));
      this.#step?.undo.unshift(change(this.get(place.slice(0, -1)), structuredClone(edit)));
    });
  }
}

/**
 * Make an edit, and give the one that takes it back.
 * @param {any} parent
 * @param {Edit} edit
 * @returns {Edit}
 */
function change(parent, { op, place, value, position, typed }) {
  const [above, key] = [place.slice(0, -1), place[place.length - 1]];
  const old = valueAt(parent, [key]);
  if (op === "set") {
    parent[key] = value;
    return old === undefined ? { op: "remove", place } : { op, place, value: old, typed };
  }
  const isList = Array.isArray(parent);
  const pairs = Object.entries(parent);
  const from = pairs.findIndex(([each]) => each === `${key}`);
  if (op !== "insert") pairs.splice(from, 1);
  if (op === "insert") pairs.splice(isList ? Number(key) : (position ?? pairs.length), 0, [`${key}`, value]);
  if (op === "move") pairs.splice(value, 0, [`${key}`, old]);
  if (op === "rename") pairs.splice(from, 0, [value, old]);
  if (isList) parent.splice(0, parent.length, ...pairs.map(([, item]) => item));
  else {
    for (const each of Object.keys(parent)) delete parent[each];
    Object.assign(parent, Object.fromEntries(pairs));
  }
  if (op === "insert") return { op: "remove", place };
  if (op === "remove") return { op: "insert", place, value: old, position: isList ? undefined : from };
  if (op === "move") return { op, place: isList ? [...above, value] : place, value: from };
  return { op, place: [...above, value], value: key };
}
