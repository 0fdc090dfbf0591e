/** The words in the bubbles over a map. */

import { el } from "../../lib/dom.js";
import { percent } from "../parts/dice.js";

/** @import { Preview } from "../../lib/types.js" */

/**
 * Over what is picked: the chance if there is one, or who stands there if nothing can be done.
 * @param {Preview | null} preview
 * @param {string | undefined} occupant
 */
export function pickedCallout(preview, occupant) {
  if (!preview) return occupant && el("span", { class: "about" }, occupant);
  if (preview.refusal) return null;
  if (preview.chance === undefined) return el("b", null, occupant ? "This one?" : "Here?");
  return [
    el("span", { class: "big" }, percent(preview.chance)),
    preview.needs && el("span", { class: "needs" }, preview.needs),
  ];
}

/**
 * A preview's own words over a piece. A chance at the start of them stands out.
 * @param {string} words
 */
export function pieceCallout(words) {
  const chance = words.match(/^\d+%/)?.[0] ?? "";
  return el("span", { class: "brief" }, chance && el("b", null, chance), words.slice(chance.length));
}
