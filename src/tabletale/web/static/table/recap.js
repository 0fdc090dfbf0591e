/** "Where were we?", for somebody who comes to a game after a while. */

import { face } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { paced } from "../lib/motion.js";
import { SCREEN } from "./seats.js";
import { storyLine } from "./story.js";

/** @import { Update } from "../lib/types.js" */

const A_WHILE_MILLISECONDS = 30 * 60 * 1000;
const LINES_RECALLED = 4;
/** Whoever arrives within this many places or pages is told the story from its start. */
const OPENING_PLACES = 2;

/**
 * Note that this device is at the table now.
 * @param {string} table
 * @returns {number} How long it had been away, in milliseconds: infinity if it was never here.
 */
export function noteVisit(table) {
  const key = `tabletale.seen.${table}`;
  const last = localStorage.getItem(key);
  localStorage.setItem(key, String(Date.now()));
  return last ? Date.now() - Number(last) : Infinity;
}

/** @param {Update} update */
export function isUnderWay(update) {
  const places = update.log.filter(({ event }) => event.style === "heading");
  return places.length > OPENING_PLACES || update.log.some(({ event }) => event.roll || event.slide);
}

/**
 * @param {Update} update
 * @param {number} absence
 */
export function offerRecap(update, absence) {
  if (!paced() || absence < A_WHILE_MILLISECONDS || update.outcome || !isUnderWay(update)) return;
  const { recap, chairs, seat } = update.table;
  const deeds = update.log.filter(({ event }) => !event.style || event.style === "line");
  const dialog = openDialog(
    "Where were we?",
    el(
      "div",
      { class: "row" },
      chairs.map((chair) => face(chair.character.face)),
    ),
    el("div", null, el("h3", null, recap.place), el("p", { class: "story" }, recap.text)),
    el(
      "ol",
      { class: "tale" },
      deeds.slice(-LINES_RECALLED).map((line) => storyLine(line)),
    ),
    el("button", { class: "go", autofocus: true, onclick: () => dialog.close() }, "Carry on", icon("arrow")),
  );
  // A shared screen has nobody to close it.
  if (seat === SCREEN) setTimeout(() => dialog.close(), 12_000);
}
