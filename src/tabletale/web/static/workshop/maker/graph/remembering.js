/** What a page or a choice needs and changes, each as a chip that reads as a sentence. */

import { request } from "../../../lib/api.js";
import { art } from "../../../lib/art.js";
import { el, icon } from "../../../lib/dom.js";
import { capitalize, matches } from "../../../lib/text.js";
import { editor } from "../fields.js";
import { openEditingDialog, pick } from "../picking.js";
import { withWords } from "../placeholders.js";
import { lookOfKey } from "./model.js";

/** @import { Draft } from "../draft.js" */
/** @import { Place } from "../shapes.js" */
/** @import { BookMaker, Graph, Key } from "./types.js" */
/** @typedef {{form: string, key: Key, value?: unknown, field?: string}} Meaning */

const MEMORY = "memory";

/** @param {Draft} draft @returns {BookMaker} */
function bookOf(draft) {
  return draft.maker.graph;
}

/** @param {string} name */
function remembered(name) {
  return { kind: MEMORY, name };
}

/** Nothing, for one that is too intricate for a sentence of ours. @param {any} written @returns {Meaning | undefined} */
function meaningOf(written) {
  if (typeof written === "string") return { form: "holds", key: remembered(written) };
  const { that, change, has, not, ...rest } = written;
  if (has) return { form: "holds", key: { kind: "encounters", name: has } };
  if (not) {
    const inner = not.length === 1 ? meaningOf(not[0]) : undefined;
    return inner?.form === "holds" ? { ...inner, form: "lacks" } : undefined;
  }
  const [[field, value] = [], other] = Object.entries(rest);
  if (other || !field || !(that ?? change)) return undefined;
  const key = remembered(that ?? change);
  if (typeof value !== "boolean") return { form: field, key, value, field };
  if (change) return { form: value ? "find" : "lose", key };
  return { form: value === (field === "is") ? "holds" : "lacks", key };
}

/** @param {Draft} draft @param {Meaning | undefined} meaning */
function sentence(draft, meaning) {
  const says = meaning && bookOf(draft).says[meaning.form];
  if (!meaning || !says) return undefined;
  const { label, art: picture } = lookOfKey(draft, meaning.key);
  const words = says.replace(/\{(name|value)\}/g, (_, gap) =>
    gap === "name" ? label : withWords(draft, `${meaning.value}`),
  );
  return { label: words, art: picture };
}

/**
 * The chips for an entry's conditions, its changes and what it has typed.
 * @param {Draft} draft
 * @param {Place} owner A page or a choice.
 */
export function memoryChips(draft, owner) {
  const chip = (
    /** @type {Place} */ place,
    /** @type {Meaning | undefined} */ meaning,
    /** @type {Place} */ gone,
  ) => {
    const said = sentence(draft, meaning);
    const look = place[owner.length] === "if" ? "is-need" : "is-change";
    return el(
      "span",
      {
        class: ["memory-chip", said ? look : "is-intricate", draft.problemsAt(place).length && "is-wrong"],
        "data-key": `${place}`,
      },
      said
        ? el("button", { onclick: () => openChip(draft, place) }, art(said.art), said.label)
        : editor(draft, place),
      el(
        "button",
        { "aria-label": `Take out: ${said?.label ?? "this"}`, onclick: () => draft.remove(gone) },
        icon("close"),
      ),
    );
  };
  const listed = (/** @type {string} */ field) => {
    /** @type {unknown[]} */
    const all = draft.get([...owner, field]) ?? [];
    return all.map((one, n) =>
      chip([...owner, field, n], meaningOf(one), [
        ...owner,
        field,
        ...(all.length > 1 || draft.fieldAt([...owner, field])?.required ? [n] : []),
      ]),
    );
  };
  const [typed, at] = [draft.get([...owner, "write"]), [...owner, "write"]];
  return [
    ...listed("if"),
    ...listed("do"),
    typed && chip(at, { form: "write", key: remembered(typed) }, at),
  ].filter(Boolean);
}

/** Every part of it, to change. @param {Draft} draft @param {Place} place */
function openChip(draft, place) {
  const content = () => draft.get(place) !== undefined && editor(draft, place);
  openEditingDialog(draft, place.includes("if") ? "Only if…" : "What changes", content);
}

/** The book's own things to remember, then the ready-made ones that it has not used yet. @param {Draft} draft */
function things(draft) {
  return Object.entries({ ...draft.get([MEMORY]), ...bookOf(draft).keepsakes, ...draft.get([MEMORY]) });
}

/** @param {Draft} draft @param {Graph} graph @param {() => Place} owner Called once a condition has been picked. */
export function addCondition(draft, graph, owner) {
  const forms = (/** @type {string} */ name, /** @type {unknown} */ starts) =>
    typeof starts === "number" ? [{ that: name, at_least: 2 }] : [name, { not: [name] }];
  const cards = [...graph.values()].flatMap(({ found }) => found.filter(({ kind }) => kind !== MEMORY));
  const held = [...new Set(cards.map(({ name }) => name))].map((has) => ({ has }));
  return addOne(draft, () => [...owner(), "if"], "Only if…", forms, held);
}

/** @param {Draft} draft @param {Place} owner */
export function addChange(draft, owner) {
  const forms = (/** @type {string} */ change, /** @type {unknown} */ starts) => {
    if (typeof starts === "number")
      return [
        { change, add: 2 },
        { change, take: 2 },
      ];
    return typeof starts === "boolean"
      ? [
          { change, to: true },
          { change, to: false },
        ]
      : [{ change, to: starts }];
  };
  return addOne(draft, () => [...owner, "do"], "What do they get or lose?", forms, []);
}

/**
 * @param {Draft} draft
 * @param {() => Place} list
 * @param {string} title
 * @param {(name: string, starts: unknown) => unknown[]} forms What can be said of one thing, the likeliest first.
 * @param {unknown[]} more
 */
async function addOne(draft, list, title, forms, more) {
  const option = (/** @type {unknown} */ written, /** @type {any} */ fresh) => {
    const meaning = meaningOf(written);
    const said = sentence(draft, meaning);
    return {
      value: { written, fresh, name: meaning?.key.name },
      label: capitalize(said?.label ?? ""),
      art: fresh?.art ?? said?.art,
    };
  };
  const options = things(draft).flatMap(([name, thing]) => {
    const isNew = !draft.get([MEMORY, name]);
    const all = forms(name, thing.starts ?? false);
    return isNew ? [option(all[0], thing)] : all.map((written) => option(written, undefined));
  });
  const make = async (/** @type {string} */ typed) => {
    const name = typed.replace(/[{}]/g, "");
    return { name, written: forms(name, false)[0], fresh: { starts: false, art: await pictureFor(name) } };
  };
  const picked = await pick(title, [...options, ...more.map((one) => option(one, undefined))], {
    make,
    needsName: true,
  });
  if (!picked?.name) return;
  draft.together(() => {
    if (picked.fresh && !draft.get([MEMORY, picked.name])) draft.insert([MEMORY, picked.name], picked.fresh);
    draft.push(list(), picked.written);
  });
}

/** "the smelly cheese" gets the cheese. @param {string} name */
async function pictureFor(name) {
  /** @type {[string, string][]} */
  const emoji = await request("GET", "/api/emoji").catch(() => []);
  const noun = name.toLowerCase().split(/\s+/).at(-1) ?? "";
  const named = emoji.filter(([, words]) => matches(noun, words) && words.split(/\W+/).includes(noun));
  return (named.find(([, words]) => words.startsWith(noun)) ?? named[0])?.[0] ?? "⭐";
}
