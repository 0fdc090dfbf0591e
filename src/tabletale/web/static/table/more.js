/** Of many offers on one thing, the likeliest few get a tile, and the rest wait behind "More". */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";

/** @import { Offer } from "../lib/types.js" */
/** @import { Choice } from "./choice.js" */

const MOST_TILES = 4;

/**
 * The offers that get a tile. The one that is picked always does.
 * @param {Choice} choice
 */
export function upFront({ offers, offer: picked }) {
  const usual = offers.filter((offer) => !offer.more);
  const few = offers.length > MOST_TILES ? usual.slice(0, MOST_TILES - 1) : usual;
  if (!picked || few.includes(picked) || !offers.includes(picked)) return few;
  return [...few.slice(0, MOST_TILES - 2), picked];
}

/**
 * List them all in full, under their headings.
 * @param {Offer[]} offers
 * @param {(offer: Offer) => void} pick
 */
export function openMore(offers, pick) {
  const line = (/** @type {Offer} */ offer) => {
    const onclick = () => {
      dialog.close();
      pick(offer);
    };
    const [, result] = offer.short?.split("\n") ?? [];
    return el(
      "button",
      { class: "line", "aria-label": offer.label, "aria-description": result, onclick },
      offer.art && art(offer.art),
      el("span", { class: "grow" }, el("b", null, offer.label), result && el("small", null, result)),
    );
  };
  const group = (/** @type {string | undefined} */ heading) =>
    el(
      "section",
      { class: "drawer" },
      heading && el("h3", { class: "label" }, heading),
      offers.filter((offer) => offer.more === heading).map(line),
    );
  const dialog = openDialog("All you can do here", [...new Set(offers.map(({ more }) => more))].map(group));
}
