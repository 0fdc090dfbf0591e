/** A verb's cards, laid out over the stage: a bag, a store, a bestiary. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { card } from "../widgets/parts/card.js";
import { ownOffers } from "./offers.js";

/** @import { Scene } from "../widgets/widget.js" */
/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {Scene} scene
 */
export function tray({ selection, update }, scene) {
  const verb = selection.chosenVerb;
  if (!verb?.cards || selection.needsMap) return null;
  const extras = ownOffers(update, verb.id).map((offer) =>
    el("button", { class: "btn", onclick: () => selection.take(offer) }, art(offer.art ?? ""), offer.label),
  );
  return el(
    "section",
    { class: "card-tray", "aria-label": verb.label, "data-key": verb.id },
    el(
      "header",
      null,
      el("span", { class: "face" }, art(verb.art)),
      el("h2", null, verb.label),
      extras,
      el("button", { class: "btn", onclick: () => selection.putDown() }, icon("close"), "Close"),
    ),
    el(
      "div",
      { class: "cards", tabindex: 0, role: "group", "aria-label": "Cards" },
      verb.cards.map((one) => card(one, scene)),
      verb.cards.length === 0 && !verb.stub && el("p", { class: "story" }, "Nothing in here yet."),
    ),
  );
}
