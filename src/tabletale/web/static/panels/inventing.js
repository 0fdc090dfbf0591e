/** A card that is invented at the table, in the Maker's own editor. It is loaded only when one is asked for. */

import { request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { card } from "../workshop/maker/card.js";
import { Draft } from "../workshop/maker/draft.js";
import { mapEditor, mapFields } from "../workshop/maker/map/index.js";
import { isWithin, valueAt } from "../workshop/maker/shapes.js";

/** @import { Source } from "../lib/art.js" */
/** @import { Field } from "../lib/types.js" */
/** @import { Place } from "../workshop/maker/shapes.js" */
/** @import { View } from "../workshop/maker/stage.js" */
/** @import { Description, Shape } from "../workshop/types.js" */

const KEY = "invented";

/** @type {Description | undefined} */
let description;

const styled = new Promise((resolve) => {
  const link = el("link", { rel: "stylesheet", href: new URL("../css/inventing.css", import.meta.url) });
  for (const end of ["load", "error"]) link.addEventListener(end, resolve);
  document.head.append(link);
});

/**
 * @param {HTMLElement} holder
 * @param {Field & {type: "card"}} field
 * @param {object} value
 * @param {(card: object) => void} onchange
 * @param {Source} source The table that keeps its pictures.
 */
export async function editCard(holder, field, value, onchange, source) {
  const { kind, links = {}, words = {} } = field;
  const { table, token, seat = "" } = source;
  const path = `/api/tables/${table}`;
  description ??= /** @type {Description} */ (await request("GET", `${path}/cards?seat=${seat}`, { token }));
  await styled;
  /** @type {Record<string, any>} */
  const doc = {};
  for (const [linked, options] of Object.entries(links))
    doc[linked] = Object.fromEntries(options.map(({ value, label, art }) => [value, { name: label, art }]));
  doc[kind] = { ...doc[kind], [KEY]: structuredClone(value) };

  const draft = new Draft(cutDown(description, field), doc);
  draft.only = [kind, KEY];
  // So that the words which it came with are typed over.
  draft.maker.blanks[KEY] = structuredClone(value);
  draft.pooled = Object.values(words).flat();
  draft.ask = (what, body) => request("POST", `${path}/sketches/${what}?seat=${seat}`, { token, body });
  draft.upload = async (body, { cutout }) => {
    const query = new URLSearchParams({ cutout: cutout ? "1" : "0", seat });
    return (await request("POST", `${path}/pictures?${query}`, { token, body })).art;
  };
  draft.onchange = () => {
    onchange(withNoBlanks(draft, [kind, KEY]));
    patch(holder, draft.maker.map?.kind === kind ? mapAndCard(draft, [kind, KEY]) : card(draft, [kind, KEY]));
  };
  draft.redraw();
}

/**
 * With only the fields that can be used at this table, and somewhere for the card to be.
 * @param {Description} whole
 * @param {Field & {type: "card"}} field
 */
function cutDown(whole, { kind, links = {}, without = [], longest = 30 }) {
  const { root, entries, maker } = structuredClone(whole);
  /** @type {(shape: Shape) => boolean} */
  const isStranded = ({ kind: form, name = "", parts = [] }) =>
    form === "link"
      ? !links[name]
      : parts.some(isStranded) ||
        Boolean(
          entries[name]?.fields.some(
            (one) => one.required && one.shape.kind === "link" && isStranded(one.shape),
          ),
        );
  for (const entry of Object.values(entries).filter(({ name }) => name !== root)) {
    const unusable = entry.fields.filter(({ key, shape }) => without.includes(key) || isStranded(shape));
    for (const { word } of unusable) word.hidden = true;
    for (const { key, shape } of entry.fields) if (key === "name") shape.most = longest;
  }
  if (entries[kind]) {
    /** @type {Shape} */
    const shape = { kind: "table", parts: [{ kind: "text" }, { kind: "entry", name: kind }] };
    entries[root].fields.push({ key: kind, shape, word: {}, required: false, default: {} });
  }
  return { root, entries, maker };
}

/** @param {Draft} draft @param {Place} thing */
function mapAndCard(draft, thing) {
  let hint = "";
  /** @type {View} */
  const view = {
    draft,
    thing,
    shelf: draft.maker.shelves[0],
    path: "",
    open() {},
    // The box's foes and modules can only be named here.
    show(place) {
      draft.ui.shown = place && isWithin(place, thing) ? place : null;
      draft.redraw();
    },
    say(_, title, text) {
      hint = `${title}. ${text}`;
    },
  };
  const map = mapEditor(view);
  const part = draft.ui.shown && draft.get(draft.ui.shown) && card(draft, draft.ui.shown);
  return el(
    "div",
    { class: "invented-map" },
    el("div", { class: "stack" }, map, el("p", { role: "status" }, hint)),
    el("div", { class: "card-pile" }, part, card(draft, thing, { without: mapFields(view) })),
  );
}

/**
 * A name that was rubbed out must not lose the card, so it goes by what it is.
 * @param {Draft} draft
 * @param {Place} place
 */
function withNoBlanks(draft, place) {
  const whole = structuredClone(draft.get(place));
  for (const blank of draft.find(place, ({ value, shape }) => value === "" && shape.least)) {
    const above = blank.place.slice(0, -1);
    valueAt(whole, above.slice(place.length))[blank.place[above.length]] =
      draft.entryAt(above)?.word.label ?? "…";
  }
  return whole;
}
