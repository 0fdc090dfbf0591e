/** Who made what. */

import { request } from "../lib/api.js";
import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { problemLine } from "./controls.js";

/** @import { Box } from "../lib/types.js" */

export function openCredits() {
  const { line, attempt } = problemLine();
  const games = el("ul", { class: "credits" });
  openDialog(
    "Credits",
    el(
      "p",
      { class: "story" },
      "These are unofficial versions, and their designers have not endorsed them. The adventures are our own.",
    ),
    line,
    games,
    el(
      "ul",
      { class: "credits" },
      credit(
        "🎨",
        "Pictures",
        "All emojis designed by OpenMoji, the open-source emoji and icon project (openmoji.org). Licence: CC BY-SA 4.0.",
      ),
      credit("🔤", "Lettering", "Baloo 2, Nunito and Literata, each under the SIL Open Font License 1.1."),
      credit("🎲", "Tabletale", "The program, its adventures, covers and maps are under the MIT licence."),
    ),
  );
  attempt(async () => {
    /** @type {Box[]} */
    const boxes = await request("GET", "/api/games");
    games.append(
      ...boxes.map((box) => credit(`box:${box.id}/cover`, box.name, `Designed by ${box.designer}`)),
    );
  });
}

/**
 * @param {string} picture
 * @param {string} title
 * @param {string} text
 */
function credit(picture, title, text) {
  return el("li", null, art(picture), el("div", null, el("h3", null, title), el("p", null, text)));
}
