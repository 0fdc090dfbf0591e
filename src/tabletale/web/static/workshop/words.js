/** How the Workshop counts things, and says how a pack stands. */

import { el, icon } from "../lib/dom.js";

/** @import { Summary } from "./types.js" */

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} words */
export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string[]} names */
export function listed(names) {
  const some = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return new Intl.ListFormat("en-GB").format(some);
}

/**
 * @param {Summary} pack
 * @param {{name: string}} [box] Its game's.
 */
export function kindOf({ errors }, box) {
  return box?.name ?? (errors ? "A pack" : "A plain deck");
}

/** @param {Summary} pack */
export function standing({ errors, playable, game }) {
  if (errors) return el("span", { class: "tag is-bad" }, icon("warning"), `${counted(errors, "problem")}`);
  const words = playable ? "In the lobby" : game ? "For other packs to use" : "Ready to print";
  return el("span", { class: "tag is-good" }, icon("check"), words);
}

/**
 * Whether any of these texts has what was typed in it, whatever the case and accents.
 * @param {string} typed
 * @param {...(string | undefined)} texts
 */
export function matches(typed, ...texts) {
  const plain = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain(texts.join("\n")).includes(plain(typed.trim()));
}
