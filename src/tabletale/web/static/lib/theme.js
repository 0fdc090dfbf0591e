/** A game's whole look is five CSS properties. */

import { setStyle } from "./dom.js";

/**
 * @param {import("./types.js").Theme} theme
 * @param {HTMLElement} [element] The whole page, unless one box or card is named.
 */
export function applyTheme(theme, element = document.documentElement) {
  setStyle(element, Object.fromEntries(Object.entries(theme).map(([name, value]) => [`--${name}`, value])));
}
