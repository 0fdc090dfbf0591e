/** Deleting a thing, which first says what uses it. */

import { art } from "../../lib/art.js";
import { el } from "../../lib/dom.js";
import { ask } from "../parts.js";
import { mentionsOf, usesOf } from "./naming.js";
import { closeGap } from "./rolls.js";
import { isWithin } from "./shapes.js";

/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

/**
 * Gives whether it was deleted. What nothing uses goes without a question, as Undo brings it back.
 * @param {Draft} draft
 * @param {Place} place
 */
export async function deleteThing(draft, place) {
  const usesNow = () => usesOf(draft, place).filter((use) => !isWithin(use, place));
  const uses = [...usesNow(), ...mentionsOf(draft, place).map((mention) => mention.place)];
  if (uses.length) {
    const users = new Map(uses.map((use) => [`${userOf(draft, use, place)}`, userOf(draft, use, place)]));
    const item = (/** @type {Place} */ user) =>
      el("li", { class: "tag" }, art(draft.artOf(user)), draft.nameOf(user));
    const words = [
      el("p", { class: "story" }, "These use it:"),
      el("ul", { class: "users" }, [...users.values()].slice(0, 40).map(item)),
      el(
        "p",
        { class: "story" },
        "It will be taken out of them too. Any that cannot do without it will say so.",
      ),
    ];
    if ((await ask(`Delete ${draft.nameOf(place)}?`, words, "Delete it", "Keep it")) !== 0) return false;
  }
  draft.together(() => {
    closeGap(draft, place);
    const spare = usesNow().map((use) => spareAbove(draft, use));
    const places = [...new Map([place, ...spare].flatMap((one) => (one ? [[`${one}`, one]] : []))).values()];
    // From the end, so that no removal shifts another.
    for (const one of places.sort(lastFirst)) draft.remove(one);
  });
  return true;
}

/** @param {Draft} draft @param {Place} use @param {Place} target */
function userOf(draft, use, target) {
  if (target.length <= 2) return draft.thingAt(use);
  let user = use;
  while (!draft.entryAt(user)) user = user.slice(0, -1);
  return user;
}

/**
 * The least that can go with a link: itself, or the piece or row that is nothing without it.
 * @param {Draft} draft
 * @param {Place} use
 */
function spareAbove(draft, use) {
  for (const place of [use, use.slice(0, -1)]) {
    const above = place.slice(0, -1);
    const field = draft.fieldAt(place);
    const { kind, least } = draft.shapeAt(above) ?? {};
    const isSpare = field ? !field.required : kind !== "row" && draft.keys(above).length > (least ?? 0);
    if (isSpare && (place === use || place.length > 2)) return place;
  }
  return undefined;
}

/** @param {Place} one @param {Place} other */
function lastFirst(one, other) {
  const depth = one.findIndex((step, n) => step !== other[n]);
  if (depth < 0 || depth >= other.length) return other.length - one.length;
  return `${other[depth]}`.localeCompare(`${one[depth]}`, "en", { numeric: true });
}
