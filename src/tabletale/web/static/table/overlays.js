/** What is held up over the table for a moment: a roll, a page of the story, a picture, a word of warning. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { sum } from "../widgets/parts/dice.js";
import { guardTaps } from "./guard.js";
import { ideaOutcome } from "./idea-sheet.js";
import { readAloud } from "./narrator.js";
import { SHOW } from "./offers.js";
import { GM, SCREEN } from "./seats.js";
import { starButton } from "./stars.js";
import { FULL_TUMBLE } from "./timing.js";

/** @import { Line } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/** The picture that this device has put aside, which stays up for the others. */
let putAside = "";

/** @param {Table} table */
export function heldUp(table) {
  const { line, showing, tumble } = table.playback;
  if (line && showing === "story") return storyPage(table, line);
  if (!line?.event.roll || showing !== "roll") return null;
  const { roll } = line.event;
  return el(
    "div",
    { class: "throw", style: { "--tempo": tumble / FULL_TUMBLE }, "data-key": line.n, "aria-hidden": true },
    el("p", { class: "label" }, roll.title),
    sum(roll),
  );
}

/**
 * @param {Table} table
 * @param {Line} line
 */
function storyPage(table, { n, event }) {
  const next = () => {
    guardTaps();
    table.playback.turnPage();
  };
  const footer =
    table.update.table.seat !== SCREEN &&
    el(
      "footer",
      null,
      el(
        "button",
        { class: "btn", "aria-label": "Read this page", onclick: () => readAloud(table) },
        icon("speaker"),
      ),
      starButton(table, n),
      el("button", { class: "go", onclick: next }, "Next", icon("arrow")),
    );
  if (event.approach) return ideaOutcome(event, n, footer);
  return el(
    "section",
    { class: "storybook", "aria-label": "The story", "data-key": n },
    el("div", { class: ["window", !event.art && "is-cover"] }, art(event.art || `box:${table.box.id}/cover`)),
    event.speaker && el("p", { class: "label" }, event.speaker),
    el("p", { class: "story", tabindex: 0 }, event.text),
    footer,
  );
}

/** @param {Table} table */
export function shownPicture(table) {
  const { showing, seat } = table.update.table;
  const key = JSON.stringify(showing);
  if (!showing?.art) putAside = "";
  if (!showing?.art || key === putAside) return null;
  const close = () => {
    if (seat === GM) return table.send({ type: SHOW });
    putAside = key;
    table.changed();
  };
  return el(
    "section",
    { class: "storybook is-picture", "aria-label": "A picture for everyone", "data-key": key },
    el("div", { class: "window" }, art(showing.art)),
    showing.caption && el("p", { class: "story" }, showing.caption),
    seat !== SCREEN &&
      el(
        "footer",
        null,
        el("button", { class: "go", onclick: close }, seat === GM ? "Put it away" : "Back to the game"),
      ),
  );
}

/**
 * The line being acted out, when the prompt bar is not free to say it.
 * @param {Table} table
 */
export function caption({ playback: { line, showing }, busy }) {
  if (!line || showing || busy || line.event.style === "minor") return null;
  return el(
    "p",
    { class: "caption", "aria-hidden": true, "data-key": line.n },
    art(line.event.art ?? ""),
    line.event.text,
  );
}

/** @param {Table} table */
export function notices({ socket, notice }) {
  const warning = (/** @type {string} */ words) =>
    el("p", { class: "notice", "data-key": words }, icon("warning"), words);
  return el(
    "div",
    { role: "alert" },
    !socket.connected && warning("Connection lost. Trying again…"),
    notice && warning(notice),
  );
}
