/** A pack's pages, places or scenes as a graph: what leads where, and where each key is found and needed. */

import { linkedKind } from "../blanks.js";
import { isWithin } from "../shapes.js";

/** @import { Draft } from "../draft.js" */
/** @import { Place } from "../shapes.js" */
/** @import { Graph, GraphMaker, GraphNode, Key } from "./types.js" */
/** @typedef {Pick<GraphNode, "ways" | "found" | "needs" | "locks" | "ends"> & {written: string, through: Place[]}} Reading */

/** An edit changes one node, so the others need not be read again. @type {WeakMap<Draft, Map<string, Reading>>} */
const readings = new WeakMap();

/** @param {Draft} draft @returns {GraphMaker} */
export function graphMaker(draft) {
  return draft.maker.graph;
}

/** @param {Draft} draft @returns {Graph} */
export function readGraph(draft) {
  const { kind, start, in_order, pile, choices } = graphMaker(draft);
  const keys = draft.keys([kind]).map(String);
  const isNumbered = keys.every((key) => /^\d+$/.test(key));
  const first = (start.length > 0 && draft.get(start)) || keys[0];
  const known = new Set(keys);
  const pileOf = (/** @type {string} */ key) => {
    const name = draft.get([kind, key, pile]);
    return name
      ? [key, ...keys.filter((other) => other !== key && draft.get([kind, other, pile]) === name)]
      : [key];
  };
  /** @type {Graph} */
  const graph = new Map();
  for (const [index, key] of keys.entries()) {
    const place = [kind, key];
    const own = reading(draft, place);
    const all = [own, ...own.through.map((thing) => reading(draft, thing))];
    const written = all.flatMap((one) => one.ways).filter(({ to }) => known.has(to));
    const isOpenEnded = in_order && !draft.get([...place, in_order]) && !choicesOf(draft, place).length;
    const ends = all.some((one) => one.ends);
    const isBroken = Boolean(draft.get([...place, "broken"]));
    const next = isOpenEnded && keys.slice(index).find((other) => !pileOf(key).includes(other));
    if (next && !ends) written.unshift({ to: next, place: [...place, in_order], needs: [] });
    const ways = written.flatMap((way) => pileOf(way.to).map((to) => ({ ...way, to })));
    const isMissing = (/** @type {Key} */ { name }) => !own.found.some((one) => one.name === name);
    graph.set(key, {
      key,
      place,
      number: isNumbered ? key : `${index + 1}`,
      ways,
      found: all.flatMap((one) => one.found),
      needs: own.needs,
      locks: own.locks.filter(isMissing),
      ends: !isBroken && (ends || (isOpenEnded ? !next : !choices.ends.length && !own.ways.length)),
      isStart: key === first,
      isLost: key !== first,
    });
  }
  followFrom(graph, graph.get(first));
  addClaims(draft, graph);
  return graph;
}

/** @param {Graph} graph @param {GraphNode | undefined} start */
function followFrom(graph, start) {
  const reached = start ? [start] : [];
  for (const node of reached) {
    for (const { to } of node.ways) {
      const next = graph.get(to);
      if (next?.isLost) reached.push(Object.assign(next, { isLost: false, parent: node }));
    }
  }
}

/** @param {Draft} draft @param {Graph} graph */
function addClaims(draft, graph) {
  for (const [flag, field] of Object.entries(graphMaker(draft).keys.claims)) {
    for (const node of graph.values()) {
      const name = draft.get([...node.place, flag]) && inherited(draft, node, field);
      if (name) node.found.push({ kind: draft.shapeAt([...node.place, field])?.name, name });
    }
  }
}

/**
 * A field's value here, or as it was last given on the way here.
 * @param {Draft} draft @param {GraphNode} node @param {string} field
 */
export function inherited(draft, node, field) {
  for (let /** @type {GraphNode | undefined} */ one = node; one; one = one.parent) {
    const value = draft.get(one.place)[field];
    if (value) return value;
  }
  return undefined;
}

/** @param {Draft} draft @param {Place} place */
function reading(draft, place) {
  const all = readings.get(draft) ?? new Map();
  const written = JSON.stringify(draft.get(place));
  if (all.get(`${place}`)?.written !== written) all.set(`${place}`, { written, ...read(draft, place) });
  readings.set(draft, all);
  return /** @type {Reading} */ (all.get(`${place}`));
}

/** @param {Draft} draft @param {Place} thing @returns {Omit<Reading, "written">} */
function read(draft, thing) {
  const maker = graphMaker(draft);
  /** @type {Omit<Reading, "written">} */
  const result = { ways: [], found: [], needs: [], locks: [], through: [], ends: false };
  /** @type {{key: Key, guarded: Place}[]} */
  const guards = [];
  for (const { place, value, shape, field } of draft.find(thing, ({ value }) => !(value instanceof Object))) {
    const kind = linkedKind(shape, field?.word);
    if (kind === maker.kind) result.ways.push({ to: `${value}`, place, needs: [] });
    else if (kind && maker.through.includes(kind) && thing[0] === maker.kind)
      result.through.push([kind, value]);
    else if (value === true && field && field.key === maker.choices.ends.at(-1)) result.ends = true;
    else if (field && maker.keys.fields.includes(field.key)) {
      const key = { kind, name: `${value}` };
      const depth = place.findIndex((step, n) => n > 1 && maker.keys.conditions.includes(`${step}`));
      if (depth >= 0) guards.push({ key, guarded: place.slice(0, depth) });
      else if (!isLoss(draft, place)) result.found.push(key);
    }
  }
  for (const { key, guarded } of guards) {
    const isWhole = guarded.length === thing.length;
    const ways = result.ways
      .filter(({ place }) => isWithin(place, guarded))
      .slice(0, isWhole ? 1 : undefined);
    for (const way of ways) way.needs.push(key);
    if (ways.length > 0) continue;
    result.needs.push(key);
    if (guarded.at(-2) === maker.choices.at.at(-1)) result.locks.push(key);
  }
  return result;
}

/** A change to a book's memory that takes the key away. @param {Draft} draft @param {Place} place */
function isLoss(draft, place) {
  const change = place.at(-1) === "change" && draft.get(place.slice(0, -1));
  return Boolean(change) && (change.to === false || "take" in change);
}

/**
 * The list that a node's choices are in. It is cut short at a list that lacks the item to hold them.
 * @param {Draft} draft @param {Place} node
 * @returns {{place: Place, lacks?: Record<string, string>}}
 */
export function choiceList(draft, node) {
  const place = [...node];
  for (const step of graphMaker(draft).choices.at) {
    if (typeof step === "string") place.push(step);
    else {
      /** @type {Record<string, unknown>[]} */
      const items = draft.get(place) ?? [];
      const fits = (/** @type {Record<string, unknown>} */ item) =>
        Object.entries(step).every(([key, value]) => item[key] === value);
      const hasNoCondition = (/** @type {Record<string, unknown>} */ item) =>
        graphMaker(draft).keys.conditions.every((key) => !item[key]);
      const index = items.findIndex((item) => fits(item) && hasNoCondition(item));
      if (index < 0) return { place, lacks: step };
      place.push(index);
    }
  }
  return { place };
}

/** @param {Draft} draft @param {Place} node @returns {Place[]} */
export function choicesOf(draft, node) {
  const { place, lacks } = choiceList(draft, node);
  return lacks
    ? []
    : (draft.get(place) ?? []).map((/** @type {unknown} */ _, /** @type {number} */ n) => [...place, n]);
}

/** What players call a key, and its picture. A card is gained by turning it over. @param {Draft} draft @param {Key} key */
export function lookOfKey(draft, { kind = "", name }) {
  const entry = draft.get([kind, name]);
  const side = entry?.back ?? entry ?? {};
  return { label: `${side.label || side.name || name.replaceAll("-", " ")}`, art: `${side.art || "🔑"}` };
}

/** The names of the keys that anything asks for. @param {Graph} graph */
export function neededKeys(graph) {
  const asked = [...graph.values()].flatMap((node) => [
    ...node.needs,
    ...node.ways.flatMap((way) => way.needs),
  ]);
  return new Set(asked.map(({ name }) => name));
}
