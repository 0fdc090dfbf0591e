/** What is printed on a game's box, wherever the lobby shows it. */

import { art } from "../lib/art.js";
import { applyTheme } from "../lib/theme.js";

/** @import { Box } from "../lib/types.js" */

/** @param {Box} box */
export function cover(box) {
  const picture = art(`box:${box.id}/cover`);
  picture.classList.add("cover");
  return picture;
}

/**
 * @template {HTMLElement} E
 * @param {Box} box
 * @param {E} element
 */
export function themed(box, element) {
  applyTheme(box.theme, element);
  return element;
}
