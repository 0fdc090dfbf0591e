/** One character: in full where there is room, and otherwise in brief, with the rest a tap away. */

import { face } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { openCloseUp } from "./parts/close-up.js";
import { pickable, pickState, row } from "./parts/pickable.js";
import { pips, stats, tag } from "./parts/small.js";
import { Widget } from "./widget.js";

/** @import { Sheet as SheetData } from "../lib/types.js" */
/** @import { Scene } from "./widget.js" */

/** @extends {Widget<SheetData>} */
export default class Sheet extends Widget {
  #drawn = "";

  /**
   * A party is many pips, and most taps touch none of them.
   * @param {SheetData} sheet
   * @param {Scene} scene
   */
  show(sheet, scene) {
    const ids = [sheet, ...(sheet.rows ?? [])].map(({ id }) => id);
    const key = JSON.stringify([sheet, ids.map((id) => pickState(id, scene))]);
    if (key !== this.#drawn) super.show(sheet, scene);
    this.#drawn = key;
  }

  /**
   * @param {SheetData} sheet
   * @param {Scene} scene
   */
  draw(sheet, scene) {
    this.classList.toggle("is-mine", Boolean(sheet.mine));
    this.classList.toggle("is-now", Boolean(sheet.now));
    return briefSheet(sheet, scene);
  }
}

/**
 * A sheet whose portrait opens it in full.
 * @param {SheetData} sheet
 * @param {Scene} scene
 */
export function briefSheet(sheet, scene) {
  const title = `${sheet.title}’s sheet`;
  const onclick = () => openCloseUp(title, scene, (held) => page(sheet, held, face(sheet.face)));
  const portrait = el(
    "button",
    { class: "bust", "aria-label": title, onclick },
    face(sheet.face),
    sheet.tracks?.[0] && el("b", { class: "badge" }, sheet.tracks[0].value),
  );
  return page(sheet, scene, portrait);
}

/**
 * @param {SheetData} sheet
 * @param {Scene} scene
 * @param {HTMLElement} portrait
 */
function page(sheet, scene, portrait) {
  const name = [
    el("span", { class: "title", title: sheet.title }, sheet.title),
    el("small", null, sheet.subtitle),
  ];
  return el(
    "div",
    { class: "sheet", role: "group", "aria-label": sheet.title },
    el("div", { class: "head" }, portrait, pickable(sheet.id, scene, "name", name), tag(sheet.tag)),
    el(
      "div",
      { class: "tracks" },
      sheet.tracks?.map((track) => pips(track)),
    ),
    el(
      "div",
      { class: "rows" },
      sheet.rows?.map((line) => row(line, scene)),
    ),
    stats(sheet.stats),
  );
}
