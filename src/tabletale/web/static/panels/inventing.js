/** A card that is invented at the table, in the Maker's own editor. It is loaded only when one is asked for. */

import { request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { card } from "../workshop/maker/card.js";
import { Draft } from "../workshop/maker/draft.js";
import { valueAt } from "../workshop/maker/shapes.js";

/** @import { Source } from "../lib/art.js" */
/** @import { Field } from "../lib/types.js" */
/** @import { Description } from "../workshop/types.js" */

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
export async function editCard(
  holder,
  { kind, links = {}, without = [], words = {} },
  value,
  onchange,
  source,
) {
  const { table, token, seat = "" } = source;
  description ??= /** @type {Description} */ (
    await request("GET", `/api/tables/${table}/cards?seat=${seat}`, { token })
  );
  await styled;
  /** @type {Record<string, any>} */
  const doc = {};
  for (const [linked, options] of Object.entries(links))
    doc[linked] = Object.fromEntries(options.map(({ value, label, art }) => [value, { name: label, art }]));
  // The editor offers the words that it finds on other cards.
  const others = Object.keys(words).length > 0 && { others: words };
  doc[kind] = { ...doc[kind], ...others, [KEY]: structuredClone(value) };

  const draft = new Draft(structuredClone(description), doc);
  draft.only = [kind, KEY];
  const entry = draft.entryAt(draft.only);
  if (entry) entry.fields = entry.fields.filter(({ key }) => !without.includes(key));
  draft.upload = async (body, { cutout }) => {
    const query = new URLSearchParams({ cutout: cutout ? "1" : "0", seat });
    return (await request("POST", `/api/tables/${table}/pictures?${query}`, { token, body })).art;
  };
  draft.onchange = () => {
    onchange(withNoBlanks(draft, [kind, KEY]));
    patch(holder, card(draft, [kind, KEY]));
  };
  draft.redraw();
}

/**
 * A name that was rubbed out must not lose the card, so it goes by what it is.
 * @param {Draft} draft
 * @param {(string | number)[]} place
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
