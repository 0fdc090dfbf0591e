/** One tab of the Maker: the things of one kind, and the one that is being edited. */

import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";
import { matches } from "../../lib/text.js";
import { searchBox } from "../parts.js";
import { addTo } from "./adding.js";
import { card, reveal } from "./card.js";
import { graphStrip, wholeView } from "./graph/index.js";
import { mapEditor, mapFields } from "./map/index.js";
import { CARD_EDITORS } from "./module.js";
import { problemMark, problemNotes } from "./notes.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { EntryField, Shelf } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */
/**
 * @typedef {object} View
 * @property {Draft} draft
 * @property {Shelf} shelf
 * @property {Place} thing The one on screen. If the shelf is empty, it is only the shelf's key.
 * @property {string} path The pack's routes.
 * @property {(place: Place) => void} open
 * @property {(place: Place | null) => void} show Puts a card beside the map.
 * @property {(art: string, title: string, text: string) => void} say Words the footer, for this drawing.
 */

export const COVER = "pack";
const PAGE_SIZE = 48;

/**
 * The game's own tabs, then one for each other top-level key that holds cards, then the cover.
 * @param {Draft} draft
 * @returns {Shelf[]}
 */
export function shelvesOf(draft) {
  /** @type {Shelf[]} */
  const given = draft.maker.shelves;
  const rest = rootFields(draft)
    .filter((field) => hasCards(field) && field.key !== COVER && !given.some(({ key }) => key === field.key))
    .map(({ key, word }) => ({
      key,
      label: `${word.label}`,
      art: word.art ?? draft.artOf([key, draft.keys([key])[0] ?? 0]),
    }));
  return [...given, ...rest, { key: COVER, label: "Cover", art: "🖼️" }];
}

/** @param {Draft} draft */
function rootFields(draft) {
  return draft.entryAt([])?.fields ?? [];
}

/** @param {EntryField} field */
function hasCards({ shape }) {
  const item = shape.parts?.at(-1);
  return (
    shape.kind === "entry" || shape.kind === "table" || (shape.kind === "list" && item?.kind === "entry")
  );
}

/** The pack's own things come before those that it borrows. @param {Draft} draft @param {string} kind */
export function thingsOn(draft, kind) {
  if (draft.entryAt([kind])) return [[kind]];
  const named = draft.keys([kind]).map((key) => [kind, key]);
  const isDecks = draft.thingAt([kind, "", 0]).length === 3;
  const things = isDecks ? named.flatMap((deck) => draft.keys(deck).map((n) => [...deck, n])) : named;
  const own = things.filter((thing) => !draft.isBorrowed(thing));
  return own.length === things.length ? own : [...own, ...things.filter((thing) => draft.isBorrowed(thing))];
}

/**
 * @param {View} view
 * @param {Child} hardness
 */
export function stage(view, hardness) {
  const { draft, shelf, thing } = view;
  const entry = draft.entryAt(thing);
  const key = { "data-key": shelf.key };
  view.say(entry ? draft.artOf(thing) : shelf.art, entry ? draft.nameOf(thing) : shelf.label, hint(view));
  if (shelf.key === COVER) {
    const without = rootFields(draft)
      .filter(hasCards)
      .map((field) => field.key);
    const rest = without.length < rootFields(draft).length && card(draft, [], { without });
    return el(
      "div",
      { class: "stage-single", ...key },
      el("div", { class: "card-pile" }, card(draft, thing), hardness),
      rest,
    );
  }
  const whole = wholeView(view, hardness);
  if (whole) return el("div", { class: "stage-whole", ...key }, whole);

  const isSingle = Boolean(entry) && thing.length === 1;
  const map = entry && mapEditor(view);
  const strip = () => !isSingle && (graphStrip(view) ?? shelfOfThings(view));
  if (map) {
    const shown = draft.ui.shown && draft.get(draft.ui.shown) !== undefined && draft.ui.shown;
    return el(
      "div",
      { class: ["stage-map", shown && "has-card"], ...key },
      el("div", { class: "stage-strip" }, strip()),
      el("div", { class: "stage-board" }, map),
      shown &&
        el(
          "div",
          { class: "stage-side" },
          el(
            "button",
            { class: "btn to-story", onclick: () => view.show(null) },
            icon("back"),
            draft.nameOf(thing),
          ),
          el("div", { class: "card-scroller" }, card(draft, shown, { plain: true })),
          hardness,
        ),
      el(
        "div",
        { class: "stage-story" },
        el(
          "div",
          { class: "card-scroller", "data-key": `${thing}` },
          card(draft, thing, { without: mapFields(view) }),
        ),
        !shown && hardness,
      ),
    );
  }
  if (isSingle)
    return el(
      "div",
      { class: "stage-spread", ...key },
      el("div", null, card(draft, thing, { spread: true }), hardness),
    );
  if (entry && CARD_EDITORS[entry.name])
    return el(
      "div",
      { class: "stage-wide", ...key },
      el("div", { class: "stage-strip" }, strip()),
      card(draft, thing),
    );
  return el(
    "div",
    { class: "stage-cards", ...key },
    el("div", { class: "col" }, el("div", { class: "stage-shelf" }, strip()), hardness),
    el("div", { class: "card-scroller", "data-key": `${thing}` }, thing.length > 1 && card(draft, thing)),
  );
}

/** @param {View} view */
function hint({ draft, thing }) {
  if (draft.isBorrowed(thing)) return "This one is from the box. A change to it is for this pack alone.";
  return draft.entryAt(thing)
    ? "Tap anything on the card to change it."
    : "There are none yet. Tap New to make one.";
}

/** @param {View} view */
function shelfOfThings({ draft, shelf, thing, open }) {
  draft.ui.shelves ??= {};
  draft.ui.shelves[shelf.key] ??= { query: "", limit: PAGE_SIZE };
  const state = draft.ui.shelves[shelf.key];
  const update = (/** @type {object} */ changes) => {
    Object.assign(state, changes);
    draft.redraw();
  };
  const all = thingsOn(draft, shelf.key);
  const found = state.query
    ? all.filter((one) => matches(state.query, draft.nameOf(one), `${draft.get([...one, "text"]) ?? ""}`))
    : all;
  const add = async () => {
    const place = await addTo(draft, thing.length > 2 ? thing.slice(0, -1) : [shelf.key]);
    if (!place) return;
    state.query = "";
    open(place);
    reveal(draft, place);
  };
  const tile = (/** @type {Place} */ place) =>
    el(
      "button",
      {
        class: "thing-tile",
        "data-key": `${place}`,
        "aria-current": `${place}` === `${thing}`,
        onclick: () => open(place),
      },
      art(draft.artOf(place)),
      el("b", null, draft.nameOf(place)),
      place.length > 2 && el("small", null, place[1]),
      draft.isBorrowed(place) && el("small", null, draft.isChanged(place) ? "Changed" : "From the box"),
      problemMark(draft, place),
    );
  const kind = draft.entryAt([shelf.key, 0])?.word.label;
  return el(
    "section",
    { class: "tray thing-shelf", "aria-label": shelf.label },
    all.length > 12 && searchBox("Find one", state.query, (query) => update({ query })),
    problemNotes(draft, [shelf.key], ({ place }) => place.length === 1),
    el(
      "div",
      { class: "thing-tiles" },
      el(
        "button",
        {
          class: "add thing-tile",
          "data-key": "new",
          "aria-label": `New ${kind ?? shelf.label}`,
          onclick: add,
        },
        icon("plus"),
        el("b", null, "New"),
        kind && el("small", null, kind),
      ),
      found.slice(0, state.limit).map(tile),
      found.length > state.limit &&
        el(
          "button",
          { class: "add thing-tile", "data-key": "more", onclick: () => update({ limit: state.limit * 3 }) },
          "Show more",
        ),
    ),
  );
}
