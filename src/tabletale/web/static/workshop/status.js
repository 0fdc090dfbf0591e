/** What kind of pack something is, and whether it works. */

import { el, icon } from "../lib/dom.js";
import { plural } from "../lib/text.js";

/** @import { Summary } from "./types.js" */

/**
 * @param {Summary} pack
 * @param {{name: string}} [box] Its game's.
 */
export function kindOf({ errors }, box) {
  return box?.name ?? (errors ? "A pack" : "A plain deck");
}

/** @param {Summary} pack */
export function statusTag({ errors, playable, game }) {
  if (errors)
    return el("span", { class: "tag is-bad" }, icon("warning"), plural(errors, "# problem", "# problems"));
  const words = playable ? "In the lobby" : game ? "For other packs to use" : "Ready to print";
  return el("span", { class: "tag is-good" }, icon("check"), words);
}
